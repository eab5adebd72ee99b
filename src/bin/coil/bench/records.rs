//! The file of `--records`.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use crate::Failure;
use crate::entrant::RunRecord;
use crate::output::write_json;

pub struct Records {
    path: PathBuf,
    /// Made for the first game, so that a bench which cannot start leaves an older file alone.
    file: Option<File>,
}

impl Records {
    pub fn new(path: PathBuf) -> Self {
        Self { path, file: None }
    }

    pub fn add(&mut self, record: &RunRecord) -> Result<(), Failure> {
        let failure = |path: &PathBuf, error| format!("cannot write {}: {error}", path.display());
        Ok((self.write(record)).map_err(|error| failure(&self.path, error))?)
    }

    /// A whole line at a time, so that an interrupted bench leaves whole records.
    fn write(&mut self, record: &RunRecord) -> io::Result<()> {
        let mut line = Vec::new();
        write_json(&mut line, record)?;
        match &mut self.file {
            Some(file) => file.write_all(&line),
            None => self.file.insert(File::create(&self.path)?).write_all(&line),
        }
    }
}
