//! Geometry: cells, directions, and how the edges join.

use serde::{Deserialize, Serialize};

use super::{Mode, Size};
use crate::Error;
use crate::phrases::rules::NO_MOVE;

/// A cell, numbered `y * width + x` with `y` growing downward.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[repr(transparent)]
pub struct Cell(pub(crate) u16);

impl Cell {
    pub(crate) const fn at(index: usize) -> Self {
        Self(index as u16)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A move. The discriminants run clockwise from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Direction {
    #[serde(rename = "U")]
    Up,
    #[serde(rename = "R")]
    Right,
    #[serde(rename = "D")]
    Down,
    #[serde(rename = "L")]
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub const fn turn_right(self) -> Self {
        self.turned(1)
    }

    pub const fn reverse(self) -> Self {
        self.turned(2)
    }

    pub const fn turn_left(self) -> Self {
        self.turned(3)
    }

    /// The three moves open to a snake with this heading: straight, right, left.
    #[inline(always)]
    pub const fn onward(self) -> [Self; 3] {
        [self, self.turn_right(), self.turn_left()]
    }

    /// `U`, `R`, `D` or `L`, as in a game record.
    pub const fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }
}

impl TryFrom<char> for Direction {
    type Error = Error;

    fn try_from(letter: char) -> Result<Self, Error> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.letter() == letter.to_ascii_uppercase())
            .ok_or_else(|| Error::new(&NO_MOVE, &[&letter]))
    }
}

/// The shape of a board. Its walls are the [`Board`](super::Board)'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    wraps: bool,
}

impl Grid {
    pub(crate) fn new(size: Size, mode: Mode) -> Self {
        let wraps = mode != Mode::Classic;
        Self { size, wraps }
    }

    pub fn width(self) -> usize {
        self.size.width()
    }

    pub fn height(self) -> usize {
        self.size.height()
    }

    pub(crate) fn size(self) -> Size {
        self.size
    }

    /// Width times height, walls included: the length of an array that [`Cell::index`] indexes.
    pub fn cell_count(self) -> usize {
        self.size.cells()
    }

    /// Whether opposite edges join.
    pub fn wraps(self) -> bool {
        self.wraps
    }

    pub(crate) fn cell(self, x: usize, y: usize) -> Cell {
        Cell::at(y * self.width() + x)
    }

    /// The cell at `(x, y)`, or `None` if that is off the board.
    pub fn cell_at(self, x: usize, y: usize) -> Option<Cell> {
        (x < self.width() && y < self.height()).then(|| self.cell(x, y))
    }

    #[inline(always)]
    pub fn xy(self, cell: Cell) -> (usize, usize) {
        let width = self.width() as u16;
        (usize::from(cell.0 % width), usize::from(cell.0 / width))
    }

    /// The next cell that way, or `None` at an edge that kills.
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (x, y) = self.xy(cell);
        let (right, bottom) = (self.width() - 1, self.height() - 1);
        match direction {
            Direction::Up if y > 0 => Some(self.cell(x, y - 1)),
            Direction::Right if x < right => Some(self.cell(x + 1, y)),
            Direction::Down if y < bottom => Some(self.cell(x, y + 1)),
            Direction::Left if x > 0 => Some(self.cell(x - 1, y)),
            _ if !self.wraps => None,
            Direction::Up => Some(self.cell(x, bottom)),
            Direction::Right => Some(self.cell(0, y)),
            Direction::Down => Some(self.cell(x, 0)),
            Direction::Left => Some(self.cell(right, y)),
        }
    }

    /// The move from `from` to `to`, if they are neighbours.
    pub fn direction(self, from: Cell, to: Cell) -> Option<Direction> {
        Direction::ALL
            .into_iter()
            .find(|&direction| self.neighbour(from, direction) == Some(to))
    }

    /// The shortest way from `from` to `to` as steps right and down, across an edge where that helps.
    pub(crate) fn offset(self, from: Cell, to: Cell) -> (i32, i32) {
        let along = |from: usize, to: usize, side: usize| {
            let (direct, side) = (to as i32 - from as i32, side as i32);
            if self.wraps && 2 * direct.abs() > side {
                direct - side * direct.signum()
            } else {
                direct
            }
        };
        let ((x0, y0), (x1, y1)) = (self.xy(from), self.xy(to));
        (along(x0, x1, self.width()), along(y0, y1, self.height()))
    }

    /// Moves between two cells on an empty board.
    pub fn distance(self, from: Cell, to: Cell) -> u32 {
        let (right, down) = self.offset(from, to);
        right.unsigned_abs() + down.unsigned_abs()
    }

    /// The cells after `from` on a straight line to `to`, each beside the last. It crosses no edge.
    pub(crate) fn line(self, from: Cell, to: Cell) -> Vec<Cell> {
        let ((x0, y0), (x1, y1)) = (self.xy(from), self.xy(to));
        let (across, down) = (x0.abs_diff(x1), y0.abs_diff(y1));
        let toward = |from: usize, to, steps| {
            if from < to {
                from + steps
            } else {
                from - steps
            }
        };
        let (mut x, mut y, mut cells) = (0, 0, Vec::new());
        while x < across || y < down {
            // The line leaves a cell by whichever side it meets first.
            match (2 * x + 1) * down < (2 * y + 1) * across {
                true => x += 1,
                false => y += 1,
            }
            cells.push(self.cell(toward(x0, x1, x), toward(y0, y1, y)));
        }
        cells
    }
}
