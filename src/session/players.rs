//! Who plays: steering, hand-overs and restarts, and what the history says of them.

use super::mode::{Controller, Ending, Mode, Transport};
use super::{Cause, Clip, Event, Lesson, Session, UNLIMITED};
use crate::game::{self, Direction, Outcome, Setup};
use crate::replay::{Entry, History, Label};
use crate::solver::{EscapeFinder, Strategy};

impl Session {
    pub(super) fn steer(&mut self, direction: Direction) {
        let was_paused = self.transport == Transport::Paused;
        if self.is_handed_over() {
            self.hand_to(Label::human());
        }
        if was_paused && self.is_steered() {
            self.play();
        }
        let Mode::Live(Controller::Person { turns, .. }) = &mut self.mode else {
            return;
        };
        let heading = self.shown.board().snake().heading();
        let (board, was_idle) = (self.shown.board(), turns.peek().is_none());
        turns.ask(direction, heading);
        let saves =
            was_idle && board.target(heading).is_none() && board.target(direction).is_some();
        if saves && self.is_last_moment() {
            self.events.push(Event::NearMiss);
        }
        if direction == heading.reverse() && was_idle {
            return;
        }
        if was_paused || self.transport == Transport::AwaitingTurn {
            self.transport = Transport::Running;
        }
        if self.is_turn_by_turn() && self.advance(true, UNLIMITED) && !self.is_over() {
            self.clock.start_slide();
        }
    }

    pub(super) fn has_refused_a_start(&self) -> bool {
        let Mode::Live(Controller::Person { turns, .. }) = &self.mode else {
            return false;
        };
        self.transport == Transport::AwaitingTurn && turns.was_reversed()
    }

    pub(super) fn hand_over(&mut self) {
        if self.is_steered() {
            self.hand_to(Strategy::default().into());
            self.transport = Transport::Running;
        }
    }

    pub(super) fn take_over(&mut self) {
        let found;
        let lesson = match &self.mode {
            Mode::Live(Controller::Person { .. }) | Mode::Over(Ending::Won) => return,
            Mode::Lesson(lesson) => Some(lesson),
            _ if self.is_lost() => {
                found = Lesson::before(&self.history, &self.shown);
                found.as_ref()
            }
            _ => None,
        };
        let crash = u32::from(self.shown.outcome() == Outcome::Crashed);
        let at = lesson.map_or(self.cursor() - crash, |lesson| lesson.start);
        let hint = lesson.map(|lesson| lesson.sketch(at));
        if at < self.end() || self.is_replay() {
            self.announce(Cause::Fork);
            self.history.truncate(at);
            self.thinking.forget_after(at);
        }
        self.preferences.clip = Clip::default();
        self.hand_to(Label::human());
        let turns = Default::default();
        self.mode = Mode::Live(Controller::Person { turns, hint });
        self.transport = Transport::AwaitingTurn;
    }

    /// Whether the snake has crashed or is bound to, so that this is no position to play on from.
    fn is_lost(&self) -> bool {
        let board = self.shown.board();
        let can_crash = self.shown.settings().mode != game::Mode::Invincible;
        self.shown.outcome() == Outcome::Crashed
            || (can_crash && EscapeFinder::new(board).is_hopeless(board))
    }

    fn hand_to(&mut self, player: Label) {
        self.history.hand_to(player);
        self.show(self.end());
    }

    /// A replay or a clip goes back to its start. Any other game gives way to a new one.
    pub(super) fn restart(&mut self) {
        if self.is_replay() || self.preferences.clip.is_set() {
            return self.start_seeking(0, false, UNLIMITED);
        }
        self.announce(Cause::Restart);
        let setup = match self.preferences.seed_given {
            true => self.shown.setup().clone(),
            false => self.shown.setup().with_seed(self.host.fresh_seed()),
        };
        let mut next = self.afresh(setup.clone());
        next.ghost = self.ghost.take().map(|ghost| match ghost.is_replay() {
            true => ghost,
            false => Box::new(ghost.afresh(setup)),
        });
        (next.transport, next.events) = (self.transport, self.take_events());
        *self = next;
        self.carry_on();
        self.warm_up();
    }

    /// A person who has taken the game over keeps it.
    fn afresh(&self, setup: Setup) -> Self {
        let mut history = History::new(setup);
        history.hand_to(match self.is_a_persons_to_play() {
            true => Label::human(),
            false => self.opener(),
        });
        Self::new(history, self.preferences, self.host.clone())
    }

    fn announce(&mut self, cause: Cause) {
        let previous = Box::new(self.snapshot());
        self.events.push(Event::Started { cause, previous });
    }

    /// Each player who was given the game, after how many moves.
    fn hand_overs(&self) -> impl DoubleEndedIterator<Item = (u32, &Label)> {
        self.history
            .journal()
            .iter()
            .filter_map(|entry| match entry {
                Entry::HandOver { at, to } => Some((*at, to)),
                Entry::Rewind { .. } => None,
            })
    }

    pub(super) fn is_replay(&self) -> bool {
        self.history.next_player().is_none()
    }

    /// Who plays the game afresh: the first to be given it, or in a replay the first to move.
    pub(super) fn opener(&self) -> Label {
        let first = self.hand_overs().next();
        first.map_or_else(|| self.first_mover(), |(_, player)| player.clone())
    }

    pub(super) fn first_mover(&self) -> Label {
        self.history.player_at(0).clone()
    }

    /// Who makes the move after the position shown, or at the end of a replay who made the last.
    pub(super) fn player(&self) -> Label {
        let next = (self.history.next_player()).filter(|_| self.cursor() == self.end());
        next.unwrap_or(self.history.player_at(self.cursor()))
            .clone()
    }

    /// Whether it was a person's from the start, and not first a solver's or a replay.
    pub fn began_with_a_person(&self) -> bool {
        began_with_a_person(self.history.journal())
    }

    /// Whether one player has had the game since its start, so that its seed link names it.
    pub(super) fn has_one_player(&self) -> bool {
        self.hand_overs().map(|(at, _)| at).eq([0])
    }

    /// Whether a person has had the game at any time.
    pub(super) fn is_personal(&self) -> bool {
        self.hand_overs().any(|(_, player)| player.is_human())
    }

    pub(super) fn is_a_persons_to_play(&self) -> bool {
        self.history.next_player().is_some_and(Label::is_human)
    }

    /// Whether a solver is playing a person's game, so that steering takes it back.
    pub(super) fn is_handed_over(&self) -> bool {
        matches!(self.mode, Mode::Live(Controller::Solver)) && self.is_personal()
    }

    /// Whether the player has yet to make a move since being given the game.
    pub(super) fn is_just_handed_over(&self) -> bool {
        (self.hand_overs().next_back()).is_some_and(|(at, _)| at == self.end())
    }

    /// Whether a solver, a replay or a rewind has had a part in the moves. Looking back at a game
    /// and then playing no further is no help.
    pub fn is_assisted(&self) -> bool {
        is_assisted(self.history.journal(), self.end())
    }
}

/// The same for a game of `end` moves.
pub(super) fn is_assisted(journal: &[Entry], end: u32) -> bool {
    let only_looked = |entry: &Entry| matches!(*entry, Entry::Rewind { from, .. } if from == end);
    !began_with_a_person(journal) || !journal[1..].iter().all(only_looked)
}

pub(super) fn began_with_a_person(journal: &[Entry]) -> bool {
    matches!(journal.first(), Some(Entry::HandOver { at: 0, to }) if to.is_human())
}
