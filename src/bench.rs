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

pub use crate::runner::Tally;

use crate::game::{Board, Game, Setup};
use crate::runner::{Playout, nth_game};
use crate::solver::Solver;

/// Plays `games` games, on the seed of `setup` and those that follow it, each with a new solver.
/// A solver that is not ready is asked again at once.
pub fn run<S: Solver>(setup: &Setup, games: u64, mut start: impl FnMut(&Board) -> S) -> Tally {
    let play = |number| {
        let game = Game::new(nth_game(setup, number));
        let solver = start(game.board());
        let mut playout = Playout::guest(game, solver);
        let Ok(()) = playout.play_out(&mut ());
        playout.played()
    };
    Tally::of(&(0..games).map(play).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Settings;
    use crate::solver::{Answer, Fault};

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
