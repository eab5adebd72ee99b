//! A* under a list of survival tactics, in three layers: *decision* picks a goal from the first
//! tactic that works, *planning* finds a route to it, and *execution* takes one step. The next move
//! decides again.

mod chase;
mod patrol;

use crate::game::{Board, Cell};
use crate::phrases::layered::{
    BLOCKED, CHASE_SAFE_FOOD, CIRCLING, CROWDED, ESCAPE_BEHIND_TAIL, NO_ESCAPE, OVER_BUDGET,
    PATROLLING, SUMMARY, UNSAFE,
};

use crate::solver::toolkit::hunger::Hunger;
use crate::solver::toolkit::last_resort::{LAST_STAND, last_stand};
use crate::solver::toolkit::route::Route;
use crate::solver::toolkit::search::{Food, Search};
use crate::solver::toolkit::tail_check::TailCheck;
use crate::solver::toolkit::way_out::WayOut;
use crate::solver::{Algorithm, Decision, Kind, Layer, Sketch};
use crate::text::Phrase;
use chase::NoMeal;
use patrol::Patrol;

pub(super) const KIND: Kind = Kind {
    name: "layered",
    summary: SUMMARY,
    options: &[],
    start: |board, _| Box::new(Layered::new(board)),
};

/// A tactic may expand 5,000 cells on 30x30, and in proportion elsewhere.
const BUDGET_PER_900_CELLS: usize = 5_000;
/// How far up the body from the tail an escape aims.
const AIM_AHEAD_OF_TAIL: usize = 3;
/// An escape route this short is a sign of circling.
const CIRCLING_STEPS: u32 = 5;
const CROWDED_PERCENT: usize = 70;
/// On a crowded board, it patrols after this many moves without safe food.
const PATIENCE: u32 = 10;

const CHASE: u8 = 0;
const ESCAPE: u8 = 1;
const PATROL: u8 = 2;
const STAND: u8 = 3;
const TACTICS: &[Phrase] = &[CHASE_SAFE_FOOD, ESCAPE_BEHIND_TAIL, PATROLLING, LAST_STAND];

#[derive(Clone)]
struct Layered {
    search: Search,
    tail_check: TailCheck,
    way_out: WayOut,
    route: Route,
    budget: usize,
    /// Kept while it stays safe, or a taste for moderate distances would turn it from every meal.
    target: Option<Cell>,
    moves_without_safe_food: u32,
    hunger: Hunger,
    patrol: Patrol,
    /// What is left of the long way back to the tail.
    long_way: Route,
}

impl Algorithm for Layered {
    fn tactics(&self) -> &'static [Phrase] {
        TACTICS
    }

    fn decide(&mut self, board: &Board, mut sketch: Option<&mut Sketch>) -> Decision {
        self.hunger.count(board);
        let decision = match self.chase(board, sketch.as_deref_mut()) {
            Ok(decision) => decision,
            Err(why) => self.survive(board, why, sketch),
        };
        if decision.tactic != PATROL {
            self.patrol = Patrol::default();
            self.long_way.clear();
        }

        decision
    }
}

impl Layered {
    fn new(board: &Board) -> Self {
        Self {
            search: Search::new(board),
            tail_check: TailCheck::new(board),
            way_out: WayOut::new(board),
            route: Route::default(),
            budget: board.open_cells() * BUDGET_PER_900_CELLS / 900,
            target: None,
            moves_without_safe_food: 0,
            hunger: Hunger::default(),
            patrol: Patrol::default(),
            long_way: Route::default(),
        }
    }

    /// Plans a route to `goal` into `self.route`.
    fn plan(&mut self, board: &Board, goal: Cell, food: Food, budget: usize) -> Option<u32> {
        let steps = self.search.astar(board, goal, food, budget)?;
        self.search.route_to(goal, &mut self.route);
        Some(steps)
    }

    /// The tactics below the first.
    fn survive(&mut self, board: &Board, why: NoMeal, mut sketch: Option<&mut Sketch>) -> Decision {
        self.moves_without_safe_food += 1;
        if let Some(decision) = self.break_the_lap(board, sketch.as_deref_mut()) {
            return decision;
        }
        if let Some(decision) = self.go_the_long_way(board, sketch.as_deref_mut()) {
            return decision;
        }
        let (filled, cells) = (100 * board.snake().length(), board.open_cells());
        let is_crowded = filled > CROWDED_PERCENT * cells;
        let (reason, number) = if is_crowded && self.moves_without_safe_food >= PATIENCE {
            (&CROWDED, (filled / cells) as u32)
        } else {
            match self.escape(board, why, sketch.as_deref_mut()) {
                Ok(decision) => return decision,
                Err(Some(steps)) => (&CIRCLING, steps),
                Err(None) => (&NO_ESCAPE, 0),
            }
        };
        match self.patrol(board, sketch.as_deref_mut()) {
            Some(direction) => Decision::new(direction, PATROL, reason, &[number]),
            None => last_stand(&mut self.way_out, board, self.budget as u32, STAND, sketch),
        }
    }

    /// A step toward a cell just up the body from the tail. If that route is too short to trust,
    /// the error holds its steps.
    fn escape(
        &mut self,
        board: &Board,
        why: NoMeal,
        sketch: Option<&mut Sketch>,
    ) -> Result<Decision, Option<u32>> {
        let tail = board.snake().length() - 1;
        let aim = board
            .snake()
            .segment(tail.saturating_sub(AIM_AHEAD_OF_TAIL).max(2).min(tail));
        let steps = self
            .plan(board, aim, Food::EndsRoute, self.budget)
            .ok_or(None)?;
        if steps <= CIRCLING_STEPS {
            if let Some(sketch) = sketch {
                sketch.add(Layer::Rejected, self.route.cells());
            }
            return Err(Some(steps));
        }
        let direction = self.route.first_move(board.grid());
        if let Some(sketch) = sketch {
            self.search.draw(board, Some(aim), 0, sketch);
            sketch.add(Layer::Goal, [aim]);
            sketch.add(Layer::Route, self.route.cells());
        }
        let (reason, to_food) = match why {
            NoMeal::Blocked => (&BLOCKED, 0),
            NoMeal::Unsafe { steps } => (&UNSAFE, steps),
            NoMeal::OverBudget => (&OVER_BUDGET, 0),
        };
        Ok(Decision::new(direction, ESCAPE, reason, &[steps, to_food]))
    }
}

#[cfg(test)]
mod tests;
