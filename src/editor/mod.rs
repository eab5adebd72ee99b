//! What the level editor asks of the rules: a verdict on a design, and the design in a text or a link.

mod design;
mod import;
#[cfg(test)]
mod tests;
mod verdict;

pub use design::Design;
pub use import::{Import, Imported};
pub use verdict::{Problem, Verdict};
