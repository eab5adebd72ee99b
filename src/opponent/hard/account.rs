//! Puts a search's result into a line and a sentence.

use super::node::{Fighter, Turn};
use super::search::{Finding, TURN, turns_to_end};
use crate::game::Cell;
use crate::game::versus::Position;
use crate::opponent::{Choice, Proof, Territory};
use crate::phrases::opponent::{
    BEST_EATS, BEST_LINE, GAMBLE, ONLY_MOVE, PROVED_LOSS, PROVED_WIN, SEES_WIN, TRAPPED,
};

pub(super) struct Account<'a> {
    position: &'a Position,
    seat: usize,
    /// The one that it enters.
    cell: Cell,
    /// A line a seat.
    lines: Vec<Vec<Cell>>,
}

impl<'a> Account<'a> {
    pub fn new(position: &'a Position, seat: usize, cell: Cell) -> Self {
        let lines = vec![Vec::new(); position.snakes().len()];
        Self {
            position,
            seat,
            cell,
            lines,
        }
    }

    /// Adds the next turn that the search expects. A crash enters no cell.
    pub fn expect(&mut self, snakes: &[Fighter], turn: &Turn) {
        for (snake, &cell) in snakes
            .iter()
            .zip(turn)
            .filter(|(snake, cell)| snake.head != **cell)
        {
            self.lines[usize::from(snake.seat)].push(cell);
        }
    }

    /// `moves` is how many it chose from.
    pub fn tell(mut self, moves: usize, found: Finding, proof: Option<Proof>) -> Choice {
        let (position, snake) = (self.position, &self.position.snakes()[self.seat]);
        let direction = position.grid().direction(snake.head(), self.cell);
        let mut line = std::mem::take(&mut self.lines[self.seat]);
        if line.is_empty() {
            line.extend(direction.map(|_| self.cell));
        }
        let meal = (0..line.len()).find(|&turns| self.has_food(line[turns], turns));
        // Forced moves take a line further than its depth.
        let ahead = line.len().max((found.depth / TURN) as usize);
        let (phrase, numbers) = match (proof, turns_to_end(found.score), meal) {
            (Some(Proof::Win(turns)), ..) => (&PROVED_WIN, vec![turns]),
            (Some(Proof::Loss(turns)), ..) => (&PROVED_LOSS, vec![turns]),
            _ if direction.is_none() => (&TRAPPED, vec![]),
            _ if moves == 1 => (&ONLY_MOVE, vec![]),
            (_, Some(turns), _) if found.score > 0 => (&SEES_WIN, vec![turns]),
            (_, Some(_), _) => (&GAMBLE, vec![]),
            (_, _, Some(meal)) => (&BEST_EATS, vec![ahead, meal + 1]),
            _ => {
                let territory = Territory::of(position);
                let count = |seat| territory.cells(seat).count();
                let all: usize = position.living().map(|(seat, _)| count(seat)).sum();
                (
                    &BEST_LINE,
                    vec![ahead, count(self.seat), all - count(self.seat)],
                )
            }
        };
        let mut choice = Choice::new(direction.unwrap_or(snake.heading()), phrase, &numbers);
        let rival_lines = self.lines.into_iter().enumerate();
        choice.rival_lines = rival_lines.filter(|(_, line)| !line.is_empty()).collect();
        choice.proof = proof;
        choice.with_line(line)
    }

    /// Whether `cell` has a food that no rival is expected to have taken within `turns` turns.
    fn has_food(&self, cell: Cell, turns: usize) -> bool {
        let mut taken = self.lines.iter().flat_map(|line| line.iter().take(turns));
        self.position.foods().contains(&cell) && taken.all(|&other| other != cell)
    }
}
