use std::str::FromStr;

use crate::Error;
use crate::game::{Direction, Level, is_drawn_in, lines_of};
use crate::phrases::levels::BAD_PAR;
use crate::replay::{Label, Link, LinkWriter, seed_link};
use crate::text::{choose, tidy};

const FIELDS: [&str; 8] = [
    "title", "idea", "mode", "foods", "goal", "twists", "seed", "par",
];
/// A comment, which keeps the lines' numbers, and parts two drawings.
const IN_PLACE_OF_A_SETTING: &str = ";";

/// A drawn level, with any of the lines `title:`, `idea:`, `mode:`, `foods:`, `goal:`, `twists:`,
/// `seed:` and `par:` above or below it.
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
        let (mut file, mut drawing) = (Self::default(), Vec::new());
        for line in lines_of(text.trim_start_matches('\u{FEFF}')) {
            match setting_on(line.text) {
                Some((name, value)) => {
                    file.set(&name, value)
                        .map_err(|error| error.on_line(line.number))?;
                    drawing.push(IN_PLACE_OF_A_SETTING);
                }
                None => drawing.push(line.text),
            }
        }
        let is_drawn = |line: &&&str| !line.trim().is_empty() && **line != IN_PLACE_OF_A_SETTING;
        match drawing.iter().filter(is_drawn).collect::<Vec<_>>()[..] {
            // It may be packed.
            [only] => file.game.offer("level", only)?,
            _ => file.game.offer("level", &drawing.join("\n"))?,
        }
        Ok(file)
    }
}

impl LevelFile {
    /// The link that plays a text, if that is meant for a level file.
    pub fn link_of(text: &str) -> Option<Result<String, Error>> {
        Level::check_length(text).ok()?;
        let game = match text.parse::<Self>() {
            // A board that is pasted with its own link is only a picture of that game.
            Ok(_) if text.contains("&moves=") || text.contains("&level=") => return None,
            Ok(file) => file.game,
            Err(error) => {
                let is_no_link = Link::parse(text).is_ok_and(|link| link.is_empty());
                return (is_no_link && is_drawn_in(text)).then_some(Err(error));
            }
        };
        Some(game.setup(0.into()).map(|setup| {
            let link = LinkWriter::from(seed_link(&setup, &Label::human()).as_str());
            link.with_some("seed", game.seed).to_string()
        }))
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        match FIELDS[choose("field", name, &FIELDS)?] {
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

/// The name and the value of a line such as `mode: wrap` or `twists = flip`.
fn setting_on(line: &str) -> Option<(String, &str)> {
    let split_at = |signs: [char; 2]| {
        let (name, value) = line.split_once(signs)?;
        // The command's own sentences, such as `seed 7: won`, have more than a word there.
        Some((tidy(name), value.trim())).filter(|(name, _)| name.chars().all(char::is_alphabetic))
    };
    // Any other such line is a link, or a caption that a stored file may have: `Par = 42`.
    let names_twists = |(name, value): &(String, &str)| {
        matches!(&**name, "twist" | "twists") && !value.contains('=')
    };
    split_at([':', '：']).or_else(|| split_at(['=', '＝']).filter(names_twists))
}

/// `R3` is `RRR`.
fn read_run(run: &str) -> Option<String> {
    let mut rest = run.chars();
    let direction = Direction::try_from(rest.next()?).ok()?;
    let count: u16 = rest.as_str().parse().ok()?;
    Some(direction.letter().to_string().repeat(count.into()))
}
