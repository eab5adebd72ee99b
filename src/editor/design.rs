//! A level as it is kept.

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::game::{Level, Mode, Size};

/// A level in the making. Its settings are as a person typed them, so any of them may be bad.
/// Pages keep these in storage, so no field may change its meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Design {
    pub title: String,
    /// A row of marks a line, without spaces.
    pub drawing: String,
    pub mode: String,
    pub foods: String,
    /// Empty for every open cell.
    pub goal: String,
    pub seed: String,
}

impl Design {
    /// Whether the editor can open it. A fault or a bad setting is no bar, since it is mended there.
    pub fn check(&self) -> Result<(), Error> {
        self.mode.parse::<Mode>()?;
        self.level().map(drop)
    }

    fn level(&self) -> Result<Level, Error> {
        // Measuring comes first, so that a huge drawing is not read.
        let rows = self.drawing.lines();
        let width = rows.clone().map(|row| row.chars().count()).max();
        Size::new(width.unwrap_or(0), rows.clone().count())?;
        Ok(Level::from_rows(rows)?)
    }
}
