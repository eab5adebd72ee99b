//! The built-in solvers, one file or folder each.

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
