//! Who plays: hand-overs and restarts, and what the journals say of them.

use super::mode::{Mode, Transport};
use super::table::AnyTable;
use super::{Cause, Clip, Event, Session, UNLIMITED};
use crate::game::Seed;
use crate::replay::{Entry, Label};

impl Session {
    /// Two people cannot both be meant, so it takes a game with one.
    pub(super) fn hand_over(&mut self) {
        if let [seat] = Vec::from_iter(self.people())[..]
            && self.is_steered()
        {
            self.hand_to(seat, self.table.strongest());
            self.transport = Transport::Running;
        }
    }

    /// Gives a person the seat that they handed over, if they did.
    pub(super) fn take_back(&mut self) {
        if let Some(seat) = self.handed_over_seat() {
            self.table.choose_seat(seat);
            self.hand_to(seat, Label::human());
        }
    }

    pub(super) fn take_over(&mut self) {
        if let Some(seat) = self.handed_over_seat() {
            self.table.choose_seat(seat);
        }
        let point = match &self.mode {
            _ if self.is_steered() => None,
            Mode::Lesson(lesson) => Some((lesson.start, Some(lesson.route_after(lesson.start)))),
            _ => self.table.take_over_point(),
        };
        let Some((at, hint)) = point else {
            return;
        };
        let (forks, is_assisted) = (
            at < self.table.end() || self.is_replay(),
            self.is_assisted(),
        );
        if forks {
            self.announce(Cause::Fork);
        }
        let players = match &mut self.table {
            AnyTable::Solo(_) => vec![Label::human()],
            AnyTable::Versus(versus) => versus.reseat(is_assisted, &*self.host),
        };
        if forks {
            self.table.truncate(at);
        }
        for (seat, player) in players.into_iter().enumerate() {
            self.table.hand_to(seat, player);
        }
        self.preferences.clip = Clip::default();
        self.show(at);
        self.mode.give_hint(self.table.seat(), hint);
        self.transport = self.warning();
    }

    fn hand_to(&mut self, seat: usize, player: Label) {
        self.table.hand_to(seat, player);
        self.show(self.table.end());
    }

    /// A replay or a clip goes back to its start. Any other game gives way to a new one.
    pub(super) fn restart(&mut self) {
        if self.is_replay() || self.preferences.clip.is_set() {
            return self.start_seeking(0, false, UNLIMITED);
        }
        self.announce(Cause::Restart);
        let seed = (!self.preferences.seed_given).then(|| self.host.fresh_seed());
        let mut next = self.afresh(seed);
        (next.transport, next.events) = (self.transport, self.take_events());
        *self = next;
        self.carry_on();
        self.warm_up();
    }

    /// With no seed, it keeps to the one that was given. A person who has taken a seat over keeps it.
    pub(super) fn afresh(&mut self, seed: Option<Seed>) -> Self {
        let mut players = self.openers();
        if self.is_a_persons_to_play() {
            let next = |seat| self.table.player_after(seat, self.table.end()).clone();
            players = (0..self.table.seats()).map(next).collect();
        }
        let (is_personal, is_assisted) = (self.is_personal(), self.is_assisted());
        let has_ended = self.table.ending().is_some();
        let table = match &mut self.table {
            AnyTable::Solo(solo) => {
                let seed = seed.unwrap_or_else(|| solo.shown.settings().seed.clone());
                AnyTable::Solo(solo.again(seed, players.swap_remove(0)).into())
            }
            AnyTable::Versus(versus) => {
                let tally =
                    (versus.standing(is_assisted).onward(has_ended)).filter(|_| is_personal);
                AnyTable::Versus(versus.again(seed, &players, tally, &*self.host).into())
            }
        };
        Self::new(table, self.preferences, self.host.clone())
    }

    fn announce(&mut self, cause: Cause) {
        let previous = Box::new(self.snapshot());
        self.events.push(Event::Started { cause, previous });
    }

    /// A journal a seat.
    pub(super) fn journals(&self) -> impl Iterator<Item = &[Entry]> + Clone {
        (0..self.table.seats()).map(|seat| self.table.journal(seat))
    }

    /// The seats that people play on from the end, whether or not their snakes are out.
    pub(super) fn people(&self) -> impl Iterator<Item = usize> {
        let is_a_persons =
            |&seat: &usize| self.table.next_player(seat).is_some_and(Label::is_human);
        (0..self.table.seats()).filter(is_a_persons)
    }

    pub(super) fn is_replay(&self) -> bool {
        self.table.next_player(0).is_none()
    }

    /// Who plays each seat afresh: the first to be given it, or in a replay the first to move.
    pub(super) fn openers(&self) -> Vec<Label> {
        let opener = |(seat, journal)| match hand_overs(journal).next() {
            Some((_, player)) => player.clone(),
            None => self.table.mover(seat, 0).clone(),
        };
        self.journals().enumerate().map(opener).collect()
    }

    /// Who makes the move after the position shown, or at the end of a replay who made the last.
    pub(super) fn player(&self, seat: usize) -> &Label {
        self.table.player_after(seat, self.cursor())
    }

    /// Whether it was a person's from the start, and not first a solver's or a replay.
    pub fn began_with_a_person(&self) -> bool {
        self.journals().any(began_with_a_person)
    }

    /// Whether each seat has had one player since the start, so that its seed link names it.
    pub(super) fn has_first_players(&self) -> bool {
        (self.journals()).all(|journal| hand_overs(journal).map(|(at, _)| at).eq([0]))
    }

    /// Whether a person has had a seat at any time.
    pub(super) fn is_personal(&self) -> bool {
        self.journals().any(has_had_a_person)
    }

    pub(super) fn is_a_persons_to_play(&self) -> bool {
        self.people().next().is_some()
    }

    /// Whether a round goes on after its people have gone out.
    pub(super) fn is_left_behind(&self) -> bool {
        matches!(self.mode, Mode::Live(_)) && !self.is_steered() && self.is_a_persons_to_play()
    }

    /// The seat in which a solver is playing a person's game, so that steering takes it back.
    pub(super) fn handed_over_seat(&self) -> Option<usize> {
        let is_unmanned = matches!(self.mode, Mode::Live(_)) && !self.is_a_persons_to_play();
        let mut seats = [self.table.seat()].into_iter().chain(0..self.table.seats());
        seats.find(|&seat| is_unmanned && has_had_a_person(self.table.journal(seat)))
    }

    /// Whether a player has yet to make a move since being given their seat.
    pub(super) fn is_just_handed_over(&self) -> bool {
        let mut latest = self.journals().filter_map(|it| hand_overs(it).next_back());
        latest.any(|(at, _)| at == self.table.end())
    }

    /// Whether a solver, a replay or a rewind has had a part in a person's moves. Looking back at a
    /// game and then playing no further is no help.
    pub fn is_assisted(&self) -> bool {
        is_assisted(self.journals(), self.table.end())
    }
}

/// Each player who was given a seat, after how many moves.
fn hand_overs(journal: &[Entry]) -> impl DoubleEndedIterator<Item = (u32, &Label)> {
    journal.iter().filter_map(|entry| match entry {
        Entry::HandOver { at, to } => Some((*at, to)),
        Entry::Rewind { .. } => None,
    })
}

/// The same for a game of `end` moves.
pub(super) fn is_assisted<'a>(
    journals: impl Iterator<Item = &'a [Entry]> + Clone,
    end: u32,
) -> bool {
    let only_looked = |entry: &Entry| matches!(*entry, Entry::Rewind { from, .. } if from == end);
    let mut later = journals.clone().flat_map(|journal| journal.iter().skip(1));
    !{ journals }.any(began_with_a_person) || !later.all(only_looked)
}

pub(super) fn began_with_a_person(journal: &[Entry]) -> bool {
    matches!(journal.first(), Some(Entry::HandOver { at: 0, to }) if to.is_human())
}

pub(super) fn has_had_a_person(journal: &[Entry]) -> bool {
    hand_overs(journal).any(|(_, player)| player.is_human())
}

pub(super) fn has_had_a_solver(journal: &[Entry]) -> bool {
    hand_overs(journal).any(|(_, player)| !player.is_human())
}
