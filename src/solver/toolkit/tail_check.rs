//! The tail check: play moves on a copy, then ask whether the copy's head can reach the copy's
//! tail.
//!
//! If it can, the body and that way make a tour. The snake can go round it for ever, whatever
//! food falls on it, since the head may enter the cell that the tail is leaving.

use super::route::Route;
use super::search::{Food, Search};
use crate::game::{Board, Direction, Step};
use crate::solver::{Layer, Sketch};

#[derive(Clone)]
pub(crate) struct TailCheck {
    copy: Board,
    search: Search,
    steps_to_tail: Option<u32>,
}

impl TailCheck {
    pub fn new(board: &Board) -> Self {
        Self {
            copy: board.clone(),
            search: Search::new(board),
            steps_to_tail: None,
        }
    }

    /// The steps from head to tail after `route`: 0 if that wins, `None` if it is cut off.
    pub fn after_route(&mut self, board: &Board, route: &Route) -> Option<u32> {
        self.copy.copy_from(board);
        for direction in route.moves(board.grid()) {
            let step = self.copy.advance(direction);
            debug_assert_ne!(step, Step::Crashed);
        }
        self.check()
    }

    /// The same after one legal move. A move that fails has its pocket drawn as unsafe.
    pub fn after_move(
        &mut self,
        board: &Board,
        direction: Direction,
        sketch: Option<&mut Sketch>,
    ) -> Option<u32> {
        self.copy.copy_from(board);
        self.copy.advance(direction);
        if let (None, Some(sketch)) = (self.check(), sketch) {
            self.draw_verdict(sketch);
        }
        self.steps_to_tail
    }

    fn check(&mut self) -> Option<u32> {
        let tail = self.copy.snake().tail();
        self.steps_to_tail = match self.copy.is_won() {
            true => Some(0),
            false => (self.search).astar(&self.copy, tail, Food::MayBeEaten, usize::MAX),
        };
        self.steps_to_tail
    }

    /// The cells that the latest check expanded. If it failed, they are the room left to the head.
    pub fn cells_searched(&self) -> usize {
        self.search.expanded().len().saturating_sub(1)
    }

    /// Draws the way to the tail that the latest check found, or else the pocket that it did not
    /// leave.
    pub fn draw_verdict(&self, sketch: &mut Sketch) {
        match self.steps_to_tail {
            Some(0) => {}
            Some(_) => {
                let mut way = Route::default();
                self.search.route_to(self.copy.snake().tail(), &mut way);
                sketch.add(Layer::TailRoute, way.cells());
            }
            None => sketch.add(Layer::Unsafe, self.search.expanded().iter().copied()),
        }
    }

    /// Draws a route that has just failed. Only the first of a move gets its trapped snake and
    /// pocket: sixteen snakes would hide the board.
    pub fn draw_rejected(&self, route: &Route, is_first: bool, sketch: &mut Sketch) {
        sketch.add(Layer::Rejected, route.cells());
        if is_first {
            sketch.add(Layer::Trapped, self.copy.snake().body());
            self.draw_verdict(sketch);
        }
    }

    /// Draws a route to food, and the way to the tail after it or else the room that it leaves.
    pub fn draw_meal(&mut self, board: &Board, route: &Route, sketch: &mut Sketch) {
        sketch.add(Layer::Target, [route.end()]);
        sketch.add(Layer::Route, route.cells());
        match self.after_route(board, route) {
            Some(_) => self.draw_verdict(sketch),
            None => sketch.add(Layer::Unsafe, self.search.expanded()[1..].iter().copied()),
        }
    }

    /// Draws a move that passes the check, and the search that found the tail after it.
    pub fn draw_move(&mut self, board: &Board, direction: Direction, sketch: &mut Sketch) {
        self.after_move(board, direction, None);
        let snake = self.copy.snake();
        sketch.add(Layer::Route, [board.snake().head(), snake.head()]);
        if !self.copy.is_won() {
            self.draw_verdict(sketch);
            sketch.add(Layer::Goal, [snake.tail()]);
            self.search.draw(&self.copy, Some(snake.tail()), 1, sketch);
        }
    }
}
