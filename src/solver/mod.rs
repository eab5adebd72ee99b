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

mod beeline;
mod decision;
mod escape;
mod last_resort;
mod pilot;
mod player;
mod reasons;
mod recovery;
mod route;
mod search;
mod sketch;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tiles;
mod trial;
mod way_out;

pub use decision::Decision;
pub use pilot::Pilot;
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use planner::training;
pub use player::{Effort, Player, Strategy};

pub(crate) use escape::EscapeFinder;
pub(crate) use sketch::{Layer, Sketch};

use crate::game::Board;
use crate::text::Phrase;

/// Declares each solver's module and lists its `KIND`.
macro_rules! solvers {
    ($($name:ident,)*) => {
        $(mod $name;)*
        const KINDS: &[Kind] = &[$($name::KIND),*];
        /// Every player: a person, then each of `KINDS`.
        const NAMES: &[&str] = &["human", $(stringify!($name)),*];
    };
}

// From the simplest to the strongest, which is the order of every menu.
solvers! {
    greedy,
    layered,
    lookahead,
    cycle,
    shortcut,
    loops,
    planner,
}

/// What the rest of Coil knows about a solver.
struct Kind {
    /// Its idea, in a line for a menu.
    summary: Phrase,
    /// Starts it on any position of a `classic` or `wrap` game.
    start: fn(&Board, Strategy) -> Box<dyn Solver>,
}

trait Solver: Fork + Send {
    /// The names of its strategies, most preferred first.
    fn ladder(&self) -> &'static [Phrase];

    /// The next move, which is never a reversal. It is asked once for each position, and its move
    /// is always played before it is asked again. Drawing on `sketch` must not change any move.
    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision;
}

/// Lets a replay viewer keep a solver's state and come back to it.
trait Fork {
    fn fork(&self) -> Box<dyn Solver>;
}

impl<T: Solver + Clone + 'static> Fork for T {
    fn fork(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}
