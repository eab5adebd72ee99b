//! Whoever the flags ask to play, and one game of theirs.

use std::io;
use std::time::Instant;

use coil_snake::Language;
use coil_snake::game::{Board, Game, Outcome, Setup};
use coil_snake::internal::bot::fault_message;
use coil_snake::replay::{Label, Record};
use coil_snake::solver::{Decision, Pilot, Progress, Solver, Strategy};

use crate::Failure;
use crate::bot::Bot;

pub enum Entrant {
    Builtin(Strategy),
    Bot(Bot),
}

/// A game that was played until it ended, stalled or had a fault.
pub struct Run {
    pub game: Game,
    /// The whole message.
    pub fault: Option<String>,
}

/// Is told of each move. A game is the same whoever watches it.
pub trait Watcher {
    /// Whether it wants to know when the player was asked. Reading the clock takes as long as a
    /// simple solver's move.
    const IS_TIMING: bool;

    /// `game` is as it stood before the move. `reason` is a bot's own.
    fn see(
        &mut self,
        game: &Game,
        decision: &Decision,
        reason: Option<&str>,
        asked: Option<Instant>,
    ) -> io::Result<()>;
}

impl Entrant {
    pub fn label(&self) -> Label {
        match self {
            Self::Builtin(strategy) => (*strategy).into(),
            Self::Bot(bot) => bot.label.clone(),
        }
    }

    pub fn play(&self, setup: Setup, watcher: &mut impl Watcher) -> Result<Run, Failure> {
        let game = Game::new(setup);
        match self {
            Self::Builtin(strategy) => {
                // `decide` keeps no copy of the move, which saves a simple solver a fifth of its time.
                let decide = |pilot: &mut Pilot, board: &Board| {
                    (pilot.decide(board)).map_or(Progress::Stalled, Progress::Move)
                };
                self.play_out(
                    &mut Pilot::new(*strategy, game.board()),
                    decide,
                    game,
                    watcher,
                )
            }
            Self::Bot(bot) => {
                let mut pilot = Pilot::with(bot.connect(game.board())?, game.board());
                let run = self.play_out(&mut pilot, Pilot::poll, game, watcher)?;
                bot.check_reached(pilot.solver().as_ref())?;
                Ok(run)
            }
        }
    }

    /// The record of `run`, whose moves were `letters`.
    pub fn record(&self, run: &Run, letters: String) -> Record {
        Record::of_run(&run.game, letters, &self.label(), run.fault.clone())
    }

    fn play_out<S: Solver, W: Watcher>(
        &self,
        pilot: &mut Pilot<S>,
        poll: impl Fn(&mut Pilot<S>, &Board) -> Progress,
        mut game: Game,
        watcher: &mut W,
    ) -> Result<Run, Failure> {
        let mut fault = None;
        while game.outcome() == Outcome::Playing {
            let asked = W::IS_TIMING.then(Instant::now);
            match poll(pilot, game.board()) {
                Progress::Move(decision) => {
                    watcher.see(&game, &decision, pilot.reason(), asked)?;
                    game.step(decision.direction)?;
                }
                Progress::Fault(cause) => {
                    let (label, moves) = (self.label(), game.moves());
                    let message = fault_message(label.name(), moves, &cause, Language::English);
                    fault = Some(message);
                    break;
                }
                Progress::Pending => {}
                Progress::Stalled | Progress::Finished => break,
            }
        }
        pilot.finish(game.board());
        Ok(Run { game, fault })
    }
}
