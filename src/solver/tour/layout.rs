//! Where the tiles lie: on the smallest rectangle that holds every open cell.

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
        };
        let is_whole = |cell| !layout.cells(cell).any(|other| board.is_wall(other));
        (!board.has_walls() || open.into_iter().all(is_whole)).then_some(layout)
    }

    /// The outer corner and the centre of the 3x3 tile, which lies where two odd sides end.
    pub fn twins(self) -> Option<[Cell; 2]> {
        let diagonal = |back| {
            self.grid
                .cell(self.columns.last - back, self.rows.last - back)
        };
        (self.columns.is_odd() && self.rows.is_odd()).then(|| [0, 1].map(diagonal))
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
        (self.columns.around(x), self.rows.around(y))
    }
}
