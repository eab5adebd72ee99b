//! Closed tours over the tiles.
//!
//! Setting every port straight or crossed splits the board into closed tours, and the body's own
//! steps set the ports so that it lies on one of them. Switching a port between two different tours
//! splices them into one. So any position can be completed to a tour of the whole board.

use super::tiles::{Tiles, outer};
use crate::game::{Board, Cell};

/// The cell after each cell. The outer corner stands for both twins.
#[derive(Clone)]
pub(crate) struct Tour {
    next: Vec<Cell>,
}

impl Tour {
    /// The tours that the body sets, and then `route` until it needs a port set the other way.
    pub(super) fn along(tiles: &Tiles, board: &Board, route: &[Cell]) -> Self {
        let mut tour = Self {
            next: tiles.ways.iter().map(|ways| ways[0]).collect(),
        };
        let snake = board.snake();
        let mut is_set = vec![false; tour.next.len()];
        let mut from = snake.tail();
        for to in (snake.body().rev().skip(1)).chain(route.iter().copied().skip(1)) {
            let [stay, leave] = tiles.ways(from);
            let was_set = std::mem::replace(&mut is_set[stay.min(leave).index()], true);
            if tour.next[from.index()] != outer(tiles.twins, to) {
                if was_set {
                    break;
                }
                tour.switch(tiles, from);
            }
            from = to;
        }
        tour
    }

    /// A tour of the whole board, for a snake that `tiles` hold. The head can follow it for ever,
    /// whatever it eats. The body lies on it at the start of a game, and otherwise within one lap.
    pub fn new(tiles: &Tiles, board: &Board) -> Self {
        let mut tour = Self::along(tiles, board, &[]);
        let (grid, snake) = (board.grid(), board.snake());
        let cells = || (0..grid.cells()).map(Cell::at);
        let mut tours = DisjointSets((0..grid.cells() as u16).collect());
        for cell in cells() {
            tours.join(cell, tour.next[cell.index()]);
        }
        // Rows first, which makes a comb. Ports under the body come last, to keep it on the tour.
        for (rows_only, under_body) in [(true, false), (false, false), (false, true)] {
            for cell in cells() {
                let ways = tiles.ways(cell);
                let in_row = grid.xy(cell).1 == grid.xy(ways[1]).1;
                let is_clear = ways.iter().all(|&way| snake.frees_in(way) <= 1);
                if (in_row || !rows_only)
                    && (is_clear || under_body)
                    && tours.join(ways[0], ways[1])
                {
                    tour.switch(tiles, cell);
                }
            }
        }
        tour
    }

    /// Switches the port that `cell` leads into.
    fn switch(&mut self, tiles: &Tiles, cell: Cell) {
        let [stay, leave] = tiles.ways(cell);
        let outward = tiles.grid.direction(cell, leave);
        let facing = outward.and_then(|outward| tiles.grid.neighbour(stay, outward));
        let facing = facing.expect("a port has two sides");
        self.next.swap(cell.index(), facing.index());
    }

    /// One lap, beginning with the cell after `from`. It lists the outer corner for both twins.
    pub fn cells(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let first = self.next[from.index()];
        let onward = move |cell: &Cell| Some(self.next[cell.index()]).filter(|&next| next != first);
        std::iter::successors(Some(first), onward)
    }

    /// The cell that the head enters next. Of the twins it takes one with food, if it may.
    pub fn step(&self, tiles: &Tiles, board: &Board) -> Cell {
        let next = self.next[board.snake().head().index()];
        match tiles.twins {
            Some([corner, centre]) if next == corner => {
                let wanted = board.foods().contains(&centre) && tiles.allow(board, centre);
                if wanted || !tiles.allow(board, corner) {
                    centre
                } else {
                    corner
                }
            }
            _ => next,
        }
    }
}

/// Which cells share a tour, as a union-find forest.
struct DisjointSets(Vec<u16>);

impl DisjointSets {
    fn root(&mut self, cell: Cell) -> usize {
        let mut at = cell.index();
        while usize::from(self.0[at]) != at {
            self.0[at] = self.0[usize::from(self.0[at])];
            at = self.0[at].into();
        }
        at
    }

    /// Joins the tours of two cells, and tells whether they were apart.
    fn join(&mut self, a: Cell, b: Cell) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a] = b as u16;
        a != b
    }
}
