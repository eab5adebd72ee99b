//! Whoever the flags ask to play, and one game of theirs.

use std::io;

use coil_snake::Language;
use coil_snake::game::{Game, Outcome, Setup};
use coil_snake::internal::runner::{Played, Playout, Watcher};
use coil_snake::replay::{Label, Record};
use coil_snake::solver::Strategy;
use serde::Serialize;

use crate::Failure;
use crate::bot::{Bot, GameId, Remarks, Sight};

pub enum Entrant {
    Builtin(Strategy),
    Bot(Bot),
}

/// A game that was played until it ended, stalled or had a fault.
pub struct Run {
    pub game: Game,
    pub played: Played,
    /// The whole message.
    pub fault: Option<String>,
    /// For standard error: the fault, or what else a bot did amiss.
    pub warning: Option<String>,
    pub missed_moves: u64,
}

/// A game's record, with what only the command knows of it.
#[derive(Serialize)]
pub struct RunRecord {
    #[serde(flatten)]
    pub record: Record,
    #[serde(skip_serializing_if = "Option::is_none")]
    missed_moves: Option<u64>,
}

impl Entrant {
    pub fn label(&self) -> Label {
        match self {
            Self::Builtin(strategy) => (*strategy).into(),
            Self::Bot(bot) => bot.label.clone(),
        }
    }

    pub fn play(
        &self,
        setup: Setup,
        watcher: &mut impl Watcher<Error = io::Error>,
    ) -> Result<Run, Failure> {
        let game = Game::new(setup);
        let mut playout = match self {
            Self::Builtin(strategy) => Playout::built_in(game, *strategy),
            Self::Bot(bot) => {
                let connection = bot.connect(GameId::new()?, game.board().into())?;
                Playout::guest(game, connection)
            }
        };
        playout.play_out(watcher)?;
        let (label, mut remarks) = (self.label(), Remarks::default());
        if let Self::Bot(bot) = self {
            let game = playout.game().clone();
            let connection = playout.guest_mut().expect("a bot is a guest");
            remarks = connection.end(Sight::Solo {
                board: game.board(),
                has_crashed: game.outcome() == Outcome::Crashed,
            });
            bot.check_reached(connection.as_ref())?;
        }
        let fault = playout.fault_message(label.name(), Language::English);
        let warning = remarks.warning(label.name(), fault.as_deref());
        Ok(Run {
            played: playout.played(),
            game: playout.into_game(),
            fault: fault.and(warning.clone()),
            warning,
            missed_moves: remarks.missed_moves,
        })
    }

    /// The record of `run`, whose moves were `letters`.
    pub fn record(&self, run: &Run, letters: String) -> RunRecord {
        RunRecord {
            record: Record::of_run(&run.game, letters, &self.label(), run.fault.clone()),
            missed_moves: Some(run.missed_moves).filter(|&count| count > 0),
        }
    }
}
