//! The bottom rungs of the ladders, for a snake that cannot reach its tail.

use super::search::legal_moves;
use super::way_out::WayOut;
use super::{Decision, Layer, Sketch};
use crate::game::Board;
use crate::text::Phrase;

pub(super) const ANY_MOVE: Phrase = Phrase {
    en: "Take any free cell",
    zh: "有空格就走",
};
pub(super) const LAST_STAND: Phrase = Phrase {
    en: "Last stand",
    zh: "最后一搏",
};

const WAITING: Phrase = Phrase {
    en: "I am cut off from my tail, so I am winding through {0 step} until my body opens a way out.",
    zh: "我到不了尾巴，所以先绕行 {0} 步，等身体让出出口。",
};
const DOOMED: Phrase = Phrase {
    en: "I see no way out, so I am taking the direction in which I last longest.",
    zh: "我找不到出路，所以选择能撑得最久的方向。",
};
const TRAPPED: Phrase = Phrase {
    en: "I am trapped: every move is a crash.",
    zh: "我被困住了：怎么走都会撞上。",
};

/// Any move that does not crash, for the reason given.
pub(super) fn any_move(board: &Board, rung: u8, reason: &'static Phrase) -> Decision {
    match legal_moves(board).next() {
        Some(direction) => Decision::new(direction, rung, reason, &[]),
        None => Decision::new(board.snake().heading(), rung, &TRAPPED, &[]),
    }
}

/// The direction that survives longest, which may be for ever if the body opens in time.
pub(super) fn last_stand(
    way_out: &mut WayOut,
    board: &Board,
    budget: u32,
    rung: u8,
    sketch: Option<&mut Sketch>,
) -> Decision {
    let escapes = way_out.last_stand(board, budget);
    let Some(&direction) = way_out.line().first() else {
        return any_move(board, rung, &DOOMED);
    };
    if let Some(sketch) = sketch {
        sketch.add(Layer::Route, way_out.cells(board));
    }
    let reason = if escapes { &WAITING } else { &DOOMED };
    Decision::new(direction, rung, reason, &[way_out.line().len() as u32])
}
