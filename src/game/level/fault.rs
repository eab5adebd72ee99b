use std::fmt::{self, Debug, Display};

use serde::Serialize;

use crate::phrases::levels;
use crate::text::Phrase;
use crate::{Error, Language};

/// Why a drawing cannot be played, and where. It converts into an [`Error`].
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{error}")]
pub struct LevelFault {
    kind: LevelFaultKind,
    cells: Vec<(usize, usize)>,
    error: Error,
}

/// What is wrong with a drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum LevelFaultKind {
    /// The text holds no row.
    Blank,
    /// The text is past its limit.
    TooBig,
    /// The text holds more than one drawing.
    Several,
    /// A side is not from 4 to 128.
    BadSize,
    UnknownMark,
    RaggedRow,
    /// There are arrows, but no `@`.
    NoHead,
    ExtraHead,
    /// No arrow points to the head, and there is none elsewhere.
    NoBody,
    /// Two arrows point to one cell of the snake.
    Fork,
    /// An arrow does not lead to the head.
    BrokenSnake,
    /// No snake is drawn, and the usual one would start on a wall or on food.
    BlockedStart,
    /// The snake covers every open cell.
    NoRoom,
    ExtraFood,
    WallInInvincible,
    SealedOff,
}

impl LevelFaultKind {
    fn phrase(self) -> &'static Phrase {
        match self {
            Self::Blank => &levels::BLANK,
            Self::TooBig => &levels::TOO_BIG,
            Self::Several => &levels::SEVERAL,
            Self::BadSize => &levels::BAD_SIZE,
            Self::UnknownMark => &levels::UNKNOWN_MARK,
            Self::RaggedRow => &levels::RAGGED_ROW,
            Self::NoHead => &levels::NO_HEAD,
            Self::ExtraHead => &levels::EXTRA_HEAD,
            Self::NoBody => &levels::NO_BODY,
            Self::Fork => &levels::FORK,
            Self::BrokenSnake => &levels::BROKEN_SNAKE,
            Self::BlockedStart => &levels::BLOCKED_START,
            Self::NoRoom => &levels::NO_ROOM,
            Self::ExtraFood => &levels::EXTRA_FOOD,
            Self::WallInInvincible => &levels::WALL_IN_INVINCIBLE,
            Self::SealedOff => &levels::SEALED_OFF,
        }
    }
}

impl LevelFault {
    /// The phrase's values are the row and column of the first cell, if there is one, then `details`.
    pub(super) fn new(
        kind: LevelFaultKind,
        cells: Vec<(usize, usize)>,
        details: &[&dyn Display],
    ) -> Self {
        let place = cells.first().map(|&(x, y)| [y + 1, x + 1]);
        let place = place.iter().flatten().map(|number| number as &dyn Display);
        let values: Vec<_> = place.chain(details.iter().copied()).collect();
        let error = Error::new(kind.phrase(), &values);
        Self { kind, cells, error }
    }

    /// Names the line of its row too, where the two differ. `lines` has one for each row, or none.
    pub(super) fn among(mut self, lines: &[usize]) -> Self {
        if let Some(&(_, y)) = self.cells.first()
            && let Some(&line) = lines.get(y).filter(|&&line| line != y + 1)
        {
            self.error = self.error.on_line(line);
        }
        self
    }

    pub fn kind(&self) -> LevelFaultKind {
        self.kind
    }

    /// The cells at fault as `(x, y)`, from 0. The message names the first by row and column,
    /// from 1. A fault of the whole drawing has none.
    pub fn cells(&self) -> &[(usize, usize)] {
        &self.cells
    }

    /// The message in `language`. `Display` gives it in English.
    pub fn message(&self, language: Language) -> String {
        self.error.message(language)
    }
}

impl Debug for LevelFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Debug::fmt(&self.error, f)
    }
}

impl From<LevelFault> for Error {
    fn from(fault: LevelFault) -> Self {
        fault.error
    }
}
