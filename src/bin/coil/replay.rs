//! `coil replay`: checks a replay link or a saved game, and prints it.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use coil_snake::replay::{History, Link, MAX_BYTES};

use crate::Failure;
use crate::record::Record;

#[derive(clap::Args)]
pub struct Args {
    /// A replay link in quotes, a .coil file, a file with a link a line, or - for standard input
    #[arg(value_name = "LINK_OR_FILE")]
    source: String,
    /// Print a game record a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let text = read_source(&args.source)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let is_a_list = text.lines().filter(|line| line.contains("moves=")).count() > 1;
    if !is_a_list {
        let link = Link::parse(&text)?;
        return print_game(&link.load()?, link.at, args.json, &mut out);
    }
    for (number, line) in (1..).zip(text.lines()) {
        let on_line = |error| format!("line {number}: {error}");
        let link = Link::parse(line).map_err(on_line)?;
        if !link.is_empty() {
            print_game(&link.load().map_err(on_line)?, link.at, args.json, &mut out)?;
        }
    }
    Ok(())
}

fn read_source(source: &str) -> Result<String, Failure> {
    let input: io::Result<Box<dyn Read>> = match source {
        "-" => Ok(Box::new(io::stdin())),
        _ if source.contains(['=', '%']) && !Path::new(source).exists() => return Ok(source.into()),
        _ => File::open(source).map(|file| Box::new(file) as _),
    };
    let mut bytes = Vec::new();
    (input.and_then(|input| input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)))
        .map_err(|error| format!("cannot read {source}: {error}"))?;
    if bytes.len() > MAX_BYTES {
        return Err(format!("{source} is too big: the limit is 16 MB").into());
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
    for stretch in history.stretches() {
        let name = history.player_name(stretch.start);
        writeln!(out, "from move {}: {name}", stretch.start + 1)?;
    }
    Ok(out.flush()?)
}
