//! The tiles' lanes, renumbered for speed. Port `p` leads to the nodes `2p` and `2p + 1`, so a search
//! reads both ways on with one look-up. A node is a cell, or a wall where a port has one way on.

use crate::game::{Cell, Direction, Grid};
use crate::solver::tiles::Tiles;

pub(super) type Node = u16;

/// A node that is no cell.
pub(super) const WALL: Node = 0;

/// Which kind of pair a cell makes with each of [`Place::near`].
pub(super) const PAIR_KINDS: [usize; 12] = [0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3];

/// What the planner knows about a node.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub cell: Cell,
    /// The four cells beside it, the two diagonal ones that share a port with it, the two that
    /// share a loop, and the four that are two steps away in a line.
    pub near: [Node; 12],
    /// For each way on, the next two cells round the small loop that this way joins.
    pub loop_ahead: [[Node; 2]; 2],
    /// Half cells right of and below the middle of the board. Zero where the edges join.
    pub xy: [i16; 2],
    /// Cells between it and the nearest wall.
    pub depth: u8,
}

pub(super) struct Lanes {
    pub grid: Grid,
    /// The side of a square board of this area.
    pub side: usize,
    /// The first of the two nodes that each node leads to.
    pub onward: Vec<Node>,
    /// The nodes that lead into each port.
    pub inward: Vec<[Node; 2]>,
    pub places: Vec<Place>,
    nodes: Vec<Node>,
}

impl Lanes {
    pub fn new(tiles: &Tiles, grid: Grid) -> Self {
        let cells = || (0..grid.cells()).map(Cell::at);
        let mut nodes = vec![WALL; grid.cells()];
        let mut count = 2;
        for [stay, leave] in cells().map(|cell| tiles.ways(cell)) {
            if nodes[stay.index()] == WALL {
                nodes[leave.index()] = count + 1;
                nodes[stay.index()] = count;
                count += 2;
            }
        }
        let mut lanes = Self {
            grid,
            side: grid.cells().isqrt(),
            onward: vec![WALL; count.into()],
            inward: vec![[WALL; 2]; usize::from(count / 2)],
            places: vec![Place::default(); count.into()],
            nodes,
        };
        for cell in cells() {
            let node = usize::from(lanes.node(cell));
            lanes.onward[node] = lanes.node(tiles.ways(cell)[0]) & !1;
            let inward = &mut lanes.inward[usize::from(lanes.onward[node] / 2)];
            *inward = [node as Node, inward[0]];
            lanes.places[node] = lanes.survey(tiles, cell);
        }
        lanes
    }

    pub fn node(&self, cell: Cell) -> Node {
        self.nodes[cell.index()]
    }

    pub fn cell(&self, node: Node) -> Cell {
        self.places[usize::from(node)].cell
    }

    fn survey(&self, tiles: &Tiles, cell: Cell) -> Place {
        let grid = self.grid;
        let ways = tiles.ways(cell);
        let (x, y) = grid.xy(cell);
        let (right, bottom) = (grid.width() - 1 - x, grid.height() - 1 - y);
        let ahead = grid.direction(cell, ways[0]).unwrap_or(Direction::Up);
        let aside = tiles.outward(ahead);
        let (behind, inside) = (ahead.reverse(), aside.reverse());
        let mut place = Place {
            cell,
            depth: u8::MAX,
            ..Place::default()
        };
        let steps = [
            (ahead, None),
            (aside, None),
            (behind, None),
            (inside, None),
            (ahead, Some(aside)),
            (behind, Some(inside)),
            (ahead, Some(inside)),
            (behind, Some(aside)),
            (ahead, Some(ahead)),
            (aside, Some(aside)),
            (behind, Some(behind)),
            (inside, Some(inside)),
        ];
        for (near, (first, second)) in place.near.iter_mut().zip(steps) {
            let beside = grid.neighbour(cell, first);
            let found = second.map_or(beside, |second| grid.neighbour(beside?, second));
            *near = found.map_or(WALL, |found| self.node(found));
        }
        for (way, to) in ways.into_iter().enumerate() {
            let next = tiles.ways(to)[1 - way];
            place.loop_ahead[usize::from(self.node(to) & 1)] =
                [self.node(next), self.node(tiles.ways(next)[1 - way])];
        }
        if !grid.wraps() {
            place.xy = [x as i16 - right as i16, y as i16 - bottom as i16];
            place.depth = x.min(y).min(right).min(bottom) as u8;
        }
        place
    }
}
