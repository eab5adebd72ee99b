//! Changes the position shown. Live play, a replay, an escape and a ghost all move through `advance`.

use serde::{Deserialize, Serialize};

use super::mode::{Controller, Ending, Mode, Transport};
use super::table::{Answers, AnyTable, Turn};
use super::{Budget, Clock, Event, SPENT, Session, UNLIMITED};
use crate::game::Outcome;
use crate::game::versus::Terms;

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
        let from = self.seeking.map_or(self.table.moves(), |seek| seek.to);
        self.start_seeking(from.saturating_add_signed(count), true, UNLIMITED);
    }

    pub(super) fn seek(&mut self, moves: u32) {
        if self.is_over() {
            self.pause();
        }
        self.start_seeking(moves, false, UNLIMITED);
    }

    pub(super) fn skip(&mut self) {
        if self.is_left_behind() {
            self.start_seeking(u32::MAX, false, SPENT);
        }
    }

    /// Moves a ghost toward the position after `moves` moves. Returns whether it moved.
    pub(super) fn follow(&mut self, moves: u32, budget: Budget) -> bool {
        let before = self.table.moves();
        if moves != before {
            self.start_seeking(moves, moves == before + 1, budget);
            self.events.clear();
        }
        self.table.moves() != before
    }

    pub(super) fn start_seeking(&mut self, to: u32, stepping: bool, budget: Budget) {
        let (to, from) = (self.preferences.clip.clamp(to), self.table.moves());
        let in_lesson = matches!(self.mode, Mode::Lesson(_));
        let recorded = to.min(self.table.end());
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
        let from = self.table.moves();
        let has_arrived = |session: &Self| {
            session.table.moves() >= to || session.is_over() || (session.is_steered() && !stepping)
        };
        while !has_arrived(self) && self.advance(stepping, budget) && budget() {}
        if has_arrived(self) {
            self.seeking = None;
            self.carry_on();
        }
        if !stepping && self.table.moves() != from {
            self.events.push(Event::Changed);
        }
    }

    /// Jumps to a position of the history.
    pub(super) fn show(&mut self, moves: u32) {
        if !self.is_replay() {
            self.table.note_rewind(moves);
        }
        self.table.show(moves);
        (self.mode, self.clock) = (self.mode_here(), Clock::default());
        (self.seeking, self.inquest, self.grip) = (None, None, None);
    }

    /// Shows the next move, and with `telling` makes events of it. Returns whether there was one.
    pub(super) fn advance(&mut self, telling: bool, budget: Budget) -> bool {
        let Some(turn) = self.next_turn(budget) else {
            return false;
        };
        let (from, seats) = (self.table.moves(), self.table.seats());
        let mut scores = [0; Terms::MAX_SEATS];
        for (seat, score) in scores[..seats].iter_mut().enumerate() {
            *score = self.table.contender(seat).score;
        }
        self.table.step(turn);
        self.grip = None;
        if let Mode::Lesson(_) = self.mode {
            self.events.push(Event::Changed);
            return true;
        }
        self.drop_turns_after_a_flip();
        if telling {
            self.note_move(from);
        }
        for (seat, &score) in scores[..seats].iter().enumerate() {
            self.note_fate(seat, score, telling);
        }
        match self.ending_here() {
            Some(ending) => self.finish(ending),
            None if matches!(self.mode, Mode::Review) => self.mode = self.mode_here(),
            None => {}
        }
        true
    }

    /// A new turn goes into the history here.
    fn next_turn(&mut self, budget: Budget) -> Option<Turn> {
        match &self.mode {
            Mode::Over(_) => return None,
            Mode::Review => return Some(self.table.recorded()),
            Mode::Lesson(lesson) => return lesson.turn_after(self.table.moves()),
            Mode::Live(_) => {}
        }
        let mut turn = match self.table.ask(&*self.host, budget) {
            Answers::Given(turn) => turn,
            Answers::Pending => return None,
            Answers::Stopped => {
                self.stop();
                return None;
            }
        };
        for (seat, controller) in self.mode.controllers_mut().iter_mut().enumerate() {
            if let Controller::Person { turns, hint } = controller {
                *hint = None;
                turn[seat] = turns.take().unwrap_or(self.table.contender(seat).heading);
            }
        }
        if !self.table.append(turn) {
            self.finish(Ending::Stopped);
            return None;
        }
        Some(turn)
    }

    /// Sees to a seat that the last move has put out, or has fed since it had `score`.
    fn note_fate(&mut self, seat: usize, score: usize, telling: bool) {
        let contender = self.table.contender(seat);
        if contender.outcome == Outcome::Crashed {
            if let Some(controller) = self.mode.controllers_mut().get_mut(seat) {
                *controller = Controller::Nobody;
            }
        } else if telling && contender.score > score {
            self.events.push(Event::Ate {
                seat,
                score: contender.score,
                length: contender.length,
                moves: self.table.moves(),
            });
        }
    }

    pub(super) fn finish(&mut self, ending: Ending) {
        let is_played = self.transport == Transport::Running && self.is_a_persons_to_play();
        if let (Ending::Decided, AnyTable::Versus(versus)) = (&ending, &mut self.table)
            && is_played
        {
            versus.start_recap();
        }
        self.mode = Mode::Over(ending);
        self.events.push(Event::Ended);
    }

    /// A run of moves is one event, since a frame can hold a hundred thousand.
    fn note_move(&mut self, from: u32) {
        match self.events.last_mut() {
            Some(Event::Moved { to, .. }) if *to == from => *to = self.table.moves(),
            _ => self.events.push(Event::Moved {
                from,
                to: self.table.moves(),
            }),
        }
    }
}
