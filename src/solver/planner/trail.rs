//! The body and a route onward from its head, as one line through time.
//!
//! Each node on the line bears a stamp: the first move on which the head may enter it. The tail's
//! is 1 and the head's is the length; the route's cells carry on from there. So trying a route is
//! writing its stamps, and the position after it is read by taking the moves made off every stamp.

use super::lanes::{Lanes, Node};
use crate::game::{Board, Cell};

/// The stamp of a wall.
const NEVER: u16 = u16::MAX;

#[derive(Clone, Default)]
pub(super) struct Trail {
    /// The snake's length.
    pub length: usize,
    /// The node that bears each stamp. Entry 0 is unused.
    pub line: Vec<Node>,
    /// Each node's stamp, or 0 if it is empty.
    pub stamps: Vec<u16>,
    /// The stamps with no route.
    pub body_stamps: Vec<u16>,
    pub foods: Vec<Node>,
    pub is_food: Vec<bool>,
}

impl Trail {
    /// Becomes this position, with no route.
    pub fn reset(&mut self, lanes: &Lanes, board: &Board) {
        let snake = board.snake();
        self.length = snake.length();
        self.body_stamps.clear();
        self.body_stamps.resize(lanes.onward.len(), NEVER);
        for cell in (0..lanes.grid.cells()).map(Cell::at) {
            self.body_stamps[usize::from(lanes.node(cell))] = snake.frees_in(cell) as u16;
        }
        self.stamps.clone_from(&self.body_stamps);
        self.line.clear();
        self.line.push(0);
        (self.line).extend(snake.body().rev().map(|cell| lanes.node(cell)));
        self.foods.clear();
        self.is_food.clear();
        self.is_food.resize(lanes.onward.len(), false);
        for &food in board.foods() {
            self.foods.push(lanes.node(food));
            self.is_food[usize::from(lanes.node(food))] = true;
        }
    }

    /// The route, without the head.
    pub fn route(&self) -> &[Node] {
        &self.line[self.length + 1..]
    }

    pub fn moves(&self) -> usize {
        self.line.len() - self.length - 1
    }

    /// Where the route ends.
    pub fn end(&self) -> Node {
        self.line[self.line.len() - 1]
    }

    pub fn stamp(&self, node: Node) -> usize {
        self.stamps[usize::from(node)].into()
    }

    pub fn push(&mut self, node: Node) {
        self.stamps[usize::from(node)] = self.line.len() as u16;
        self.line.push(node);
    }

    /// Keeps only the route's first `moves` moves.
    pub fn cut(&mut self, moves: usize) {
        let kept = self.length + 1 + moves;
        for &node in &self.line[kept..] {
            self.stamps[usize::from(node)] = self.body_stamps[usize::from(node)];
        }
        self.line.truncate(kept);
    }

    /// Takes up `route`, whose first `shared` moves are already in place.
    pub fn follow(&mut self, route: &[Node], shared: usize) {
        self.cut(shared);
        for &node in &route[shared..] {
            self.push(node);
        }
    }
}
