//! The rules, version 1, as `docs/rules.md` states them. Shared links depend on every detail.

mod board;
mod diagram;
mod food;
mod grid;
mod seed;
mod settings;
mod snake;

pub use board::Board;
pub use grid::{Cell, Direction, Grid};
pub use seed::Seed;
pub use settings::{Foods, Mode, Settings, Size};
pub use snake::Snake;

pub(crate) use food::splitmix64;

use std::fmt::{self, Display};

use crate::Error;
use crate::phrases::rules::{AFTER_END, REVERSAL};
use food::FoodSupply;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Playing,
    Won,
    Crashed,
}

impl Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(["playing", "won", "crashed"][*self as usize])
    }
}

/// What one move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Moved,
    Ate,
    Crashed,
}

/// A board and the food still to come. It keeps no history, so a move allocates nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    board: Board,
    supply: FoodSupply,
    moves: u32,
    outcome: Outcome,
}

impl Game {
    pub fn new(settings: Settings) -> Self {
        let mut board = Board::start(settings.size, settings.mode);
        let mut supply = FoodSupply::new(&settings);
        supply.top_up(&mut board);
        Self {
            settings,
            board,
            supply,
            moves: 0,
            outcome: Outcome::Playing,
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// All that a player may know.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Moves made so far, a crash included.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// Meals eaten so far.
    pub fn score(&self) -> usize {
        self.board.snake().length() - Snake::START_LENGTH
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Makes one move. A reversal, or any move after the end, is an error and changes nothing.
    pub fn step(&mut self, direction: Direction) -> Result<Step, Error> {
        if self.outcome != Outcome::Playing {
            return Err(Error::new(&AFTER_END, &[&(self.moves + 1)]));
        }
        if direction == self.board.snake().heading().reverse() {
            return Err(Error::new(&REVERSAL, &[&(self.moves + 1)]));
        }
        self.moves += 1;
        let step = self.board.advance(direction);
        match step {
            Step::Moved => {}
            Step::Crashed => self.outcome = Outcome::Crashed,
            Step::Ate if self.board.is_full() => self.outcome = Outcome::Won,
            Step::Ate => self.supply.top_up(&mut self.board),
        }
        Ok(step)
    }
}
