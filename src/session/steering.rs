//! A person's keys and swipes. Each seat has its own queue of turns.

use super::mode::Transport;
use super::solo::Solo;
use super::{Budget, Event, Session, UNLIMITED};
use crate::game::Direction;

/// A fatal move waits this long, so that a turn pressed a moment late still counts.
const GRACE_SECONDS: f64 = 0.08;
/// After a flip the snake stands this long, so that a person can find its head.
pub(super) const FLIP_SECONDS: f64 = 0.7;
/// A key that comes this soon after the flip was meant for the old head.
const STALE_KEY_SECONDS: f64 = 0.12;
/// Moves a second. A game that is watched faster than this does not stand.
const FASTEST_HELD: f64 = 15.0;

impl Session {
    /// `person` counts the seats that people have. One who plays alone is meant by any number.
    pub(super) fn steer(&mut self, person: usize, direction: Direction) {
        let is_stale = self.clock.held() > FLIP_SECONDS - STALE_KEY_SECONDS;
        if is_stale && self.is_steered() && !self.is_turn_by_turn() {
            return;
        }
        let was_paused = self.transport == Transport::Paused;
        self.take_back();
        if was_paused && self.is_steered() {
            self.play();
        }
        let Some(seat) = (match Vec::from_iter(self.people())[..] {
            [alone] => Some(alone),
            ref seats => seats.get(person).copied(),
        }) else {
            return;
        };
        let Some(turns) = self.mode.turns_of(seat) else {
            return;
        };
        let (heading, was_idle) = (self.table.contender(seat).heading, turns.peek().is_none());
        turns.ask(direction, heading);
        let saves = !self.table.is_free(seat, heading) && self.table.is_free(seat, direction);
        if was_idle && saves && self.is_last_moment() {
            self.events.push(Event::NearMiss { seat });
        }
        if direction == heading.reverse() && was_idle {
            return;
        }
        let starts_at_a_key = self.warning() == Transport::AwaitingTurn;
        if starts_at_a_key && (was_paused || self.transport == Transport::AwaitingTurn) {
            self.transport = Transport::Running;
        }
        self.make_steered_move(UNLIMITED);
    }

    /// Whether a game that goes turn by turn has every person's next move.
    pub(super) fn has_every_key(&self) -> bool {
        self.is_turn_by_turn() && self.mode.queues().all(|(_, turns)| turns.is_given())
    }

    pub(super) fn make_steered_move(&mut self, budget: Budget) {
        if self.has_every_key() && self.advance(true, budget) && !self.is_over() {
            self.clock.start_slide();
        }
    }

    fn has_flipped(&self) -> bool {
        self.table.solo().is_some_and(Solo::has_flipped)
    }

    /// Turns that wait were asked of the old head.
    pub(super) fn drop_turns_after_a_flip(&mut self) {
        if self.has_flipped()
            && let Some(turns) = self.mode.turns_of(0)
        {
            turns.clear();
        }
    }

    /// The new head faces this way at once, so that a person sees that their key counted.
    pub(super) fn turn_after_a_flip(&self) -> Option<Direction> {
        let (_, turns) = self.mode.queues().next()?;
        turns.peek().filter(|_| self.has_flipped())
    }

    pub(super) fn hold_after_a_flip(&mut self, rate: f64) {
        if self.has_flipped() && (self.is_steered() || rate <= FASTEST_HELD) {
            self.clock.hold(FLIP_SECONDS);
        }
    }

    pub(super) fn has_refused_a_start(&self) -> bool {
        self.transport == Transport::AwaitingTurn
            && self.mode.queues().any(|(_, turns)| turns.was_reversed())
    }

    /// The seconds for which the next move is held back.
    pub(super) fn grace(&self) -> f64 {
        let mut moves = (self.mode.queues()).map(|(seat, turns)| {
            (
                seat,
                turns
                    .peek()
                    .unwrap_or_else(|| self.table.contender(seat).heading),
            )
        });
        match moves.all(|(seat, direction)| self.table.is_free(seat, direction)) {
            true => 0.0,
            false => GRACE_SECONDS,
        }
    }

    /// Whether the next move is more than half due.
    fn is_last_moment(&self) -> bool {
        self.transport == Transport::Running && !self.is_turn_by_turn() && self.clock.slide() > 0.5
    }
}
