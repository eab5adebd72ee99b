//! What proves a win: tiles, tours, and the way back onto one.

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
        sketch.add(Layer::Route, route.iter().copied());
    }
}
