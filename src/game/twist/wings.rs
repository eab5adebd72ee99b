//! `wings`: food flies, a step after every second move.

use serde::Serialize;

use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::{Board, Direction};

/// How a food flies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Flight {
    pub heading: Direction,
    /// Whether it took a step after the last move.
    pub has_flown: bool,
}

impl Flight {
    /// That of the food whose tries come from `key`.
    pub(in crate::game) fn of(key: u64) -> Self {
        Self {
            heading: [Up, Down, Left, Right][(key % 4) as usize],
            has_flown: false,
        }
    }
}

pub fn fly(board: &mut Board) {
    let is_due = board.moves().is_multiple_of(2);
    for place in 0..board.foods().len() {
        let Some(Flight { mut heading, .. }) = board.flights[place] else {
            continue;
        };
        let ahead = is_due.then(|| board.neighbour(board.foods[place], heading));
        let ahead = ahead.flatten().filter(|&cell| board.is_empty(cell));
        match ahead {
            Some(cell) => board.foods[place] = cell,
            None if is_due => heading = heading.reverse(),
            None => {}
        }
        let has_flown = ahead.is_some();
        board.flights[place] = Some(Flight { heading, has_flown });
    }
}

impl Board {
    /// The way that each of [`Board::foods`] flies, if it does.
    pub fn flights(&self) -> impl Iterator<Item = Option<Direction>> {
        (0..self.foods().len()).map(|place| Some(self.flight(place)?.heading))
    }

    pub(crate) fn flight(&self, place: usize) -> Option<Flight> {
        self.flights[place]
    }
}
