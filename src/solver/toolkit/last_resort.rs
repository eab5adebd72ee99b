//! The last tactics, for a snake that cannot reach its tail.

use super::search::legal_moves;
use super::way_out::WayOut;
use crate::game::Board;
pub(crate) use crate::phrases::last_resort::{ANY_MOVE, LAST_STAND};
use crate::phrases::last_resort::{DOOMED, TRAPPED, WAITING};
use crate::solver::{Decision, Layer, Sketch};
use crate::text::Phrase;

/// Any move that does not crash, for the reason given.
pub(crate) fn any_move(board: &Board, tactic: u8, reason: &'static Phrase) -> Decision {
    match legal_moves(board).next() {
        Some(direction) => Decision::new(direction, tactic, reason, &[]),
        None => Decision::new(board.snake().heading(), tactic, &TRAPPED, &[]),
    }
}

/// The direction that survives longest, which may be for ever if the body opens in time.
pub(crate) fn last_stand(
    way_out: &mut WayOut,
    board: &Board,
    budget: u32,
    tactic: u8,
    sketch: Option<&mut Sketch>,
) -> Decision {
    let escapes = way_out.last_stand(board, budget);
    let Some(&direction) = way_out.line().first() else {
        return any_move(board, tactic, &DOOMED);
    };
    if let Some(sketch) = sketch {
        sketch.add(Layer::Route, way_out.cells(board));
    }
    let reason = if escapes { &WAITING } else { &DOOMED };
    Decision::new(direction, tactic, reason, &[way_out.line().len() as u32])
}
