//! The last tactics, for a snake that cannot reach its tail.

use super::search::{Search, legal_moves};
use super::way_out::WayOut;
use crate::game::Board;
use crate::phrases::greedy::WALLED_OFF;
pub(crate) use crate::phrases::last_resort::{ANY_MOVE, LAST_STAND};
use crate::phrases::last_resort::{DOOMED, TRAPPED, WAITING, WINDING_TO_WIN};
use crate::solver::{Decision, Layer, Sketch};
use crate::text::Phrase;

/// Any move that does not crash, for the reason given.
pub(crate) fn any_move(
    board: &Board,
    tactic: u8,
    reason: &'static Phrase,
    sketch: Option<&mut Sketch>,
) -> Decision {
    let Some(direction) = legal_moves(board).next() else {
        return Decision::new(board.snake().heading(), tactic, &TRAPPED, &[]);
    };
    if let Some(sketch) = sketch {
        sketch.add(
            Layer::Route,
            [board.snake().head()]
                .into_iter()
                .chain(board.target(direction)),
        );
    }
    Decision::new(direction, tactic, reason, &[])
}

/// Any move, after a search that has covered all that the head can reach and found no food.
pub(crate) fn walled_off(
    search: &Search,
    board: &Board,
    tactic: u8,
    mut sketch: Option<&mut Sketch>,
) -> Decision {
    if let Some(sketch) = &mut sketch {
        sketch.add(Layer::Reach, search.expanded().iter().copied());
        if legal_moves(board).next().is_some() {
            search.draw(board, None, 0, sketch);
        }
    }
    any_move(board, tactic, &WALLED_OFF, sketch)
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
    take_stand(way_out, board, escapes, tactic, sketch)
}

/// The first move of the last stand that `way_out` has just found.
pub(crate) fn take_stand(
    way_out: &WayOut,
    board: &Board,
    escapes: bool,
    tactic: u8,
    sketch: Option<&mut Sketch>,
) -> Decision {
    let Some(&direction) = way_out.line().first() else {
        return any_move(board, tactic, &DOOMED, sketch);
    };
    if let Some(sketch) = sketch {
        sketch.add(Layer::Route, way_out.cells(board));
    }
    let reason = match escapes {
        true if way_out.wins() => &WINDING_TO_WIN,
        true => &WAITING,
        false => &DOOMED,
    };
    Decision::new(direction, tactic, reason, &[way_out.line().len() as u32])
}
