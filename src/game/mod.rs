//! The rules, as `docs/rules.md` states them. Shared links depend on every detail.

pub mod versus;

mod board;
mod diagram;
mod food;
mod grid;
mod level;
mod seed;
mod settings;
mod setup;
mod snake;
mod twist;

pub use board::Board;
pub use grid::{Cell, Direction, Grid};
pub use level::{Level, LevelFault, LevelFaultKind};
pub use seed::Seed;
pub use settings::{Foods, Mode, Settings, Size};
pub use setup::Setup;
pub use snake::Snake;
pub use twist::{Twist, Twists};

pub(crate) use food::splitmix64;
pub(crate) use level::{Mark, is_drawn_in, lines_of};
pub(crate) use twist::{portal::Jump, wings::Flight};

use std::fmt::{self, Display};

use crate::Error;
use crate::phrases::rules::{AFTER_END, REVERSAL};
use food::FoodSupply;

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub enum Step {
    Moved,
    Ate,
    Crashed,
}

/// A board and the food still to come. It keeps no history, so a move with no twist allocates
/// nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    board: Board,
    supply: FoodSupply,
    moves: u32,
    outcome: Outcome,
}

impl Game {
    /// A game at its start. [`Settings`] alone give one with no level, goal or twist.
    pub fn new(setup: impl Into<Setup>) -> Self {
        let setup = setup.into();
        let mut board = setup.board();
        let mut supply = FoodSupply::new(setup.settings());
        supply.top_up(&mut board);
        Self {
            setup,
            board,
            supply,
            moves: 0,
            outcome: Outcome::Playing,
        }
    }

    pub fn settings(&self) -> &Settings {
        self.setup.settings()
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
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
        self.board.snake().meals()
    }

    /// The score at which it is won.
    pub(crate) fn winning_score(&self) -> usize {
        self.board().goal() + self.score() - self.board().snake().length()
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
        let step = self.board.play(direction, Some(&mut self.supply));
        match step {
            Step::Crashed => self.outcome = Outcome::Crashed,
            Step::Ate if self.board.is_won() => self.outcome = Outcome::Won,
            Step::Ate | Step::Moved => {}
        }
        Ok(step)
    }
}
