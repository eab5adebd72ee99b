//! Twists: four changes to a solo game, in any mix. Each has a file, which `Board::play` calls.

pub(super) mod flip;
pub(super) mod portal;
pub(super) mod walls;
pub(super) mod wings;

use std::fmt::{self, Display};
use std::str::FromStr;

use serde::{Serialize, Serializer};

use crate::Error;
use crate::text::{choose, tidy};

const NAMES: [&str; 4] = ["portal", "flip", "walls", "wings"];

/// One change to the rules of a solo game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Twist {
    /// Food comes in pairs. The head that would enter one lands on the other.
    Portal,
    /// After each meal the head and the tail swap.
    Flip,
    /// Every second meal leaves a new wall.
    Walls,
    /// Food flies.
    Wings,
}

impl Twist {
    /// In the order in which they are written.
    pub const ALL: &[Self] = &[Self::Portal, Self::Flip, Self::Walls, Self::Wings];

    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }
}

impl FromStr for Twist {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::ALL[choose("twist", text, &NAMES)?])
    }
}

/// A mix of twists. It parses from their names in any order, or from `none`, and is spelt with
/// commas. In JSON it is a list.
///
/// ```
/// use coil_snake::game::{Twist, Twists};
///
/// let twists: Twists = "Wings, portal".parse()?;
/// assert!(twists.has(Twist::Portal));
/// assert_eq!(twists.to_string(), "portal,wings");
/// # Ok::<(), coil_snake::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Twists(#[cfg_attr(test, ts(as = "Vec<Twist>"))] u8);

impl Twists {
    /// The version of these rules, and of such a game's link.
    pub const VERSION: u32 = 4;

    /// Every mix that has a twist.
    pub fn mixes() -> impl Iterator<Item = Self> {
        (1..1 << NAMES.len()).map(Self)
    }

    #[inline(always)]
    pub fn has(self, twist: Twist) -> bool {
        self.0 & 1 << twist as u8 != 0
    }

    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// `None` in place of the empty mix.
    pub fn if_any(self) -> Option<Self> {
        (!self.is_empty()).then_some(self)
    }

    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.iter().copied().filter(move |&it| self.has(it))
    }
}

impl FromStr for Twists {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (text, mut bits) = (tidy(text), 0);
        let names = text.split(|it: char| it.is_whitespace() || matches!(it, ',' | '+' | '、'));
        for name in names.filter(|name| !name.is_empty() && text != "none") {
            bits |= 1 << name.parse::<Twist>()? as u8;
        }
        Ok(Self(bits))
    }
}

impl Display for Twists {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Vec::from_iter(self.iter().map(Twist::name)).join(","))
    }
}

impl Serialize for Twists {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Vec::from_iter(self.iter().map(Twist::name)).serialize(serializer)
    }
}

#[cfg(test)]
mod tests;
