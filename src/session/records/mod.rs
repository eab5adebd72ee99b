//! The rules of what a page keeps: bests, and the daily board and saves of an earlier release.

mod bests;
mod boards;
mod daily;
mod upgrade;

pub use bests::{Claim, category};
pub use boards::{fitting_size, sprint_link};
pub use upgrade::FirstSave;
