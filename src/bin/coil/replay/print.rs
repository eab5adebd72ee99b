//! What `coil replay` prints of a game.

use std::io::{self, Write};

use coil_snake::Language;
use coil_snake::game::versus::{Cause, Snake};
use coil_snake::game::{Settings, Twists};
use coil_snake::opponent::recall;
use coil_snake::replay::{Credit, History, Record, RoundHistory, RoundRecord};

use crate::Failure;
use crate::import::Recorded;
use crate::output::{summary, write_json};

/// The board is that after `at` moves, or else the last.
pub fn print_game(
    game: &Recorded,
    at: Option<u32>,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    match game {
        Recorded::Solo(history) if json => write_json(out, &Record::of_history(history))?,
        Recorded::Versus(history) if json => write_json(out, &RoundRecord::from(history))?,
        Recorded::Solo(history) => print_solo(history, at, out)?,
        Recorded::Versus(history) => print_round(history, at, out)?,
    }
    Ok(out.flush()?)
}

fn print_solo(history: &History, at: Option<u32>, out: &mut impl Write) -> io::Result<()> {
    let record = Record::of_history(history);
    let shown = history.game_at(at.unwrap_or(u32::MAX));
    if at.is_some() {
        writeln!(out, "after move {}:", shown.moves())?;
    }
    write!(out, "{}", shown.board())?;
    writeln!(out, "{}", summary(&record, history.game().board()))?;
    print_settings(shown.settings(), shown.setup().twists(), out)?;
    for stretch in &record.stretches {
        writeln!(out, "from move {}: {}", stretch.start + 1, stretch.credit)?;
    }
    if history.idle_player().is_some() {
        writeln!(out, "from move 1: {}", record.credit)?;
    }
    Ok(())
}

fn print_round(history: &RoundHistory, at: Option<u32>, out: &mut impl Write) -> io::Result<()> {
    let (shown, end) = (
        history.game_at(at.unwrap_or(u32::MAX)),
        history.game().position(),
    );
    let (shown, settings) = (shown.position(), shown.terms().settings());
    if at.is_some() {
        writeln!(out, "after turn {}:", shown.turns())?;
    }
    write!(out, "{shown}")?;
    for (seat, snake) in shown.living().filter(|_| shown != end) {
        write!(
            out,
            "{seat} has length {} and health {}",
            snake.length(),
            snake.health()
        )?;
        match recall(history, shown, seat) {
            Some(choice) => {
                let (letter, reason) = (
                    choice.direction.letter(),
                    choice.sentence(Language::English),
                );
                writeln!(out, ", and moves {letter}: {reason}")?;
            }
            None => writeln!(out)?,
        }
    }
    let ending = match end.winner() {
        Some(seat) => format!("{} won in seat {seat}", history.players()[seat].name()),
        None if end.is_over() => "drawn".into(),
        None => "playing".into(),
    };
    let (seed, turns) = (settings.seed.as_str().escape_debug(), end.turns());
    let unit = if turns == 1 { "turn" } else { "turns" };
    writeln!(out, "seed {seed}: {ending} after {turns} {unit}")?;
    print_settings(settings, Twists::default(), out)?;
    for (seat, (label, snake)) in history.players().iter().zip(end.snakes()).enumerate() {
        let (player, length) = (Credit::from(label), snake.length());
        writeln!(
            out,
            "seat {seat}: {player}, length {length}, {}",
            fate(snake)
        )?;
    }
    Ok(())
}

fn print_settings(settings: &Settings, twists: Twists, out: &mut impl Write) -> io::Result<()> {
    let Settings {
        size, mode, foods, ..
    } = settings;
    write!(out, "size {size}, mode {mode}, foods {foods}")?;
    match twists.if_any() {
        Some(twists) => writeln!(out, ", twists {twists}"),
        None => writeln!(out),
    }
}

fn fate(snake: &Snake) -> String {
    let how = match snake.out() {
        None => return format!("health {}", snake.health()),
        Some(Cause::Hunger) => "starved",
        Some(Cause::Edge) => "left the board",
        Some(Cause::Itself) => "ran into itself",
        Some(Cause::Body) => "ran into another snake",
        Some(Cause::Head) => "lost a head-on",
    };
    format!("{how} at turn {}", snake.moves())
}
