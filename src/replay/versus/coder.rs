//! Encodes and decodes turns: a model for each seat, put through one range. Part of link format 3:
//! any change here breaks every shared link.

use crate::game::Direction;
use crate::game::versus::Position;
use crate::replay::model::Model;
use crate::replay::range::{ONE, Range};

/// The model knows no reversal, so each move first asks whether it is one.
const REVERSAL_CHANCE: u32 = ONE / 512;

pub(super) struct Coder {
    models: Vec<Model>,
    range: Range,
    written: Vec<u8>,
}

impl Coder {
    pub fn new(start: &Position) -> Self {
        Self {
            models: vec![Model::new(start.grid().cell_count()); start.snakes().len()],
            range: Range::WHOLE,
            written: Vec::new(),
        }
    }

    /// `moves` has an entry a seat.
    pub fn write(&mut self, position: &Position, moves: &[Direction]) {
        for (seat, snake) in position.living() {
            let (way, heading) = (moves[seat], snake.heading());
            let answers = [
                heading.reverse() == way,
                heading != way,
                heading.turn_left() == way,
            ];
            ask_move(
                &mut self.models[seat],
                position,
                seat,
                |question, chance| {
                    (self.range).write(chance, answers[question], &mut self.written);
                    answers[question]
                },
            );
        }
    }

    /// Decodes the next turn of `code`.
    pub fn read(&mut self, position: &Position, code: &[u8]) -> Vec<Direction> {
        let mut moves = vec![Direction::Up; self.models.len()];
        for (seat, _) in position.living() {
            moves[seat] = ask_move(&mut self.models[seat], position, seat, |_, chance| {
                self.range.read(chance, code, &mut self.written)
            });
        }
        moves
    }

    /// The code of all the turns that were written or read.
    pub fn finish(mut self) -> Vec<u8> {
        self.written.push(self.range.last_byte());
        self.written
    }
}

/// `answer` is given each question's number and chance of a yes.
fn ask_move(
    model: &mut Model,
    position: &Position,
    seat: usize,
    mut answer: impl FnMut(usize, u32) -> bool,
) -> Direction {
    let snake = &position.snakes()[seat];
    if answer(0, REVERSAL_CHANCE) {
        return snake.heading().reverse();
    }
    let is_safe = |way| position.target(seat, way).is_some();
    let pose = (snake.head(), snake.heading());
    let situation = model.situation(position.grid(), pose, position.foods(), is_safe);
    model.ask_move(&situation, |question, chance| answer(question + 1, chance))
}
