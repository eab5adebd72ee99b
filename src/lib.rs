//! Snake, with solvers that fill the board and say why they move as they do.
//!
//! ```
//! use coil_snake::game::{Game, Outcome, Settings};
//!
//! let mut game = Game::new(Settings::new("4x4".parse()?, "7".parse()?));
//! for letter in "RR".chars() {
//!     game.step(letter.try_into()?)?;
//! }
//! assert_eq!(game.outcome(), Outcome::Crashed);
//! # Ok::<(), coil_snake::Error>(())
//! ```
//!
//! All but [`internal`] is the API. `CHANGELOG.md` has the upgrade step for each change to it.

pub mod bench;
pub mod game;
pub mod opponent;
pub mod replay;
pub mod solver;

mod bot;
mod daily;
mod editor;
mod error;
mod figure;
mod ladder;
mod options;
mod phrases;
mod picture;
mod profile;
mod runner;
mod session;
mod text;
#[cfg(test)]
mod typescript;

pub use error::Error;
pub use text::Language;

/// What the `coil` command and the site are made of. It is no part of the API: any release may
/// change it.
pub mod internal {
    macro_rules! share {
        ($($name:ident),*) => {$(
            pub mod $name {
                pub use crate::$name::*;
            }
        )*};
    }

    /// The built-in solvers, as a menu lists them.
    pub mod listing {
        pub use crate::solver::listing::SolverEntry;
    }

    /// Knows an export of records among other texts.
    pub mod backup {
        pub use crate::replay::link::is_backup;
    }

    /// Decodes a replay a slice at a time.
    pub mod loader {
        pub use crate::replay::loader::Loader;
    }

    /// Self-play, from which `benches/fit` refits the planner's weights.
    #[cfg(feature = "fit")]
    pub mod training {
        pub use crate::solver::training::*;
    }

    /// The same for `benches/tune` and `benches/hard`, and the opponent `hard`.
    #[cfg(feature = "fit")]
    pub mod sparring {
        pub use crate::opponent::hard::training::*;
    }

    share!(
        bot, daily, editor, figure, ladder, picture, profile, runner, session
    );
}
