//! Lets a tile solver play any position, by looking for a proof while it stays alive.
//!
//! The body is the head's last moves, so the tiles hold it once enough lane moves in a row have
//! pushed the last stray step out at the tail. Each move, a depth-first search looks for such a
//! run, past a body that recedes as the head goes. The run avoids food, so no new food can fall and
//! spoil it: from the move on which it is found, the win is certain.
//!
//! A level may have no tiles, and a crowded board no run, so it has three more proofs: a sprint to
//! the goal, a tour woven round the body, and a route that ends on such a tour.
//!
//! Until it has one, the snake survives by free moves with a tail check. A proof gives way only to
//! another: on a woven tour it keeps looking for a run, because the tiles are faster.

mod free_play;
mod lane_search;
mod seeker;
mod tour_search;

use super::{Tiles, Tour};
use crate::game::Board;
use crate::solver::{Algorithm, Decision, Sketch, Strategy};
use crate::text::Phrase;
use free_play::FreePlay;

/// How a tile solver starts, once it has what it needs.
#[derive(Clone, Copy)]
pub(crate) struct Heirs {
    /// On a position that the tiles hold.
    pub on_tiles: fn(&Board, Strategy) -> Box<dyn Algorithm>,
    pub on_tour: OnTour,
}

/// Starts a solver on a tour through every open cell, with the body on it.
type OnTour = fn(&Board, Tour) -> Box<dyn Algorithm>;

/// Starts a tile solver on any position.
pub(crate) fn start(board: &Board, strategy: Strategy, heirs: Heirs) -> Box<dyn Algorithm> {
    match Tiles::under(board) {
        Some(_) => (heirs.on_tiles)(board, strategy),
        None => Box::new(Recovery {
            strategy,
            heirs,
            heir: None,
            free: FreePlay::new(board, heirs.on_tour),
        }),
    }
}

#[derive(Clone)]
struct Recovery {
    strategy: Strategy,
    heirs: Heirs,
    /// The tile solver, once the tiles hold the snake.
    heir: Option<Box<dyn Algorithm>>,
    free: FreePlay,
}

impl Algorithm for Recovery {
    /// Its own until it hands on, and then the tile solver's.
    fn tactics(&self) -> &'static [Phrase] {
        self.heir
            .as_ref()
            .map_or(self.free.tactics, |heir| heir.tactics())
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        if self.heir.is_none() && self.free.is_done(board) {
            self.heir = Some((self.heirs.on_tiles)(board, self.strategy));
        }
        match &mut self.heir {
            Some(heir) => heir.decide(board, sketch),
            None => self.free.decide(board, sketch),
        }
    }
}

#[cfg(test)]
mod tests;
