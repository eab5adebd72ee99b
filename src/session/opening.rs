//! Makes a session from a request or a snapshot, a slice at a time, so that a page stays responsive.

use std::rc::Rc;

use super::mode::{Mode, Transport};
use super::solo::Solo;
use super::table::{AnyTable, Table};
use super::versus::Versus;
use super::{Budget, Clip, Host, Preferences, Request, SPENT, Session, Snapshot, Speed, UNLIMITED};
use crate::Error;
use crate::phrases::session::NO_EDITS;
use crate::phrases::versus::NO_RACE;
use crate::replay::{History, Label, Link, Loader};
use crate::solver::Strategy;

/// Moves decoded between two looks at the budget.
const SLICE: u32 = 4_096;

/// A game that is not yet ready to show.
pub struct Opening {
    /// The game, then its ghost, for as long as they are being decoded.
    sources: Vec<Source>,
    start: Start,
    /// The count of moves at the position to show.
    at: u32,
    host: Rc<dyn Host>,
    /// The session, while it plays on to that position.
    session: Option<Session>,
}

enum Source {
    Encoded(Box<Loader>),
    Whole(AnyTable),
}

enum Start {
    Afresh {
        seed_given: bool,
        clip: Clip,
        speed: Option<Speed>,
        pace: Option<Speed>,
    },
    Restored(Box<Snapshot>),
}

impl Source {
    /// A link that names no seed is given one here.
    fn of(link: &mut Link, may_seal: bool, host: &(dyn Host + 'static)) -> Result<Self, Error> {
        if let Some(loader) = Loader::of(link) {
            return Ok(Self::Encoded(Box::new(loader)));
        }
        if link.is_versus() {
            return Ok(Self::Whole(AnyTable::Versus(
                Self::round(link, host)?.into(),
            )));
        }
        link.prefer_player(|name| host.check(name).is_ok());
        let player = link.player.clone().unwrap_or_default();
        host.check(player.name())?;
        link.seed.get_or_insert_with(|| host.fresh_seed());
        Self::afresh(link, player, may_seal, host)
    }

    fn afresh(link: &Link, player: Label, may_seal: bool, host: &dyn Host) -> Result<Self, Error> {
        let setup = link.checked_setup(host.fresh_seed(), may_seal)?;
        Strategy::from_label(&player).map_or(Ok(()), |solver| solver.check(setup.twists()))?;
        let mut history = History::new(setup);
        history.hand_to(player);
        Ok(Self::solo(history))
    }

    fn solo(history: History) -> Self {
        Self::Whole(AnyTable::Solo(Solo::new(history).into()))
    }

    fn round(link: &mut Link, host: &dyn Host) -> Result<Versus, Error> {
        if link.is_replay() {
            return Ok(Versus::new(link.load_round()?, host));
        }
        link.prefer_player(|name| host.seat(name).is_ok());
        let asked = link.start_round(host.fresh_seed())?;
        let players = asked
            .players()
            .iter()
            .map(|player| host.seat(player.name()));
        let settings = asked.game().terms().settings().clone();
        Versus::start(settings, &players.collect::<Result<Vec<_>, _>>()?, host)
    }

    /// Returns whether it is whole.
    fn decode(&mut self, budget: Budget) -> Result<bool, Error> {
        while let Self::Encoded(loader) = self {
            match loader.advance(SLICE)? {
                Some(history) => *self = Self::solo(history),
                None if !budget() => return Ok(false),
                None => {}
            }
        }
        Ok(true)
    }
}

impl Opening {
    pub fn new(request: &Request, host: Rc<dyn Host>) -> Result<Self, Error> {
        let mut link = request.read_link()?;
        let seed_given = link.seed.is_some();
        request.offer_drawn_seed(&mut link)?;
        let (mut at, mut clip) = (request.start(&link)?, request.clip(&link)?);
        let mut sources = vec![Source::of(&mut link, request.may_seal(), &*host)?];
        if let Source::Whole(AnyTable::Versus(versus)) = &mut sources[0] {
            if request.is_race(&link) {
                return Err(Error::new(&NO_RACE, &[]));
            }
            if request.editable.is_some() {
                return Err(Error::new(&NO_EDITS, &[]));
            }
            request
                .seat(&link)
                .map(|seat| versus.read_seat(seat))
                .transpose()?;
        }
        let by_a_person = !link.is_replay()
            && (link.player.as_ref().is_none_or(Label::is_human)
                || link.rivals.iter().any(Label::is_human));
        if request.is_race(&link) && !by_a_person {
            sources.insert(0, Source::afresh(&link, Label::human(), false, &*host)?);
        }
        if by_a_person || sources.len() > 1 {
            (at, clip) = Default::default();
        }
        let start = Start::Afresh {
            seed_given,
            clip,
            speed: request.speed,
            pace: request.pace,
        };
        Ok(Self::of(sources, start, at, host))
    }

    pub fn restore(snapshot: Snapshot, host: Rc<dyn Host>) -> Result<Self, Error> {
        let read = |link: &String| Source::of(&mut Link::parse(link)?, true, &*host);
        let links = [&snapshot.replay].into_iter().chain(&snapshot.ghost);
        let sources = links.map(read).collect::<Result<_, _>>()?;
        let at = snapshot.at;
        Ok(Self::of(
            sources,
            Start::Restored(snapshot.into()),
            at,
            host,
        ))
    }

    fn of(sources: Vec<Source>, start: Start, at: u32, host: Rc<dyn Host>) -> Self {
        Self {
            sources,
            start,
            at,
            host,
            session: None,
        }
    }

    /// Works for as long as `budget` allows, and gives the session once it is there.
    pub fn advance(&mut self, budget: Budget) -> Result<Option<Session>, Error> {
        for source in &mut self.sources {
            if !source.decode(budget)? {
                return Ok(None);
            }
        }
        let mut session = match self.session.take() {
            Some(session) => session,
            None => self.assemble()?,
        };
        session.go_on_seeking(budget);
        let is_at_its_end = matches!(session.mode, Mode::Over(_)) && session.inquest.is_none();
        if self.is_of_a_lesson() && is_at_its_end {
            session.find_escape(Transport::Paused);
        }
        session.catch_up(budget);
        if session.is_working() {
            self.session = Some(session);
            return Ok(None);
        }
        if let Start::Restored(snapshot) = &self.start {
            session.take_up(snapshot);
        }
        session.warm_up();
        session.events.clear();
        Ok(Some(session))
    }

    /// The share that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match (self.sources.first(), &self.session) {
            (Some(Source::Encoded(loader)), _) => loader.progress(),
            (_, Some(session)) => {
                let at = session.preferences.clip.clamp(self.at);
                f64::from(session.table.moves()) / f64::from(at.max(1))
            }
            _ => 1.0,
        }
    }

    fn assemble(&mut self) -> Result<Session, Error> {
        let in_lesson = self.is_of_a_lesson();
        let mut tables = self.sources.drain(..).filter_map(|source| match source {
            Source::Whole(table) => Some(table),
            Source::Encoded(_) => None,
        });
        let mut table = tables.next().expect("a session is handed over once");
        let mut preferences = Preferences::default();
        match &self.start {
            Start::Afresh {
                seed_given, clip, ..
            } => (preferences.seed_given, preferences.clip) = (*seed_given, *clip),
            Start::Restored(snapshot) => {
                match (&mut table, &snapshot.versus) {
                    (AnyTable::Solo(solo), _) => {
                        solo.history.restore_journal(snapshot.journal.clone())
                    }
                    (AnyTable::Versus(versus), Some(kept)) => {
                        versus.restore(snapshot.journals(), kept)
                    }
                    (AnyTable::Versus(_), None) => {}
                }
                (preferences.seed_given, preferences.clip) = (snapshot.seed_given, snapshot.clip);
                preferences.speeds.pace = snapshot.pace;
                preferences.speeds.watch_at(snapshot.speed);
            }
        }
        if let AnyTable::Solo(solo) = &mut table {
            let ghost = |table| Session::new(table, Preferences::default(), self.host.clone());
            solo.ghost = tables.next().map(ghost);
        }
        let mut session = Session::new(table, preferences, self.host.clone());
        session.check_players()?;
        if let Start::Afresh { speed, pace, .. } = self.start {
            session.ask_speeds(speed, pace);
        }
        match session.is_sealed() {
            true => session.preferences.clip = Clip::default(),
            false => {
                session.start_seeking(if in_lesson { u32::MAX } else { self.at }, false, SPENT)
            }
        }
        Ok(session)
    }

    fn is_of_a_lesson(&self) -> bool {
        matches!(&self.start, Start::Restored(snapshot) if snapshot.lesson)
    }
}

impl Session {
    /// An error if someone who is to play on, or to play afresh, is not here.
    fn check_players(&self) -> Result<(), Error> {
        match &self.table {
            _ if self.is_replay() => Ok(()),
            AnyTable::Solo(_) => self.host.check(self.openers()[0].name()),
            AnyTable::Versus(versus) => {
                let next =
                    (0..versus.seats()).map(|seat| versus.player_after(seat, u32::MAX).clone());
                (next.chain(self.openers())).try_for_each(|it| self.host.seat(it.name()).map(drop))
            }
        }
    }

    /// The last of a snapshot: its place in a lesson, and its transport.
    fn take_up(&mut self, snapshot: &Snapshot) {
        while matches!(self.mode, Mode::Lesson(_))
            && self.table.moves() < snapshot.at
            && self.advance(false, UNLIMITED)
        {}
        if !self.is_sealed() {
            self.transport = snapshot.transport;
        }
        if let Some(visits) = snapshot.visits {
            self.show_visits(visits);
        }
        self.catch_up(UNLIMITED);
    }
}
