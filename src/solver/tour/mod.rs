//! What proves a win: tiles, tours, and the way back onto one.
//!
//! `docs/solvers.md` proves, for a bare board with even sides, that a body on the lanes (1) can
//! always move and (2) lies on a tour of every cell. In 2, the splices hang empty tours from the
//! body's like branches from a trunk. So the head comes to the old body only at its tail, which
//! holds no food and leaves as the head enters. Both carry over to other boards:
//!
//! **One odd side, or joined edges.** The last strip of tiles is 3 wide, and joined edges add ports.
//!
//! **Both sides odd.** No tour covers an odd number of cells, so two [`twins`] count as one cell of
//! the lanes, and the snake is on at most one until its last meal. A meal holds the tail back, so
//! the head takes a twin with food only if the tail has left the other. Otherwise it follows the
//! tail, and a lap later the whole body lies on the tour. If the tail is then just ahead again, the
//! snake covers the tour, that food is the last, and eating it wins. The twins may move along a
//! [`chain`], which changes no step of the body.
//!
//! **Walls of whole tiles.** Leave out those tiles, and every port into one. A port goes with both
//! its ways in and both its ways out, so 1 holds. Open cells connect, and tiles that share a side
//! share a port, so 2 holds. If the 3x3 tile is wall, there are no twins.
//!
//! **Drawn starts and goals.** Any snake will do that follows the lanes in either turning direction
//! and is on at most one twin. Between two tiles that are 3 long, one lane runs both ways. A snake
//! of two may not turn back on it, but its other way on is empty. A goal only ends the game sooner.

mod chain;
mod layout;
pub(crate) mod recovery;
mod sets;
mod splice;
#[cfg(test)]
pub(crate) mod tests;
mod tiles;
mod twins;
mod weave;

pub(crate) use tiles::{Spin, Tiles};

use crate::game::{Board, Cell};
use crate::solver::{Layer, Sketch};
use twins::may_enter;

/// A closed way, on which the head can follow its tail for ever.
#[derive(Clone)]
pub(crate) struct Tour {
    /// The cell after each cell. The first twin stands for both.
    next: Vec<Cell>,
    twins: Option<[Cell; 2]>,
}

impl Tour {
    pub fn twins(&self) -> Option<[Cell; 2]> {
        self.twins
    }

    /// One lap, beginning with the cell after `from`. It lists the first twin for both.
    pub fn cells(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let first = self.next[from.index()];
        let onward = move |cell: &Cell| Some(self.next[cell.index()]).filter(|&next| next != first);
        std::iter::successors(Some(first), onward)
    }

    /// The cell that the head enters next. Of the twins it takes one with food, if it may.
    pub fn step(&self, board: &Board) -> Cell {
        let next = self.next[board.snake().head().index()];
        match self.twins {
            Some([first, second]) if next == first => {
                let is_open = |twin| may_enter(self.twins, board, twin);
                let wanted = board.foods().contains(&second) && is_open(second);
                if wanted || !is_open(first) {
                    second
                } else {
                    first
                }
            }
            _ => next,
        }
    }

    /// Draws `route`, which starts at the head, and the lap that ends at the head.
    pub fn draw(&self, board: &Board, route: &[Cell], sketch: &mut Sketch) {
        // Of the twins, the lap shows one with food, or else the one that the snake takes.
        let shown = |cell| match self.twins {
            Some(twins) if cell == twins[0] => {
                let meal = route.last().filter(|cell| board.foods().contains(cell));
                let ahead = meal.into_iter().chain(board.foods()).chain(route).copied();
                let mut taken = ahead.chain(board.snake().body());
                taken.find(|cell| twins.contains(cell)).unwrap_or(cell)
            }
            _ => cell,
        };
        sketch.add(Layer::Tour, self.cells(board.snake().head()).map(shown));
        if let Some([first, second]) = self.twins {
            let spare = if shown(first) == first { second } else { first };
            sketch.add(Layer::Spare, [spare]);
        }
        sketch.add(Layer::Route, route.iter().copied());
    }
}
