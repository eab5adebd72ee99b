//! What the level editor asks of the rules: a verdict on a design, and the design in a text or a link.

mod import;
#[cfg(test)]
mod tests;
mod verdict;

pub use import::{Import, Imported};
pub use verdict::{Problem, Verdict};

use serde::Serialize;

/// A level in the making. Its settings are as a person typed them, so any of them may be bad.
/// Pages keep these in storage, so no field may change its meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Design {
    pub title: String,
    /// A row of marks a line, without spaces.
    pub drawing: String,
    pub mode: String,
    pub foods: String,
    /// Empty for every open cell.
    pub goal: String,
    pub seed: String,
}
