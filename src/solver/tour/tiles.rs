//! One-way lanes on which a snake cannot be trapped.
//!
//! Cut the board into 2x2 tiles, each a small ring, all turning the same way. The facing edges of
//! two tiles run in opposite directions, and form a *port*: two cells that lead to the same two
//! cells. The body can have used only one of those ways in, so the head always finds the other
//! open. `docs/solvers.md` has the whole proof.
//!
//! An odd side makes the last strip of tiles 3 wide. If both sides are odd, the 3x3 corner tile is
//! a ring of eight whose centre and outer corner are *twins*: they share one place on the ring.
//! Walls are no obstacle as long as they take whole tiles.

use std::sync::Arc;

use super::Tour;
use super::layout::Layout;
use super::twins::{may_enter, stand_in};
use crate::game::{Board, Cell, Direction};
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
    layout: Layout,
    spin: Spin,
    /// For each cell, the next on its ring and the other way on. They are equal if there is no
    /// other. A wall leads to itself.
    pub(super) ways: Arc<[[Cell; 2]]>,
    pub(super) twins: Option<[Cell; 2]>,
}

impl Tiles {
    /// `None` if a wall cuts into a tile.
    pub fn new(board: &Board, spin: Spin) -> Option<Self> {
        let layout = Layout::of(board)?;
        let twins = layout.twins().filter(|&[corner, _]| !board.is_wall(corner));
        let is_twin = |cell| twins.is_some_and(|twins| twins.contains(&cell));
        let stay = |cell| {
            let cell = stand_in(twins, cell);
            let heading = layout.ring_heading(spin, cell);
            let next = board.neighbour(cell, heading);
            (next.expect("a ring lies on open cells"), heading)
        };
        let ways_from = |cell| {
            if board.is_wall(cell) {
                return [cell; 2];
            }
            let (next, heading) = stay(cell);
            if let Some(twins) = twins.filter(|_| is_twin(next)) {
                return twins;
            }
            let outward = spin.outward(heading);
            let beyond = board.neighbour(cell, outward).filter(|&beyond| {
                let facing = board.neighbour(next, outward).filter(|&at| !is_twin(at));
                !is_twin(cell) && !is_twin(beyond) && facing.is_some_and(|at| stay(at).0 == beyond)
            });
            [next, beyond.unwrap_or(next)]
        };
        let cells = (0..board.grid().cell_count()).map(Cell::at);
        Some(Self {
            layout,
            spin,
            ways: cells.map(ways_from).collect(),
            twins,
        })
    }

    /// The tiles that hold this board's snake, if either spin does. One does at the start of a game
    /// with no level.
    pub fn under(board: &Board) -> Option<Self> {
        let spins = Spin::BOTH.into_iter();
        (spins.filter_map(|spin| Self::new(board, spin))).find(|tiles| tiles.hold(board))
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

    /// Whether the head may take the way to `cell`: it is no crash, and the tiles still hold after
    /// it.
    pub fn allow(&self, board: &Board, cell: Cell) -> bool {
        may_enter(self.twins, board, cell)
    }

    /// The cells that the head may enter, staying on its ring first. If the tiles hold the snake,
    /// there are one or two, and they hold it after either.
    pub fn moves(&self, board: &Board) -> impl Iterator<Item = Cell> {
        let ways = self.ways(board.snake().head());
        let distinct = if ways[0] == ways[1] { 1 } else { 2 };
        // Between two tiles 3 long, a lane runs both ways. Even a snake of two cannot turn back on
        // it.
        let neck = board.snake().segment(1);
        (ways.into_iter().take(distinct))
            .filter(move |&cell| cell != neck && self.allow(board, cell))
    }

    /// The top left and bottom right cell of the tile that holds `cell`.
    pub fn corners(&self, cell: Cell) -> [Cell; 2] {
        self.layout.corners(cell)
    }

    /// Whether the tile that holds `cell` has no part of the snake.
    pub fn is_empty(&self, board: &Board, cell: Cell) -> bool {
        !self
            .layout
            .cells(cell)
            .any(|cell| board.snake().covers(cell))
    }

    /// Draws `route`, which starts at the head, with `tour` and every tile under either.
    pub fn draw(&self, board: &Board, tour: &Tour, route: &[Cell], sketch: &mut Sketch) {
        let cells = tour
            .cells(board.snake().head())
            .chain(route.iter().copied());
        self.draw_under(cells, sketch);
        tour.draw(board, route, sketch);
    }

    /// Draws the tiles that hold `cells`.
    pub fn draw_under(&self, cells: impl Iterator<Item = Cell>, sketch: &mut Sketch) {
        let mut drawn = vec![false; self.ways.len()];
        let is_new = |[corner, _]: &[Cell; 2]| !std::mem::replace(&mut drawn[corner.index()], true);
        sketch.add(
            Layer::Tiles,
            cells
                .map(|cell| self.corners(cell))
                .filter(is_new)
                .flatten(),
        );
    }
}
