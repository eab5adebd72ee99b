//! The two kinds of board on which one tour beats the search, so that a simpler solver plays for the
//! planner. The limits take in the settings where `benches/sweep.rs` finds that it does.

use super::tiles_under;
use crate::game::Board;
use crate::solver::builtin::{cycle, shortcut};
use crate::solver::{Algorithm, Strategy};

/// Starts one on a position that the tiles hold, if this is such a board.
pub(super) fn start(board: &Board, strategy: Strategy) -> Option<Box<dyn Algorithm>> {
    let kind = if board.goal() < board.open_cells() {
        return None;
    } else if is_crowded(board) {
        cycle::KIND
    } else if is_tall_with_many_foods(board) {
        shortcut::KIND
    } else {
        return None;
    };
    Some((kind.start)(board, strategy))
}

/// So much of it is food that nearly every step along a tour is a meal. Twins that can move always
/// repay a search.
fn is_crowded(board: &Board) -> bool {
    let percent = 100 * board.foods().len() / board.open_cells();
    let links = tiles_under(board).chain().links().len();
    matches!((links, percent), (0, 60..) | (2, 45..))
}

/// Food that the head passes by waits for a whole lap, which is more meals than the value looks
/// ahead. The tour of `shortcut` runs the length of such a board, and passes none by.
fn is_tall_with_many_foods(board: &Board) -> bool {
    let (width, height) = (board.grid().width(), board.grid().height());
    let foods = board.foods().len();
    let is_tall = (5..16).contains(&width) && height > 4 * width;
    is_tall && foods > 8 && height * foods > 700 && !board.grid().wraps() && !board.has_walls()
}
