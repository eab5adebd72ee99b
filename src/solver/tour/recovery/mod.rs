//! Lets a tile solver take over any position, by working the body back onto the tiles' lanes.
//!
//! The body is the head's last moves, so the tiles hold it once enough lane moves in a row have pushed
//! the last stray step out at the tail. Each move, a depth-first search looks for such a run, past a
//! body that recedes as the head goes. The run avoids food, so no new food can fall and spoil it:
//! from the move on which it is found, the win is certain.
//!
//! Until then the snake survives by free moves with a tail check, and takes a lane whenever that is
//! safe. That leaves fewer stray steps in the way of the next search.

mod free_play;
mod lane_search;

use super::Tiles;
use crate::game::Board;
use crate::solver::{Algorithm, Decision, Sketch, Strategy};
use crate::text::Phrase;
use free_play::{FreePlay, TACTICS};

/// Starts a solver on a position that the tiles hold.
type Start = fn(&Board, Strategy) -> Box<dyn Algorithm>;

/// Starts a tile solver on any position.
pub(crate) fn start(board: &Board, strategy: Strategy, on_tiles: Start) -> Box<dyn Algorithm> {
    match Tiles::under(board) {
        Some(_) => on_tiles(board, strategy),
        None => Box::new(Recovery::new(board, strategy, on_tiles)),
    }
}

struct Recovery {
    strategy: Strategy,
    on_tiles: Start,
    /// The tile solver, once the tiles hold the snake.
    heir: Option<Box<dyn Algorithm>>,
    free: FreePlay,
}

impl Recovery {
    fn new(board: &Board, strategy: Strategy, on_tiles: Start) -> Self {
        Self {
            strategy,
            on_tiles,
            heir: None,
            free: FreePlay::new(board),
        }
    }
}

impl Clone for Recovery {
    fn clone(&self) -> Self {
        Self {
            heir: self.heir.as_ref().map(|heir| heir.fork()),
            free: self.free.clone(),
            ..*self
        }
    }
}

impl Algorithm for Recovery {
    /// Its own until it hands on, and then the tile solver's.
    fn tactics(&self) -> &'static [Phrase] {
        self.heir.as_ref().map_or(TACTICS, |heir| heir.tactics())
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        if self.heir.is_none() && self.free.is_done(board) {
            self.heir = Some((self.on_tiles)(board, self.strategy));
        }
        match &mut self.heir {
            Some(heir) => heir.decide(board, sketch),
            None => self.free.decide(board, sketch),
        }
    }
}

#[cfg(test)]
mod tests;
