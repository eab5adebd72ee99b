//! Who plays: a person, or a solver with its options.

use std::fmt::{self, Display};
use std::str::FromStr;

use super::Kind;
use super::builtin::{FOR_TWISTS, KINDS, SEARCHES, scout};
use super::options::Choices;
use crate::Error;
use crate::game::Twists;
use crate::phrases::rules::CANNOT_PLAY_TWISTS;
use crate::text::{Language, choose};

const HUMAN: &str = "human";

/// A person or a solver. Parses from `human` or a solver's name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    Human,
    Solver(Strategy),
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names: Vec<_> = [HUMAN]
            .into_iter()
            .chain(Strategy::every().map(Strategy::name))
            .collect();
        Ok(match choose("player", text, &names)? {
            0 => Self::Human,
            place => Self::Solver(Strategy::at(place - 1)),
        })
    }
}

impl Display for Player {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Human => out.write_str(HUMAN),
            Self::Solver(strategy) => strategy.fmt(out),
        }
    }
}

/// A built-in solver and its options. Parses from the solver's name; the default is the strongest
/// where there is no twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strategy {
    index: u8,
    pub(super) choices: Choices,
}

impl Strategy {
    /// The solvers that try to fill the board, with default options, from the simplest to the
    /// strongest.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..KINDS.len()).map(Self::at)
    }

    /// Every built-in name: [`Self::all`], then the plain searches `bfs`, `dfs` and `astar`, then
    /// `scout`.
    pub fn every() -> impl Iterator<Item = Self> {
        (0..kinds().count()).map(Self::at)
    }

    /// What [`Self::all`] is to a game with these twists.
    pub fn all_for(twists: Twists) -> impl Iterator<Item = Self> {
        let scout = (!twists.is_empty()).then(|| Self::strongest_for(twists));
        Self::all().filter(move |it| it.plays(twists)).chain(scout)
    }

    /// The default for a game with these twists.
    pub fn strongest_for(twists: Twists) -> Self {
        match twists.is_empty() {
            true => Self::default(),
            false => FOR_TWISTS[0].parse().expect("it is listed"),
        }
    }

    pub fn plays(self, twists: Twists) -> bool {
        twists.is_empty() || FOR_TWISTS.contains(&self.name())
    }

    /// An error, which names those who can, if it cannot play these twists.
    pub fn check(self, twists: Twists) -> Result<(), Error> {
        match self.plays(twists) {
            true => Ok(()),
            false => Err(Error::new(
                &CANNOT_PLAY_TWISTS,
                &[&self, &FOR_TWISTS.join(", ")],
            )),
        }
    }

    fn at(index: usize) -> Self {
        Self {
            index: index as u8,
            choices: Choices::default(),
        }
    }

    pub fn name(self) -> &'static str {
        self.kind().name
    }

    /// Its idea, in a line.
    pub fn summary(self, language: Language) -> &'static str {
        self.kind().summary.template(language)
    }

    pub(super) fn kind(self) -> &'static Kind {
        kinds().nth(self.index.into()).expect("it is listed")
    }
}

fn kinds() -> impl Iterator<Item = &'static Kind> {
    KINDS.iter().chain(SEARCHES).chain([&scout::KIND])
}

impl Default for Strategy {
    fn default() -> Self {
        Self::at(KINDS.len() - 1)
    }
}

impl FromStr for Strategy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names: Vec<_> = Self::every().map(Self::name).collect();
        choose("player", text, &names).map(Self::at)
    }
}

impl Display for Strategy {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}
