//! Starts and stops time, and makes the moves that it brings due.

use super::clock::LONGEST_FRAME_SECONDS;
use super::mode::{Controller, Mode, Transport};
use super::{Budget, Clock, Event, Session};

/// A paused game goes on after a count of three.
const COUNT_SECONDS: f64 = 0.5;
/// How long the end of a game, and that of a clip, stays on screen before it loops.
const GAME_REST_SECONDS: f64 = 2.5;
const CLIP_REST_SECONDS: f64 = 1.0;
/// A fatal move waits this long, so that a turn pressed a moment late still counts.
const GRACE_SECONDS: f64 = 0.08;

impl Session {
    pub(super) fn play(&mut self) {
        if self.is_over() {
            self.restart();
        }
        if self.transport != Transport::Paused {
            return;
        }
        self.transport = if !self.is_steered() {
            Transport::Running
        } else if self.is_turn_by_turn() || self.is_just_handed_over() {
            Transport::AwaitingTurn
        } else {
            Transport::Countdown(3.0 * COUNT_SECONDS)
        };
    }

    /// The snake rests on its cells, and turns not yet made are dropped.
    pub(super) fn pause(&mut self) {
        (self.transport, self.clock) = (Transport::Paused, Clock::default());
        if let Mode::Live(Controller::Person { turns, .. }) = &mut self.mode {
            turns.clear();
        }
    }

    pub(super) fn look_away(&mut self) {
        if self.is_steered() && self.time_runs() && !self.is_turn_by_turn() {
            self.pause();
        }
    }

    /// Keeps a game going after a jump to another position. A person's snake never starts unwarned.
    pub(super) fn carry_on(&mut self) {
        self.clock = Clock::default();
        self.transport = match self.transport {
            Transport::Paused => Transport::Paused,
            _ if self.is_steered() => Transport::AwaitingTurn,
            _ => Transport::Running,
        };
    }

    pub(super) fn is_playing(&self) -> bool {
        self.transport != Transport::Paused && !self.is_over()
    }

    pub(super) fn time_runs(&self) -> bool {
        match self.transport {
            Transport::Paused | Transport::AwaitingTurn => false,
            _ if self.is_over() => self.loops(),
            _ => !self.is_turn_by_turn() || self.clock.slide() < 1.0,
        }
    }

    /// The number that a countdown shows.
    pub(super) fn count(&self) -> Option<u32> {
        match self.transport {
            Transport::Countdown(left) if !self.is_over() => {
                Some((left / COUNT_SECONDS).ceil() as u32)
            }
            _ => None,
        }
    }

    pub(super) fn pass_time(&mut self, seconds: f64, budget: Budget) {
        match self.transport {
            _ if !self.time_runs() => {}
            Transport::Countdown(left) => self.count_down(left, seconds),
            _ if !self.is_over() => self.make_due_moves(seconds, budget),
            _ if self.preferences.clip.is_set() => {
                self.transport = Transport::Countdown(CLIP_REST_SECONDS);
            }
            _ => self.transport = Transport::Countdown(GAME_REST_SECONDS),
        }
    }

    fn loops(&self) -> bool {
        let watched = matches!(self.mode, Mode::Over(_)) && !self.is_a_persons_to_play();
        self.preferences.looping && watched
    }

    fn count_down(&mut self, left: f64, seconds: f64) {
        let count = self.count();
        let left = left - seconds.clamp(0.0, LONGEST_FRAME_SECONDS);
        self.transport = match left > 0.0 {
            true => Transport::Countdown(left),
            false => Transport::Running,
        };
        let restarts = left <= 0.0 && self.is_over();
        if restarts {
            self.restart();
        }
        if restarts || self.count() != count {
            self.events.push(Event::Changed);
        }
    }

    fn make_due_moves(&mut self, seconds: f64, budget: Budget) {
        let (rate, steered) = (self.rate(), self.is_steered());
        if rate.is_infinite() {
            while self.advance(true, budget) && !self.is_steered() && budget() {}
            return self.carry_on();
        }
        let late = self.clock.is_late();
        self.clock.pass(seconds, rate);
        while !self.is_turn_by_turn() && self.clock.is_due(self.grace() * rate) {
            if !self.advance(true, budget) {
                break;
            }
            if self.is_over() || self.is_steered() != steered {
                return self.carry_on();
            }
            match late && steered {
                // Time spent in grace is not made up.
                true => self.clock.start_slide(),
                false => self.clock.take_one(),
            }
            if !budget() {
                break;
            }
        }
    }

    /// Whether the next move is more than half due.
    pub(super) fn is_last_moment(&self) -> bool {
        self.transport == Transport::Running && !self.is_turn_by_turn() && self.clock.slide() > 0.5
    }

    fn grace(&self) -> f64 {
        let Mode::Live(Controller::Person { turns, .. }) = &self.mode else {
            return 0.0;
        };
        let board = self.shown.board();
        match board.target(turns.peek().unwrap_or(board.snake().heading())) {
            Some(_) => 0.0,
            None => GRACE_SECONDS,
        }
    }
}
