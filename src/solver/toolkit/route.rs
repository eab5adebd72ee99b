//! A planned route, which is used up a step at a time.

use crate::game::{Board, Cell, Direction, Grid};

/// The move that takes the head to its neighbour `cell`. It does without the divisions of
/// `Grid::direction`, which would add a tenth to the work of a game of `cycle`.
pub(crate) fn toward(board: &Board, cell: Cell) -> Direction {
    let (from, to, width) = (
        board.snake().head().index(),
        cell.index(),
        board.grid().width(),
    );
    let gap = from.abs_diff(to);
    // Across a joined edge, the cell's number moves the opposite way.
    let is_forward = (to > from) == (gap == 1 || gap == width);
    match (gap < width, is_forward) {
        (true, true) => Direction::Right,
        (true, false) => Direction::Left,
        (false, true) => Direction::Down,
        (false, false) => Direction::Up,
    }
}

/// A way from the head, of at least one step while it is in use.
#[derive(Clone, Default)]
pub(crate) struct Route {
    /// From its end to the head, so that a step is a `pop`.
    pub backward: Vec<Cell>,
}

impl Route {
    pub fn steps(&self) -> u32 {
        self.backward.len().saturating_sub(1) as u32
    }

    pub fn end(&self) -> Cell {
        self.backward[0]
    }

    /// Its cells, from the head.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.backward.iter().rev().copied()
    }

    pub fn moves(&self, grid: Grid) -> impl Iterator<Item = Direction> {
        let pairs = self.backward.windows(2).rev();
        pairs.map(move |pair| grid.direction(pair[1], pair[0]).expect("its cells touch"))
    }

    pub fn first_move(&self, grid: Grid) -> Direction {
        self.moves(grid).next().expect("a route has a step")
    }

    /// The first move, leaving the rest of the route for later.
    pub fn take_step(&mut self, grid: Grid) -> Direction {
        let direction = self.first_move(grid);
        self.backward.pop();
        direction
    }

    pub fn clear(&mut self) {
        self.backward.clear();
    }
}
