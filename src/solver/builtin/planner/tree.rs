//! The routes that a search has tried, as a tree. One trail shows them, one at a time.
//!
//! A search visits its routes in the tree's order, so each shares most of its cells with the one
//! before, and only the rest are written. That is much cheaper than a copy of the board for each.

use super::lanes::Lanes;
use super::spare::Spare;
use super::table::Table;
use super::trail::{Segment, Trail};
use crate::game::{Board, Cell};

/// The last step of a route.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub segment: Segment,
    pub parent: u32,
}

#[derive(Default)]
pub(super) struct Tree {
    pub trail: Trail,
    /// Node 0 is the route of no moves.
    pub nodes: Table<Node>,
    /// The node that the trail shows for each move.
    shown: Table<u32>,
}

impl Tree {
    pub fn reset(&mut self, lanes: &Lanes, board: &Board, spare: Spare) {
        self.trail.reset(lanes, board, spare);
        self.nodes.clear();
        self.nodes.push(Node::default());
        self.shown.clear();
        self.shown.push(0);
    }

    /// Prepares to show routes of `moves` moves.
    pub fn set_depth(&mut self, moves: usize) {
        self.trail.resize(moves);
        self.shown.resize(moves + 1, u32::MAX);
    }

    /// Lays the route that ends in `node` on the trail, and tells how many segments that took.
    #[inline(always)]
    pub fn show(&mut self, mut node: u32) -> usize {
        let mut moves = self.shown.len() - 1;
        while self.shown[moves] != node {
            self.shown[moves] = node;
            let Node { segment, parent } = self.nodes[node as usize];
            self.trail.replace(moves, segment);
            (node, moves) = (parent, moves - 1);
        }
        self.shown.len() - 1 - moves
    }

    /// The cells of the route of `moves` moves that ends in `node`, beginning with the head.
    pub fn route(&mut self, lanes: &Lanes, head: Cell, node: u32, moves: usize) -> Vec<Cell> {
        self.set_depth(moves);
        self.show(node);
        let (trail, mut spare) = (&self.trail, self.trail.spare);
        let stamps = trail.length + 1..trail.line.len();
        let cells = stamps.map(|stamp| spare.step(lanes, trail, stamp));
        std::iter::once(head).chain(cells).collect()
    }
}
