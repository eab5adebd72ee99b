//! One-way lanes on which a snake cannot be trapped.
//!
//! Cut the board into 2x2 tiles, each a small ring, all turning the same way. The facing edges of
//! two tiles run in opposite directions, and form a *port*: two cells that lead to the same two
//! cells. The body can have used only one of those ways in, so the head always finds the other open.
//! `docs/solvers.md` has the whole proof.
//!
//! An odd side makes the last strip of tiles 3 wide. If both sides are odd, the 3x3 corner tile is a
//! ring of eight whose centre and outer corner are *twins*: they share one place on the ring.

use std::sync::Arc;

use super::Tour;
use crate::game::{Board, Cell, Direction, Grid};
use crate::solver::{Layer, Sketch};

/// The way that every tile's ring turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spin {
    Clockwise,
    Anticlockwise,
}

impl Spin {
    pub const BOTH: [Self; 2] = [Self::Clockwise, Self::Anticlockwise];

    /// The way out of a ring that runs along `heading`.
    fn outward(self, heading: Direction) -> Direction {
        match self {
            Self::Clockwise => heading.turn_left(),
            Self::Anticlockwise => heading.turn_right(),
        }
    }
}

/// The lanes of one board. Clones share their memory.
#[derive(Clone)]
pub(crate) struct Tiles {
    pub(super) grid: Grid,
    spin: Spin,
    /// For each cell, the next on its ring and the other way on. They are equal if there is no other.
    pub(super) ways: Arc<[[Cell; 2]]>,
    pub(super) twins: Option<[Cell; 2]>,
}

impl Tiles {
    pub fn new(grid: Grid, spin: Spin) -> Self {
        let (width, height) = (grid.width(), grid.height());
        let twins = (width % 2 == 1 && height % 2 == 1)
            .then(|| [1, 2].map(|back| grid.cell(width - back, height - back)));
        let is_twin = |cell| twins.is_some_and(|twins| twins.contains(&cell));
        let stay = |cell| {
            let heading = ring_heading(grid, spin, outer(twins, cell));
            let next = grid.neighbour(outer(twins, cell), heading);
            (next.expect("a ring lies on the board"), heading)
        };
        let ways_from = |cell| {
            let (next, heading) = stay(cell);
            if let Some(twins) = twins.filter(|_| is_twin(next)) {
                return twins;
            }
            let outward = spin.outward(heading);
            let beyond = grid.neighbour(cell, outward).filter(|&beyond| {
                let facing = grid.neighbour(next, outward).filter(|&at| !is_twin(at));
                !is_twin(cell) && !is_twin(beyond) && facing.is_some_and(|at| stay(at).0 == beyond)
            });
            [next, beyond.unwrap_or(next)]
        };
        let ways = (0..grid.cells()).map(Cell::at).map(ways_from).collect();
        Self {
            grid,
            spin,
            ways,
            twins,
        }
    }

    /// The tiles that hold this board's snake, if either spin does. One does at the start of a game.
    pub fn under(board: &Board) -> Option<Self> {
        let spins = Spin::BOTH.into_iter();
        (spins.map(|spin| Self::new(board.grid(), spin))).find(|tiles| tiles.hold(board))
    }

    /// Whether the body follows the lanes, which makes a win certain. It stops at the first fault.
    pub fn hold(&self, board: &Board) -> bool {
        let snake = board.snake();
        let on_both = |twins: [Cell; 2]| twins.iter().all(|&twin| snake.covers(twin));
        (snake.body().skip(1).zip(snake.body())).all(|(from, to)| self.ways(from).contains(&to))
            && (board.is_won() || !self.twins.is_some_and(on_both))
    }

    /// The two cells that `cell` leads to: the next on its ring, then the one across its port or
    /// the second twin. They are equal if there is no second way.
    pub fn ways(&self, cell: Cell) -> [Cell; 2] {
        self.ways[cell.index()]
    }

    /// The way out of a ring that runs along `heading`.
    pub fn outward(&self, heading: Direction) -> Direction {
        self.spin.outward(heading)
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

    /// The cells that the head may enter, staying on its ring first. If the tiles hold the snake,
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

/// The cell that stands for `cell` on its ring: the outer corner for both twins.
pub(super) fn outer(twins: Option<[Cell; 2]>, cell: Cell) -> Cell {
    match twins {
        Some([corner, centre]) if cell == centre => corner,
        _ => cell,
    }
}

/// Which way the ring runs from `cell`, which lies on the rim of its tile.
fn ring_heading(grid: Grid, spin: Spin, cell: Cell) -> Direction {
    let (x, y) = grid.xy(cell);
    let ((left, right), (top, bottom)) = (span(x, grid.width()), span(y, grid.height()));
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
