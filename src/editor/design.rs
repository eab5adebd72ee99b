//! A level as it is kept.

use serde::{Deserialize, Serialize};

use super::drawing::Drawing;
use crate::Error;
use crate::game::{Foods, Level, Mode, Seed, Size};

const FIRST_SIDE: usize = 12;

/// A level in the making. Its settings are as a person typed them, so any of them may be bad.
/// Pages keep these in storage, so no field may change its meaning.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Design {
    pub title: String,
    /// A row of marks a line, without spaces.
    pub drawing: String,
    pub mode: String,
    pub foods: String,
    /// Empty for every open cell.
    pub goal: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[cfg_attr(test, ts(as = "Option<String>", optional))]
    pub twists: String,
    pub seed: String,
}

/// What a person types or chooses beside the board.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Field {
    Title,
    Mode,
    Foods,
    Goal,
    Twists,
    Seed,
}

impl Design {
    pub(super) fn blank(fresh: &Seed) -> Self {
        Self {
            title: String::new(),
            drawing: vec![".".repeat(FIRST_SIDE); FIRST_SIDE].join("\n"),
            mode: Mode::default().to_string(),
            foods: Foods::default().to_string(),
            goal: String::new(),
            twists: String::new(),
            seed: shortened(fresh),
        }
    }

    /// Whether the editor can open it. A fault or a bad setting is no bar, since it is mended there.
    pub fn check(&self) -> Result<(), Error> {
        self.read().map(drop)
    }

    pub(super) fn read(&self) -> Result<Drawing, Error> {
        // Measuring comes first, so that a huge drawing is not read.
        let rows = self.drawing.lines();
        let width = rows.clone().map(|row| row.chars().count()).max();
        Size::new(width.unwrap_or(0), rows.clone().count())?;
        Ok(Drawing::of(&Level::from_rows(rows)?, self.mode.parse()?))
    }

    pub(super) fn draw(&mut self, level: &Level) {
        self.drawing = level.rows().join("\n");
    }

    /// A level always has a seed, so that the solvers' table and a link show the same games.
    pub(super) fn set(&mut self, field: Field, typed: &str, fresh: &Seed) {
        let (place, otherwise) = match field {
            Field::Title => (&mut self.title, String::new()),
            Field::Mode => (&mut self.mode, Mode::default().to_string()),
            Field::Foods => (&mut self.foods, Foods::default().to_string()),
            Field::Goal => (&mut self.goal, String::new()),
            Field::Twists => (&mut self.twists, String::new()),
            Field::Seed => (&mut self.seed, shortened(fresh)),
        };
        *place = match typed.trim() {
            "" => otherwise,
            typed => typed.into(),
        };
    }

    /// Whether it adds nothing to `kept`. A link has no title, so a missing one is no difference.
    pub fn repeats(&self, kept: &Self) -> bool {
        let mut named = self.clone();
        if named.title.is_empty() {
            named.title.clone_from(&kept.title);
        }
        named == *kept
    }

    /// As a level file.
    pub fn text(&self) -> Result<String, Error> {
        let fields = [
            ("title", &self.title),
            ("mode", &self.mode),
            ("foods", &self.foods),
            ("goal", &self.goal),
            ("twists", &self.twists),
            ("seed", &self.seed),
        ];
        let given = fields.iter().filter(|(_, value)| !value.is_empty());
        let lines = given.map(|(name, value)| format!("{name}: {value}\n"));
        Ok(format!(
            "{}\n{}",
            String::from_iter(lines),
            self.read()?.level()
        ))
    }
}

/// Four digits at most, so that a link and a file stay easy to read.
fn shortened(seed: &Seed) -> String {
    (1 + seed.number() % 9999).to_string()
}
