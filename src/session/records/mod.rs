//! The rules of what a page keeps: bests, the daily board, and games saved by an earlier release.

mod bests;
mod daily;
mod upgrade;

pub use bests::{Claim, category};
pub use daily::daily_link;
pub use upgrade::FirstSave;
