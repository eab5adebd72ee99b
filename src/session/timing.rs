//! Turns elapsed time into moves, the same at any frame rate.

use super::{Clock, Pace, Session};
use crate::game::Outcome;
use crate::solver::Player;

/// A longer gap between frames is a hiccup. Making it up would move a snake that nobody saw.
const LONGEST_FRAME_SECONDS: f64 = 0.1;
/// A fatal move waits this long, so that a turn pressed a moment late still counts.
const GRACE_SECONDS: f64 = 0.08;
const SOLVER_RATE: f64 = 20.0;

#[derive(Default)]
pub(super) struct Timing {
    /// The pace of a person at the keys.
    steering: Pace,
    /// The pace of a solver or a replay, once someone has chosen one.
    watching: Option<Pace>,
    /// Moves due, less those made. Its fraction is how far the last move has slid.
    due: f64,
    sliding: bool,
}

impl Timing {
    /// Shows the last move complete, and has the next made as soon as time runs again.
    pub fn settle(&mut self) {
        (self.due, self.sliding) = (1.0, false);
    }

    pub fn start_slide(&mut self) {
        (self.due, self.sliding) = (0.0, true);
    }

    /// How far the snake has slid into the position shown, from 0 to 1.
    pub fn slide(&self) -> f64 {
        if self.sliding { self.due.min(1.0) } else { 1.0 }
    }
}

impl Session {
    /// Sets the pace of a person at the keys, and that of a solver or a replay. `None` is the default.
    pub fn set_paces(&mut self, steering: Option<Pace>, watching: Option<Pace>) {
        self.timing.steering = steering.unwrap_or_default();
        self.timing.watching = watching.filter(|&pace| pace != Pace::Turn);
    }

    pub(super) fn pace(&self) -> Pace {
        match (self.timing.watching, self.timing.steering) {
            _ if self.lesson.is_some() => Pace::Fixed(5.0),
            _ if self.is_steered() => self.timing.steering,
            (Some(chosen), _) => chosen,
            _ if self.first_player() != Player::Human => Pace::Fixed(SOLVER_RATE),
            (None, Pace::Turn) => Pace::Rising,
            (None, steering) => steering,
        }
    }

    pub(super) fn rate(&self) -> f64 {
        self.pace().rate(self.shown.score(), self.is_steered())
    }

    /// Stops time: the snake rests on its cells, and turns not yet made are dropped.
    pub fn rest(&mut self) {
        self.timing.settle();
        self.turns.clear();
    }

    /// Lets `seconds` pass and makes the moves that fall due, for as long as `clock` allows.
    pub fn tick(&mut self, seconds: f64, clock: Clock) {
        let (rate, steered) = (self.rate(), self.is_steered());
        if rate.is_infinite() {
            while self.advance(clock) && !self.is_steered() && clock() {}
            return self.timing.settle();
        }
        let late = self.timing.sliding && self.timing.due >= 1.0;
        self.timing.due += seconds.clamp(0.0, LONGEST_FRAME_SECONDS) * rate;
        if steered && self.pace() == Pace::Turn {
            return;
        }
        while self.timing.due >= 1.0 + self.grace() * rate {
            // Recorded moves that run out must not send a person's snake on unwarned.
            if !self.advance(clock) || self.is_steered() != steered {
                return self.timing.settle();
            }
            // Time spent in grace is not made up, nor are moves that there was no time for.
            let next_due = if late { 0.0 } else { self.timing.due - 1.0 };
            (self.timing.due, self.timing.sliding) = (next_due, true);
            if !clock() {
                self.timing.due = next_due.fract();
            }
        }
        if self.shown.outcome() != Outcome::Playing {
            self.timing.settle();
        }
    }

    fn grace(&self) -> f64 {
        let board = self.shown.board();
        let next = self.turns.peek().unwrap_or(board.snake().heading());
        let fatal = self.is_steered() && board.target(next).is_none();
        if fatal { GRACE_SECONDS } else { 0.0 }
    }
}
