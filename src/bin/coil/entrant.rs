//! Whoever the flags ask to play, and one game of theirs.

use std::io;

use coil_snake::Language;
use coil_snake::game::{Game, Setup};
use coil_snake::internal::runner::{Played, Playout, Watcher};
use coil_snake::replay::{Label, Record};
use coil_snake::solver::Strategy;

use crate::Failure;
use crate::bot::Bot;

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
                let connection = bot.connect(game.board())?;
                Playout::guest(game, connection)
            }
        };
        playout.play_out(watcher)?;
        if let (Self::Bot(bot), Some(connection)) = (self, playout.guest_mut()) {
            bot.check_reached(connection.as_ref())?;
        }
        Ok(Run {
            played: playout.played(),
            fault: playout.fault_message(self.label().name(), Language::English),
            game: playout.into_game(),
        })
    }

    /// The record of `run`, whose moves were `letters`.
    pub fn record(&self, run: &Run, letters: String) -> Record {
        Record::of_run(&run.game, letters, &self.label(), run.fault.clone())
    }
}
