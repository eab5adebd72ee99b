//! The contract of `docs/bots.md`: the board that a bot is shown, and how its answer is read.
//! The command and the page differ only in how they carry the two.

mod board;
mod fault;
mod reply;

pub use board::{BotBoard, VersusBoard};
pub use fault::{fault_message, plain, threw, timed_out, too_long, unreadable};
pub use reply::{Reply, one_move, read_moves};

/// The longest answer.
pub const MAX_ANSWER_BYTES: usize = 1 << 20;

/// A longer reason, or the text of an exception, is cut to this many characters.
pub const MAX_TEXT_CHARS: usize = 500;
