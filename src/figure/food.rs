//! What a food looks like, besides where it is.

use serde::Serialize;

use crate::game::{Board, Flight};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FoodLook {
    /// The number that a portal shares with its partner.
    pub pair: Option<u8>,
    pub flight: Option<Flight>,
}

impl FoodLook {
    /// That of the food at `place` among the board's.
    pub fn of(board: &Board, place: usize) -> Self {
        Self {
            pair: board.pair_number(place),
            flight: board.flight(place),
        }
    }
}
