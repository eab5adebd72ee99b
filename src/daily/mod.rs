//! The daily puzzle: a level, a goal and a par for each date, and the rules of a person's results.
//!
//! Stored results and shared links depend on every detail of `dice`, `family`, `walls`, `pacer`
//! and `puzzle`, down to the order of the rolls, so those never change what they make. They use
//! the rules and no solver. Nothing that a `Session` calls uses this module, so an embed is spared it.

mod date;
mod day;
mod dice;
mod family;
mod pacer;
mod puzzle;
mod report;
#[cfg(test)]
mod tests;
mod walls;

pub use date::Date;
pub use day::{Day, Finish, Streak, Try};
pub use family::Family;
pub use puzzle::{Outline, PACE, Puzzle};
pub use report::Report;
