//! A race in the arena. Each board plays its own game: this says how far to step them, hears where
//! they are, and keeps the standings. Times are milliseconds on any one clock.

mod chart;
#[cfg(test)]
mod tests;
mod view;

pub use view::RaceView;

use serde::Deserialize;

use super::{Lineup, Standing, State};
use crate::session::{Clock, Phase};

/// No batch of moves starts later than this into a frame.
const LAST_BATCH: f64 = 4.0;
/// Waiting for a bot holds up no frame, so such a race goes on for this long before it is shown.
const LONGEST_PASS: f64 = 50.0;

pub struct Race {
    lineup: Lineup,
    lanes: Vec<Lane>,
    clock: Clock,
    /// The moves that every board has been asked for.
    moves: u32,
    pass: Pass,
    is_waiting: bool,
}

#[derive(Clone, Default)]
struct Lane {
    standing: Standing,
    /// The move of each meal.
    meals: Vec<u32>,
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
    pub fn new(lineup: Lineup) -> Self {
        Self {
            lanes: vec![Lane::default(); lineup.racers.len()],
            lineup,
            clock: Clock::default(),
            moves: 0,
            pass: Pass::default(),
            is_waiting: false,
        }
    }

    pub fn lineup(&self) -> &Lineup {
        &self.lineup
    }

    /// Lets `seconds` pass at `rate` moves a second, unless it waits.
    pub fn pass(&mut self, seconds: f64, rate: f64, now: f64) {
        if self.is_waiting {
            return;
        }
        self.clock.pass(seconds, rate);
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
        if moves == 0 || self.is_waiting || self.is_over() {
            return None;
        }
        self.moves += moves;
        self.pass.left -= moves;
        self.pass.batch = moves.saturating_mul(2);
        Some(moves)
    }

    /// The lanes whose games go on.
    pub fn racing(&self) -> impl Iterator<Item = usize> {
        (0..self.lanes.len()).filter(|&lane| self.lanes[lane].standing.is_playing())
    }

    pub fn note_meal(&mut self, lane: usize, moves: u32) {
        self.lanes[lane].meals.push(moves);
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
            lane.standing = Standing {
                state: board.state(),
                length: board.length,
                moves: board.moves,
                last_meal: lane.meals.last().copied().unwrap_or(0),
            };
        }
        let is_behind =
            |lane: &Lane| lane.standing.is_playing() && lane.standing.moves < self.moves;
        self.is_waiting = self.lanes.iter().any(is_behind);
    }

    /// Whether a board has yet to catch up, as a bot does in its own time.
    pub fn is_waiting(&self) -> bool {
        self.is_waiting
    }

    pub fn is_over(&self) -> bool {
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
