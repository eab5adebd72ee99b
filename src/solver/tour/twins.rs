//! Twins let a tour serve an odd number of cells: two cells with the same neighbours on the tour
//! share one place on it, and the snake is on at most one of them until its last meal.

use crate::game::{Board, Cell};

/// The cell that stands for `cell` on a tour: the first twin for both.
pub(super) fn stand_in(twins: Option<[Cell; 2]>, cell: Cell) -> Cell {
    match twins {
        Some([first, second]) if cell == second => first,
        _ => cell,
    }
}

/// Whether the head may enter `cell` without a crash, and without being on both twins.
pub(super) fn may_enter(twins: Option<[Cell; 2]>, board: &Board, cell: Cell) -> bool {
    let snake = board.snake();
    let wait = match twins {
        Some([a, b]) if cell == a || cell == b => {
            let wait = snake.frees_in(a).max(snake.frees_in(b));
            let is_last_meal = snake.length() + 1 == board.goal();
            // A meal holds the tail back, so it must have left the other twin already.
            wait + u32::from(board.foods().contains(&cell) && !is_last_meal)
        }
        _ => snake.frees_in(cell),
    };
    wait <= 1
}
