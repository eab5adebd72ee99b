//! How a game stands, and how players are placed.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

/// Whether a solver's game goes on, or how it ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum State {
    #[default]
    Playing,
    Won,
    Crashed,
    Stalled,
    /// The solver had a fault.
    Failed,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub state: State,
    pub length: usize,
    pub moves: u32,
    /// The moves that it took to reach this length.
    pub last_meal: u32,
}

impl Standing {
    pub fn is_playing(&self) -> bool {
        self.state == State::Playing
    }

    /// Sorts the longer first, and of two as long, the one that got there sooner.
    pub(super) fn rank(&self, other: &Self) -> Ordering {
        (other.length.cmp(&self.length)).then(self.last_meal.cmp(&other.last_meal))
    }
}

/// The place of `one` in `field`, from 1. A tie shares its place.
pub(super) fn place<'a, T: 'a>(
    one: &T,
    field: impl IntoIterator<Item = &'a T>,
    rank: impl Fn(&T, &T) -> Ordering,
) -> usize {
    let ahead = field.into_iter().filter(|other| rank(other, one).is_lt());
    1 + ahead.count()
}
