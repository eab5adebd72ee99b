//! The first tactic: chase a food after which the head can still reach the tail.

use super::{CHASE, Layered};
use crate::game::{Board, Cell, Direction};
use crate::phrases::reasons::{LAST_MEAL, SAFE_MEAL};
use crate::solver::toolkit::search::Food;
use crate::solver::{Decision, Sketch};

/// Why the first tactic failed.
#[derive(Clone, Copy)]
pub(super) enum NoMeal {
    Blocked,
    Unsafe { steps: u32 },
    OverBudget,
}

impl Layered {
    pub(super) fn chase(
        &mut self,
        board: &Board,
        mut sketch: Option<&mut Sketch>,
    ) -> Result<Decision, NoMeal> {
        let food = self.choose_food(board, sketch.as_deref_mut());
        self.target = food.ok();
        let food = food?;
        if self.search.goal() != Some(food) {
            self.plan(board, food, Food::EndsRoute, self.budget);
        }
        if let Some(sketch) = sketch {
            self.search.draw(board, Some(food), 0, sketch);
            self.tail_check.draw_meal(board, &self.route, sketch);
        }
        self.moves_without_safe_food = 0;
        let is_last = board.snake().length() + 1 == board.goal();
        let reason = if is_last { &LAST_MEAL } else { &SAFE_MEAL };
        let direction = self.route.first_move(board.grid());
        Ok(Decision::new(
            direction,
            CHASE,
            reason,
            &[self.route.steps()],
        ))
    }

    /// The target if it is still safe, or else the most appealing food that is.
    fn choose_food(
        &mut self,
        board: &Board,
        mut sketch: Option<&mut Sketch>,
    ) -> Result<Cell, NoMeal> {
        let target = self.target.filter(|food| board.foods().contains(food));
        let others = board
            .foods()
            .iter()
            .copied()
            .filter(|&food| Some(food) != target);
        let (mut best, mut why, mut budget) = (None, NoMeal::Blocked, self.budget);
        for food in target.into_iter().chain(others) {
            let steps = self.plan(board, food, Food::EndsRoute, budget);
            budget -= self.search.expanded().len();
            let Some(steps) = steps else {
                if budget == 0 {
                    why = NoMeal::OverBudget;
                    break;
                }
                continue;
            };
            if self.tail_check.after_route(board, &self.route).is_none() {
                let is_first = matches!(why, NoMeal::Blocked);
                if let Some(sketch) = &mut sketch {
                    self.tail_check.draw_rejected(&self.route, is_first, sketch);
                }
                if is_first {
                    why = NoMeal::Unsafe { steps };
                }
            } else if Some(food) == target {
                return Ok(food);
            } else {
                best = best.max(Some((appeal(board, food, steps), food)));
            }
            budget = budget.saturating_sub(self.tail_check.cells_searched());
        }
        best.map(|(_, food)| food).ok_or(why)
    }
}

/// The empty cells within two of `food`, less how far `steps` is from a moderate distance.
fn appeal(board: &Board, food: Cell, steps: u32) -> i32 {
    let grid = board.grid();
    let moderate = (grid.width() + grid.height()) as u32 / 8;
    let mut room = 0;
    for direction in Direction::ALL {
        let beside = board.neighbour(food, direction);
        let beyond = |way| board.neighbour(beside?, way);
        for cell in [beside, beyond(direction), beyond(direction.turn_right())] {
            room += i32::from(cell.is_some_and(|cell| !board.snake().covers(cell)));
        }
    }
    room - steps.abs_diff(moderate) as i32
}
