//! A position of a round with the one before it, which is what drawing takes.

use crate::game::versus::{Position, Round};
use crate::game::{Cell, Direction};
use crate::replay::RoundHistory;
use crate::session::table::Pose;

pub(super) struct Frame {
    pub round: Round,
    /// A turn earlier, or the same at the start.
    before: Position,
}

impl Frame {
    pub fn at(history: &RoundHistory, turns: u32) -> Self {
        let turns = turns.min(history.game().position().turns());
        let round = history.game_at(turns.saturating_sub(1));
        let before = round.position().clone();
        let mut frame = Self { round, before };
        if turns > 0 {
            frame.step(&history.turn(turns - 1));
        }
        frame
    }

    pub fn step(&mut self, moves: &[Direction]) {
        self.before.clone_from(self.round.position());
        self.round.step(moves).expect("the round is not over");
    }

    /// A snake is last drawn on the turn that puts it out, where it lay before that move.
    pub fn pose(&self, seat: usize) -> Option<Pose> {
        let (before, snake) = (
            &self.before.snakes()[seat],
            &self.round.position().snakes()[seat],
        );
        before.is_living().then(|| Pose {
            seat,
            cells: before.length() + 1,
            facing: snake.heading(),
            has_eaten: snake.is_living() && snake.length() > before.length(),
            crashed: !snake.is_living(),
            has_flipped: false,
            jumps: Vec::new(),
        })
    }

    pub fn add_trail(&self, seat: usize, cells: &mut Vec<Cell>) {
        let (before, snake) = (
            &self.before.snakes()[seat],
            &self.round.position().snakes()[seat],
        );
        let drawn = if snake.is_living() { snake } else { before };
        // The segment that a meal adds is stacked on the tail, and shows only as that moves on.
        cells.extend(
            drawn
                .body()
                .take(before.length())
                .chain(before.body().next_back()),
        );
    }
}
