//! A board as the arena's and the workshop's fields choose it: a shape, a mode, twists and a seed.

use serde::Serialize;

use crate::Error;
use crate::game::{Foods, Level, Mode, Setup, Size, Twists};
use crate::phrases::rules::TWISTS_IN_INVINCIBLE;
use crate::phrases::versus::NO_TWISTS;
use crate::replay::{Link, LinkWriter, pack_level};

/// What a link says of the fields. One that it does not name stays as it is.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardChoice {
    /// The parameters of its size, foods, level and goal. Equal shapes have equal text.
    shape: Option<String>,
    mode: Option<Mode>,
    twists: Option<Twists>,
    seed: Option<String>,
    /// In versus the first rival's name, and for a solo board an empty text.
    rival: Option<String>,
}

impl BoardChoice {
    /// Reads a link as it arrives.
    pub fn read(text: &str) -> Result<Self, Error> {
        let link = Link::parse(text)?;
        // Beside these the fields would drop the twists, and say nothing.
        if link.has_twists() {
            if link.is_versus() {
                return Err(Error::new(&NO_TWISTS, &[]));
            }
            if !link.mode.unwrap_or_default().allows_twists() {
                return Err(Error::new(&TWISTS_IN_INVINCIBLE, &[]));
            }
        }
        let shape = Shape {
            size: link.size,
            foods: link.foods.unwrap_or_default(),
            level: link.level.as_ref(),
            goal: link.goal,
        };
        let shape = Some(shape.params()).filter(|params| !params.is_empty());
        let rival = link.rivals.first().map(|rival| rival.name().into());
        Ok(Self {
            rival: rival.or(shape.is_some().then(String::new)),
            // The mode and the twists that were chosen for another shape may not suit this one.
            mode: link.mode.or(shape.is_some().then(Mode::default)),
            twists: link.twists.or(shape.is_some().then(Twists::default)),
            seed: link.seed.map(|seed| seed.to_string()),
            shape,
        })
    }
}

/// All of a board but its mode, twists and seed.
pub(super) struct Shape<'a> {
    size: Option<Size>,
    foods: Foods,
    level: Option<&'a Level>,
    goal: Option<usize>,
}

impl<'a> From<&'a Setup> for Shape<'a> {
    fn from(setup: &'a Setup) -> Self {
        Self {
            size: Some(setup.settings().size),
            foods: setup.settings().foods,
            level: setup.level(),
            goal: setup.goal(),
        }
    }
}

impl Shape<'_> {
    pub fn add_to(&self, link: LinkWriter) -> LinkWriter {
        let foods = Some(self.foods).filter(|&foods| foods != Foods::default());
        let mut link = link.with_some("size", self.size).with_some("foods", foods);
        if let Some(level) = self.level {
            link = link.with_escaped("level", pack_level(level));
        }
        link.with_some("goal", self.goal)
    }

    pub fn params(&self) -> String {
        self.add_to(LinkWriter::default()).to_string()
    }

    /// Whether it is a size and no more.
    pub fn is_plain(&self) -> bool {
        self.foods == Foods::default() && self.level.is_none() && self.goal.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ladder;
    use crate::replay::{Label, seed_link};

    fn choice(shape: Option<&str>, mode: Option<Mode>, seed: Option<&str>) -> BoardChoice {
        let (shape, seed) = (shape.map(str::to_owned), seed.map(str::to_owned));
        let rival = shape.as_ref().map(|_| String::new());
        BoardChoice {
            twists: shape.as_ref().map(|_| Twists::default()),
            shape,
            mode,
            seed,
            rival,
        }
    }

    #[test]
    fn a_link_changes_only_what_it_names_but_a_shape_brings_a_mode() {
        let read = |text| BoardChoice::read(text).unwrap();
        assert_eq!(read("#seed=A%20b&foods=1"), choice(None, None, Some("A b")));
        assert_eq!(read("#mode=wrap"), choice(None, Some(Mode::Wrap), None));
        let wanted = choice(Some("size=6x6&foods=2&goal=9"), Some(Mode::Classic), None);
        assert_eq!(read("#code=eJw&goal=9&amp;Size=6&foods=2."), wanted);
        assert_eq!(read("#rivals=Easy").rival.as_deref(), Some("easy"));
        assert!(BoardChoice::read("#size=3x900").is_err());
    }

    #[test]
    fn a_level_has_one_shape_in_a_link_and_in_a_race() {
        for rung in ladder::all() {
            let read = BoardChoice::read(&seed_link(rung.setup(), &Label::human())).unwrap();
            assert_eq!(read.shape, Some(Shape::from(rung.setup()).params()));
        }
    }

    #[test]
    fn too_many_pairs_are_left_for_the_game_to_name() {
        assert!(BoardChoice::read("size=10&foods=12&twists=portal").is_ok());
    }

    #[test]
    fn twists_are_refused_beside_a_rival_or_invincible() {
        for link in ["twists=flip&rivals=easy", "twists=flip&mode=invincible"] {
            let refusal = BoardChoice::read(link).unwrap_err();
            assert!(refusal.to_string().contains("has no twists"), "{link}");
        }
    }
}
