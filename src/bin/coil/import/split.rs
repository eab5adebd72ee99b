//! Splits a stream of JSON into its records, and never holds more than one of bounded size.

use std::cell::RefCell;
use std::fmt;
use std::io::{self, Read};

use coil_snake::replay::{MAX_BYTES, MAX_MOVES};
use serde::de::{Deserializer as _, IgnoredAny, SeqAccess, Visitor};
use serde_json::Deserializer;

use crate::Failure;

/// A record that is no JSON, or too big.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub struct Unreadable {
    cause: String,
    /// As much of it as was read.
    pub start: Vec<u8>,
}

/// Hands over the JSON of each record. They may come a line each, indented, or in an array. It
/// fails as `handle` does, or with [`Unreadable`].
pub fn for_each_record(
    input: impl Read,
    mut handle: impl FnMut(&[u8]) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let kept = RefCell::<Kept>::default();
    let mut json = Deserializer::from_reader(Tape { input, kept: &kept });
    let mut deliver = || handle(&kept.take().into_record());
    let unreadable = |error: serde_json::Error| Unreadable {
        cause: match error.is_io() {
            true => io::Error::from(error).to_string(),
            false => format!("cannot read it as JSON: {error}"),
        },
        start: kept.take().bytes,
    };
    // Where it is not the end, the first byte of what follows has been read.
    while let Err(more) = json.end() {
        if more.is_io() {
            return Err(unreadable(more).into());
        }
        if kept.borrow().bytes.ends_with(b"[") {
            let mut delivered = Ok(());
            let read = json.deserialize_seq(Elements(|| {
                delivered = deliver();
                delivered.is_ok()
            }));
            delivered?;
            read.map_err(unreadable)?;
        } else {
            json.deserialize_ignored_any(IgnoredAny)
                .map_err(unreadable)?;
            deliver()?;
        }
    }
    Ok(())
}

/// What has been read since the last record.
#[derive(Default)]
struct Kept {
    bytes: Vec<u8>,
    /// How many of the bytes may be moves. A long game has more of those than a file has bytes.
    moves: usize,
}

impl Kept {
    fn add(&mut self, byte: u8) -> io::Result<()> {
        self.bytes.push(byte);
        let is_move = matches!(byte.to_ascii_uppercase(), b'U' | b'D' | b'L' | b'R');
        self.moves += usize::from(is_move && self.moves < MAX_MOVES as usize);
        if self.bytes.len() - self.moves > MAX_BYTES {
            let (millions, megabytes) = (MAX_MOVES / 1_000_000, MAX_BYTES >> 20);
            return Err(io::Error::other(format!(
                "it is too big: the limit is {millions} million moves, and {megabytes} MB besides"
            )));
        }
        Ok(())
    }

    /// Without the punctuation of the arrays before and around it.
    fn into_record(mut self) -> Vec<u8> {
        let is_between = |byte: &&u8| byte.is_ascii_whitespace() || b"[,]".contains(byte);
        self.bytes
            .drain(..self.bytes.iter().take_while(is_between).count());
        self.bytes
    }
}

/// Keeps what the parser reads, which is a byte at a time.
struct Tape<'a, R> {
    input: R,
    kept: &'a RefCell<Kept>,
}

impl<R: Read> Read for Tape<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let (count, mut kept) = (self.input.read(buffer)?, self.kept.borrow_mut());
        buffer[..count]
            .iter()
            .try_for_each(|&byte| kept.add(byte))?;
        Ok(count)
    }
}

/// Passes over an array. After each element it calls the function, which says whether to go on.
struct Elements<F>(F);

impl<'de, F: FnMut() -> bool> Visitor<'de> for Elements<F> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an array")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut elements: A) -> Result<(), A::Error> {
        while elements.next_element::<IgnoredAny>()?.is_some() && self.0() {}
        Ok(())
    }
}
