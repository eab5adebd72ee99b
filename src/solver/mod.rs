//! The AI players. A solver sees a [`Board`] and nothing of the seed. Its choices depend on no
//! clock, platform float function or hash order, so it plays the same game everywhere.
//!
//! ```
//! use coil_snake::game::{Game, Outcome, Settings};
//! use coil_snake::solver::Pilot;
//!
//! let mut game = Game::new(Settings::new("7x5".parse()?, "42".parse()?));
//! let mut pilot = Pilot::new("loops".parse()?, game.board());
//! while let Some(decision) = pilot.decide(game.board()) {
//!     if game.step(decision.direction).is_err() {
//!         break;
//!     }
//! }
//! assert_eq!(game.outcome(), Outcome::Won);
//! # Ok::<(), coil_snake::Error>(())
//! ```

mod algorithm;
mod answer;
mod builtin;
mod checkerboard;
mod decision;
mod fault;
mod guest;
mod label;
pub(crate) mod listing;
mod options;
mod pilot;
mod player;
mod sketch;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod toolkit;
mod tour;

pub use crate::options::SolverOption;
pub use algorithm::Builtin;
pub use answer::{Answer, Plan};
pub use checkerboard::OutOfReach;
pub use decision::Decision;
pub use fault::Fault;
pub use pilot::{Pilot, Progress};
pub use player::{Player, Strategy};

#[cfg(feature = "fit")]
pub(crate) use builtin::planner::training;
pub(crate) use sketch::{Layer, Opening, SearchOrder, Sketch, Visit};
pub(crate) use toolkit::escape::EscapeFinder;

use crate::game::Board;
use algorithm::{Algorithm, Kind};

/// A player of one game: a function from a board to a move. A [`Pilot`] asks it.
///
/// ```
/// use coil_snake::game::{Board, Game, Outcome, Settings};
/// use coil_snake::solver::{Answer, Pilot, Progress, Solver};
///
/// /// Takes the free cell nearest to the food.
/// struct Hungry;
///
/// impl Solver for Hungry {
///     fn answer(&mut self, board: &Board) -> Answer {
///         let (heading, food) = (board.snake().heading(), board.foods()[0]);
///         let steps = |&way: &_| board.target(way).map(|cell| board.grid().distance(cell, food));
///         let free = heading.onward().into_iter().filter(|way| steps(way).is_some());
///         free.min_by_key(steps).unwrap_or(heading).into()
///     }
/// }
///
/// let mut game = Game::new(Settings::new("10x10".parse()?, "1".parse()?));
/// let mut pilot = Pilot::with(Hungry, game.board());
/// while game.outcome() == Outcome::Playing {
///     let Progress::Move(decision) = pilot.poll(game.board()) else { break };
///     game.step(decision.direction)?;
/// }
/// assert!(game.score() > 5);
/// # Ok::<(), coil_snake::Error>(())
/// ```
pub trait Solver {
    /// What to do on `board`. Only after [`Answer::Pending`] is it asked about that position again.
    fn answer(&mut self, board: &Board) -> Answer;

    /// Shows it the last position, however its game ended.
    fn finish(&mut self, _last: &Board) {}

    /// The built-in solver that this one only holds, as a `Box` does. A pilot then asks that in
    /// place of [`Solver::answer`], and so gets its sentences and its guarantee.
    fn as_builtin(&self) -> Option<&Builtin> {
        None
    }

    /// The same, to play with. Give both or neither.
    fn as_builtin_mut(&mut self) -> Option<&mut Builtin> {
        None
    }
}

impl<S: Solver + ?Sized> Solver for Box<S> {
    fn answer(&mut self, board: &Board) -> Answer {
        (**self).answer(board)
    }

    fn finish(&mut self, last: &Board) {
        (**self).finish(last);
    }

    fn as_builtin(&self) -> Option<&Builtin> {
        (**self).as_builtin()
    }

    fn as_builtin_mut(&mut self) -> Option<&mut Builtin> {
        (**self).as_builtin_mut()
    }
}
