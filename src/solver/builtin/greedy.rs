//! A* straight to the nearest food, with no thought for what comes after. It shows why the other
//! solvers exist: sooner or later a meal leaves it walled in by its own body.

use crate::game::Board;
use crate::phrases::greedy::{CHASE_NEAREST_FOOD, CHASING, SUMMARY};
use crate::solver::toolkit::last_resort::{ANY_MOVE, walled_off};
use crate::solver::toolkit::route::Route;
use crate::solver::toolkit::search::{Food, Search};
use crate::solver::{Algorithm, Decision, Kind, Sketch};
use crate::text::Phrase;

pub(super) const KIND: Kind = Kind {
    name: "greedy",
    summary: SUMMARY,
    options: &[],
    start: |board, _| {
        Box::new(Greedy {
            search: Search::new(board),
            route: Route::default(),
        })
    },
};

const TACTICS: &[Phrase] = &[CHASE_NEAREST_FOOD, ANY_MOVE];

#[derive(Clone)]
struct Greedy {
    search: Search,
    route: Route,
}

impl Algorithm for Greedy {
    fn tactics(&self) -> &'static [Phrase] {
        TACTICS
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        if !self.find_food(board) {
            return walled_off(&self.search, board, 1, sketch);
        }
        if let Some(sketch) = sketch {
            self.search.draw_chase(board, &self.route, sketch);
        }
        let direction = self.route.first_move(board.grid());
        Decision::new(direction, 0, &CHASING, &[self.route.steps()])
    }
}

impl Greedy {
    /// Routes to the food that is nearest in a straight line, of those that it can reach.
    fn find_food(&mut self, board: &Board) -> bool {
        // A failed search has seen the head's whole region, and so every food that it can reach.
        self.route_to_nearest(board, false) || self.route_to_nearest(board, true)
    }

    fn route_to_nearest(&mut self, board: &Board, only_seen: bool) -> bool {
        let foods = board.foods().iter().copied();
        let seen = foods.filter(|&food| !only_seen || self.search.steps_to(food).is_some());
        let distance = |&food: &_| board.grid().distance(board.snake().head(), food);
        let Some(food) = seen.min_by_key(distance) else {
            return false;
        };
        let steps = self.search.astar(board, food, Food::MayBeEaten, usize::MAX);
        if steps.is_some() {
            self.search.route_to(food, &mut self.route);
        }
        steps.is_some()
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Direction::{Down, Left, Right, Up};
    use crate::game::{Board, Mode};
    use crate::solver::Layer;
    use crate::solver::testing::{BAIT, classic, think};

    #[test]
    fn it_takes_the_bait_and_shows_its_search() {
        let thought = think("greedy", &classic(BAIT));
        assert_eq!(thought.choice(), (Up, 0));
        assert!(thought.sentence().starts_with("Food is 2 steps away"));
        assert_eq!(thought.marks(Layer::Route), [[12, 6, 0]]);
        let visits = thought
            .sketch
            .visits
            .iter()
            .map(|visit| (visit.cell.0, visit.g, visit.h));
        assert!(visits.eq([(12, 0, 2), (6, 1, 1), (0, 2, 0)]));
    }

    #[test]
    fn it_crosses_a_joined_edge_when_that_is_shorter() {
        let diagram = "
            . v . . . . .
            . v . . . . .
            . @ . . . . *
            . . . . . . .";
        assert_eq!(think("greedy", &classic(diagram)).choice(), (Right, 0));
        let wrapped = Board::from_diagram(Mode::Wrap, diagram);
        assert_eq!(think("greedy", &wrapped).choice(), (Left, 0));
    }

    #[test]
    fn it_passes_over_walled_off_food_and_then_takes_any_cell() {
        let diagram = "
            . v < < <
            * v . . .
            v < . . .
            > > @ . *";
        let thought = think("greedy", &classic(diagram));
        assert_eq!(thought.marks(Layer::Target), [[19]]);
        let only_walled_off = classic(&diagram.replace(". *", ". ."));
        assert_eq!(think("greedy", &only_walled_off).choice(), (Right, 1));
    }

    #[test]
    fn it_says_when_it_is_trapped() {
        let board = classic(
            "> > v .
             v < < .
             > v . *
             @ < . .",
        );
        assert_eq!(think("greedy", &board).choice(), (Left, 1));
        assert!(think("greedy", &board).sentence().contains("trapped"));
        assert_eq!(board.target(Down), None);
    }
}
