//! Reads game records, from Coil or from anyone's program, and checks them against the rules.

use std::io::Read;

use coil_snake::game::{Foods, Settings, Size};
use coil_snake::replay::History;
use serde_json::{Deserializer, Value};

use crate::Failure;
use crate::record::{Credit, Record};

/// Hands over each game as it is read. Records may come a line each, indented, or in an array.
pub fn for_each_game(
    input: impl Read,
    mut handle: impl FnMut(&History) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut count = 0;
    let at_fault = |count: u64, failure: Failure| format!("record {}: {failure}", count + 1);
    for value in Deserializer::from_reader(input).into_iter() {
        let not_json = |error| at_fault(count, format!("cannot read it as JSON: {error}").into());
        let values = match value.map_err(not_json)? {
            Value::Array(values) => values,
            value => vec![value],
        };
        for value in values {
            handle(&check(value).map_err(|failure| at_fault(count, failure))?)?;
            count += 1;
        }
    }
    if count == 0 {
        return Err("no game records in the input: try coil play --json | coil link".into());
    }
    Ok(())
}

fn check(mut value: Value) -> Result<History, Failure> {
    if let Some(seed) = value.get_mut("seed").filter(|seed| seed.is_u64()) {
        *seed = seed.to_string().into();
    }
    let record = serde_path_to_error::deserialize(value)?;
    let history = replay(&record)?;
    check_claims(&record, &history)?;
    Ok(history)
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
            "it claims length {}, but its moves give {length}: check its seed and settings",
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
