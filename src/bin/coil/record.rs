//! A finished or stopped game, as the commands print it.

use std::io::{self, Write};

use coil_snake::game::{Game, Outcome};
use coil_snake::solver::Strategy;
use serde::Serialize;

/// The game record of `docs/rules.md`.
#[derive(Serialize)]
pub struct Record {
    pub width: usize,
    pub height: usize,
    pub mode: String,
    pub foods: usize,
    pub seed: String,
    pub moves: String,
    pub length: usize,
    pub outcome: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bold: Option<bool>,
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
            player: None,
            effort: None,
            bold: None,
        }
    }

    /// The record of a game that `strategy` played until it ended or stalled.
    pub fn of_solver(game: &Game, moves: String, strategy: Strategy) -> Self {
        let mut record = Self {
            player: Some(strategy.to_string()),
            effort: Some(strategy.effort.to_string()),
            bold: Some(strategy.bold),
            ..Self::new(game, moves)
        };
        if game.outcome() == Outcome::Playing {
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
