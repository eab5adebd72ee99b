//! The solver for twists. It knows no rule of theirs: it plays lines of moves on copies of the
//! board, and takes the first meal after which a copy still has a way on.
//!
//! Up to that meal a copy is exact. After it, the game adds food and perhaps a wall that the copy
//! lacks, so a way on is a hope and never a proof.

mod hunt;
mod scent;
#[cfg(test)]
mod tests;

use crate::game::{Board, Cell, Direction, Twist};
use crate::phrases::last_resort::{DOOMED, TRAPPED};
use crate::phrases::scout::{
    CATCH, FLIP_MEAL, KEEP_A_WAY_ON, MEAL, NO_MEAL, PORTAL_MEAL, REFUSED, RISK_A_MEAL, RISKING,
    SUMMARY, TAKE_A_MEAL, WINNING_MEAL,
};
use crate::solver::toolkit::hunger::Hunger;
use crate::solver::toolkit::last_resort::LAST_STAND;
use crate::solver::toolkit::lines::walk;
use crate::solver::toolkit::way_on::WayOn;
use crate::solver::{Algorithm, Decision, Kind, Layer, Sketch};
use crate::text::Phrase;
use hunt::{Course, Quarry, affordable, hunt};

pub(in crate::solver) const KIND: Kind = Kind {
    name: "scout",
    summary: SUMMARY,
    options: &[],
    start: |board, _| {
        Box::new(Scout {
            way_on: WayOn::new(board),
            hunger: Hunger::default(),
            course: Course::default(),
            aim: Aim::SafeMeal,
        })
    },
};

/// A way on is drawn for this many moves. A whole one would hide the route.
const SHOWN_MOVES: usize = 10;

/// The lines, and the work, of the search for a way on from the position itself.
const WAITING_WIDTH: usize = 24;
const WAITING_BUDGET: usize = 40_000;
/// After this many moves an open cell without a meal, it takes any.
const PATIENCE: usize = 4;

const EAT: u8 = 0;
const WAIT: u8 = 1;
const RISK: u8 = 2;
const LAST: u8 = 3;
const TACTICS: &[Phrase] = &[TAKE_A_MEAL, KEEP_A_WAY_ON, RISK_A_MEAL, LAST_STAND];

#[derive(Clone)]
struct Scout {
    way_on: WayOn,
    hunger: Hunger,
    /// What is left of the course that it has set.
    course: Course,
    aim: Aim,
}

#[derive(Clone, Copy, PartialEq)]
enum Aim {
    SafeMeal,
    RiskyMeal,
    Nearer,
}

impl Algorithm for Scout {
    fn tactics(&self) -> &'static [Phrase] {
        TACTICS
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        self.hunger.count(board);
        if !self.course.moves.is_empty() {
            return self.follow_course(board, sketch);
        }
        let refused = match hunt(board, &mut self.way_on) {
            Quarry::Safe(course) => return self.set_course(course, Aim::SafeMeal, board, sketch),
            Quarry::Far(mut course) => {
                course.moves.truncate(SHOWN_MOVES);
                return self.set_course(course, Aim::Nearer, board, sketch);
            }
            Quarry::Unsafe(course) => Some(course),
            Quarry::None => None,
        };
        let width = affordable(board, WAITING_WIDTH);
        let can_wait = self.way_on.find(board, 1, width, WAITING_BUDGET);
        // That search is wider than the hunt's, so it may find a way on where the hunt had none.
        if can_wait && let Some(meal) = first_meal(board, self.way_on.whole_way(board)) {
            return self.set_course(meal, Aim::SafeMeal, board, sketch);
        }
        let is_worth_the_risk = |meal: &Course| match can_wait {
            true => self.hunger.moves > PATIENCE * board.open_cells(),
            false => self.way_on.moves.len() <= meal.moves.len() + meal.onward.len(),
        };
        match refused {
            Some(meal) if is_worth_the_risk(&meal) => {
                self.set_course(meal, Aim::RiskyMeal, board, sketch)
            }
            _ => self.wait(board, can_wait, refused, sketch),
        }
    }
}

impl Scout {
    fn set_course(
        &mut self,
        course: Course,
        aim: Aim,
        board: &Board,
        sketch: Option<&mut Sketch>,
    ) -> Decision {
        (self.course, self.aim) = (course, aim);
        self.follow_course(board, sketch)
    }

    fn follow_course(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        let Course { moves, onward } = &self.course;
        let (route, end) = walk(board, moves);
        let target = route[moves.len()];
        let (tactic, reason) = match self.aim {
            Aim::SafeMeal => (EAT, reason_for_meal(board, target, &end)),
            Aim::RiskyMeal => (RISK, &RISKING),
            Aim::Nearer => (WAIT, &NO_MEAL),
        };
        if let Some(sketch) = sketch {
            // Food that flies is not yet where it will be met.
            let layer = match board.foods().contains(&target) {
                true => Layer::Target,
                false => Layer::Goal,
            };
            sketch.add(layer, (self.aim != Aim::Nearer).then_some(target));
            sketch.add(Layer::Route, route);
            if self.aim == Aim::SafeMeal && !onward.is_empty() {
                let shown = &onward[..onward.len().min(SHOWN_MOVES)];
                sketch.add(Layer::Onward, walk(&end, shown).0);
            }
        }
        let steps = moves.len() as u32;
        Decision::new(self.course.moves.remove(0), tactic, reason, &[steps])
    }

    /// The first move of the way on that it has just found, or else of the line that lasted longest.
    fn wait(
        &self,
        board: &Board,
        has_way_on: bool,
        refused: Option<Course>,
        sketch: Option<&mut Sketch>,
    ) -> Decision {
        let way = self.way_on.whole_way(board);
        let Some(&direction) = way.first() else {
            return Decision::new(board.snake().heading(), LAST, &TRAPPED, &[]);
        };
        if let Some(sketch) = sketch {
            let shown = &way[..way.len().min(SHOWN_MOVES)];
            sketch.add(Layer::Route, walk(board, shown).0);
            if let Some(meal) = &refused {
                let (route, end) = walk(board, &meal.moves);
                sketch.add(Layer::Rejected, route);
                sketch.add(Layer::Unsafe, [end.snake().head()]);
            }
        }
        match refused {
            _ if !has_way_on => Decision::new(direction, LAST, &DOOMED, &[]),
            Some(meal) => Decision::new(direction, WAIT, &REFUSED, &[meal.moves.len() as u32]),
            None => Decision::new(direction, WAIT, &NO_MEAL, &[]),
        }
    }
}

/// The course that `way` is, if its first move eats.
fn first_meal(board: &Board, mut way: Vec<Direction>) -> Option<Course> {
    let eats = board.foods().contains(&board.target(*way.first()?)?);
    let onward = way.split_off(1);
    eats.then_some(Course { moves: way, onward })
}

/// For the meal at `target`, which leads from `board` to `end`.
fn reason_for_meal(board: &Board, target: Cell, end: &Board) -> &'static Phrase {
    if end.is_won() {
        &WINNING_MEAL
    } else if !board.foods().contains(&target) {
        &CATCH
    } else if board.twists().has(Twist::Flip) {
        &FLIP_MEAL
    } else if end.snake().head() != target {
        &PORTAL_MEAL
    } else {
        &MEAL
    }
}
