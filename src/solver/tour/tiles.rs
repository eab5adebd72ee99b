//! One-way lanes on which a snake cannot be trapped.
//!
//! Cut the board into 2x2 tiles, each a small ring, all turning the same way. The facing edges of
//! two tiles run in opposite directions, and form a *port*: two cells that lead to the same two
//! cells. The body can have used only one of those ways in, so the head always finds the other
//! open. [`super`] has the rest of the proof.
//!
//! An odd side makes the last strip of tiles 3 wide. If both sides are odd, the 3x3 corner tile is
//! a ring of eight whose centre and outer corner are *twins*: they share one place on the ring.
//! A diagonal of such tiles lets the twins move: see [`super::chain`].
//! Walls are no obstacle as long as they take whole tiles.

use std::sync::Arc;

use super::Tour;
use super::chain::Chain;
use super::layout::Layout;
use super::twins::may_enter;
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
    chain: Chain,
}

impl Tiles {
    /// `None` if a wall cuts into a tile.
    pub fn new(board: &Board, spin: Spin) -> Option<Self> {
        Some(Self::laid(board, Layout::of(board)?, spin))
    }

    fn laid(board: &Board, layout: Layout, spin: Spin) -> Self {
        let chain = Chain::new(board, layout, spin);
        let mut is_link = vec![false; board.grid().cell_count()];
        for link in chain.links() {
            is_link[link.index()] = true;
        }
        let is_plain = |cell: &Cell| !is_link[cell.index()];
        let stay = |cell| board.neighbour(cell, layout.ring_heading(spin, cell));
        let ways_from = |cell| {
            if board.is_wall(cell) || !is_plain(&cell) {
                return [cell; 2];
            }
            let next = stay(cell).expect("a ring lies on open cells");
            let outward = spin.outward(layout.ring_heading(spin, cell));
            let beyond = board.neighbour(cell, outward).filter(|&beyond| {
                board.neighbour(next, outward).is_some_and(|facing| {
                    [next, beyond, facing].iter().all(is_plain) && stay(facing) == Some(beyond)
                })
            });
            [next, beyond.unwrap_or(next)]
        };
        let cells = (0..board.grid().cell_count()).map(Cell::at);
        let mut ways = cells.map(ways_from).collect();
        chain.write_ways(Arc::make_mut(&mut ways));
        Self {
            layout,
            spin,
            ways,
            chain,
        }
    }

    /// The tiles that hold this board's snake, if any do. Some do at the start of a game with no
    /// level.
    pub fn under(board: &Board) -> Option<Self> {
        Self::holding(board, Layout::of(board)?).or_else(|| Self::diagonal_under(board))
    }

    /// Tiles whose twins can slide along a diagonal, if such hold this board's snake.
    pub fn diagonal_under(board: &Board) -> Option<Self> {
        Self::holding(board, Layout::diagonal(board)?)
    }

    fn holding(board: &Board, layout: Layout) -> Option<Self> {
        let spins = Spin::BOTH.into_iter();
        (spins.map(|spin| Self::laid(board, layout, spin))).find(|tiles| tiles.hold(board))
    }

    /// Brings the twins to the door ahead of the head, if there is one and they can get there. If
    /// the tiles held the snake, they still do.
    pub fn slide_twins(&mut self, board: &Board) {
        if self.chain.slide(board.snake()) {
            self.chain.write_ways(Arc::make_mut(&mut self.ways));
        }
    }

    /// The same tiles with the twins at the last door, which may not hold the snake.
    pub fn with_twins_last(&self) -> Self {
        let mut tiles = self.clone();
        tiles.chain.move_twins_last();
        tiles.chain.write_ways(Arc::make_mut(&mut tiles.ways));
        tiles
    }

    pub fn chain(&self) -> &Chain {
        &self.chain
    }

    /// Whether the body follows the lanes, which makes a win certain. It stops at the first fault.
    pub fn hold(&self, board: &Board) -> bool {
        let snake = board.snake();
        let on_both = |twins: [Cell; 2]| twins.iter().all(|&twin| snake.covers(twin));
        (snake.body().skip(1).zip(snake.body())).all(|(from, to)| self.ways(from).contains(&to))
            && (board.is_won() || !self.twins().is_some_and(on_both))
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

    /// The two cells that share one place, if both sides are odd.
    pub fn twins(&self) -> Option<[Cell; 2]> {
        self.chain.twins()
    }

    /// Whether the head may take the way to `cell`: it is no crash, and the tiles still hold after
    /// it.
    pub fn allow(&self, board: &Board, cell: Cell) -> bool {
        may_enter(self.twins(), board, cell)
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
        self.layout.corners(self.on_ring_with(cell))
    }

    /// A cell on the same ring that lies in one tile only, as a corner on the diagonal does not.
    fn on_ring_with(&self, cell: Cell) -> Cell {
        let next = self.ways(cell)[0];
        if self.layout.is_on_diagonal(cell) {
            next
        } else {
            cell
        }
    }

    /// Whether the tile that holds `cell` has no part of the snake.
    pub fn is_empty(&self, board: &Board, cell: Cell) -> bool {
        !self
            .layout
            .cells(self.on_ring_with(cell))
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
