//! A round of versus, as a session's table.

mod explanation;
mod frame;
mod inquest;
mod matches;
mod mind;
mod recap;
mod report;
mod view;

pub(super) use inquest::{Inquest, Proofs};
pub use matches::{Match, MatchStatus};
pub use view::{VersusScene, VersusStatus};
#[cfg(test)]
pub(super) use {matches::WINS_NEEDED, view::HUNGER};

use serde::{Deserialize, Serialize};

use super::mode::Ending;
use super::players::has_had_a_person;
use super::table::{Answers, Contender, Pose, Reflection, Stance, Table, Turn};
use super::{Budget, Explanation, Host};
use crate::figure::Layers;
use crate::game::versus::{Position, Snake};
use crate::game::{Cell, Direction, Grid, Outcome, Seed, Settings};
use crate::opponent::{Effort, Opponent};
use crate::phrases::versus::BAD_SEAT;
use crate::replay::{Entry, Journal, Label, RoundHistory, RoundRecord, round_seed_link};
use crate::text::tidy;
use crate::{Error, Language};
use frame::Frame;
use mind::Mind;
use recap::Recap;

/// At any greater effort, a move would take longer than a frame.
pub(crate) const EFFORT: Effort = Effort::Fast;
/// It also plays a seat whose own player is not here.
const STRONGEST: Opponent = Opponent::Hard(EFFORT);
/// A snake that is out is taken over this many turns before that.
const RUN_UP: u32 = 8;

pub(super) struct Versus {
    history: RoundHistory,
    /// A journal a seat. Rewinds are in the first.
    journals: Vec<Journal>,
    minds: Vec<Mind>,
    shown: Frame,
    seat: usize,
    /// The seat whose thought the thinking view shows.
    thinker: Option<usize>,
    tally: Match,
    recap: Option<Recap>,
}

/// What a snapshot holds of a round, besides its link and the first seat's journal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VersusSnapshot {
    /// Those of the other seats.
    pub journals: Vec<Vec<Entry>>,
    pub seat: usize,
    #[serde(rename = "match")]
    pub tally: Match,
}

impl Versus {
    /// Shows the start of a replay, in which the first person's seat is the chosen one.
    pub fn new(history: RoundHistory, host: &dyn Host) -> Self {
        let mut seats = 0..history.players().len();
        Self {
            journals: seats.clone().map(|_| Journal::default()).collect(),
            minds: seats.clone().map(|_| Mind::default()).collect(),
            seat: (seats.find(|&seat| history.player_at(seat, 0).is_human())).unwrap_or(0),
            shown: Frame::at(&history, 0),
            thinker: None,
            tally: Match::new(host.fresh_seed(), &history.game().terms().settings().seed),
            recap: None,
            history,
        }
    }

    /// A round at its start, with a seat for each of `players`.
    pub fn start(settings: Settings, players: &[Label], host: &dyn Host) -> Result<Self, Error> {
        let mut versus = Self::new(RoundHistory::new(settings, players.into())?, host);
        for (seat, player) in players.iter().enumerate() {
            versus.hand_to(seat, player.clone());
        }
        Ok(versus)
    }

    /// The next round: of this match if that `goes_on`, or else of a new one. With no fresh seed, a
    /// match is played on the seeds that follow its first.
    pub fn again(
        &self,
        fresh: Option<Seed>,
        players: &[Label],
        goes_on: Option<Match>,
        host: &dyn Host,
    ) -> Self {
        let rounds = goes_on.as_ref().map_or(0, Match::rounds);
        let settings = Settings {
            seed: fresh.unwrap_or_else(|| self.tally.first_seed().plus(rounds as u64)),
            ..self.settings().clone()
        };
        let mut next = Self::start(settings, players, host).expect("they are this round's terms");
        if let Some(tally) = goes_on {
            next.tally = tally;
        }
        if !players.iter().any(Label::is_human) {
            next.seat = self.seat;
        }
        next
    }

    /// The match as it stands, with this round if that is over.
    pub fn standing(&self, is_assisted: bool) -> Match {
        self.tally
            .after(self.history.game().position(), is_assisted)
    }

    /// Readies a take-over of the chosen seat, and gives each seat's player from then on.
    pub fn reseat(&mut self, is_assisted: bool, host: &dyn Host) -> Vec<Label> {
        let is_own_seat = has_had_a_person(self.journal(self.seat));
        self.tally = match is_own_seat {
            true if self.history.game().position().is_over() => {
                self.standing(is_assisted).replayed()
            }
            true => self.tally.clone(),
            false => Match::new(host.fresh_seed(), &self.settings().seed).replayed(),
        };
        let player_of = |seat| match self.player_after(seat, self.end()) {
            _ if seat == self.seat => Label::human(),
            player if player.is_human() && !is_own_seat => STRONGEST.into(),
            player => (host.seat(player.name())).unwrap_or_else(|_| STRONGEST.into()),
        };
        (0..self.seats()).map(player_of).collect()
    }

    /// Chooses the seat that a link or an attribute names.
    pub fn read_seat(&mut self, text: &str) -> Result<(), Error> {
        let seat = tidy(text).parse().ok().filter(|&seat| seat < self.seats());
        self.seat = seat.ok_or_else(|| Error::new(&BAD_SEAT, &[&text, &(self.seats() - 1)]))?;
        Ok(())
    }

    pub fn snapshot(&self) -> VersusSnapshot {
        VersusSnapshot {
            journals: self.journals[1..].iter().map(|it| it.0.clone()).collect(),
            seat: self.seat,
            tally: self.tally.clone(),
        }
    }

    pub fn restore<'a>(
        &mut self,
        journals: impl Iterator<Item = &'a [Entry]>,
        kept: &VersusSnapshot,
    ) {
        for (journal, entries) in self.journals.iter_mut().zip(journals) {
            *journal = Journal(entries.into());
        }
        self.choose_seat(kept.seat);
        self.tally = kept.tally.clone();
    }

    /// The round up to the position shown, whose last turns are those of `detour`.
    pub fn record(&self, detour: &[Turn]) -> RoundRecord {
        let mut history = self.history.clone();
        history.truncate(self.moves() - detour.len() as u32);
        let players = Vec::from_iter(self.stand_ins(self.seat).into_iter().map(Label::from));
        for turn in detour {
            (history.push_by(&turn[..self.seats()], &players)).expect("it has been shown");
        }
        RoundRecord::from(&history)
    }

    pub fn position(&self) -> &Position {
        self.shown.round.position()
    }

    /// What is on the board, which during a recap is not the position shown.
    fn frame(&self) -> &Frame {
        self.recap
            .as_ref()
            .and_then(Recap::frame)
            .unwrap_or(&self.shown)
    }

    /// The living seats that a solver plays on from the end.
    fn solvers(&self) -> impl Iterator<Item = usize> {
        let seats = self.position().living().map(|(seat, _)| seat);
        seats.filter(|&seat| !self.player_after(seat, self.end()).is_human())
    }

    /// Lets the solvers that have no move yet think, one built-in opponent at least.
    fn think_on(&mut self, host: &dyn Host, budget: Budget) {
        let mut has_worked = false;
        for seat in Vec::from_iter(self.solvers()) {
            let player = self.player_after(seat, self.end()).clone();
            if !has_worked || budget() {
                has_worked |=
                    self.minds[seat].think(self.shown.round.position(), seat, &player, host);
            }
        }
    }

    fn has_fault(&self) -> bool {
        self.minds.iter().any(|mind| mind.fault.is_some())
    }
}

impl Table for Versus {
    fn settings(&self) -> &Settings {
        self.history.game().terms().settings()
    }

    fn grid(&self) -> Grid {
        self.position().grid()
    }

    fn seats(&self) -> usize {
        self.journals.len()
    }

    fn seat(&self) -> usize {
        self.seat
    }

    fn choose_seat(&mut self, seat: usize) {
        if seat < self.seats() {
            self.seat = seat;
        }
    }

    fn moves(&self) -> u32 {
        self.position().turns()
    }

    fn end(&self) -> u32 {
        self.history.game().position().turns()
    }

    fn ending(&self) -> Option<Ending> {
        let fault_of = |(seat, mind): (usize, &Mind)| {
            Some(Ending::Fault(
                self.next_player(seat)?.clone(),
                mind.fault.clone()?,
            ))
        };
        match self.history.game().position().is_over() {
            true => Some(Ending::Decided),
            false if self.next_player(0).is_none() => Some(Ending::Stopped),
            false => self.minds.iter().enumerate().find_map(fault_of),
        }
    }

    fn contender(&self, seat: usize) -> Contender {
        let snake = &self.position().snakes()[seat];
        Contender {
            heading: snake.heading(),
            length: snake.length(),
            score: snake.length() - Snake::FIRST_LENGTH,
            outcome: match snake.is_living() {
                true if self.position().is_over() => Outcome::Won,
                true => Outcome::Playing,
                false => Outcome::Crashed,
            },
        }
    }

    fn head(&self, seat: usize) -> Cell {
        self.position().snakes()[seat].head()
    }

    fn is_free(&self, seat: usize, direction: Direction) -> bool {
        self.position().target(seat, direction).is_some()
    }

    fn foods(&self) -> &[Cell] {
        self.frame().round.position().foods()
    }

    fn poses(&self) -> Vec<Pose> {
        (0..self.seats())
            .filter_map(|seat| self.frame().pose(seat))
            .collect()
    }

    fn add_trail(&self, seat: usize, cells: &mut Vec<Cell>) {
        self.frame().add_trail(seat, cells);
    }

    fn show(&mut self, moves: u32) {
        (self.shown, self.recap) = (Frame::at(&self.history, moves), None);
    }

    fn step(&mut self, turn: Turn) {
        self.shown.step(&turn[..self.journals.len()]);
    }

    fn recorded(&self) -> Turn {
        padded(&self.history.turn(self.moves()))
    }

    fn append(&mut self, turn: Turn) -> bool {
        let seats = 0..self.seats();
        let players = Vec::from_iter(seats.map(|seat| self.player_after(seat, self.end()).clone()));
        self.history
            .push_by(&turn[..players.len()], &players)
            .is_ok()
    }

    fn truncate(&mut self, moves: u32) {
        self.note_rewind(moves);
        self.history.truncate(moves);
        self.minds
            .iter_mut()
            .for_each(|mind| mind.forget_from(moves));
    }

    fn journal(&self, seat: usize) -> &[Entry] {
        &self.journals[seat].0
    }

    fn next_player(&self, seat: usize) -> Option<&Label> {
        self.journals[seat].next_player()
    }

    fn mover(&self, seat: usize, moves: u32) -> &Label {
        self.history.player_at(seat, moves)
    }

    fn hand_to(&mut self, seat: usize, player: Label) {
        let end = self.end();
        self.minds[seat].forget_from(end);
        self.journals[seat].hand_over(end, player);
    }

    fn note_rewind(&mut self, to: u32) {
        let end = self.end();
        if to < end {
            self.journals[0].rewind(end, to);
        }
    }

    fn strongest(&self) -> Label {
        STRONGEST.into()
    }

    fn take_over_point(&self) -> Option<(u32, Option<Vec<Cell>>)> {
        let at = match self.contender(self.seat).outcome {
            Outcome::Won => return None,
            Outcome::Playing => self.moves(),
            Outcome::Crashed => self.position().snakes()[self.seat]
                .moves()
                .saturating_sub(RUN_UP),
        };
        Some((at, None))
    }

    fn ask(&mut self, host: &dyn Host, budget: Budget) -> Answers {
        self.think_on(host, budget);
        let mut turn = [Direction::Up; _];
        for seat in self.solvers() {
            match self.minds[seat].direction(self.end()) {
                _ if self.has_fault() => return Answers::Stopped,
                Some(direction) => turn[seat] = direction,
                None => return Answers::Pending,
            }
        }
        Answers::Given(turn)
    }

    /// They think between turns, so that the frame which makes one has no thinking to do.
    fn has_homework(&self, is_playing: bool) -> bool {
        is_playing && (self.solvers()).any(|seat| self.minds[seat].direction(self.end()).is_none())
    }

    fn do_homework(&mut self, host: &dyn Host, _: Budget) -> Reflection {
        self.think_on(host, super::SPENT);
        match self.has_fault() {
            true => Reflection::Stopped,
            false => Reflection::Same,
        }
    }

    fn reflect(&mut self, stance: Option<Stance>, host: &dyn Host, _: Budget) -> Reflection {
        self.update_thought(stance, host)
    }

    fn is_behind(&self) -> bool {
        self.is_awaiting_thought()
    }

    fn explain(&self, layers: Layers, _: bool, language: Language) -> Explanation {
        self.tell_thought(layers, language)
    }

    fn seed_link(&self, players: &[Label]) -> String {
        round_seed_link(self.settings(), players)
    }

    fn replay_link(&self) -> String {
        self.history.link()
    }
}

fn padded(moves: &[Direction]) -> Turn {
    std::array::from_fn(|seat| moves.get(seat).copied().unwrap_or(Direction::Up))
}
