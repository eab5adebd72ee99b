//! The third tactic: sweep the free region along its edge, and go back to the tail by the longest
//! way when the sweep turns into a zigzag.

use super::{Layered, PATROL};
use crate::game::{Board, Direction, splitmix64};
use crate::phrases::layered::LONG_WAY;
use crate::phrases::lookahead::VARYING;
use crate::solver::toolkit::search::{Food, legal_moves};
use crate::solver::{Decision, Layer, Sketch};

/// The turns of the patrol in progress. A snake cannot reverse, so a U-turn is two turns one way.
#[derive(Clone, Copy, Default)]
pub(super) struct Patrol {
    half_turned_right: Option<bool>,
    u_turns: u8,
}

impl Patrol {
    pub fn record(&mut self, heading: Direction, direction: Direction) {
        let right = direction == heading.turn_right();
        if direction == heading {
            *self = Self::default();
        } else if self.half_turned_right.replace(right) == Some(right) {
            self.half_turned_right = None;
            self.u_turns += 1;
        }
    }
}

impl Layered {
    /// Straight, else right, else left, as far as the tail stays within reach.
    pub(super) fn patrol(
        &mut self,
        board: &Board,
        mut sketch: Option<&mut Sketch>,
    ) -> Option<Direction> {
        let direction = legal_moves(board).find(|&direction| {
            (self
                .tail_check
                .after_move(board, direction, sketch.as_deref_mut()))
            .is_some()
        })?;
        self.patrol.record(board.snake().heading(), direction);
        if let Some(sketch) = sketch {
            self.tail_check.draw_move(board, direction, sketch);
        }
        Some(direction)
    }

    /// Round a wall, every other tactic can settle into one lap for ever. So after a board's worth
    /// of moves with no meal, it draws lots among the moves that keep the tail within reach.
    pub(super) fn break_the_lap(
        &mut self,
        board: &Board,
        mut sketch: Option<&mut Sketch>,
    ) -> Option<Decision> {
        let waited = self.hunger.moves;
        if !board.has_walls() || waited <= board.open_cells() {
            return None;
        }
        let is_safe = |&way: &Direction| {
            self.tail_check
                .after_move(board, way, sketch.as_deref_mut())
                .is_some()
        };
        let lot = |&way: &Direction| splitmix64(waited as u64, way as u64);
        let direction = legal_moves(board).filter(is_safe).max_by_key(lot)?;
        self.long_way.clear();
        if let Some(sketch) = sketch {
            self.tail_check.draw_move(board, direction, sketch);
        }
        Some(Decision::new(direction, PATROL, &VARYING, &[]))
    }

    /// Starts the longest way to the tail after two U-turns, and keeps to it.
    pub(super) fn go_the_long_way(
        &mut self,
        board: &Board,
        sketch: Option<&mut Sketch>,
    ) -> Option<Decision> {
        if self.patrol.u_turns >= 2 {
            self.patrol = Patrol::default();
            self.plan(board, board.snake().tail(), Food::MayBeEaten, self.budget)?;
            self.search.stretch(board, &mut self.route, u32::MAX);
            std::mem::swap(&mut self.route, &mut self.long_way);
        }
        let steps = Some(self.long_way.steps()).filter(|&steps| steps > 0)?;
        if let Some(sketch) = sketch {
            sketch.add(Layer::Goal, [self.long_way.end()]);
            sketch.add(Layer::Route, self.long_way.cells());
        }
        let direction = self.long_way.take_step(board.grid());
        Some(Decision::new(direction, PATROL, &LONG_WAY, &[steps]))
    }
}
