//! How fast a game runs. It is no part of the rules, so a record never holds it.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::players::{began_with_a_person, has_had_a_solver};
use super::steering::FLIP_SECONDS;
use super::{Mode, Session};
use crate::Error;
use crate::game::Twist;
use crate::phrases::session::BAD_SPEED;
use crate::replay::{Entry, History};
use crate::text::tidy;

const FIRST_RATE: f64 = 7.0;
const RATE_GAIN: f64 = 0.5;
const MEALS_A_GAIN: usize = 3;
/// About the most at which a practised player can still make two turns in a row.
const TOP_RATE: f64 = 14.0;
const SOLVER_SPEED: Speed = Speed::Fixed(20.0);
/// A round is slower, since there is a rival to watch. It gains as it goes on, so that it ends.
const ROUND_FIRST_RATE: f64 = 5.0;
const TURNS_A_GAIN: u32 = 50;
const ROUND_TOP_RATE: f64 = 9.0;
const OPPONENT_SPEED: Speed = Speed::Fixed(8.0);
const LESSON_SPEED: Speed = Speed::Fixed(5.0);

static DECIMALS: OnceLock<Decimals> = OnceLock::new();

/// How the browser reads and writes a rate.
struct Decimals {
    read: fn(&str) -> f64,
    write: fn(f64) -> String,
}

impl Decimals {
    /// `None` outside the wasm. Inlining lets the compiler drop the code for that case.
    #[inline(always)]
    fn of_browser() -> Option<&'static Self> {
        cfg!(target_family = "wasm").then(|| DECIMALS.get().expect("the wasm's entry names them"))
    }
}

/// How fast a game is asked to run. Parses from moves a second, `max`, `rising` or `turn`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(as = "String"))]
#[serde(try_from = "String", into = "String")]
#[non_exhaustive]
pub enum Speed {
    /// Quicker every few meals, or in versus every 50 turns, up to a cap.
    #[default]
    Rising,
    /// Moves a second.
    Fixed(f64),
    /// As many moves as fit a frame.
    Max,
    /// A move for each key press.
    TurnByTurn,
}

impl Speed {
    /// Names what reads and writes a rate in wasm, where Rust's own code would add much to the
    /// download. `read` gives NaN for text that is no number.
    pub fn convert_decimals_with(read: fn(&str) -> f64, write: fn(f64) -> String) {
        DECIMALS.get_or_init(|| Decimals { read, write });
    }

    /// How long a person takes over these moves at this pace, unless it is turn by turn.
    pub(crate) fn seconds(self, history: &History) -> Option<f64> {
        let meals = history.meals().iter().copied();
        let starts = [0].into_iter().chain(meals.clone());
        let ends = meals.chain([history.game().moves()]);
        let flips = history.game().board().twists().has(Twist::Flip);
        let spans = starts.zip(ends).enumerate().map(|(score, (start, end))| {
            let rate = self.rate(score, true);
            // The beat after a flip takes the place of the next move's own time.
            let beat = match flips && score > 0 && end > start {
                true => (FLIP_SECONDS - 1.0 / rate).max(0.0),
                false => 0.0,
            };
            beat + f64::from(end - start) / rate
        });
        (self != Self::TurnByTurn).then(|| spans.sum())
    }

    /// Moves a second. A person cannot play at `Max`, and turn by turn this only times the slide.
    fn rate(self, score: usize, steered: bool) -> f64 {
        match self {
            Self::Rising => (FIRST_RATE + RATE_GAIN * (score / MEALS_A_GAIN) as f64).min(TOP_RATE),
            Self::Fixed(rate) => rate,
            Self::Max if !steered => f64::INFINITY,
            Self::Max | Self::TurnByTurn => TOP_RATE,
        }
    }
}

/// The value of a number such as `7.5` or `1e3`, and NaN for any other text.
fn decimal(text: &str) -> f64 {
    // A browser would also take `0x10`.
    if text.contains(|letter| !matches!(letter, '0'..='9' | '.' | 'e' | '+' | '-')) {
        f64::NAN
    } else if let Some(decimals) = Decimals::of_browser() {
        (decimals.read)(text)
    } else {
        text.parse().unwrap_or(f64::NAN)
    }
}

impl FromStr for Speed {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match tidy(text).as_str() {
            "rising" => Ok(Self::Rising),
            "max" => Ok(Self::Max),
            "turn" => Ok(Self::TurnByTurn),
            number => match decimal(number) {
                rate @ 0.1..=1e6 => Ok(Self::Fixed(rate)),
                _ => Err(Error::new(&BAD_SPEED, &[&text])),
            },
        }
    }
}

impl Display for Speed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Rising => out.write_str("rising"),
            Self::Fixed(rate) => match Decimals::of_browser() {
                Some(decimals) => out.write_str(&(decimals.write)(*rate)),
                None => rate.fmt(out),
            },
            Self::Max => out.write_str("max"),
            Self::TurnByTurn => out.write_str("turn"),
        }
    }
}

impl TryFrom<String> for Speed {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}

impl From<Speed> for String {
    fn from(speed: Speed) -> Self {
        speed.to_string()
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Speeds {
    /// That of a person at the keys.
    pub pace: Speed,
    /// That of a solver or a replay, once someone has chosen one.
    pub watching: Option<Speed>,
}

impl Speeds {
    /// The speed that a link to the replay of a game with these journals should have.
    pub fn of_replay<'a>(self, mut journals: impl Iterator<Item = &'a [Entry]>) -> Option<Speed> {
        let pace = Some(self.pace).filter(|&pace| pace != Speed::TurnByTurn);
        match journals.find(|journal| began_with_a_person(journal)) {
            Some(journal) if has_had_a_solver(journal) => self.watching.or(pace),
            // A speed for watching may be left from an earlier game.
            Some(_) => pace,
            None => self.watching,
        }
    }

    pub fn watch_at(&mut self, speed: Option<Speed>) {
        self.watching = speed.filter(|&speed| speed != Speed::TurnByTurn);
    }
}

impl Session {
    pub(super) fn ask_speeds(&mut self, speed: Option<Speed>, pace: Option<Speed>) {
        let (own, watching) = match self.began_with_a_person() {
            true => (speed, None),
            false => (None, speed),
        };
        self.preferences.speeds.pace = own.or(pace).unwrap_or_default();
        self.preferences.speeds.watch_at(watching);
    }

    /// The speed of the next move. Unless someone chooses, a person's game is watched at their pace.
    pub(super) fn speed(&self) -> Speed {
        let Speeds { pace, watching } = self.preferences.speeds;
        let seats = self.table.seats();
        let a_person_began = || (0..seats).any(|seat| self.table.mover(seat, 0).is_human());
        match (&self.mode, watching) {
            (Mode::Lesson(_), _) => LESSON_SPEED,
            _ if self.is_steered() => pace,
            _ if seats > 1 && self.is_left_behind() => SOLVER_SPEED,
            (_, Some(chosen)) => chosen,
            _ if !a_person_began() && seats > 1 => OPPONENT_SPEED,
            _ if !a_person_began() => SOLVER_SPEED,
            _ if pace == Speed::TurnByTurn => Speed::Rising,
            _ => pace,
        }
    }

    pub(super) fn rate(&self) -> f64 {
        match self.speed() {
            Speed::Rising if self.table.seats() > 1 => {
                let gains = f64::from(self.table.moves() / TURNS_A_GAIN);
                (ROUND_FIRST_RATE + RATE_GAIN * gains).min(ROUND_TOP_RATE)
            }
            speed => speed.rate(self.table.contender(0).score, self.is_steered()),
        }
    }

    /// The time that a person's own solo game has run. It goes by the pace, so pauses do not count.
    pub(super) fn seconds(&self) -> Option<f64> {
        (self.pace().seconds(self.history()?)).filter(|_| !self.is_assisted())
    }

    pub(super) fn is_turn_by_turn(&self) -> bool {
        self.speed() == Speed::TurnByTurn
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rate_rises_every_three_meals_up_to_its_cap() {
        let rates = [0, 2, 3, 6, 42, 400].map(|score| Speed::Rising.rate(score, true));
        assert_eq!(rates, [7.0, 7.0, 7.5, 8.0, 14.0, 14.0]);
        assert_eq!(Speed::Fixed(5.0).rate(400, true), 5.0);
    }

    #[test]
    fn a_speed_is_read_as_typed() {
        assert_eq!(" MAX ".parse(), Ok(Speed::Max));
        assert_eq!("7.5".parse(), Ok(Speed::Fixed(7.5)));
        assert_eq!(".5".parse(), Ok(Speed::Fixed(0.5)));
        assert_eq!("+1E3".parse(), Ok(Speed::Fixed(1000.0)));
        for text in ["0", "-3", "fast", "NaN", "inf", "1.2.3", ".", "0x10", ""] {
            let message = text.parse::<Speed>().unwrap_err().to_string();
            assert!(
                message.starts_with(&format!("speed \"{text}\"")),
                "{message}"
            );
        }
    }
}
