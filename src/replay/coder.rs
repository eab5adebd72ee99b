//! Encodes and decodes moves: the model's chances, put through the range.

use super::model::{Model, Situation};
use super::range::Range;
use crate::game::{Board, Direction};

/// Everything but the bytes written, so that a checkpoint's size does not grow with the game.
#[derive(Clone)]
pub(super) struct Coder {
    model: Model,
    range: Range,
}

impl Coder {
    pub fn new(cell_count: usize) -> Self {
        Self {
            model: Model::new(cell_count),
            range: Range::WHOLE,
        }
    }

    pub fn situation(&self, board: &Board) -> Situation {
        let pose = (board.snake().head(), board.snake().heading());
        (self.model).situation(board.grid(), pose, board.foods(), |way| {
            board.target(way).is_some()
        })
    }

    /// Encodes `direction`, which is no reversal.
    pub fn write(&mut self, situation: &Situation, direction: Direction, written: &mut Vec<u8>) {
        let heading = situation.heading;
        let answers = [direction != heading, direction == heading.turn_left()];
        self.model.ask_move(situation, |question, chance| {
            self.range.write(chance, answers[question], written);
            answers[question]
        });
    }

    /// Decodes the next move of `code`.
    pub fn read(&mut self, situation: &Situation, code: &[u8], written: &mut Vec<u8>) -> Direction {
        (self.model).ask_move(situation, |_, chance| {
            self.range.read(chance, code, written)
        })
    }

    pub fn last_byte(&self) -> u8 {
        self.range.last_byte()
    }
}
