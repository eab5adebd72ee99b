use super::beeline::Beeline;
use super::{Decision, Sketch, Solver, Strategy};
use crate::game::{Board, Mode};
use crate::text::Language;

/// A solver at work on one game. It stops the solver if it only circles.
pub struct Pilot {
    solver: Box<dyn Solver>,
    length: usize,
    hungry_moves: usize,
}

impl Pilot {
    /// Starts `strategy` on any position.
    pub fn new(strategy: Strategy, board: &Board) -> Self {
        let solver = match board.mode() {
            Mode::Invincible => Box::new(Beeline),
            Mode::Classic | Mode::Wrap => (strategy.kind().start)(board, strategy),
        };
        Self {
            solver,
            length: board.snake().length(),
            hungry_moves: 0,
        }
    }

    /// The next move, which must be played before asking again. `None` once the board is full, or
    /// when the solver has stalled: it has gone `20 * cells` moves without a meal.
    pub fn decide(&mut self, board: &Board) -> Option<Decision> {
        self.decide_and_sketch(board, None)
    }

    pub(crate) fn decide_and_sketch(
        &mut self,
        board: &Board,
        sketch: Option<&mut Sketch>,
    ) -> Option<Decision> {
        if board.is_full() || self.has_stalled(board) {
            return None;
        }
        if board.snake().length() != self.length {
            (self.length, self.hungry_moves) = (board.snake().length(), 0);
        }
        self.hungry_moves += 1;
        Some(self.solver.decide(board, sketch))
    }

    pub(crate) fn has_stalled(&self, board: &Board) -> bool {
        board.snake().length() == self.length && self.hungry_moves >= 20 * board.grid().cells()
    }

    /// The names of the solver's strategies, most preferred first.
    pub(crate) fn ladder(&self, language: Language) -> impl Iterator<Item = &'static str> {
        let rungs = self.solver.ladder().iter();
        rungs.map(move |rung| rung.template(language))
    }
}

impl Clone for Pilot {
    fn clone(&self) -> Self {
        Self {
            solver: self.solver.fork(),
            ..*self
        }
    }
}
