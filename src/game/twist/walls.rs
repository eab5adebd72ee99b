//! `walls`: every second meal leaves a new wall, where it cannot cut the board in two.

use std::sync::Arc;

use crate::game::food::draw_cell;
use crate::game::{Board, Cell, splitmix64};

/// A new wall is more than this many steps from the head.
const CLEARANCE: u32 = 3;

pub fn grow(board: &mut Board, seed: u64) {
    let (score, cells) = (board.snake.meals() as u64, board.grid().cell_count());
    let is_due = score.is_multiple_of(2) && (0..cells).any(|at| suits(board, Cell::at(at)));
    board.new_wall = is_due.then(|| {
        let key = splitmix64(!seed, score / 2 - 1);
        draw_cell(key, board.grid(), &|cell| suits(board, cell))
    });
    if let Some(wall) = board.new_wall {
        let walls = (board.walls).get_or_insert_with(|| vec![false; cells].into());
        Arc::make_mut(walls)[wall.index()] = true;
        board.open_cells -= 1;
        board.goal = board.goal.min(board.open_cells);
    }
}

fn suits(board: &Board, cell: Cell) -> bool {
    let grid = board.grid();
    let (x, y) = grid.xy(cell);
    (1..grid.width() - 1).contains(&x)
        && (1..grid.height() - 1).contains(&y)
        && board.is_empty(cell)
        && grid.distance(board.snake.head(), cell) > CLEARANCE
        && !(0..9).any(|at| board.is_wall(grid.cell(x + at % 3 - 1, y + at / 3 - 1)))
}
