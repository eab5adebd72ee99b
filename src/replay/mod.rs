//! Games with their moves, and the links and records that carry them.
//!
//! | To | Use |
//! |---|---|
//! | play a game and keep its moves | [`History`] |
//! | write a link | [`History::link`] for a replay, [`seed_link`] to play afresh, and [`LinkWriter`] to add to either |
//! | read a link, however it arrived | [`Link`] |
//! | write or read a game as JSON | [`Record`], [`UncheckedRecord`] |
//! | do the same for versus | [`RoundHistory`], [`RoundRecord`], [`UncheckedRoundRecord`] |
//!
//! ```
//! use coil_snake::game::{Direction, Settings};
//! use coil_snake::replay::{History, Label, Link, LinkWriter, Record, seed_link};
//!
//! let mut history = History::new(Settings::new("8x8".parse()?, "7".parse()?));
//! history.push(Direction::Up, Label::human())?;
//! history.push(Direction::Left, Label::named("mine")?)?;
//!
//! let params = LinkWriter::from(history.link().as_str()).with("t", 1);
//! let link = Link::parse(&format!("Look (https://example.com/#{params})."))?;
//! assert_eq!(link.at, Some(1));
//! let record = Record::of_history(&link.load()?);
//! assert_eq!(record.game.moves, "UL");
//! assert_eq!(record.credit.to_string(), "mine");
//!
//! let afresh = seed_link(history.game().setup(), &"planner".parse()?);
//! assert_eq!(afresh, "size=8x8&mode=classic&foods=1&seed=7&player=planner");
//! # Ok::<(), coil_snake::Error>(())
//! ```
//!
//! `docs/links.md` lists the parameters, and specifies the format.

mod coder;
mod credit;
mod history;
mod journal;
mod label;
pub(crate) mod link;
pub(crate) mod loader;
mod model;
mod options;
mod payload;
mod range;
mod record;
mod roster;
mod unchecked;
mod versus;

pub use credit::Credit;
pub use history::History;
pub use label::Label;
pub use link::{Link, LinkWriter, is_on, pack_level, read_level, seed_link};
pub use record::{CreditedStretch, GameRecord, Record, RecordOutcome};
pub use roster::Stretch;
pub use unchecked::UncheckedRecord;
pub use versus::{RoundHistory, RoundRecord, Stint, UncheckedRoundRecord};

pub(crate) use journal::{Entry, Journal};
pub(crate) use link::round_seed_link;
pub(crate) use loader::Loader;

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
