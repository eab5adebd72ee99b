//! How a race against a ghost stands.

use serde::Serialize;

use super::{Solo, Table};
use crate::game::Outcome;

/// How far a person is ahead of the ghost. Behind is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "unit", content = "ahead", rename_all = "camelCase")]
pub enum Gap {
    Foods(i32),
    /// Both have eaten as much, so only their moves tell them apart.
    Moves(i32),
}

impl Solo {
    fn ghosts_table(&self) -> Option<&Self> {
        self.ghost.as_ref()?.table.solo()
    }

    /// In meals, after the same count of moves.
    pub fn lead(&self) -> Option<i32> {
        Some(self.shown.score() as i32 - self.ghosts_table()?.shown.score() as i32)
    }

    /// A game that `is_over` is set against the ghost's whole game, where that is known.
    pub fn gap(&self, is_over: bool) -> Option<Gap> {
        let ghost = self.ghosts_table()?;
        if !is_over || ghost.ending().is_none() {
            return self.lead().map(Gap::Foods);
        }
        let (own, its) = (&self.shown, ghost.history.game());
        Some(match (own.outcome(), its.outcome()) {
            (Outcome::Won, Outcome::Won) => Gap::Moves(its.moves() as i32 - own.moves() as i32),
            _ => Gap::Foods(own.score() as i32 - its.score() as i32),
        })
    }
}
