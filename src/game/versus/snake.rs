use std::collections::VecDeque;
use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Direction};

/// Why a snake is out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "OutCause"))]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Hunger,
    Edge,
    /// It ran into itself.
    #[serde(rename = "self")]
    Itself,
    /// It ran into another snake.
    Body,
    /// It met the head of a snake at least as long.
    Head,
}

impl Cause {
    pub const ALL: [Self; 5] = [
        Self::Hunger,
        Self::Edge,
        Self::Itself,
        Self::Body,
        Self::Head,
    ];
}

impl Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

/// One seat's snake. Once it is out it stays as its last move left it, or as it was before a move
/// that left the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// From the head to the tail.
    pub(super) body: VecDeque<Cell>,
    pub(super) heading: Direction,
    pub(super) health: u8,
    pub(super) moves: u32,
    pub(super) out: Option<Cause>,
}

impl Snake {
    /// At the start and after a meal.
    pub const FULL_HEALTH: u8 = 100;
    pub const FIRST_LENGTH: usize = 3;

    pub(super) fn new(body: impl Into<VecDeque<Cell>>, heading: Direction) -> Self {
        Self {
            body: body.into(),
            heading,
            health: Self::FULL_HEALTH,
            moves: 0,
            out: None,
        }
    }

    /// Every segment, from head to tail. A cell repeats where segments are stacked.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        self.body.iter().copied()
    }

    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn length(&self) -> usize {
        self.body.len()
    }

    pub fn heading(&self) -> Direction {
        self.heading
    }

    /// It starves on this move from now, unless it has eaten by then.
    pub fn health(&self) -> u8 {
        self.health
    }

    /// The moves that it has made, with any that put it out.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn out(&self) -> Option<Cause> {
        self.out
    }

    pub fn is_living(&self) -> bool {
        self.out.is_none()
    }

    /// The first move, counted from now and with no meal between, on which a head may enter `cell`:
    /// 0 where this snake is not, and 1 for a tail that is not stacked.
    pub fn frees_in(&self, cell: Cell) -> usize {
        let behind = self.body.iter().position(|&segment| segment == cell);
        behind.map_or(0, |behind| self.length() - behind)
    }
}
