//! Reads game records, from Coil or from anyone's program, and checks them against the rules.

use std::io::Read;

use coil_snake::replay::{History, UncheckedRecord};
use serde_json::{Deserializer, Value};

use crate::Failure;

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
    let record: UncheckedRecord = serde_path_to_error::deserialize(value)?;
    Ok(record.check()?)
}
