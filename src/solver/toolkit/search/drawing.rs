//! The latest search, as the thinking view shows it. Its frontier is worked out afterward from the
//! order of its visits, so that a search which nobody watches records nothing.

use super::{Food, Search};
use crate::game::{Board, Cell};
use crate::solver::toolkit::route::Route;
use crate::solver::{Layer, Opening, SearchOrder, Sketch, Visit};

impl Search {
    /// Shows the search on `board` up to `end`, which it has expanded, or else whole. It began
    /// `lead` steps from the head.
    pub fn draw(&self, board: &Board, end: Option<Cell>, lead: u32, sketch: &mut Sketch) {
        let estimate = |cell| self.goal.map_or(0, |goal| self.grid.distance(cell, goal));
        let mut known = vec![None; self.steps.len()];
        sketch.order = self.order;
        for (&cell, after) in self.expanded().iter().zip(1..) {
            let g = lead + u32::from(self.steps[cell.index()]);
            known[cell.index()] = Some(g);
            sketch.visits.push(Visit {
                cell,
                g,
                h: estimate(cell),
            });
            if Some(cell) == end {
                return;
            }
            if self.food == Food::EndsRoute && board.foods().contains(&cell) {
                continue;
            }
            for way in self.arrival[cell.index()].onward() {
                let (cell, g) = (self.neighbours[cell.index()][way as usize], g + 1);
                let enterable = Some(cell) == self.goal || board.snake().frees_in(cell) <= 1;
                let is_shorter = |earlier| self.order == SearchOrder::Astar && g < earlier;
                if enterable && known[cell.index()].is_none_or(is_shorter) {
                    known[cell.index()] = Some(g);
                    sketch.openings.push(Opening {
                        after,
                        cell,
                        g,
                        h: estimate(cell),
                    });
                }
            }
        }
    }

    /// Shows the search, and the route to food that it found.
    pub fn draw_chase(&self, board: &Board, route: &Route, sketch: &mut Sketch) {
        self.draw(board, Some(route.end()), 0, sketch);
        sketch.add(Layer::Target, [route.end()]);
        sketch.add(Layer::Route, route.cells());
    }
}
