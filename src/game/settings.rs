//! What fixes a game before its first move. Every value here is valid by construction.

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Seed;
use crate::Error;
use crate::phrases::rules::{BAD_FOODS, BAD_SIZE};
use crate::text::{choose, tidy};

/// With a list of moves, these fix a game that has no level, goal or twist. A
/// [`Setup`](super::Setup) adds those.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    pub size: Size,
    pub mode: Mode,
    pub foods: Foods,
    pub seed: Seed,
}

impl Settings {
    /// A classic game with one food.
    pub fn new(size: Size, seed: Seed) -> Self {
        Self {
            size,
            mode: Mode::default(),
            foods: Foods::default(),
            seed,
        }
    }

    pub fn with_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    pub fn with_foods(self, foods: Foods) -> Self {
        Self { foods, ..self }
    }
}

/// Width and height, each 4 to 128. Parses from `30x20`, or `30` for a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    width: u8,
    height: u8,
}

impl Size {
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        if ![width, height].iter().all(|side| (4..=128).contains(side)) {
            return Err(Error::new(&BAD_SIZE, &[&format_args!("{width}x{height}")]));
        }
        Ok(Self {
            width: width as u8,
            height: height as u8,
        })
    }

    pub fn width(self) -> usize {
        self.width.into()
    }

    pub fn height(self) -> usize {
        self.height.into()
    }

    pub fn cells(self) -> usize {
        self.width() * self.height()
    }
}

impl Default for Size {
    fn default() -> Self {
        Self {
            width: 20,
            height: 20,
        }
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let tidied = tidy(text);
        let (width, height) = (tidied.split_once(['x', '×', '*'])).unwrap_or((&tidied, &tidied));
        let size = match (width.trim().parse(), height.trim().parse()) {
            (Ok(width), Ok(height)) => Self::new(width, height).ok(),
            _ => None,
        };
        size.ok_or_else(|| Error::new(&BAD_SIZE, &[&text]))
    }
}

impl Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.width(), self.height())
    }
}

/// What kills the snake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// The edges and the body kill.
    #[default]
    Classic,
    /// Edges join; the body kills.
    Wrap,
    /// Edges join, and the head may cross the body.
    Invincible,
}

impl Mode {
    pub const ALL: &[Self] = &[Self::Classic, Self::Wrap, Self::Invincible];
    const NAMES: [&str; 3] = ["classic", "wrap", "invincible"];

    /// Whether a game in it may have [twists](super::Twists).
    pub fn allows_twists(self) -> bool {
        self != Self::Invincible
    }
}

impl FromStr for Mode {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::ALL[choose("mode", text, &Self::NAMES)?])
    }
}

impl Display for Mode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(Self::NAMES[*self as usize])
    }
}

/// How many foods lie on the board at once: 1 to 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Foods(u8);

impl Foods {
    pub const MAX: usize = 16;
    /// With [portals](super::Twist::Portal), the count is of pairs.
    pub const MAX_PAIRS: usize = Self::MAX / 2;

    pub fn new(count: usize) -> Result<Self, Error> {
        match count {
            1..=Self::MAX => Ok(Self(count as u8)),
            _ => Err(Error::new(&BAD_FOODS, &[&count])),
        }
    }

    pub fn count(self) -> usize {
        self.0.into()
    }
}

impl Default for Foods {
    fn default() -> Self {
        Self(1)
    }
}

impl FromStr for Foods {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let count = tidy(text).parse();
        Self::new(count.map_err(|_| Error::new(&BAD_FOODS, &[&text]))?)
    }
}

impl Display for Foods {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.count().fmt(out)
    }
}
