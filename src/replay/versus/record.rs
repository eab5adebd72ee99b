//! A round as JSON.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{RoundHistory, Stint};
use crate::Error;
use crate::game::versus::{Cause, Snake, Terms};
use crate::game::{Direction, Foods, Mode, Settings};
use crate::phrases::versus::{BAD_LABELS, BAD_TURN, NO_TWISTS, SEAT_COUNT, WRONG_END};
use crate::replay::Label;

/// The record of `docs/versus.md`. Each list has an entry a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RoundRecord {
    pub width: usize,
    pub height: usize,
    pub mode: Mode,
    pub foods: usize,
    pub seed: String,
    pub players: Vec<String>,
    /// The players with their options, if any has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub labels: Option<Vec<Label>>,
    /// Those who had a seat before its last player, if any changed hands.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Stint>>", optional))]
    pub stints: Vec<Stint>,
    pub moves: Vec<String>,
    pub lengths: Vec<usize>,
    pub out: Vec<Option<Cause>>,
    /// `over` or `playing`.
    #[cfg_attr(test, ts(type = r#""over" | "playing""#))]
    pub outcome: &'static str,
    pub winner: Option<usize>,
}

impl From<&RoundHistory> for RoundRecord {
    fn from(history: &RoundHistory) -> Self {
        let (settings, position) = (history.game.terms().settings(), history.game.position());
        let (players, snakes) = (&history.players, position.snakes());
        let has_options = |label: &Label| label.options().next().is_some();
        let letters = |moves: &Vec<Direction>| moves.iter().map(|way| way.letter()).collect();
        Self {
            width: settings.size.width(),
            height: settings.size.height(),
            mode: settings.mode,
            foods: settings.foods.count(),
            seed: settings.seed.to_string(),
            players: players.iter().map(|label| label.name().into()).collect(),
            labels: players.iter().any(has_options).then(|| players.clone()),
            stints: history.stints.clone(),
            moves: history.moves.iter().map(letters).collect(),
            lengths: snakes.iter().map(Snake::length).collect(),
            out: snakes.iter().map(Snake::out).collect(),
            outcome: if position.is_over() {
                "over"
            } else {
                "playing"
            },
            winner: position.winner(),
        }
    }
}

/// What a [`RoundRecord`] in JSON claims. It need not state its end or its players.
#[derive(Clone, Debug, Deserialize)]
pub struct UncheckedRoundRecord {
    width: usize,
    height: usize,
    mode: String,
    foods: usize,
    seed: String,
    players: Option<Vec<String>>,
    labels: Option<Vec<Label>>,
    #[serde(default)]
    stints: Vec<Stint>,
    moves: Vec<String>,
    #[serde(flatten)]
    claims: serde_json::Map<String, Value>,
}

impl UncheckedRoundRecord {
    /// Plays it under the rules.
    pub fn check(&self) -> Result<RoundHistory, Error> {
        let twists = self.claims.get("twists").unwrap_or(&Value::Null);
        if !twists.is_null() && !twists.as_array().is_some_and(Vec::is_empty) {
            return Err(Error::new(&NO_TWISTS, &[]));
        }
        let settings = Settings {
            size: Terms::read_size(&format!("{}x{}", self.width, self.height))?,
            mode: Terms::read_mode(&self.mode)?,
            foods: Foods::new(self.foods)?,
            seed: self.seed.parse()?,
        };
        let mut history = RoundHistory::new(settings, self.players()?)?;
        let mut seats: Vec<_> = self.moves.iter().map(|it| it.chars().peekable()).collect();
        while seats.iter_mut().any(|letters| letters.peek().is_some()) {
            let (position, mut moves) = (history.game.position(), Vec::new());
            for (seat, (letters, snake)) in seats.iter_mut().zip(position.snakes()).enumerate() {
                moves.push(match letters.next() {
                    Some(letter) if snake.is_living() => letter.try_into()?,
                    None if !snake.is_living() || position.is_over() => snake.heading(),
                    _ => return Err(Error::new(&BAD_TURN, &[&(position.turns() + 1), &seat])),
                });
            }
            history.push(&moves)?;
        }
        self.check_end(&history)?;
        history.with_stints(self.stints.clone())
    }

    fn players(&self) -> Result<Vec<Label>, Error> {
        let seats = self.moves.len();
        let named = |names: &Vec<String>| names.iter().map(|name| Label::named(name)).collect();
        let names: Option<Vec<_>> = self.players.as_ref().map(named).transpose()?;
        if let (Some(names), Some(labels)) = (&names, &self.labels)
            && !names
                .iter()
                .map(Label::name)
                .eq(labels.iter().map(Label::name))
        {
            return Err(Error::new(&BAD_LABELS, &[]));
        }
        match self.labels.clone().or(names) {
            None => Ok(vec![Label::human(); seats]),
            Some(players) if players.len() == seats => Ok(players),
            Some(players) => Err(Error::new(&SEAT_COUNT, &[&players.len(), &seats])),
        }
    }

    /// A wrong seed or size often still gives legal moves. Only the stated end shows it up.
    fn check_end(&self, history: &RoundHistory) -> Result<(), Error> {
        let found = json!(RoundRecord::from(history));
        for field in ["lengths", "out", "outcome", "winner"] {
            if let Some(claim) = self
                .claims
                .get(field)
                .filter(|&claim| *claim != found[field])
            {
                return Err(Error::new(&WRONG_END, &[&field, claim, &found[field]]));
            }
        }
        Ok(())
    }
}
