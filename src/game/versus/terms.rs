use std::ops::RangeInclusive;

use crate::Error;
use crate::game::{Mode, Settings, Size};
use crate::phrases::versus::{BAD_MODE, BAD_SEATS, BAD_SIZE};

const SIDES: RangeInclusive<usize> = 7..=32;
const MODES: [Mode; 2] = [Mode::Classic, Mode::Wrap];

/// All that fixes a round before its first turn. It is valid by construction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    settings: Settings,
    seats: usize,
}

impl Terms {
    pub const MAX_SEATS: usize = 4;
    /// The version of these rules, and of a round's link.
    pub const VERSION: u32 = 3;

    /// Each side is 7 to 32, the mode `classic` or `wrap`, and there are 2 to 4 seats.
    pub fn new(settings: Settings, seats: usize) -> Result<Self, Error> {
        if !fits(settings.size) {
            return Err(Error::new(&BAD_SIZE, &[&settings.size]));
        }
        if !MODES.contains(&settings.mode) {
            return Err(Error::new(&BAD_MODE, &[&settings.mode]));
        }
        if !(2..=Self::MAX_SEATS).contains(&seats) {
            return Err(Error::new(&BAD_SEATS, &[&seats]));
        }
        Ok(Self { settings, seats })
    }

    /// That of a round which names none.
    pub fn usual_size() -> Size {
        Size::new(11, 11).expect("it is in range")
    }

    /// Reads a size as [`Size`] does, with an error that gives the limits of versus.
    pub fn read_size(text: &str) -> Result<Size, Error> {
        let size = text.parse().ok().filter(|&size| fits(size));
        size.ok_or_else(|| Error::new(&BAD_SIZE, &[&text]))
    }

    /// The same for a mode.
    pub fn read_mode(text: &str) -> Result<Mode, Error> {
        let mode = text.parse().ok().filter(|mode| MODES.contains(mode));
        mode.ok_or_else(|| Error::new(&BAD_MODE, &[&text]))
    }

    /// Its `foods` is the least that lie on the board.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn seats(&self) -> usize {
        self.seats
    }
}

fn fits(size: Size) -> bool {
    SIDES.contains(&size.width()) && SIDES.contains(&size.height())
}
