use std::fmt::{self, Display};
use std::str::FromStr;

use crate::Error;
use crate::phrases::rules::TOO_LONG;

/// Any text up to 200 bytes. It fixes where food falls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed(String);

impl Seed {
    /// The text itself if it is digits that fit 64 bits, otherwise its FNV-1a hash.
    pub fn number(&self) -> u64 {
        match self.0.parse() {
            Ok(number) if !self.0.starts_with('+') => number,
            _ => self.0.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
                (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
            }),
        }
    }

    /// The seed `steps` later in a run of games. Step 0 keeps the text as it was typed.
    pub fn plus(&self, steps: u64) -> Self {
        match steps {
            0 => self.clone(),
            _ => self.number().wrapping_add(steps).into(),
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number.to_string())
    }
}

impl FromStr for Seed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // The rules count the four ASCII separators as space too.
        let is_space = |c: char| c.is_whitespace() || matches!(c, '\x1c'..='\x1f');
        let text = text.trim_matches(is_space);
        if text.len() > 200 {
            return Err(Error::new(&TOO_LONG, &[&text.len()]));
        }
        Ok(Self(text.to_owned()))
    }
}

impl Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}
