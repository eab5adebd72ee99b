//! Shows the last turns of a round again, slowly. Only the board and the counters go back: the
//! position shown stays the last.

use super::frame::Frame;
use super::{Table, Versus};
use crate::session::clock::LONGEST_FRAME_SECONDS;

/// How long the end stays on the board first.
const HOLD_SECONDS: f64 = 0.9;
const TURNS: u32 = 4;
const TURNS_A_SECOND: f64 = 2.0;

pub(super) struct Recap {
    /// The turns shown again so far, which are fewer than none while the end is held.
    turns: f64,
    frame: Option<Frame>,
}

impl Recap {
    pub fn frame(&self) -> Option<&Frame> {
        self.frame.as_ref()
    }
}

impl Versus {
    pub fn start_recap(&mut self) {
        self.recap = Some(Recap {
            turns: -HOLD_SECONDS * TURNS_A_SECOND,
            frame: None,
        });
    }

    pub fn is_recapping(&self) -> bool {
        self.recap.is_some()
    }

    /// Lets `seconds` pass. Returns whether another turn is on the board.
    pub fn play_recap(&mut self, seconds: f64) -> bool {
        let end = self.end();
        let Some(recap) = &mut self.recap else {
            return false;
        };
        let before = recap.turns.floor();
        recap.turns += seconds.clamp(0.0, LONGEST_FRAME_SECONDS) * TURNS_A_SECOND;
        if recap.turns < 0.0 || recap.turns.floor() == before {
            return false;
        }
        match end.saturating_sub(TURNS) + recap.turns as u32 + 1 {
            turns if turns > end => self.recap = None,
            turns => recap.frame = Some(Frame::at(&self.history, turns)),
        }
        true
    }

    /// How far the turn that is being shown again has come, from 0 to 1.
    pub fn recap_slide(&self) -> Option<f64> {
        let recap = self.recap.as_ref()?;
        recap.frame().map(|_| recap.turns.fract())
    }
}
