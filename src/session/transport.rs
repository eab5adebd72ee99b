//! Starts and stops time, and makes the moves that it brings due.

use super::clock::LONGEST_FRAME_SECONDS;
use super::mode::{Mode, Transport};
use super::table::AnyTable;
use super::versus::Versus;
use super::{Budget, Clock, Event, Session};

/// A paused game goes on after a count of three. A round's is slower, and slowest while rules are read.
const COUNT_SECONDS: f64 = 0.5;
const ROUND_COUNT_SECONDS: f64 = 0.7;
const TEACHING_COUNT_SECONDS: f64 = 1.3;
/// How long the end of a game, and that of a clip, stays on screen before it loops.
const GAME_REST_SECONDS: f64 = 2.5;
const CLIP_REST_SECONDS: f64 = 1.0;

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
            self.warning()
        } else {
            self.countdown()
        };
    }

    /// How a person's snake sets off. A round counts down, unless a lone person has just taken it over.
    pub(super) fn warning(&self) -> Transport {
        let is_taken_over =
            self.table.end() > 0 && self.is_just_handed_over() && self.people().count() == 1;
        match self.table.seats() == 1 || self.is_turn_by_turn() || is_taken_over {
            true => Transport::AwaitingTurn,
            false => self.countdown(),
        }
    }

    fn countdown(&self) -> Transport {
        Transport::Countdown(3.0 * self.count_seconds())
    }

    fn count_seconds(&self) -> f64 {
        match self.table.versus() {
            Some(versus) if versus.teaches() => TEACHING_COUNT_SECONDS,
            Some(_) => ROUND_COUNT_SECONDS,
            None => COUNT_SECONDS,
        }
    }

    /// The snake rests on its cells, and turns not yet made are dropped.
    pub(super) fn pause(&mut self) {
        (self.transport, self.clock) = (Transport::Paused, Clock::default());
        for seat in 0..self.table.seats() {
            if let Some(turns) = self.mode.turns_of(seat) {
                turns.clear();
            }
        }
    }

    pub(super) fn look_away(&mut self) {
        if (self.is_steered() || self.is_left_behind())
            && self.time_runs()
            && !self.is_turn_by_turn()
        {
            self.pause();
        }
    }

    /// Keeps a game going after a jump to another position. A person's snake never starts unwarned.
    pub(super) fn carry_on(&mut self) {
        self.clock = Clock::default();
        self.transport = match self.transport {
            Transport::Paused => Transport::Paused,
            _ if self.is_steered() => self.warning(),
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
            _ => !self.is_turn_by_turn() || self.clock.slide() < 1.0 || self.has_every_key(),
        }
    }

    /// The number that a countdown shows.
    pub(super) fn count(&self) -> Option<u32> {
        match self.transport {
            Transport::Countdown(left) if !self.is_over() => {
                Some(((left / self.count_seconds()).ceil() as u32).min(3))
            }
            _ => None,
        }
    }

    pub(super) fn is_recapping(&self) -> bool {
        self.table.versus().is_some_and(Versus::is_recapping)
    }

    pub(super) fn pass_time(&mut self, seconds: f64, budget: Budget) {
        if let AnyTable::Versus(versus) = &mut self.table
            && versus.play_recap(seconds)
        {
            self.events.push(Event::Changed);
        }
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
        // A guest's answer may come after the keys.
        self.make_steered_move(budget);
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
            self.hold_after_a_flip(rate);
            if !budget() {
                break;
            }
        }
    }
}
