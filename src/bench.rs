//! Measures a solver over a run of seeds. It uses no clock and no thread, so its figures are the
//! same everywhere.
//!
//! ```
//! use coil_snake::bench;
//! use coil_snake::game::{Board, Settings};
//! use coil_snake::solver::{Answer, Builtin, Solver, Strategy};
//!
//! /// Goes straight until something is in the way.
//! struct Drifter;
//!
//! impl Solver for Drifter {
//!     fn answer(&mut self, board: &Board) -> Answer {
//!         let ways = board.snake().heading().onward();
//!         let free = ways.into_iter().find(|&way| board.target(way).is_some());
//!         free.unwrap_or(ways[0]).into()
//!     }
//! }
//!
//! let setup = Settings::new("6x6".parse()?, "1".parse()?).into();
//! let loops: Strategy = "loops".parse()?;
//! let mine = bench::run(&setup, 20, |_| Drifter);
//! let theirs = bench::run(&setup, 20, |board| Builtin::new(loops, board));
//! assert_eq!((mine.won, theirs.won), (0, 20));
//! assert!(theirs.rank(&mine).is_lt());
//! # Ok::<(), coil_snake::Error>(())
//! ```

use std::cmp::Ordering;

use serde::Serialize;

use crate::game::{Board, Game, Outcome, Setup};
use crate::solver::{Pilot, Progress, Solver};

/// Plays `games` games, on the seed of `setup` and those that follow it, each with a new solver.
/// A solver that is not ready is asked again at once.
pub fn run<S: Solver>(setup: &Setup, games: u64, mut start: impl FnMut(&Board) -> S) -> Tally {
    let play = |number| {
        let mut game = Game::new(setup.with_seed(setup.settings().seed.plus(number)));
        let mut pilot = Pilot::with(start(game.board()), game.board());
        let mut faulted = false;
        while game.outcome() == Outcome::Playing && !faulted {
            match pilot.poll(game.board()) {
                Progress::Move(decision) => faulted = game.step(decision.direction).is_err(),
                Progress::Fault(_) => faulted = true,
                Progress::Pending => {}
                Progress::Stalled | Progress::Finished => break,
            }
        }
        pilot.finish(game.board());
        Played::of(&game, faulted)
    };
    Tally::of(&(0..games).map(play).collect::<Vec<_>>())
}

/// What a tally needs to know of one game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Played {
    outcome: Outcome,
    faulted: bool,
    moves: u32,
    fill: f64,
}

impl Played {
    /// A game that its solver has left. If it is still being played, the solver has `faulted` or
    /// else stalled.
    pub fn of(game: &Game, faulted: bool) -> Self {
        Self {
            outcome: game.outcome(),
            faulted: faulted && game.outcome() == Outcome::Playing,
            moves: game.moves(),
            fill: game.board().snake().length() as f64 / game.board().open_cells() as f64,
        }
    }

    /// A loss is worse than a win, a loss with less fill than one with more, and a slow win than a
    /// quick one.
    pub fn is_worse_than(&self, other: &Self) -> bool {
        match (self.is_won(), other.is_won()) {
            (false, false) => self.fill < other.fill,
            (true, true) => self.moves > other.moves,
            (_, other_won) => other_won,
        }
    }

    fn is_won(&self) -> bool {
        self.outcome == Outcome::Won
    }
}

/// The figures of a run of games. Each game is won, crashed, stalled or faulted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Tally {
    pub games: usize,
    pub won: usize,
    pub crashed: usize,
    pub stalled: usize,
    pub faulted: usize,
    /// From 0 to 1.
    pub win_rate: f64,
    /// The final length over the open cells, from 0 to 1.
    pub mean_fill: f64,
    /// Over the games won: a loss would make a solver look quick.
    pub mean_moves: Option<f64>,
    /// Of `mean_moves`. It needs two wins.
    pub standard_error: Option<f64>,
    /// The number of the worst game, from 0. Of equally bad ones, it is the first.
    pub worst_game: Option<usize>,
}

impl Tally {
    /// Tallies games that were played elsewhere: on several threads, say, or a move at a time.
    pub fn of(games: &[Played]) -> Self {
        let count = |outcome| games.iter().filter(|game| game.outcome == outcome).count();
        let mean = |sum: f64| sum / games.len().max(1) as f64;
        let wins = games.iter().filter(|game| game.is_won());
        let wins: Vec<f64> = wins.map(|game| game.moves.into()).collect();
        let (mean_moves, standard_error) = mean_and_error(&wins);
        let faulted = games.iter().filter(|game| game.faulted).count();
        let worse = |a: usize, b: usize| match games[b].is_worse_than(&games[a]) {
            true => b,
            false => a,
        };
        Self {
            games: games.len(),
            won: wins.len(),
            crashed: count(Outcome::Crashed),
            stalled: count(Outcome::Playing) - faulted,
            faulted,
            win_rate: mean(wins.len() as f64),
            mean_fill: mean(games.iter().fold(0.0, |sum, game| sum + game.fill)),
            mean_moves,
            standard_error,
            worst_game: (0..games.len()).reduce(worse),
        }
    }

    /// Sorts the better first: by more wins, then more fill, then fewer moves to win.
    pub fn rank(&self, other: &Self) -> Ordering {
        let moves = |tally: &Self| tally.mean_moves.unwrap_or(f64::INFINITY);
        (other.win_rate.total_cmp(&self.win_rate))
            .then(other.mean_fill.total_cmp(&self.mean_fill))
            .then(moves(self).total_cmp(&moves(other)))
    }
}

/// The mean, which needs one sample, and its standard error, which needs two.
fn mean_and_error(samples: &[f64]) -> (Option<f64>, Option<f64>) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    let error = (squares / (count - 1.0) / count).sqrt();
    (
        (count > 0.0).then_some(mean),
        (count > 1.0).then_some(error),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Outcome::{Crashed, Playing, Won};
    use crate::game::Settings;
    use crate::solver::{Answer, Fault};

    fn tally(games: &[(Outcome, u32, f64)]) -> Tally {
        let played = |&(outcome, moves, fill)| Played {
            outcome,
            faulted: false,
            moves,
            fill,
        };
        Tally::of(&games.iter().map(played).collect::<Vec<_>>())
    }

    #[test]
    fn moves_are_those_of_the_wins_with_the_error_of_a_sample() {
        let moves = |tally: Tally| (tally.mean_moves, tally.standard_error);
        let games = [(Crashed, 1, 0.25), (Won, 4, 1.0), (Won, 8, 1.0)];
        assert_eq!(moves(tally(&games[..1])), (None, None));
        assert_eq!(moves(tally(&games[..2])), (Some(4.0), None));
        assert_eq!(moves(tally(&games)), (Some(6.0), Some(2.0)));
        assert_eq!(tally(&games).mean_fill, 0.75);
        assert_eq!((tally(&[]).win_rate, tally(&[]).worst_game), (0.0, None));
    }

    #[test]
    fn the_worst_game_is_the_first_emptiest_loss_or_else_the_slowest_win() {
        let games = [
            (Won, 50, 1.0),
            (Won, 90, 1.0),
            (Crashed, 9, 0.5),
            (Playing, 99, 0.2),
            (Crashed, 9, 0.2),
            (Won, 99, 1.0),
        ];
        let worst: Vec<_> = (1..=6)
            .flat_map(|n| tally(&games[..n]).worst_game)
            .collect();
        assert_eq!(worst, [0, 1, 2, 3, 3, 3]);
    }

    #[test]
    fn wins_rank_before_fill_and_fill_before_moves() {
        let best_first = [
            tally(&[(Won, 50, 1.0), (Won, 50, 1.0)]),
            tally(&[(Won, 60, 1.0), (Won, 60, 1.0)]),
            tally(&[(Won, 90, 1.0), (Crashed, 9, 0.3)]),
            tally(&[(Won, 10, 1.0), (Crashed, 9, 0.1)]),
            tally(&[(Crashed, 9, 0.9), (Playing, 9, 0.9)]),
        ];
        for (a, first) in best_first.iter().enumerate() {
            for (b, second) in best_first.iter().enumerate() {
                assert_eq!(first.rank(second), a.cmp(&b));
            }
        }
    }

    /// Is not ready at every other asking.
    struct Hesitant(fn(&Board) -> Answer, bool);

    impl Solver for Hesitant {
        fn answer(&mut self, board: &Board) -> Answer {
            self.1 = !self.1;
            if self.1 {
                Answer::Pending
            } else {
                self.0(board)
            }
        }
    }

    #[test]
    fn a_run_tells_crashes_stalls_and_faults_apart() {
        let setup = Settings::new("20x20".parse().unwrap(), 1.into()).into();
        let endings = |answer| {
            let tally = run(&setup, 3, |_| Hesitant(answer, false));
            [tally.crashed, tally.stalled, tally.faulted]
        };
        let straight: fn(&Board) -> Answer = |board| board.snake().heading().into();
        assert_eq!(endings(straight), [3, 0, 0]);
        assert_eq!(
            endings(|b| b.snake().heading().turn_left().into()),
            [0, 3, 0]
        );
        assert_eq!(endings(|b| b.snake().heading().reverse().into()), [0, 0, 3]);
        assert_eq!(endings(|_| Fault::new("no").into()), [0, 0, 3]);
    }
}
