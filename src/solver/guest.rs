//! A guest's plan, as a pilot plays and draws it.

use super::{Decision, Fault, Layer, Plan, Sketch};
use crate::Error;
use crate::game::{Board, Cell, Direction};
use crate::phrases::guest::{EMPTY_PLAN, FOLLOWING_PLAN, ONE_MOVE, REVERSAL};

#[derive(Clone, Default)]
pub(super) struct GuestPlan {
    plan: Plan,
    /// How many of its moves have been given.
    given: usize,
    /// How many cells of its route lie behind the head.
    passed: usize,
}

impl GuestPlan {
    pub fn new(mut plan: Plan, board: &Board) -> Self {
        let (grid, head) = (board.grid(), board.snake().head());
        // A cell may have come from a larger board.
        plan.route.retain(|cell| cell.index() < grid.cell_count());
        plan.marks.retain(|cell| cell.index() < grid.cell_count());
        if (plan.route.first()).is_some_and(|&first| grid.distance(head, first) == 1) {
            plan.route.insert(0, head);
        }
        Self {
            plan,
            given: 0,
            passed: 0,
        }
    }

    pub fn has_run_out(&self) -> bool {
        self.given == self.plan.moves.len()
    }

    pub fn reason(&self) -> Option<&str> {
        self.plan.reason.as_deref()
    }

    pub fn next_move(&mut self, board: &Board) -> Result<Decision, Fault> {
        let ahead = &self.plan.moves[self.given..];
        let &direction = ahead.first().ok_or_else(|| Error::new(&EMPTY_PLAN, &[]))?;
        if direction == board.snake().heading().reverse() {
            return Err(Error::new(&REVERSAL, &[&direction.letter()]).into());
        }
        if self.given > 0 && self.plan.route.get(self.passed + 1) == Some(&board.snake().head()) {
            self.passed += 1;
        }
        self.given += 1;
        let phrase = match self.plan.moves.len() {
            1 => &ONE_MOVE,
            _ => &FOLLOWING_PLAN,
        };
        Ok(Decision::new(direction, 0, phrase, &[ahead.len() as u32]))
    }

    /// Draws the plan as it stands at the move just given.
    pub fn draw(&self, board: &Board, sketch: &mut Sketch) {
        let grid = board.grid();
        if self.plan.route.is_empty() {
            let mut moves = self.plan.moves[self.given - 1..].iter();
            let step = |&cell: &Cell| {
                moves
                    .next()
                    .and_then(|&way: &Direction| grid.neighbour(cell, way))
            };
            sketch.add(
                Layer::Route,
                std::iter::successors(Some(board.snake().head()), step),
            );
        }
        sketch.add_guests(grid, &self.plan.route[self.passed..], &self.plan.marks);
    }
}
