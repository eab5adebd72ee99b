//! What more than one command prints.

use std::fmt::Display;
use std::io::{self, Write};

use coil_snake::game::Board;
use coil_snake::replay::Record;

pub fn write_json(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(value)?)
}

/// One line for a person. `last` is the board that the record ends on.
pub fn write_summary(out: &mut impl Write, record: &Record, last: &Board) -> io::Result<()> {
    let (game, cells) = (&record.game, last.open_cells());
    let ending: &dyn Display = match record.fault {
        Some(_) => &"faulted",
        None => &game.outcome,
    };
    let goal = game.goal.map(|goal| format!(", goal {goal}"));
    writeln!(
        out,
        "seed {}: {ending} after {} moves, length {} of {cells} ({}%){}",
        game.seed.escape_debug(),
        game.moves.len(),
        game.length,
        game.length * 100 / cells,
        goal.unwrap_or_default(),
    )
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
