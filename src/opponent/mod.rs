//! The built-in players of [versus](crate::game::versus).
//!
//! An opponent is a function from a position to a move. It keeps nothing between turns and counts
//! its effort in steps, so a position gets the same answer on every machine and however it was
//! reached.
//!
//! ```
//! use coil_snake::game::Settings;
//! use coil_snake::game::versus::{Round, Terms};
//! use coil_snake::opponent::{Effort, Opponent};
//!
//! let players = [Opponent::Hard(Effort::Fast), Opponent::Easy];
//! let mut duel = Round::new(Terms::new(Settings::new("11x11".parse()?, "7".parse()?), 2)?);
//! while !duel.position().is_over() {
//!     let moves = [0, 1].map(|seat| players[seat].choose(duel.position(), seat).direction);
//!     duel.step(&moves)?;
//! }
//! assert_eq!(duel.position().winner(), Some(0));
//! # Ok::<(), coil_snake::Error>(())
//! ```

mod choice;
mod easy;
pub(crate) mod hard;
mod medium;
mod reach;
#[cfg(test)]
mod tests;

pub use choice::{Choice, Proof};
pub use reach::Territory;

use std::str::FromStr;

use crate::Error;
use crate::game::splitmix64;
use crate::game::versus::Position;
use crate::options::EFFORT;
pub use crate::options::Effort;
use crate::phrases::opponent::{SOLO_SOLVER, TRAPPED};
use crate::replay::{Label, RoundHistory};
use crate::solver::Strategy;
use crate::text::choose;
use hard::Engine;

/// Parses from its name, at normal effort.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Opponent {
    /// A beginner: it goes for food, and sees a crash one move ahead.
    Easy,
    /// A good player: it counts its room, and avoids a longer head.
    Medium,
    /// An engine.
    Hard(Effort),
}

impl Opponent {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard(Effort::Normal)];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard(_) => "hard",
        }
    }

    /// The opponent that a link or a record names, or `None` if that is not built in.
    pub fn from_label(label: &Label) -> Option<Self> {
        let opponent = Self::ALL.into_iter().find(|it| it.name() == label.name())?;
        Some(opponent.with_effort(label.value(&EFFORT).parse().ok()?))
    }

    /// Only `hard` heeds it.
    pub fn with_effort(self, effort: Effort) -> Self {
        match self {
            Self::Hard(_) => Self::Hard(effort),
            _ => self,
        }
    }

    /// The move of `seat`. A snake that is out, or that has won, goes straight on.
    pub fn choose(self, position: &Position, seat: usize) -> Choice {
        let snake = &position.snakes()[seat];
        let choice = match self {
            _ if position.is_over() || !snake.is_living() => None,
            Self::Easy => easy::choose(position, seat),
            Self::Medium => medium::choose(position, seat),
            Self::Hard(effort) => Some(
                Engine::on(position.grid(), effort)
                    .think(position, seat)
                    .choice,
            ),
        };
        choice.unwrap_or_else(|| Choice::new(snake.heading(), &TRAPPED, &[]))
    }
}

/// What the built-in opponent in `seat` thought of a position of `history`. `None` for any other
/// player, where no move followed, or where it would now choose another than it made.
pub fn recall(history: &RoundHistory, position: &Position, seat: usize) -> Option<Choice> {
    let made = *history.moves(seat).get(position.turns() as usize)?;
    let choice =
        Opponent::from_label(history.player_at(seat, position.turns()))?.choose(position, seat);
    (choice.direction == made).then_some(choice)
}

impl FromStr for Opponent {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names = Self::ALL.map(Self::name);
        if let Ok(solver) = text.parse::<Strategy>() {
            return Err(Error::new(&SOLO_SOLVER, &[&solver]).listing(&names));
        }
        Ok(Self::ALL[choose("player", text, &names)?])
    }
}

impl From<Opponent> for Label {
    fn from(opponent: Opponent) -> Self {
        let effort = match opponent {
            Opponent::Hard(effort) => effort.name(),
            _ => EFFORT.default,
        };
        Self::named(opponent.name())
            .and_then(|name| name.with_values(&[(EFFORT.name, effort)]))
            .expect("an opponent and its effort have plain names")
    }
}

/// A number that looks random and that the position fixes, for a choice left to chance.
fn whim(position: &Position, seat: usize) -> u64 {
    let heads = position.living().map(|(_, snake)| snake.head());
    let start = splitmix64(seat as u64, position.turns().into());
    (heads.chain(position.foods().iter().copied()))
        .fold(start, |hash, cell| splitmix64(hash, cell.index() as u64))
}
