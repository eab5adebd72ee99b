//! A race of two to four solvers. Each board plays its own game: this says how far to step them, hears where
//! they are, and keeps the standings. Times are milliseconds on any one clock.

mod field;
#[cfg(test)]
mod tests;
mod view;

pub use field::Field;
pub use view::RaceStatus;

use serde::Deserialize;

use super::{Standing, State};
use crate::session::{Clock, Phase, Speed};

/// No batch of moves starts later than this into a frame.
const LAST_BATCH: f64 = 4.0;
/// Waiting for a bot holds up no frame, so such a race goes on for this long before it is shown.
const LONGEST_PASS: f64 = 50.0;
/// The least moves a second of a race that is given no speed.
const SLOWEST_RATE: usize = 10;
/// More moves a second than any machine makes.
const MAX_RATE: f64 = 1e9;

pub struct Race {
    field: Field,
    lanes: Vec<Standing>,
    pub speed: Option<Speed>,
    is_paused: bool,
    clock: Clock,
    /// The moves that every board has been asked for.
    moves: u32,
    pass: Pass,
    is_waiting: bool,
}

/// The moves that one frame brought due.
#[derive(Default)]
struct Pass {
    left: u32,
    /// The size of the next batch. A step cannot be interrupted and a move's cost varies a
    /// thousandfold, so batches start at one move and double.
    batch: u32,
    began: f64,
    /// When it began, or last stopped waiting.
    resumed: f64,
}

/// What a race needs of a board's status.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sighting {
    phase: Phase,
    outcome: State,
    length: usize,
    moves: u32,
}

impl Race {
    /// It is paused.
    pub fn new(field: Field) -> Self {
        let start = Standing {
            length: field.first_length,
            ..Standing::default()
        };
        Self {
            lanes: vec![start; field.names.len()],
            field,
            speed: None,
            is_paused: true,
            clock: Clock::default(),
            moves: 0,
            pass: Pass::default(),
            is_waiting: false,
        }
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
    }

    pub fn is_running(&self) -> bool {
        !self.is_paused && !self.is_over()
    }

    fn rate(&self) -> f64 {
        match self.speed {
            Some(Speed::Fixed(rate)) => rate,
            Some(Speed::Max) => MAX_RATE,
            _ => self.field.least_rate().max(SLOWEST_RATE) as f64,
        }
    }

    /// Lets `seconds` pass, unless it waits.
    pub fn pass(&mut self, seconds: f64, now: f64) {
        if self.is_waiting || self.is_paused {
            return;
        }
        self.clock.pass(seconds, self.rate());
        self.pass = Pass {
            left: self.clock.take_all(),
            batch: 1,
            began: now,
            resumed: now,
        };
    }

    /// How many moves each of [`Self::racing`] is to make now. [`Self::see`] must follow.
    pub fn next_batch(&mut self) -> Option<u32> {
        let moves = self.pass.batch.min(self.pass.left);
        if moves == 0 || self.is_waiting || !self.is_running() {
            return None;
        }
        self.moves += moves;
        self.pass.left -= moves;
        self.pass.batch = moves.saturating_mul(2);
        Some(moves)
    }

    /// The lanes whose games go on.
    pub fn racing(&self) -> impl Iterator<Item = usize> {
        (0..self.lanes.len()).filter(|&lane| self.lanes[lane].is_playing())
    }

    pub fn note_meal(&mut self, lane: usize, moves: u32) {
        self.lanes[lane].last_meal = moves;
    }

    /// Takes each lane's status: at the start, after a batch, and at any change while it waits.
    pub fn see(&mut self, boards: &[Sighting], now: f64) {
        let limit = match self.is_waiting {
            true => {
                self.pass.resumed = now;
                self.pass.began + LONGEST_PASS
            }
            false => self.pass.resumed + LAST_BATCH,
        };
        if now > limit {
            self.pass.left = 0;
        }
        for (lane, board) in self.lanes.iter_mut().zip(boards) {
            (lane.state, lane.length, lane.moves) = (board.state(), board.length, board.moves);
        }
        let is_behind = |lane: &Standing| lane.is_playing() && lane.moves < self.moves;
        self.is_waiting = self.lanes.iter().any(is_behind);
    }

    /// Whether a board has yet to catch up, as a bot does in its own time.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    fn is_over(&self) -> bool {
        self.racing().next().is_none()
    }
}

impl Sighting {
    fn state(&self) -> State {
        match self.outcome {
            // A fault ends a bot's game with no outcome.
            State::Playing if self.phase == Phase::Over => State::Failed,
            outcome => outcome,
        }
    }
}
