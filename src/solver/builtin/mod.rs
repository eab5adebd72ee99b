//! The built-in solvers, one file or folder each.
//!
//! To add one, write its `KIND` and its [`Algorithm`](super::Algorithm) as `greedy.rs` does, and
//! list it below. Give it a section in each file of `locales/`, and run
//! `UPDATE=1 cargo test --lib typescript`. The command, the page and links then know it by name.
//! `toolkit` has searches and the tail check, and `tour` all that keeps a win certain.
//!
//! An option is an entry of `src/options.rs` that the `KIND` lists, as in `lookahead.rs`.
//!
//! The tests in `solver/tests` run on every solver listed. It must eat on the largest boards, take
//! over any position without a panic or a reversal, keep any guarantee that it gives, have at most
//! 8 tactics, and make the same move whether or not it draws. If a sentence has numbers, `view.rs`
//! must say where each is counted.

mod astar;
pub(super) mod beeline;
mod bfs;
mod cycle;
mod dfs;
mod greedy;
mod layered;
pub(super) mod lookahead;
mod loops;
pub(super) mod planner;
pub(super) mod scout;
mod shortcut;

use super::Kind;

/// From the simplest to the strongest, which is the order of every menu. The last is the default.
pub(super) const KINDS: &[Kind] = &[
    greedy::KIND,
    layered::KIND,
    lookahead::KIND,
    cycle::KIND,
    shortcut::KIND,
    loops::KIND,
    planner::KIND,
];

/// Plain searches to the food, for a lesson. They make no attempt to fill the board.
pub(super) const SEARCHES: &[Kind] = &[bfs::KIND, dfs::KIND, astar::KIND];

/// Those that can play twists, the strongest first. Any other counts on a body in one
/// piece, on food that stays, or on walls that it has seen.
pub(super) const FOR_TWISTS: [&str; 4] = [
    scout::KIND.name,
    greedy::KIND.name,
    bfs::KIND.name,
    astar::KIND.name,
];
