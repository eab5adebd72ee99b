use std::str::FromStr;

use crate::Error;
use crate::game::{Direction, Level};
use crate::phrases::levels::BAD_PAR;
use crate::replay::Link;
use crate::text::{choose, tidy};

const FIELDS: [&str; 7] = ["title", "idea", "mode", "foods", "goal", "seed", "par"];

/// A drawn level, with any of the lines `title:`, `idea:`, `mode:`, `foods:`, `goal:`, `seed:` and
/// `par:` above or below it.
#[derive(Clone, Debug, Default)]
pub struct LevelFile {
    /// The level, and the settings that the file gives.
    pub game: Link,
    pub title: String,
    pub idea: String,
    /// The moves of a winning game, a letter each.
    pub par: String,
}

impl FromStr for LevelFile {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Level::check_length(text)?;
        let (mut file, mut drawing) = (Self::default(), String::new());
        for line in text
            .trim_start_matches('\u{FEFF}')
            .split_inclusive(['\n', '\r'])
        {
            let field = line
                .split_once([':', '：'])
                .map(|(name, value)| (tidy(name), value.trim()));
            // The command's own sentences, such as `seed 7: won`, have more than a word there.
            match field.filter(|(name, _)| name.chars().all(char::is_alphabetic)) {
                Some((name, value)) => file.set(FIELDS[choose("field", &name, &FIELDS)?], value)?,
                None => drawing.push_str(line),
            }
        }
        file.game.offer("level", &drawing)?;
        Ok(file)
    }
}

impl LevelFile {
    fn set(&mut self, field: &str, value: &str) -> Result<(), Error> {
        match field {
            "title" => self.title = value.into(),
            "idea" => self.idea = value.into(),
            "par" => {
                for run in value.split_whitespace() {
                    let letters =
                        read_run(run).filter(|run| self.par.len() + run.len() <= Level::MAX_BYTES);
                    self.par += &letters.ok_or_else(|| Error::new(&BAD_PAR, &[&run]))?;
                }
            }
            setting => self.game.offer(setting, value)?,
        }
        Ok(())
    }
}

/// `R3` is `RRR`.
fn read_run(run: &str) -> Option<String> {
    let mut rest = run.chars();
    let direction = Direction::try_from(rest.next()?).ok()?;
    let count: u16 = rest.as_str().parse().ok()?;
    Some(direction.letter().to_string().repeat(count.into()))
}
