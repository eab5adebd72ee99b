//! The rules of what a page keeps: bests, the daily board, and games saved by an earlier release.

mod bests;
mod boards;
mod daily;
mod upgrade;

pub use bests::{Claim, category};
pub use boards::{fitting_size, sprint_link};
pub use daily::daily_link;
pub use upgrade::FirstSave;
