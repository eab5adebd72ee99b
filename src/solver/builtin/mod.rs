//! The built-in solvers, one file or folder each.

pub(super) mod beeline;
mod cycle;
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
