//! Reads a file or standard input as text, however an editor or a shell saved it.

use std::fs::File;
use std::io::{self, Read};

use coil_snake::internal::backup::is_backup;
use encoding_rs_io::DecodeReaderBytes;

use crate::Failure;

/// `source` is a path, or `-`. `limit` is a whole number of megabytes.
pub fn read_text(source: &str, limit: usize) -> Result<String, Failure> {
    let (name, input): (_, io::Result<Box<dyn Read>>) = match source {
        "-" => ("the input", Ok(Box::new(io::stdin()))),
        path => (path, File::open(path).map(|file| Box::new(file) as _)),
    };
    let mut bytes = Vec::new();
    (input.map(|input| DecodeReaderBytes::new(input).take(limit as u64 + 1)))
        .and_then(|mut input| input.read_to_end(&mut bytes))
        .map_err(|error| format!("cannot read {name}: {error}"))?;
    let text = String::from_utf8_lossy(&bytes);
    // A copy can leave zeros at the end of a text, but not within it.
    let text = text.trim_end_matches('\0');
    if text.contains('\0') {
        return Err(format!("{name} is not text, so it holds no game").into());
    }
    refuse_backup(name, text)?;
    if bytes.len() > limit {
        return Err(format!("{name} is too big: the limit is {} MB", limit >> 20).into());
    }
    if text.trim().is_empty() {
        return Err(format!("{name} is empty").into());
    }
    Ok(text.to_owned())
}

/// The start of `text` is enough, since an export may be past every limit.
pub fn refuse_backup(name: &str, text: &str) -> Result<(), Failure> {
    if is_backup(text) {
        let advice = "import it on the site's Records page";
        return Err(format!("{name} is a backup of records, not one game: {advice}").into());
    }
    Ok(())
}
