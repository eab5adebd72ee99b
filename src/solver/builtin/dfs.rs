//! Depth-first search to the food: it takes the newest cell from its frontier, and so runs on until
//! something stops it. Its route can be far longer than it need be.
//!
//! It keeps to a route once it has one. A new search on every move might never come to the food.

use crate::game::Board;
use crate::phrases::dfs::{FOUND, KEEPING, SUMMARY, TACTIC};
use crate::solver::toolkit::last_resort::{ANY_MOVE, walled_off};
use crate::solver::toolkit::route::Route;
use crate::solver::toolkit::search::Search;
use crate::solver::{Algorithm, Decision, Kind, Layer, Sketch};
use crate::text::Phrase;

pub(super) const KIND: Kind = Kind {
    name: "dfs",
    summary: SUMMARY,
    options: &[],
    start: |board, _| {
        Box::new(DepthFirst {
            search: Search::new(board),
            route: Route::default(),
        })
    },
};

#[derive(Clone)]
struct DepthFirst {
    search: Search,
    route: Route,
}

impl Algorithm for DepthFirst {
    fn tactics(&self) -> &'static [Phrase] {
        &[TACTIC, ANY_MOVE]
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        let is_new = self.route.steps() == 0;
        if is_new {
            let Some(food) = self.search.dive(board) else {
                return walled_off(&self.search, board, 1, sketch);
            };
            self.search.route_to(food, &mut self.route);
        }
        match sketch {
            Some(sketch) if is_new => self.search.draw_chase(board, &self.route, sketch),
            Some(sketch) => {
                sketch.add(Layer::Target, [self.route.end()]);
                sketch.add(Layer::Route, self.route.cells());
            }
            None => {}
        }
        let (steps, reason) = (self.route.steps(), if is_new { &FOUND } else { &KEEPING });
        Decision::new(self.route.take_step(board.grid()), 0, reason, &[steps])
    }
}
