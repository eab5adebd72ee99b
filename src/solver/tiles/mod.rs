//! The ground for every guarantee: one-way lanes on which a snake cannot be trapped.
//!
//! Cut the board into 2x2 tiles, each a small loop, all turning the same way. The facing edges of
//! two tiles run in opposite directions, and form a *port*: two cells that lead to the same two
//! cells. The body can have used only one of those ways in, so the head always finds the other open.
//! `docs/solvers.md` has the whole proof.
//!
//! An odd side makes the last strip of tiles 3 wide. If both sides are odd, the 3x3 corner tile is a
//! ring of eight whose centre and outer corner are *twins*: they share one place on the loop.

#[cfg(test)]
pub(super) mod tests;
mod tour;

use std::sync::Arc;

pub(super) use tour::Tour;

use super::{Layer, Sketch};
use crate::game::{Board, Cell, Direction, Grid};

/// The way that every tile's loop turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Turn {
    Clockwise,
    Anticlockwise,
}

impl Turn {
    pub const BOTH: [Self; 2] = [Self::Clockwise, Self::Anticlockwise];

    /// The way out of a loop that runs along `heading`.
    fn outward(self, heading: Direction) -> Direction {
        match self {
            Self::Clockwise => heading.turn_left(),
            Self::Anticlockwise => heading.turn_right(),
        }
    }
}

/// The lanes of one board. Clones share their memory.
#[derive(Clone)]
pub(super) struct Tiles {
    grid: Grid,
    turn: Turn,
    /// For each cell, the next on its loop and the other way on. They are equal if there is no other.
    ways: Arc<[[Cell; 2]]>,
    twins: Option<[Cell; 2]>,
}

impl Tiles {
    pub fn new(grid: Grid, turn: Turn) -> Self {
        let (width, height) = (grid.width(), grid.height());
        let twins = (width % 2 == 1 && height % 2 == 1)
            .then(|| [1, 2].map(|back| grid.cell(width - back, height - back)));
        let is_twin = |cell| twins.is_some_and(|twins| twins.contains(&cell));
        let stay = |cell| {
            let heading = loop_heading(grid, turn, outer(twins, cell));
            let next = grid.neighbour(outer(twins, cell), heading);
            (next.expect("a loop lies on the board"), heading)
        };
        let ways_from = |cell| {
            let (next, heading) = stay(cell);
            if let Some(twins) = twins.filter(|_| is_twin(next)) {
                return twins;
            }
            let outward = turn.outward(heading);
            let beyond = grid.neighbour(cell, outward).filter(|&beyond| {
                let facing = grid.neighbour(next, outward).filter(|&at| !is_twin(at));
                !is_twin(cell) && !is_twin(beyond) && facing.is_some_and(|at| stay(at).0 == beyond)
            });
            [next, beyond.unwrap_or(next)]
        };
        let ways = (0..grid.cells()).map(Cell::at).map(ways_from).collect();
        Self {
            grid,
            turn,
            ways,
            twins,
        }
    }

    /// The tiles that hold this board's snake, if either turn does. One does at the start of a game.
    pub fn under(board: &Board) -> Option<Self> {
        let turns = Turn::BOTH.into_iter();
        (turns.map(|turn| Self::new(board.grid(), turn))).find(|tiles| tiles.hold(board))
    }

    /// Whether the body follows the lanes, which makes a win certain. It stops at the first fault.
    pub fn hold(&self, board: &Board) -> bool {
        let snake = board.snake();
        let on_both = |twins: [Cell; 2]| twins.iter().all(|&twin| snake.covers(twin));
        (snake.body().skip(1).zip(snake.body())).all(|(from, to)| self.ways(from).contains(&to))
            && (board.is_full() || !self.twins.is_some_and(on_both))
    }

    /// The two cells that `cell` leads to: the next on its loop, then the one across its port or
    /// the second twin. They are equal if there is no second way.
    pub fn ways(&self, cell: Cell) -> [Cell; 2] {
        self.ways[cell.index()]
    }

    /// The way out of a loop that runs along `heading`.
    pub fn outward(&self, heading: Direction) -> Direction {
        self.turn.outward(heading)
    }

    /// The outer corner and the centre of the 3x3 tile, if both sides are odd.
    pub fn twins(&self) -> Option<[Cell; 2]> {
        self.twins
    }

    /// Whether the head may take the way to `cell`: it is no crash, and the tiles still hold after it.
    pub fn allow(&self, board: &Board, cell: Cell) -> bool {
        let snake = board.snake();
        let wait = match self.twins {
            Some([a, b]) if cell == a || cell == b => {
                let wait = snake.frees_in(a).max(snake.frees_in(b));
                let is_last_meal = snake.length() + 1 == self.grid.cells();
                // A meal holds the tail back, so it must have left the other twin already.
                wait + u32::from(board.foods().contains(&cell) && !is_last_meal)
            }
            _ => snake.frees_in(cell),
        };
        wait <= 1
    }

    /// The cells that the head may enter, staying on its loop first. If the tiles hold the snake,
    /// there are one or two, and they hold it after either.
    pub fn moves(&self, board: &Board) -> impl Iterator<Item = Cell> {
        let ways = self.ways(board.snake().head());
        let distinct = if ways[0] == ways[1] { 1 } else { 2 };
        (ways.into_iter().take(distinct)).filter(|&cell| self.allow(board, cell))
    }

    /// The move that takes the head to its neighbour `cell`.
    pub fn direction(&self, board: &Board, cell: Cell) -> Direction {
        let direction = self.grid.direction(board.snake().head(), cell);
        direction.expect("a way leads to a neighbour")
    }

    /// The top left and bottom right cell of the tile that holds `cell`.
    pub fn corners(&self, cell: Cell) -> [Cell; 2] {
        let (x, y) = self.grid.xy(cell);
        let (left, right) = span(x, self.grid.width());
        let (top, bottom) = span(y, self.grid.height());
        [self.grid.cell(left, top), self.grid.cell(right, bottom)]
    }

    /// Whether the tile that holds `cell` has no part of the snake.
    pub fn is_empty(&self, board: &Board, cell: Cell) -> bool {
        let [(left, top), (right, bottom)] = self.corners(cell).map(|cell| self.grid.xy(cell));
        let covered = |x, y| board.snake().covers(self.grid.cell(x, y));
        !(top..=bottom).any(|y| (left..=right).any(|x| covered(x, y)))
    }

    /// Draws `route`, which starts at the head, the snake's closed tour as the route splices it, and
    /// the tiles along that tour.
    pub fn draw(&self, board: &Board, route: &[Cell], sketch: &mut Sketch) {
        let tour = Tour::along(self, board, route);
        let mut drawn = vec![false; self.grid.cells()];
        let tiles = (tour
            .cells(board.snake().head())
            .map(|cell| self.corners(cell)))
        .filter(|[corner, _]| !std::mem::replace(&mut drawn[corner.index()], true));
        sketch.add(Layer::Tiles, tiles.flatten());
        sketch.add(Layer::Tour, tour.cells(board.snake().head()));
        sketch.add(Layer::Route, route.iter().copied());
    }
}

/// The first and last coordinate of the strip of tiles that holds coordinate `at`.
fn span(at: usize, side: usize) -> (usize, usize) {
    let first = (at / 2).min(side / 2 - 1) * 2;
    (
        first,
        if first + 3 >= side {
            side - 1
        } else {
            first + 1
        },
    )
}

/// The cell that stands for `cell` on its loop: the outer corner for both twins.
fn outer(twins: Option<[Cell; 2]>, cell: Cell) -> Cell {
    match twins {
        Some([corner, centre]) if cell == centre => corner,
        _ => cell,
    }
}

/// Which way the loop runs from `cell`, which lies on the rim of its tile.
fn loop_heading(grid: Grid, turn: Turn, cell: Cell) -> Direction {
    let (x, y) = grid.xy(cell);
    let ((left, right), (top, bottom)) = (span(x, grid.width()), span(y, grid.height()));
    let (first_row, last_row, down) = match turn {
        Turn::Clockwise => (top, bottom, Direction::Down),
        Turn::Anticlockwise => (bottom, top, Direction::Up),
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
