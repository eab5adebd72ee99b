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
//! What these pages show is stable. Items hidden from them serve the `coil` command and the
//! web page, and may change.

pub mod bench;
#[doc(hidden)]
pub mod bot;
#[doc(hidden)]
pub mod daily;
#[doc(hidden)]
pub mod editor;
mod error;
#[doc(hidden)]
pub mod figure;
pub mod game;
#[doc(hidden)]
pub mod ladder;
mod phrases;
#[doc(hidden)]
pub mod replay;
pub mod session;
pub mod solver;
mod text;

pub use error::Error;
pub use text::Language;
