//! A* to the nearest food, which is `greedy` under the name that a class knows it by.

use super::greedy;
use crate::phrases::astar::SUMMARY;
use crate::solver::Kind;

pub(super) const KIND: Kind = Kind {
    name: "astar",
    summary: SUMMARY,
    ..greedy::KIND
};
