//! What a bot is asked about.

use coil_snake::game::versus::Position;
use coil_snake::game::{Board, Direction, Grid};
use coil_snake::internal::bot;
use coil_snake::replay::Label;
use coil_snake::solver::Answer;

#[derive(Clone, Copy)]
pub enum Sight<'a> {
    Solo { board: &'a Board, has_crashed: bool },
    Versus(Seat<'a>),
}

/// A round, from one of its seats.
#[derive(Clone, Copy)]
pub struct Seat<'a> {
    pub position: &'a Position,
    pub number: usize,
    /// A label a seat.
    pub players: &'a [Label],
    /// The least that lie on the board.
    pub foods: usize,
}

impl<'a> From<&'a Board> for Sight<'a> {
    fn from(board: &'a Board) -> Self {
        let has_crashed = false;
        Self::Solo { board, has_crashed }
    }
}

impl Sight<'_> {
    pub fn grid(self) -> Grid {
        match self {
            Self::Solo { board, .. } => board.grid(),
            Self::Versus(seat) => seat.position.grid(),
        }
    }

    pub fn heading(self) -> Direction {
        match self {
            Self::Solo { board, .. } => board.snake().heading(),
            Self::Versus(seat) => seat.position.snakes()[seat.number].heading(),
        }
    }

    /// Those made so far, a crash included.
    pub fn moves(self) -> u32 {
        match self {
            Self::Solo { board, has_crashed } => board.moves() + u32::from(has_crashed),
            Self::Versus(seat) => seat.position.turns(),
        }
    }

    /// Versus takes no plan of several moves.
    pub fn admit(self, answer: Answer) -> Answer {
        match self {
            Self::Solo { .. } => answer,
            Self::Versus(_) => bot::one_move(answer),
        }
    }
}
