//! One player's games on one board, on many threads.

use coil_snake::bench::Tally;
use coil_snake::game::{Seed, Setup};
use coil_snake::internal::runner::Played;
use coil_snake::internal::runner::nth_game;
use coil_snake::replay::{History, MAX_BYTES, seed_link};
use cpu_time::ThreadTime;
use hdrhistogram::Histogram;
use indicatif::ProgressBar;

use super::records::Records;
use super::stopwatch::Stopwatch;
use crate::Failure;
use crate::entrant::{Entrant, Run};
use crate::output::warn;
use crate::series::{MAX_WARNINGS_SHOWN, play_in_order};

/// A built-in solver's longer game gets a seed link, which plays the same moves and fits on a line.
const MAX_LINKED_MOVES: usize = 10_000;

pub struct Heat<'a> {
    pub entrant: &'a Entrant,
    pub setup: &'a Setup,
    pub progress: &'a ProgressBar,
}

pub struct Measured {
    pub tally: Tally,
    pub missed_moves: u64,
    /// Of this process alone.
    pub cpu_seconds: f64,
    pub decision_nanos: Histogram<u64>,
    pub worst_seed: Seed,
    /// The parameters of the link, unless the game is too long for one.
    pub worst_link: Option<String>,
}

struct TimedRun {
    run: Run,
    letters: String,
    cpu_seconds: f64,
}

/// The games so far, in seed order.
struct Ledger<'a> {
    played: Vec<Played>,
    worst: Option<TimedRun>,
    warnings: usize,
    missed_moves: u64,
    cpu_seconds: f64,
    nanos: Histogram<u64>,
    records: Option<&'a mut Records>,
}

impl Heat<'_> {
    pub fn measure(&self, games: u64, records: Option<&mut Records>) -> Result<Measured, Failure> {
        let room = match self.entrant {
            Entrant::Builtin(_) if records.is_none() => MAX_LINKED_MOVES,
            _ => usize::MAX,
        };
        let mut ledger = Ledger {
            played: Vec::new(),
            worst: None,
            warnings: 0,
            missed_moves: 0,
            cpu_seconds: 0.0,
            nanos: Histogram::new(2)?,
            records,
        };
        let play = |number| self.play(number, room).inspect(|_| self.progress.inc(1));
        play_in_order(games, play, |(timed, nanos)| {
            ledger.nanos.add(nanos)?;
            ledger.enter(timed, self)
        })?;
        let tally = Tally::of(&ledger.played);
        if ledger.warnings > MAX_WARNINGS_SHOWN && tally.faulted > 0 {
            let (label, faults) = (self.entrant.label(), tally.faulted);
            let message = format!("{label} failed in {faults} of {games} games");
            self.progress.suspend(|| warn(message));
        }
        let worst = ledger.worst.expect("there is at least one game");
        Ok(Measured {
            tally,
            missed_moves: ledger.missed_moves,
            cpu_seconds: ledger.cpu_seconds,
            decision_nanos: ledger.nanos,
            worst_seed: worst.run.game.settings().seed.clone(),
            worst_link: self.link(&worst),
        })
    }

    fn play(&self, number: u64, room: usize) -> Result<(TimedRun, Histogram<u64>), Failure> {
        let mut stopwatch = Stopwatch::new(room)?;
        let setup = nth_game(self.setup, number);
        let cpu = ThreadTime::now();
        let run = self.entrant.play(setup, &mut stopwatch)?;
        let cpu_seconds = cpu.elapsed().as_secs_f64();
        let (letters, nanos) = stopwatch.stop()?;
        Ok((
            TimedRun {
                run,
                letters,
                cpu_seconds,
            },
            nanos,
        ))
    }

    fn link(&self, timed: &TimedRun) -> Option<String> {
        let (game, label) = (&timed.run.game, self.entrant.label());
        if matches!(self.entrant, Entrant::Builtin(_)) && game.moves() as usize > MAX_LINKED_MOVES {
            return Some(seed_link(game.setup(), &label));
        }
        let mut history = History::new(game.setup().clone());
        history.push_letters(&timed.letters, &label).ok()?;
        Some(history.link()).filter(|link| link.len() < MAX_BYTES)
    }
}

impl Ledger<'_> {
    fn enter(&mut self, timed: TimedRun, heat: &Heat) -> Result<(), Failure> {
        let Run {
            game,
            played,
            warning,
            missed_moves,
            ..
        } = &timed.run;
        if let Some(records) = &mut self.records {
            records.add(&heat.entrant.record(&timed.run, timed.letters.clone()))?;
        }
        self.warnings += usize::from(warning.is_some());
        if let Some(warning) = warning
            && self.warnings <= MAX_WARNINGS_SHOWN
        {
            let seed = &game.settings().seed;
            (heat.progress).suspend(|| warn(format_args!("seed {seed}: {warning}")));
        }
        self.played.push(*played);
        self.missed_moves += missed_moves;
        self.cpu_seconds += timed.cpu_seconds;
        if (self.worst.as_ref()).is_none_or(|worst| played.is_worse_than(&worst.run.played)) {
            self.worst = Some(timed);
        }
        Ok(())
    }
}
