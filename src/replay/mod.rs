//! A game's history and the links that carry it, as `docs/links.md` specifies them.
//!
//! ```
//! use coil_snake::game::{Direction, Settings};
//! use coil_snake::replay::{History, Link};
//! use coil_snake::solver::Player;
//!
//! let mut history = History::new(Settings::new("8x8".parse()?, "7".parse()?));
//! history.push(Direction::Up, Player::Human)?;
//! let link = Link::parse(&format!("(https://example.com/#{}).", history.link()))?;
//! assert_eq!(link.load()?.letters(), "U");
//! # Ok::<(), coil_snake::Error>(())
//! ```

mod coder;
mod credit;
mod history;
mod journal;
mod label;
mod link;
mod loader;
mod model;
mod range;
mod record;
mod roster;
mod unchecked;

pub use credit::Credit;
pub use history::History;
pub use journal::Entry;
pub use label::Label;
pub use link::{Link, LinkWriter, pack_level, read_level, seed_link};
pub use loader::Loader;
pub use record::{CreditedStretch, GameRecord, Record, RecordOutcome};
pub use roster::Stretch;
pub use unchecked::UncheckedRecord;

use crate::Error;
use crate::phrases::links::{DAMAGED, TOO_MANY_MOVES};

/// The most moves that a history or a link holds.
pub const MAX_MOVES: u32 = 100_000_000;

/// The longest link or saved file.
pub const MAX_BYTES: usize = 16 << 20;

fn too_many_moves() -> Error {
    Error::new(&TOO_MANY_MOVES, &[])
}

fn damaged() -> Error {
    Error::new(&DAMAGED, &[])
}
