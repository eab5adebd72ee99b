//! What happened to a game besides its moves. No link carries it.

use serde::{Deserialize, Serialize};

use super::Label;

/// Past this many entries, one that repeats others is dropped for each that is added.
const ROOM: usize = 64;

/// A line of [`History::journal`](super::History::journal). Each number counts moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Entry {
    /// The game was given to a player, who may or may not have moved.
    HandOver { at: u32, to: Label },
    /// An earlier position was shown or returned to.
    Rewind { from: u32, to: u32 },
}

impl Entry {
    fn player(&self) -> Option<&Label> {
        match self {
            Self::HandOver { to, .. } => Some(to),
            Self::Rewind { .. } => None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Journal(pub Vec<Entry>);

impl Journal {
    pub fn next_player(&self) -> Option<&Label> {
        self.0.iter().rev().find_map(Entry::player)
    }

    pub fn hand_over(&mut self, at: u32, to: Label) {
        let entry = Entry::HandOver { at, to };
        if self.0.last() != Some(&entry) {
            self.add(entry);
        }
    }

    /// Rewinds in a row from one position, as when a timeline is dragged, become the longest of them.
    pub fn rewind(&mut self, from: u32, to: u32) {
        match self.0.last_mut() {
            Some(Entry::Rewind {
                from: same,
                to: earliest,
            }) if *same == from => {
                *earliest = to.min(*earliest);
            }
            _ => self.add(Entry::Rewind { from, to }),
        }
    }

    /// The first and the last rewind always stay, and so do those of each player's hand-overs.
    fn add(&mut self, entry: Entry) {
        self.0.push(entry);
        if self.0.len() <= ROOM {
            return;
        }
        let is_repeat = |&index: &usize| {
            let is_alike = |other: &Entry| other.player() == self.0[index].player();
            self.0[..index].iter().any(is_alike) && self.0[index + 1..].iter().any(is_alike)
        };
        if let Some(repeat) = (0..self.0.len()).find(is_repeat) {
            self.0.remove(repeat);
        }
    }
}

#[cfg(test)]
mod tests;
