//! A finished or stopped game, as the commands print it.

use std::fmt;
use std::io::{self, Write};

use coil_snake::game::{Game, Outcome};
use coil_snake::replay::{self, History};
use coil_snake::solver::{Effort, Player, Strategy};
use serde::{Deserialize, Serialize};

/// The game record of `docs/rules.md`.
#[derive(Deserialize, Serialize)]
pub struct Record {
    pub width: usize,
    pub height: usize,
    pub mode: String,
    pub foods: usize,
    pub seed: String,
    pub moves: String,
    #[serde(default)]
    pub length: usize,
    #[serde(default)]
    pub outcome: String,
    /// Whoever made the last move.
    #[serde(flatten)]
    pub credit: Credit,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stretches: Vec<Stretch>,
}

/// Who played, and with which options.
#[derive(Default, Deserialize, Serialize)]
pub struct Credit {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bold: Option<bool>,
}

/// Who played on after `start` moves.
#[derive(Deserialize, Serialize)]
pub struct Stretch {
    pub start: u32,
    #[serde(flatten)]
    pub credit: Credit,
}

impl Credit {
    fn new(name: &str, player: Player) -> Self {
        let strategy = match player {
            Player::Human => None,
            Player::Solver(strategy) => Some(strategy),
        };
        Self {
            player: Some(name.to_owned()),
            effort: strategy.map(|strategy| strategy.effort.to_string()),
            bold: strategy.map(|strategy| strategy.bold),
        }
    }
}

/// The name, then any options that are not the default.
impl fmt::Display for Credit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.player.as_deref().unwrap_or("human"))?;
        if let Some(effort) = &self.effort
            && *effort != Effort::default().to_string()
        {
            write!(out, ", effort {effort}")?;
        }
        if self.bold == Some(true) {
            write!(out, ", bold")?;
        }
        Ok(())
    }
}

impl Record {
    pub fn new(game: &Game, moves: String) -> Self {
        let settings = game.settings();
        Self {
            width: settings.size.width(),
            height: settings.size.height(),
            mode: settings.mode.to_string(),
            foods: settings.foods.count(),
            seed: settings.seed.to_string(),
            moves,
            length: game.board().snake().length(),
            outcome: game.outcome().to_string(),
            credit: Credit::default(),
            stretches: Vec::new(),
        }
    }

    /// The record of a game that `strategy` played until it ended or stalled.
    pub fn of_solver(game: &Game, moves: String, strategy: Strategy) -> Self {
        let mut record = Self {
            credit: Credit::new(strategy.name(), Player::Solver(strategy)),
            ..Self::new(game, moves)
        };
        if game.outcome() == Outcome::Playing {
            record.outcome = "stalled".into();
        }
        record
    }

    /// The record of a replay, with who played which stretch.
    pub fn of_history(history: &History) -> Self {
        let credit = |stretch: &replay::Stretch| {
            Credit::new(history.player_name(stretch.start), stretch.player)
        };
        let stretches = history.stretches().iter().map(|stretch| Stretch {
            start: stretch.start,
            credit: credit(stretch),
        });
        let mut record = Self {
            credit: history.stretches().last().map(credit).unwrap_or_default(),
            stretches: stretches.collect(),
            ..Self::new(history.game(), history.letters())
        };
        if history.has_stalled() {
            record.outcome = "stalled".into();
        }
        record
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{}", serde_json::to_string(self)?)
    }

    /// One line for a person.
    pub fn write_summary(&self, out: &mut impl Write) -> io::Result<()> {
        let cells = self.width * self.height;
        writeln!(
            out,
            "seed {}: {} after {} moves, length {} of {cells} ({}%)",
            self.seed.escape_debug(),
            self.outcome,
            self.moves.len(),
            self.length,
            self.length * 100 / cells,
        )
    }
}
