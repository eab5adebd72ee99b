//! Closed tours over the tiles.
//!
//! Setting every port straight or crossed splits the board into closed tours, and the body's own
//! steps set the ports so that it lies on one of them. Switching a port between two different tours
//! splices them into one. So any position can be completed to a tour of the whole board.

use super::sets::DisjointSets;
use super::twins::stand_in;
use super::{Tiles, Tour};
use crate::game::{Board, Cell, Grid};

impl Tour {
    /// The tours that the body sets, and then `route` until it needs a port set the other way.
    pub fn along(tiles: &Tiles, board: &Board, route: &[Cell]) -> Self {
        let mut tour = Self {
            next: tiles.ways.iter().map(|ways| ways[0]).collect(),
            twins: tiles.twins(),
        };
        let snake = board.snake();
        let mut is_set = vec![false; tour.next.len()];
        let mut from = snake.tail();
        for to in (snake.body().rev().skip(1)).chain(route.iter().copied().skip(1)) {
            let [stay, leave] = tiles.ways(from);
            let was_set = std::mem::replace(&mut is_set[stay.min(leave).index()], true);
            let is_port = stand_in(tour.twins, leave) != stay;
            if is_port && tour.next[from.index()] != to {
                if was_set {
                    break;
                }
                tour.switch(board.grid(), tiles, from);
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
        let cells = || (0..grid.cell_count()).map(Cell::at);
        let mut tours = DisjointSets::new(grid.cell_count());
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
                    tour.switch(grid, tiles, cell);
                }
            }
        }
        tour
    }

    /// Switches the port that `cell` leads into.
    fn switch(&mut self, grid: Grid, tiles: &Tiles, cell: Cell) {
        let [stay, leave] = tiles.ways(cell);
        let outward = grid.direction(cell, leave);
        let facing = outward.and_then(|outward| grid.neighbour(stay, outward));
        let facing = facing.expect("a port has two sides");
        self.next.swap(cell.index(), facing.index());
    }
}
