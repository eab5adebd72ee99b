//! `coil link`: turns game records into replay links.

use std::io::{self, BufRead, Write};

use coil_snake::game::{Foods, Settings, Size};
use coil_snake::replay::{History, MAX_BYTES};

use crate::Failure;
use crate::record::{Credit, Record};

#[derive(clap::Args)]
pub struct Args {
    /// The address of the game's page, to put before the #
    #[arg(long, value_name = "URL")]
    base: Option<String>,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();
    let base = args.base.as_deref().unwrap_or_default();
    let base = base.split('#').next().unwrap_or_default().trim();
    let mut input = io::stdin().lock();
    if input.fill_buf()?.starts_with(BYTE_ORDER_MARK) {
        input.consume(BYTE_ORDER_MARK.len());
    }
    let mut records = serde_json::Deserializer::from_reader(input)
        .into_iter()
        .peekable();
    if records.peek().is_none() {
        return Err("no game records on standard input: try coil play --json | coil link".into());
    }
    for (number, record) in (1..).zip(records) {
        let link = (record.map_err(Failure::from))
            .and_then(|record| link(base, &record))
            .map_err(|failure| format!("record {number}: {failure}"))?;
        writeln!(io::stdout(), "{link}")?;
    }
    Ok(())
}

fn link(base: &str, record: &Record) -> Result<String, Failure> {
    let history = replay(record)?;
    check_claims(record, &history)?;
    let link = format!("{base}#{}", history.link());
    if link.len() >= MAX_BYTES {
        return Err("its link is too big: the limit is 16 MB".into());
    }
    Ok(link)
}

fn replay(record: &Record) -> Result<History, Failure> {
    let mut history = History::new(Settings {
        size: Size::new(record.width, record.height)?,
        mode: record.mode.parse()?,
        foods: Foods::new(record.foods)?,
        seed: record.seed.parse()?,
    });
    let (mut start, mut credit) = (0, &record.credit);
    for (index, next) in record.stretches.iter().enumerate() {
        let end = next.start as usize;
        let letters = (record.moves.get(start..end))
            .filter(|_| index > 0 || end == 0)
            .ok_or("stretches must start at 0, in order, and within the moves")?;
        play(&mut history, letters, credit)?;
        (start, credit) = (end, &next.credit);
    }
    play(&mut history, &record.moves[start..], credit)?;
    Ok(history)
}

fn play(history: &mut History, letters: &str, credit: &Credit) -> Result<(), Failure> {
    let name = credit.player.as_deref().unwrap_or("human");
    let effort = credit.effort.as_deref().map(str::parse).transpose()?;
    let bold = credit.bold.unwrap_or_default();
    Ok(history.push_stretch(letters, name, effort.unwrap_or_default(), bold)?)
}

/// A wrong seed or size often still gives legal moves. Only the stated end shows it up.
fn check_claims(record: &Record, history: &History) -> Result<(), Failure> {
    let length = history.game().board().snake().length();
    if ![0, length].contains(&record.length) {
        return Err(format!(
            "it claims length {}, but its moves give {length}",
            record.length
        )
        .into());
    }
    let outcome = history.game().outcome().to_string();
    let claimed = record.outcome.replace("stalled", "playing");
    if !claimed.is_empty() && claimed != outcome {
        return Err(format!(
            "it claims outcome {:?}, but its moves give \"{outcome}\"",
            record.outcome
        )
        .into());
    }
    Ok(())
}
