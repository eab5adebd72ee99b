//! `coil replay`: checks a replay link or a saved game, and prints it.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use coil_snake::game::Settings;
use coil_snake::replay::link::Link;
use coil_snake::replay::{History, MAX_BYTES, Record};

use crate::Failure;
use crate::import::for_each_game;
use crate::input::read_text;
use crate::output::{write_json, write_summary};

#[derive(clap::Args)]
pub struct Args {
    /// A replay link in quotes, a file of links or game records, or - for standard input
    #[arg(value_name = "LINK_OR_FILE")]
    source: String,
    /// Print a game record a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let text = read_source(&args.source)?;
    let mut out = BufWriter::new(io::stdout().lock());
    if text.contains("\"moves\"") && !text.contains("moves=") {
        let print = |history: &History| print_game(history, None, args.json, &mut out);
        return for_each_game(text.as_bytes(), print);
    }
    // A shell ends a command at the first `&`.
    let lost_its_quotes = text == args.source && (text.ends_with("v=1") || text.ends_with("v=2"));
    let mut links = split_links(&text);
    // A message may give a game's seed link beside its replay.
    let is_seed_link = |text| Link::parse(text).is_ok_and(|link| !link.is_replay());
    if links.len() > 1 && !links.iter().all(|&(_, text)| is_seed_link(text)) {
        links.retain(|&(_, text)| !is_seed_link(text));
    }
    for &(line, text) in &links {
        let (link, history) = load(text).map_err(|error| match links.len() {
            _ if lost_its_quotes => "the link is cut short at its first &: put it in quotes".into(),
            1 => error.to_string(),
            _ => format!("line {line}: {error}"),
        })?;
        print_game(&history, link.at, args.json, &mut out)?;
    }
    Ok(())
}

/// Each link with the number of its first line. A link may be wrapped, so it runs up to the next.
fn split_links(text: &str) -> Vec<(usize, &str)> {
    const OPENINGS: [&str; 6] = ["v=1&", "v=2&", "v%3D1%26", "v%3D2%26", "#v=", "#size="];
    let (mut links, mut start, mut end, mut first_line) = (Vec::new(), 0, 0, None);
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (number, line) in (1..).zip(text.split_inclusive(line_end)) {
        if OPENINGS.iter().any(|opening| line.contains(opening))
            && let Some(first_line) = first_line.replace(number)
        {
            links.push((first_line, &text[start..end]));
            start = end;
        }
        end += line.len();
    }
    links.push((first_line.unwrap_or(1), &text[start..]));
    links
}

fn load(text: &str) -> Result<(Link, History), coil_snake::Error> {
    let link = Link::parse(text)?;
    let history = link.load()?;
    Ok((link, history))
}

fn read_source(source: &str) -> Result<String, Failure> {
    let is_link = source.contains(['=', '%']) || source.contains("://");
    match is_link && !Path::new(source).exists() {
        true => Ok(source.into()),
        false => read_text(source, MAX_BYTES),
    }
}

fn print_game(
    history: &History,
    at: Option<u32>,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let record = Record::of_history(history);
    if json {
        write_json(out, &record)?;
        return Ok(out.flush()?);
    }
    let shown = history.game_at(at.unwrap_or(u32::MAX));
    if at.is_some() {
        writeln!(out, "after move {}:", shown.moves())?;
    }
    write!(out, "{}", shown.board())?;
    write_summary(out, &record, history.game().board())?;
    let Settings {
        size, mode, foods, ..
    } = history.game().settings();
    writeln!(out, "size {size}, mode {mode}, foods {foods}")?;
    for stretch in &record.stretches {
        writeln!(out, "from move {}: {}", stretch.start + 1, stretch.credit)?;
    }
    Ok(out.flush()?)
}
