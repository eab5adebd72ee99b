//! A grid, worked out once as masks and tables.

use super::bits::{Bits, Pair};
use crate::game::{Cell, Direction, Grid};

/// The words that a search of this grid is charged for. Any further ones stay empty.
pub(super) fn words_for(grid: Grid) -> usize {
    match grid.cell_count() {
        ..=128 => 2,
        129..=256 => 4,
        _ => 16,
    }
}

pub(super) struct Terrain<const N: usize> {
    pub grid: Grid,
    pub words: usize,
    pub cells: Pair<N>,
    /// The cells beside an edge that kills.
    pub rim: Pair<N>,
    /// The outermost row or column in each direction.
    sides: [Pair<N>; 4],
    sites: Vec<Site>,
}

struct Site {
    /// By direction. Past an edge that kills it is the cell itself, which a head can never enter.
    neighbours: [Cell; 4],
    x: u8,
    y: u8,
}

impl<const N: usize> Terrain<N> {
    pub fn new(grid: Grid) -> Self {
        let cells = || (0..grid.cell_count()).map(Cell::at);
        let (right, bottom) = (grid.width() - 1, grid.height() - 1);
        let sides = [0, 1, 2, 3].map(|way| {
            let is_outermost = |&cell: &Cell| {
                let (x, y) = grid.xy(cell);
                [y == 0, x == right, y == bottom, x == 0][way]
            };
            Bits::from_iter(cells().filter(is_outermost)).twice()
        });
        let site = |cell| Site {
            neighbours: Direction::ALL.map(|way| grid.neighbour(cell, way).unwrap_or(cell)),
            x: grid.xy(cell).0 as u8,
            y: grid.xy(cell).1 as u8,
        };
        Self {
            grid,
            words: words_for(grid),
            cells: Bits::from_iter(cells()).twice(),
            rim: match grid.wraps() {
                true => Pair::NONE,
                false => sides.into_iter().fold(Pair::NONE, |rim, side| rim | side),
            },
            sides,
            sites: cells().map(site).collect(),
        }
    }

    pub fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        self.sites[cell.index()].neighbours
    }

    /// How far apart two cells are, across and down.
    pub fn gap(&self, one: Cell, other: Cell) -> (u32, u32) {
        let (one, other) = (&self.sites[one.index()], &self.sites[other.index()]);
        let along = |from: u8, to: u8, side: usize| {
            let direct = u32::from(from.abs_diff(to));
            match self.grid.wraps() {
                true => direct.min(side as u32 - direct),
                false => direct,
            }
        };
        let across = along(one.x, other.x, self.grid.width());
        (across, along(one.y, other.y, self.grid.height()))
    }

    pub fn distance(&self, one: Cell, other: Cell) -> u32 {
        let (across, down) = self.gap(one, other);
        across + down
    }

    /// The cells between `cell` and the nearest edge that kills, across and down, up to `most`.
    pub fn margins(&self, cell: Cell, most: u8) -> [u8; 2] {
        let Site { x, y, .. } = self.sites[cell.index()];
        let sides = [(x, self.grid.width()), (y, self.grid.height())];
        sides.map(|(place, side)| match self.grid.wraps() {
            true => most,
            false => place.min(side as u8 - 1 - place).min(most),
        })
    }

    /// Every neighbour of a cell of `set`. Bits past the last cell may be set too.
    #[inline(always)]
    pub fn spread(&self, set: Pair<N>) -> Pair<N> {
        let width = self.grid.width() as u32;
        let [top, right, bottom, left] = self.sides;
        let across = (set - right).later(1) | (set - left).earlier(1);
        let within = across | set.later(width) | set.earlier(width);
        if !self.grid.wraps() {
            return within;
        }
        // A row is at most half a word, so turning a word carries one row to the place of another.
        let carry = |from: Pair<N>, places: u32| {
            let row = (set & from).folded();
            Pair::repeat(row << (places % 64) | row >> (places.wrapping_neg() % 64))
        };
        let bottom_start = self.grid.cell_count() as u32 - width;
        let downward = carry(top, bottom_start) & bottom;
        let upward = carry(bottom, bottom_start.wrapping_neg()) & top;
        let sideways = (set & right).earlier(width - 1) | (set & left).later(width - 1);
        within | downward | upward | sideways
    }
}
