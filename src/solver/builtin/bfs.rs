//! Breadth-first search to the food: it takes the oldest cell from its frontier, and so spreads in
//! waves of equal distance. It finds a shortest route, but looks in every direction to do so.

use crate::game::Board;
use crate::phrases::bfs::{FOUND, SUMMARY, TACTIC};
use crate::solver::toolkit::last_resort::{ANY_MOVE, walled_off};
use crate::solver::toolkit::route::Route;
use crate::solver::toolkit::search::{Food, Search};
use crate::solver::{Algorithm, Decision, Kind, Sketch};
use crate::text::Phrase;

pub(super) const KIND: Kind = Kind {
    name: "bfs",
    summary: SUMMARY,
    options: &[],
    start: |board, _| {
        Box::new(BreadthFirst {
            search: Search::new(board),
            route: Route::default(),
        })
    },
};

#[derive(Clone)]
struct BreadthFirst {
    search: Search,
    route: Route,
}

impl Algorithm for BreadthFirst {
    fn tactics(&self) -> &'static [Phrase] {
        &[TACTIC, ANY_MOVE]
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        self.search.flood(board, Food::EndsRoute);
        let mut reached = self.search.expanded().iter();
        let Some(&food) = reached.find(|cell| board.foods().contains(cell)) else {
            return walled_off(&self.search, board, 1, sketch);
        };
        self.search.route_to(food, &mut self.route);
        if let Some(sketch) = sketch {
            self.search.draw_chase(board, &self.route, sketch);
        }
        Decision::new(
            self.route.first_move(board.grid()),
            0,
            &FOUND,
            &[self.route.steps()],
        )
    }
}
