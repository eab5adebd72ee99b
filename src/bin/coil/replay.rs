//! `coil replay`: checks a replay link or a saved game, and prints it.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use coil_snake::replay::{History, Link, MAX_BYTES};
use encoding_rs_io::DecodeReaderBytes;

use crate::Failure;
use crate::import::for_each_game;
use crate::record::Record;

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
    let lost_its_quotes = text == args.source && text.ends_with("v=1");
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
    const OPENINGS: [&str; 4] = ["v=1&", "v%3D1%26", "#v=", "#size="];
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
    let input: io::Result<Box<dyn Read>> = match source {
        "-" => Ok(Box::new(io::stdin())),
        _ if (source.contains(['=', '%']) || source.contains("://"))
            && !Path::new(source).exists() =>
        {
            return Ok(source.into());
        }
        _ => File::open(source).map(|file| Box::new(file) as _),
    };
    let source = if source == "-" { "the input" } else { source };
    let mut bytes = Vec::new();
    (input.map(|input| DecodeReaderBytes::new(input).take(MAX_BYTES as u64 + 1)))
        .and_then(|mut input| input.read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {source}: {error}"))?;
    if bytes.len() > MAX_BYTES {
        return Err(format!("{source} is too big: the limit is 16 MB").into());
    }
    if bytes.trim_ascii().is_empty() {
        return Err(format!("{source} is empty").into());
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

fn print_game(
    history: &History,
    at: Option<u32>,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let record = Record::of_history(history);
    if json {
        record.write_json(out)?;
        return Ok(out.flush()?);
    }
    let shown = history.game_at(at.unwrap_or(u32::MAX));
    if at.is_some() {
        writeln!(out, "after move {}:", shown.moves())?;
    }
    write!(out, "{}", shown.board())?;
    record.write_summary(out)?;
    let (size, mode, foods) = (history.game().settings().size, record.mode, record.foods);
    writeln!(out, "size {size}, mode {mode}, foods {foods}")?;
    for stretch in &record.stretches {
        writeln!(out, "from move {}: {}", stretch.start + 1, stretch.credit)?;
    }
    Ok(out.flush()?)
}
