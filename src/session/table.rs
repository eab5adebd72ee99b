//! What is played: a solo game, which has one seat, or a round of versus. The session knows either
//! only as a [`Table`].

use std::ops::{Deref, DerefMut};

use serde::Serialize;

use super::mode::Ending;
use super::solo::Solo;
use super::versus::Versus;
use super::{Budget, Explanation, Host};
use crate::Language;
use crate::figure::Layers;
use crate::game::versus::Terms;
use crate::game::{Cell, Direction, Grid, Jump, Outcome, Settings};
use crate::replay::{Entry, Label};

/// A move a seat. That of a seat which is not there, or whose snake is out, means nothing.
pub(super) type Turn = [Direction; Terms::MAX_SEATS];

/// One seat's snake in the position shown.
#[derive(Clone, Copy)]
pub(super) struct Contender {
    pub heading: Direction,
    pub length: usize,
    pub score: usize,
    pub outcome: Outcome,
}

/// How a snake is drawn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Pose {
    pub seat: usize,
    /// The length of its trail.
    pub cells: usize,
    /// The heading, or after a crash the move that made it.
    pub facing: Direction,
    pub has_eaten: bool,
    pub crashed: bool,
    /// Whether its last move swapped its head and its tail.
    pub has_flipped: bool,
    /// The links of its trail that go through a portal, from the head back.
    pub jumps: Vec<Jump>,
}

/// What comes of asking the solvers.
pub(super) enum Answers {
    /// The entry of a person's seat is yet to be filled in.
    Given(Turn),
    Pending,
    /// One of them cannot go on.
    Stopped,
}

/// Whether the move that follows the position shown is yet to be made.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stance {
    Live,
    Recorded,
}

/// What comes of thinking about the position shown.
#[derive(PartialEq)]
pub(super) enum Reflection {
    Same,
    Changed,
    Stopped,
}

/// A history, one position of it that is shown, and the solvers that play it.
pub(super) trait Table {
    fn settings(&self) -> &Settings;
    fn grid(&self) -> Grid;
    fn seats(&self) -> usize;
    /// The one that a status speaks of, and that a take-over takes.
    fn seat(&self) -> usize;
    fn choose_seat(&mut self, seat: usize);

    /// The moves that lead to the position shown.
    fn moves(&self) -> u32;
    /// The moves of the whole history.
    fn end(&self) -> u32;
    /// Why no move follows the end of the history, if none does.
    fn ending(&self) -> Option<Ending>;
    fn contender(&self, seat: usize) -> Contender;
    fn head(&self, seat: usize) -> Cell;
    /// Whether this move is safe, but for a rival's.
    fn is_free(&self, seat: usize, direction: Direction) -> bool;

    fn foods(&self) -> &[Cell];
    fn poses(&self) -> Vec<Pose>;
    /// Adds a snake's cells, from its head to the one that its tail has just left.
    fn add_trail(&self, seat: usize, cells: &mut Vec<Cell>);

    /// Jumps to a position of the history.
    fn show(&mut self, moves: u32);
    /// Plays a turn on the position shown.
    fn step(&mut self, turn: Turn);
    /// The turn of the history that follows the position shown.
    fn recorded(&self) -> Turn;
    /// Adds a turn to the history. Returns whether that had room.
    fn append(&mut self, turn: Turn) -> bool;
    fn truncate(&mut self, moves: u32);

    fn journal(&self, seat: usize) -> &[Entry];
    /// Whoever was last handed the seat. In a replay, nobody.
    fn next_player(&self, seat: usize) -> Option<&Label>;
    /// Who made the move that followed `moves` others, or past the end the last.
    fn mover(&self, seat: usize, moves: u32) -> &Label;
    fn hand_to(&mut self, seat: usize, player: Label);
    fn note_rewind(&mut self, to: u32);
    /// The solver that a person hands their seat to.
    fn strongest(&self) -> Label;
    /// After how many moves a person would take the seat over, and any way out to show them.
    fn take_over_point(&self) -> Option<(u32, Option<Vec<Cell>>)>;

    /// Asks for the solvers' next moves, and takes them as played.
    fn ask(&mut self, host: &dyn Host, budget: Budget) -> Answers;
    /// Whether the solvers have work to do before they are asked.
    fn has_homework(&self, is_playing: bool) -> bool;
    fn do_homework(&mut self, host: &dyn Host, budget: Budget) -> Reflection;
    /// Brings the thinking view up to the position shown. With no stance it has nothing to show.
    fn reflect(&mut self, stance: Option<Stance>, host: &dyn Host, budget: Budget) -> Reflection;
    /// Whether the thinking view, or a ghost, has yet to catch up.
    fn is_behind(&self) -> bool;
    /// Its sentence is empty where no solver has a thought.
    fn explain(&self, layers: Layers, is_playing: bool, language: Language) -> Explanation;

    /// `players` has an entry a seat.
    fn seed_link(&self, players: &[Label]) -> String;
    fn replay_link(&self) -> String;

    /// Who makes the move after `moves` others, or at the end of a replay who made the last.
    fn player_after(&self, seat: usize, moves: u32) -> &Label {
        let next = self.next_player(seat).filter(|_| moves >= self.end());
        next.unwrap_or_else(|| self.mover(seat, moves))
    }
}

pub(super) enum AnyTable {
    Solo(Box<Solo>),
    Versus(Box<Versus>),
}

impl AnyTable {
    pub fn solo(&self) -> Option<&Solo> {
        match self {
            Self::Solo(solo) => Some(solo),
            Self::Versus(_) => None,
        }
    }

    pub fn versus(&self) -> Option<&Versus> {
        match self {
            Self::Solo(_) => None,
            Self::Versus(versus) => Some(versus),
        }
    }
}

impl Deref for AnyTable {
    type Target = dyn Table;

    fn deref(&self) -> &Self::Target {
        match self {
            Self::Solo(solo) => &**solo,
            Self::Versus(versus) => &**versus,
        }
    }
}

impl DerefMut for AnyTable {
    fn deref_mut(&mut self) -> &mut Self::Target {
        match self {
            Self::Solo(solo) => &mut **solo,
            Self::Versus(versus) => &mut **versus,
        }
    }
}
