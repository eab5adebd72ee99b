//! How fast a game runs. It is no part of the rules, so a record never holds it.

use std::str::FromStr;

use crate::Error;
use crate::phrases::session::BAD_SPEED;
use crate::text::{cut, tidy};

const FIRST_RATE: f64 = 7.0;
const RATE_GAIN: f64 = 0.5;
const MEALS_A_GAIN: usize = 3;
/// About the most at which a practised player can still make two turns in a row.
const TOP_RATE: f64 = 14.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Pace {
    /// Quicker every few meals, up to a cap.
    #[default]
    Rising,
    /// Moves a second.
    Fixed(f64),
    /// As many moves as fit a frame.
    Max,
    /// A move for each key press.
    Turn,
}

impl Pace {
    /// Moves a second. A person cannot play at `Max`, and under `Turn` this only times the slide.
    pub(super) fn rate(self, score: usize, steered: bool) -> f64 {
        match self {
            Self::Rising => (FIRST_RATE + RATE_GAIN * (score / MEALS_A_GAIN) as f64).min(TOP_RATE),
            Self::Fixed(rate) => rate,
            Self::Max if !steered => f64::INFINITY,
            Self::Max | Self::Turn => TOP_RATE,
        }
    }
}

impl FromStr for Pace {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match tidy(text).as_str() {
            "rising" => Ok(Self::Rising),
            "max" => Ok(Self::Max),
            "turn" => Ok(Self::Turn),
            number => (decimal(number).filter(|rate| (0.1..=1e6).contains(rate)))
                .map(Self::Fixed)
                .ok_or_else(|| Error::new(&BAD_SPEED, &[&text])),
        }
    }
}

/// Reads `7` or `7.5`. The standard float parser would add 12 kB to the gzipped wasm.
fn decimal(text: &str) -> Option<f64> {
    let (whole, fraction) = cut(text, ".");
    let fraction = fraction.unwrap_or_default();
    let digits: u64 = (whole.to_owned() + fraction).parse().ok()?;
    Some(digits as f64 / 10u64.checked_pow(fraction.len() as u32)? as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pace_rises_every_three_meals_up_to_its_cap() {
        let rates = [0, 2, 3, 6, 42, 400].map(|score| Pace::Rising.rate(score, true));
        assert_eq!(rates, [7.0, 7.0, 7.5, 8.0, 14.0, 14.0]);
        assert_eq!(Pace::Fixed(5.0).rate(400, true), 5.0);
    }

    #[test]
    fn a_speed_is_read_as_typed() {
        assert_eq!(" MAX ".parse(), Ok(Pace::Max));
        assert_eq!("7.5".parse(), Ok(Pace::Fixed(7.5)));
        assert_eq!(".5".parse(), Ok(Pace::Fixed(0.5)));
        for text in ["0", "-3", "fast", "NaN", "1.2.3", "."] {
            let message = text.parse::<Pace>().unwrap_err().to_string();
            assert!(
                message.starts_with(&format!("speed \"{text}\"")),
                "{message}"
            );
        }
    }
}
