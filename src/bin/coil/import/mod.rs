//! Reads game records, from Coil or from anyone's program, and checks them against the rules.

mod split;

use std::fmt::Display;
use std::io::Read;

use coil_snake::replay::{History, RoundHistory, UncheckedRecord, UncheckedRoundRecord};
use serde_json::Value;

use crate::Failure;
use crate::input::refuse_backup;
use split::Unreadable;

/// A game of either kind, with its moves.
pub enum Recorded {
    Solo(Box<History>),
    Versus(RoundHistory),
}

impl Recorded {
    /// The parameters of its replay link.
    pub fn link(&self) -> String {
        match self {
            Self::Solo(history) => history.link(),
            Self::Versus(history) => history.link(),
        }
    }
}

/// Hands over each game as it is read.
pub fn for_each_game(
    input: impl Read,
    mut handle: impl FnMut(&Recorded) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut count = 0;
    let read = split::for_each_record(input, |json| {
        let game = check(json).map_err(|cause| refusal(count + 1, json, &cause))?;
        count += 1;
        handle(&game)
    });
    read.map_err(|failure| match failure.downcast_ref::<Unreadable>() {
        Some(unreadable) => refusal(count + 1, &unreadable.start, unreadable),
        None => failure,
    })?;
    if count == 0 {
        return Err("no game records in the input: try coil play --json | coil link".into());
    }
    Ok(())
}

fn check(json: &[u8]) -> Result<Recorded, Failure> {
    let not_json = |error| format!("cannot read it as JSON: {error}");
    let mut value: Value = serde_json::from_slice(json).map_err(not_json)?;
    if let Some(seed) = value.get_mut("seed").filter(|seed| seed.is_u64()) {
        *seed = seed.to_string().into();
    }
    if value["moves"].is_array() {
        let record: UncheckedRoundRecord = serde_path_to_error::deserialize(value)?;
        return Ok(Recorded::Versus(record.check()?));
    }
    let record: UncheckedRecord = serde_path_to_error::deserialize(value)?;
    Ok(Recorded::Solo(record.check()?.into()))
}

fn refusal(number: u64, json: &[u8], cause: &dyn Display) -> Failure {
    let backup = refuse_backup("the input", &String::from_utf8_lossy(json)).err();
    backup.unwrap_or_else(|| format!("record {number}: {cause}").into())
}
