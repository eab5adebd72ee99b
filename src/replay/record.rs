//! A game as JSON: the one record of the command, the page and the article.

use std::fmt::{self, Display};

use serde::Serialize;

use super::{Credit, History, Label};
use crate::game::{Game, Level, Mode, Outcome, Twists};

/// The game record of `docs/rules.md`: all that the rules can check.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct GameRecord {
    pub width: usize,
    pub height: usize,
    pub mode: Mode,
    pub foods: usize,
    pub seed: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twists: Option<Twists>,
    pub moves: String,
    pub length: usize,
    pub outcome: RecordOutcome,
}

/// An [`Outcome`], or a solver's stall. To the rules a stalled game is still being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum RecordOutcome {
    Playing,
    Won,
    Crashed,
    Stalled,
}

/// A [`GameRecord`], with who played it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[non_exhaustive]
pub struct Record {
    #[serde(flatten)]
    pub game: GameRecord,
    /// Whoever made the last move.
    #[serde(flatten)]
    pub credit: Credit,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<CreditedStretch>>"))]
    pub stretches: Vec<CreditedStretch>,
    /// Why a bot could not go on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
}

/// Who played on after `start` moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct CreditedStretch {
    pub start: u32,
    #[serde(flatten)]
    pub credit: Credit,
}

impl GameRecord {
    /// The first `moves` moves of `history`, or all of it if it has fewer.
    pub fn of_history(history: &History, moves: u32) -> Self {
        let game = history.game_at(moves);
        let letter = |index| history.direction(index).letter();
        let mut record = Self::of_game(&game, (0..game.moves()).map(letter).collect());
        if moves >= history.game().moves() && history.has_stalled() {
            record.outcome = RecordOutcome::Stalled;
        }
        record
    }

    /// A game that the letters `moves` led to. It knows of no player, and so of no stall.
    pub fn of_game(game: &Game, moves: String) -> Self {
        let settings = game.settings();
        Self {
            width: settings.size.width(),
            height: settings.size.height(),
            mode: settings.mode,
            foods: settings.foods.count(),
            seed: settings.seed.to_string(),
            level: game.setup().level().map(Level::rows),
            goal: game.setup().goal(),
            twists: game.setup().twists().if_any(),
            moves,
            length: game.board().snake().length(),
            outcome: game.outcome().into(),
        }
    }
}

impl Record {
    /// A whole history, with who played which stretch.
    pub fn of_history(history: &History) -> Self {
        let stretches = history.stretches().iter().map(|stretch| CreditedStretch {
            start: stretch.start,
            credit: (&stretch.label).into(),
        });
        let last_player =
            (history.stretches().last().map(|last| &last.label)).or(history.idle_player());
        Self {
            game: GameRecord::of_history(history, u32::MAX),
            credit: last_player.map_or_else(Credit::default, Into::into),
            stretches: stretches.collect(),
            fault: None,
        }
    }

    /// A game that one solver played until it ended, stalled or had a `fault`.
    pub fn of_run(game: &Game, moves: String, solver: &Label, fault: Option<String>) -> Self {
        let mut record = GameRecord::of_game(game, moves);
        if game.outcome() == Outcome::Playing && fault.is_none() {
            record.outcome = RecordOutcome::Stalled;
        }
        Self {
            game: record,
            credit: solver.into(),
            stretches: Vec::new(),
            fault,
        }
    }
}

impl From<Outcome> for RecordOutcome {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Playing => Self::Playing,
            Outcome::Won => Self::Won,
            Outcome::Crashed => Self::Crashed,
        }
    }
}

impl Display for RecordOutcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}
