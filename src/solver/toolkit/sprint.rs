//! A route through all the food that the goal still needs. What it leaves behind does not matter,
//! so it may end in a dead end.
//!
//! It never crosses itself, and enters the body only where that has left even if every meal has
//! held the tail back. So new food that falls on it can only bring the win sooner.

use std::collections::VecDeque;

use super::route::Route;
use crate::game::{Board, Cell, Direction};
use crate::phrases::sprint::SPRINTING;
use crate::solver::{Decision, Layer, Sketch};

#[derive(Clone, Default)]
pub(crate) struct Sprint {
    route: Route,
}

impl Sprint {
    pub fn has_begun(&self) -> bool {
        self.route.steps() > 0
    }

    /// The next step of a sprint, if it has one or can find one. The win is then certain.
    pub fn decide(
        &mut self,
        board: &Board,
        tactic: u8,
        sketch: Option<&mut Sketch>,
    ) -> Option<Decision> {
        if !self.has_begun() {
            self.route = find(board)?;
        }
        self.end_at_the_win(board);
        if let Some(sketch) = sketch {
            sketch.add(Layer::Target, [self.route.end()]);
            sketch.add(Layer::Route, self.route.cells());
        }
        let steps = self.route.steps();
        let direction = self.route.take_step(board.grid());
        Some(Decision::new(direction, tactic, &SPRINTING, &[steps]).with_guarantee())
    }

    /// New food that has fallen on the route makes it shorter.
    fn end_at_the_win(&mut self, board: &Board) {
        let cells = self.route.backward.iter().enumerate().rev();
        let mut meals = cells.filter(|(_, cell)| board.foods().contains(cell));
        let last = meals.nth(board.goal() - board.snake().length() - 1);
        let (beyond, _) = last.expect("a sprint has enough food on it");
        self.route.backward.drain(..beyond);
    }
}

/// Goes on to the nearest food until it has enough.
fn find(board: &Board) -> Option<Route> {
    let meals = board.goal() - board.snake().length();
    if meals > board.foods().len() {
        return None;
    }
    let mut cells = vec![board.snake().head()];
    for meal in 0..meals {
        // No new food falls before the first meal.
        let held_back = if meal == 0 { 0 } else { meals - 1 };
        let leg = next_leg(board, &cells, held_back)?;
        cells.extend(leg.into_iter().rev());
    }
    cells.reverse();
    Some(Route { backward: cells })
}

/// The shortest way on from the route `so_far` to a food, last cell first, while the tail is
/// `held_back` moves late.
fn next_leg(board: &Board, so_far: &[Cell], held_back: usize) -> Option<Vec<Cell>> {
    let (snake, &start) = (board.snake(), so_far.last()?);
    let mut came_from = vec![None; board.grid().cell_count()];
    for &cell in so_far {
        came_from[cell.index()] = Some(cell);
    }
    // Each cell comes with the number of the move that leaves it.
    let mut queue = VecDeque::from([(start, so_far.len())]);
    while let Some((cell, number)) = queue.pop_front() {
        if cell != start && board.foods().contains(&cell) {
            let back = std::iter::successors(Some(cell), |cell| came_from[cell.index()]);
            return Some(back.take_while(|&cell| cell != start).collect());
        }
        for way in Direction::ALL {
            if let Some(next) = board.neighbour(cell, way)
                && came_from[next.index()].is_none()
                && (!snake.covers(next) || snake.frees_in(next) as usize + held_back <= number)
                && (number > 1 || way != snake.heading().reverse())
            {
                came_from[next.index()] = Some(cell);
                queue.push_back((next, number + 1));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::testing::classic;

    fn cells(diagram: &str, goal: usize) -> Option<Vec<usize>> {
        let route = find(&classic(diagram).with_goal(goal))?;
        Some(route.cells().map(Cell::index).collect())
    }

    #[test]
    fn it_runs_up_a_dead_end_only_for_the_last_meals() {
        let diagram = "
            > @ . .
            # # * #
            # # * #
            # # . #";
        assert_eq!(cells(diagram, 4), Some(vec![1, 2, 6, 10]));
        assert_eq!(cells(diagram, 5), None);
    }

    #[test]
    fn it_counts_on_the_tail_leaving_but_not_while_it_eats() {
        let diagram = "
            * v < #
            # v ^ <
            # @ . #
            # # # #";
        assert_eq!(cells(diagram, 7), Some(vec![9, 10, 6, 2, 1, 0]));
        assert_eq!(cells(&diagram.replace('.', "*"), 8), None);
    }

    #[test]
    fn a_snake_of_two_does_not_turn_back_over_its_tail() {
        assert_eq!(cells("* > @ .\n# # # #\n# # # #\n# # # #", 3), None);
    }
}
