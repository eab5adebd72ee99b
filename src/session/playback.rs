//! Changes the position shown. Live play, a replay, an escape and a ghost all move through `advance`.

use serde::{Deserialize, Serialize};

use super::lesson::Lesson;
use super::mode::{Controller, Ending, Mode, Transport};
use super::{Budget, Clock, Event, Session, UNLIMITED};
use crate::game::{Direction, Step};

/// The moves that a figure shows of a longer game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clip {
    pub from: u32,
    pub to: Option<u32>,
}

impl Clip {
    pub(super) fn is_set(self) -> bool {
        self != Self::default()
    }

    pub(super) fn clamp(self, moves: u32) -> u32 {
        moves.max(self.from).min(self.to.unwrap_or(u32::MAX))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Seek {
    to: u32,
    /// A step tells of the moves and meals on its way, and may move a person's snake on.
    stepping: bool,
}

impl Session {
    pub(super) fn step(&mut self, count: i32) {
        self.pause();
        let from = self.seeking.map_or(self.shown.moves(), |seek| seek.to);
        self.start_seeking(from.saturating_add_signed(count), true, UNLIMITED);
    }

    pub(super) fn seek(&mut self, moves: u32) {
        if self.is_over() {
            self.pause();
        }
        self.start_seeking(moves, false, UNLIMITED);
    }

    /// Moves a ghost toward the position after `moves` moves. Returns whether it moved.
    pub(super) fn follow(&mut self, moves: u32, budget: Budget) -> bool {
        let before = self.shown.moves();
        if moves != before {
            self.start_seeking(moves, moves == before + 1, budget);
            self.events.clear();
        }
        self.shown.moves() != before
    }

    pub(super) fn start_seeking(&mut self, to: u32, stepping: bool, budget: Budget) {
        let (to, from) = (self.preferences.clip.clamp(to), self.shown.moves());
        let in_lesson = matches!(self.mode, Mode::Lesson(_));
        let recorded = to.min(self.end());
        if in_lesson || to < from || (!stepping && recorded > from) {
            self.show(recorded);
            if stepping && recorded != from {
                self.note_move(from);
            }
            if self.is_over() {
                self.events.push(Event::Ended);
            }
        }
        self.seeking = Some(Seek { to, stepping });
        self.go_on_seeking(budget);
    }

    pub(super) fn go_on_seeking(&mut self, budget: Budget) {
        let Some(Seek { to, stepping }) = self.seeking else {
            return;
        };
        let from = self.shown.moves();
        let has_arrived = |session: &Self| {
            session.shown.moves() >= to || session.is_over() || (session.is_steered() && !stepping)
        };
        while !has_arrived(self) && self.advance(stepping, budget) && budget() {}
        if has_arrived(self) {
            self.seeking = None;
        }
        if !stepping && self.shown.moves() != from {
            self.events.push(Event::Changed);
        }
        self.carry_on();
    }

    /// Jumps to a position of the history.
    pub(super) fn show(&mut self, moves: u32) {
        if !self.is_replay() {
            self.history.note_rewind(moves);
        }
        self.shown = self.history.game_at(moves);
        self.vacated = self.shown.board().snake().tail();
        (self.mode, self.seeking, self.clock) = (self.mode_here(), None, Clock::default());
    }

    pub(super) fn find_escape(&mut self, transport: Transport) {
        let lesson = match std::mem::replace(&mut self.mode, Mode::Review) {
            Mode::Lesson(lesson) => Some(lesson),
            Mode::Over(Ending::Crashed) => Lesson::find(&self.history),
            other => return self.mode = other,
        };
        let Some(lesson) = lesson else {
            return self.mode = Mode::Over(Ending::Inescapable);
        };
        self.show(lesson.start);
        (self.mode, self.transport) = (Mode::Lesson(lesson), transport);
    }

    /// Shows the next move, and with `telling` makes events of it. Returns whether there was one.
    pub(super) fn advance(&mut self, telling: bool, budget: Budget) -> bool {
        let (from, tail) = (self.shown.moves(), self.shown.board().snake().tail());
        let Some(direction) = self.next_move(budget) else {
            return false;
        };
        let step = self.shown.step(direction).expect("the move was checked");
        if step != Step::Crashed {
            self.vacated = tail;
        }
        if let Mode::Lesson(_) = self.mode {
            self.events.push(Event::Changed);
            return true;
        }
        if telling {
            self.note_move(from);
        }
        if telling && step == Step::Ate {
            self.events.push(Event::Ate {
                score: self.shown.score(),
                length: self.shown.board().snake().length(),
                moves: self.shown.moves(),
            });
        }
        match self.ending_here() {
            Some(ending) => self.finish(ending),
            None if matches!(self.mode, Mode::Review) => self.mode = self.mode_here(),
            None => {}
        }
        true
    }

    /// A new move goes into the history here.
    fn next_move(&mut self, budget: Budget) -> Option<Direction> {
        let (moves, heading) = (self.shown.moves(), self.shown.board().snake().heading());
        let direction = match &mut self.mode {
            Mode::Over(_) => return None,
            Mode::Review => return Some(self.history.direction(moves)),
            Mode::Lesson(lesson) => return lesson.move_after(moves),
            Mode::Live(Controller::Solver) => self.take_solvers_move(budget)?,
            Mode::Live(Controller::Person { turns, hint }) => {
                *hint = None;
                turns.take().unwrap_or(heading)
            }
        };
        let player = self.history.next_player()?.clone();
        // A legal move fails only when the history is full.
        if self.history.push(direction, player).is_err() {
            self.finish(Ending::Stopped);
            return None;
        }
        Some(direction)
    }

    pub(super) fn finish(&mut self, ending: Ending) {
        self.mode = Mode::Over(ending);
        self.events.push(Event::Ended);
    }

    /// A run of moves is one event, since a frame can hold a hundred thousand.
    fn note_move(&mut self, from: u32) {
        match self.events.last_mut() {
            Some(Event::Moved { to, .. }) if *to == from => *to = self.shown.moves(),
            _ => self.events.push(Event::Moved {
                from,
                to: self.shown.moves(),
            }),
        }
    }
}
