//! Where the tiles lie: on the smallest rectangle that holds every open cell.
//!
//! If both sides are odd, there is one 3x3 tile in the last corner, or else a row of them on a
//! diagonal, each sharing a corner with the next. The tiles above that diagonal start one column
//! in, and those below it one row down.

use super::Spin;
use crate::game::{Board, Cell, Direction, Grid};

/// The cuts along one axis. Strips are 2 wide, but the last is 3 wide if the length is odd.
#[derive(Clone, Copy)]
struct Strips {
    first: usize,
    last: usize,
}

impl Strips {
    /// `None` if the coordinates span too little for a tile.
    fn over(coordinates: impl Iterator<Item = usize> + Clone) -> Option<Self> {
        let (first, last) = (coordinates.clone().min()?, coordinates.max()?);
        (first < last).then_some(Self { first, last })
    }

    fn is_odd(self) -> bool {
        (self.last - self.first).is_multiple_of(2)
    }

    /// The first and last coordinate of the strip that holds `at`.
    fn around(self, at: usize) -> (usize, usize) {
        let start = self.first + (at.min(self.last - 1) - self.first) / 2 * 2;
        let end = if start + 2 == self.last {
            self.last
        } else {
            start + 1
        };
        (start, end)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    grid: Grid,
    columns: Strips,
    rows: Strips,
    is_diagonal: bool,
}

impl Layout {
    /// `None` unless each tile is all wall or all open.
    pub fn of(board: &Board) -> Option<Self> {
        let grid = board.grid();
        let open = (0..grid.cell_count())
            .map(Cell::at)
            .filter(|&cell| !board.is_wall(cell));
        let layout = Self {
            grid,
            columns: Strips::over(open.clone().map(|cell| grid.xy(cell).0))?,
            rows: Strips::over(open.clone().map(|cell| grid.xy(cell).1))?,
            is_diagonal: false,
        };
        let is_whole = |cell| !layout.cells(cell).any(|other| board.is_wall(other));
        (!board.has_walls() || open.into_iter().all(is_whole)).then_some(layout)
    }

    /// `None` unless both sides are odd, with no walls. Joined edges would get no ports, since the
    /// tiles on their two sides are out of step.
    pub fn diagonal(board: &Board) -> Option<Self> {
        let mut layout = Self::of(board)?;
        layout.is_diagonal = true;
        (layout.is_odd() && !board.has_walls() && !board.grid().wraps()).then_some(layout)
    }

    fn is_odd(self) -> bool {
        self.columns.is_odd() && self.rows.is_odd()
    }

    /// The cells that share places on the rings: the whole diagonal, or else the outer corner and
    /// the centre of the one 3x3 tile.
    pub fn chain(self) -> Vec<Cell> {
        let (right, bottom) = (self.columns.last, self.rows.last);
        if self.is_diagonal {
            let last = right.min(bottom);
            let link = |at| self.grid.cell(right - last + at, at);
            (0..last + 1).map(link).collect()
        } else if self.is_odd() {
            let link = |back| self.grid.cell(right - back, bottom - back);
            vec![link(0), link(1)]
        } else {
            Vec::new()
        }
    }

    pub fn is_on_diagonal(self, cell: Cell) -> bool {
        let (x, y) = self.grid.xy(cell);
        self.is_diagonal && x == y + self.columns.last.saturating_sub(self.rows.last)
    }

    /// The top left and bottom right cell of the tile that holds `cell`.
    pub fn corners(self, cell: Cell) -> [Cell; 2] {
        let ((left, right), (top, bottom)) = self.sides(cell);
        [self.grid.cell(left, top), self.grid.cell(right, bottom)]
    }

    /// The cells of the tile that holds `cell`.
    pub fn cells(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let ((left, right), (top, bottom)) = self.sides(cell);
        (top..bottom + 1).flat_map(move |y| (left..right + 1).map(move |x| self.grid.cell(x, y)))
    }

    /// Which way the ring runs from `cell`, which lies on the rim of its tile.
    pub fn ring_heading(self, spin: Spin, cell: Cell) -> Direction {
        let (x, y) = self.grid.xy(cell);
        let ((left, right), (top, bottom)) = self.sides(cell);
        let (first_row, last_row, down) = match spin {
            Spin::Clockwise => (top, bottom, Direction::Down),
            Spin::Anticlockwise => (bottom, top, Direction::Up),
        };
        if y == first_row && x < right {
            Direction::Right
        } else if x == right && y != last_row {
            down
        } else if x > left {
            Direction::Left
        } else {
            down.reverse()
        }
    }

    fn sides(self, cell: Cell) -> ((usize, usize), (usize, usize)) {
        let (x, y) = self.grid.xy(cell);
        let (mut columns, mut rows) = (self.columns, self.rows);
        if self.is_diagonal {
            // The diagonal begins in the top row, and ends in the last column.
            let last = columns.last.min(rows.last);
            let margin = columns.last - last;
            let (top, bottom) = match x.checked_sub(margin) {
                Some(along) => (along.min(y).min(last - 1) / 2 * 2, along.max(y)),
                None if y < 3 => return (columns.around(x), (0, 2)),
                None => (0, y),
            };
            if bottom <= top + 2 {
                return ((margin + top, margin + top + 2), (top, top + 2));
            } else if x > margin + y {
                columns.first = margin + 1;
            } else {
                rows.first = 1;
            }
        }
        (columns.around(x), rows.around(y))
    }
}
