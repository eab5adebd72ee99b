//! A record that is read in, from Coil or from anyone's program.

use serde::Deserialize;

use super::{Credit, CreditedStretch, History, RecordOutcome};
use crate::Error;
use crate::game::{Foods, Level, Outcome, Settings, Setup, Size};
use crate::phrases::levels::OTHER_SIZE;
use crate::phrases::records::{BAD_STRETCHES, WRONG_LENGTH, WRONG_OUTCOME};

/// What a [`Record`](super::Record) in JSON claims. It need not state its end or its players.
#[derive(Clone, Debug, Deserialize)]
pub struct UncheckedRecord {
    width: usize,
    height: usize,
    mode: String,
    foods: usize,
    seed: String,
    level: Option<Vec<String>>,
    goal: Option<usize>,
    twists: Option<Vec<String>>,
    moves: String,
    #[serde(default)]
    length: usize,
    #[serde(default)]
    outcome: String,
    #[serde(flatten)]
    credit: Credit,
    #[serde(default)]
    stretches: Vec<CreditedStretch>,
}

impl UncheckedRecord {
    /// Plays it under the rules.
    pub fn check(&self) -> Result<History, Error> {
        let mut history = History::new(self.setup()?);
        let (mut start, mut credit) = (0, &self.credit);
        for (index, next) in self.stretches.iter().enumerate() {
            let end = next.start as usize;
            let letters = (self.moves.get(start..end))
                .filter(|_| index > 0 || end == 0)
                .ok_or_else(|| Error::new(&BAD_STRETCHES, &[]))?;
            history.push_letters(letters, &credit.label()?)?;
            (start, credit) = (end, &next.credit);
        }
        history.push_letters(&self.moves[start..], &credit.label()?)?;
        self.check_end(&history)?;
        Ok(history)
    }

    fn setup(&self) -> Result<Setup, Error> {
        let settings = Settings {
            size: Size::new(self.width, self.height)?,
            mode: self.mode.parse()?,
            foods: Foods::new(self.foods)?,
            seed: self.seed.parse()?,
        };
        let rows = self.level.iter().flatten().map(String::as_str);
        let level = (self.level.is_some().then(|| Level::from_rows(rows))).transpose()?;
        if let Some(level) = level.as_ref().filter(|level| level.size() != settings.size) {
            return Err(Error::new(&OTHER_SIZE, &[&level.size(), &settings.size]));
        }
        let twists = self.twists.as_deref().unwrap_or_default().join(",");
        Setup::new(settings, level, self.goal)?.with_twists(twists.parse()?)
    }

    /// A wrong seed or size often still gives legal moves. Only the stated end shows it up.
    fn check_end(&self, history: &History) -> Result<(), Error> {
        let length = history.game().board().snake().length();
        if ![0, length].contains(&self.length) {
            return Err(Error::new(&WRONG_LENGTH, &[&self.length, &length]));
        }
        let (claimed, outcome) = (&self.outcome, history.game().outcome());
        let is_stall =
            outcome == Outcome::Playing && *claimed == RecordOutcome::Stalled.to_string();
        if !claimed.is_empty() && *claimed != outcome.to_string() && !is_stall {
            return Err(Error::new(
                &WRONG_OUTCOME,
                &[&claimed.escape_debug(), &outcome],
            ));
        }
        Ok(())
    }
}
