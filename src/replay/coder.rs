//! A binary arithmetic coder for moves. Each answer narrows a 32-bit range in proportion to its
//! chance, and a byte is written once both ends of the range agree on it.
//!
//! Reading narrows the same range and writes the same bytes, taking each answer from the link. So
//! a loaded game can be played on and shared without being encoded again.

use super::model::{Model, ONE, Situation};
use crate::game::{Board, Direction};

/// Everything but the bytes written, so that a checkpoint's size does not grow with the game.
#[derive(Clone)]
pub(super) struct Coder {
    model: Model,
    range: Range,
}

#[derive(Clone)]
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    /// The last value that means yes.
    fn split(&self, chance: u32) -> u32 {
        self.low + (u64::from(self.high - self.low) * u64::from(chance) / u64::from(ONE)) as u32
    }

    fn narrow(&mut self, split: u32, yes: bool, written: &mut Vec<u8>) {
        if yes {
            self.high = split;
        } else {
            self.low = split + 1;
        }
        while self.low >> 24 == self.high >> 24 {
            written.push((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xFF);
        }
    }
}

impl Coder {
    pub fn new(cells: usize) -> Self {
        Self {
            model: Model::new(cells),
            range: Range {
                low: 0,
                high: u32::MAX,
            },
        }
    }

    pub fn situation(&self, board: &Board) -> Situation {
        self.model.situation(board)
    }

    /// Encodes `direction`, which is no reversal.
    pub fn write(&mut self, situation: &Situation, direction: Direction, written: &mut Vec<u8>) {
        let heading = situation.heading;
        let answers = [direction != heading, direction == heading.turn_left()];
        self.model.ask_move(situation, &mut |question, chance| {
            let split = self.range.split(chance);
            self.range.narrow(split, answers[question], written);
            answers[question]
        });
    }

    /// Decodes the next move of `code`, which is taken to go on with zeros.
    pub fn read(&mut self, situation: &Situation, code: &[u8], written: &mut Vec<u8>) -> Direction {
        self.model.ask_move(situation, &mut |_, chance| {
            let byte = |index| code.get(written.len() + index).copied().unwrap_or(0);
            let split = self.range.split(chance);
            let yes = u32::from_be_bytes([byte(0), byte(1), byte(2), byte(3)]) <= split;
            self.range.narrow(split, yes, written);
            yes
        })
    }

    /// The byte that ends the code: followed by zeros, it lies inside the range.
    pub fn last_byte(&self) -> u8 {
        (self.range.low >> 24) as u8 + 1
    }
}
