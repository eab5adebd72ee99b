//! What more than one command prints.

use std::fmt::Display;
use std::io::{self, Write};

use coil_snake::game::Board;
use coil_snake::replay::Record;

pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}

/// One line for a person. `last` is the board that the record ends on.
pub fn summary(record: &Record, last: &Board) -> String {
    let (game, cells) = (&record.game, last.open_cells());
    let ending: &dyn Display = match record.fault {
        Some(_) => &"faulted",
        None => &game.outcome,
    };
    let goal = game.goal.map(|_| format!(", goal {}", last.goal()));
    format!(
        "seed {}: {ending} after {} moves, length {} of {cells} ({}%){}",
        game.seed.escape_debug(),
        game.moves.len(),
        game.length,
        game.length * 100 / cells,
        goal.unwrap_or_default(),
    )
}

/// The words for a server's missed moves, if it had any.
pub fn describe_misses(count: u64) -> Option<String> {
    let replies = if count == 1 { "reply" } else { "replies" };
    (count > 0).then(|| format!("went straight on after {count} late or unreadable {replies}"))
}

/// Writes a line to standard error, if anything is listening there. It may quote a file or a link,
/// so control characters are spelled out.
pub fn warn(message: impl Display) {
    let mut line = String::new();
    for character in message.to_string().chars() {
        match character.is_control() {
            true => line.extend(character.escape_debug()),
            false => line.push(character),
        }
    }
    line.push('\n');
    io::stderr().write_all(line.as_bytes()).ok();
}
