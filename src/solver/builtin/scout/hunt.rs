//! The search for a meal that leaves a way on.
//!
//! Lines that have not eaten grow a move at a time, the nearest to the food first. So a line can meet
//! food where it will have flown, and wait for the body to leave a cell.

use super::scent::Scent;
use crate::game::{Board, Cell, Direction};
use crate::solver::toolkit::lines::{Lines, openings, work_of_a_move};
use crate::solver::toolkit::search::legal_moves;
use crate::solver::toolkit::way_on::WayOn;

/// The work of one hunt, in cells visited. It keeps a move within a frame.
const BUDGET: usize = 120_000;
/// The most lines toward food, and the most that look for a way on after each meal.
const WIDTH: usize = 16;
const ONWARD_WIDTH: usize = 6;

/// The moves to a meal, or toward one, and those that a copy went on with.
#[derive(Clone, Default)]
pub struct Course {
    pub moves: Vec<Direction>,
    pub onward: Vec<Direction>,
}

pub enum Quarry {
    /// A meal with a way on.
    Safe(Course),
    /// Of the meals that had none, the one after which the snake lasted longest.
    Unsafe(Course),
    /// No line came to food. This one came nearest, and has a way on.
    Far(Course),
    None,
}

/// On a large board there are fewer lines than `most`, so that they are long enough to cross it.
pub fn affordable(board: &Board, most: usize) -> usize {
    let crossing = work_of_a_move(board) * (board.grid().width() + board.grid().height());
    (BUDGET / (2 * crossing)).clamp(1, most)
}

pub fn hunt(board: &Board, way_on: &mut WayOn) -> Quarry {
    let (mut lines, mut scent) = (
        Lines::new(board, affordable(board, WIDTH)),
        Scent::default(),
    );
    let (mut refused, mut spent) = (None::<Course>, 0);
    let goes_on = |way_on: &mut WayOn, board: &Board| {
        way_on.find(board, 0, affordable(board, ONWARD_WIDTH), BUDGET / 4)
    };
    while spent < BUDGET && lines.length < board.open_cells() {
        for line in lines.all() {
            for direction in legal_moves(&line.board) {
                let is_food = |cell| line.board.foods().contains(&cell);
                if spent >= BUDGET || !line.board.target(direction).is_some_and(is_food) {
                    continue;
                }
                let mut fed = line.board.clone();
                fed.advance(direction);
                let is_safe = goes_on(way_on, &fed);
                spent += way_on.spent;
                let mut course = Course {
                    moves: lines.moves_of(line),
                    onward: way_on.whole_way(board),
                };
                course.moves.push(direction);
                if is_safe {
                    return Quarry::Safe(course);
                }
                if (refused.as_ref()).is_none_or(|best| best.onward.len() < course.onward.len()) {
                    refused = Some(course);
                }
            }
        }
        spent += lines.work() + scent.follow(&lines.all()[0].board);
        if !lines.extend(&|board, direction, cell| cost(board, direction, cell, &scent)) {
            break;
        }
    }
    let nearest = &lines.all()[0];
    match refused {
        Some(course) => Quarry::Unsafe(course),
        None if lines.length > 0 && goes_on(way_on, &nearest.board) => Quarry::Far(Course {
            moves: lines.moves_of(nearest),
            onward: Vec::new(),
        }),
        None => Quarry::None,
    }
}

/// Of moves that are as near the food, one along the body or a wall leaves the fewest holes, and a
/// straight one is easiest to follow.
fn cost(board: &Board, direction: Direction, cell: Cell, scent: &Scent) -> Option<u32> {
    let turns = u32::from(direction != board.snake().heading());
    (!board.foods().contains(&cell))
        .then(|| 8 * scent.steps_from(cell) + 2 * openings(board, direction, cell) + turns)
}
