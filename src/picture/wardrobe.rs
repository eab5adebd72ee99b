//! The looks to choose from for the snake, its fruit and the floor. `wardrobe.js`, beside the file
//! that holds them, says what each field means.

use std::collections::BTreeMap;
use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use serde::Deserialize;

use super::look::{self, Ink, Shape, Themed};
use crate::Error;
use crate::text::choose;

static WARDROBE: LazyLock<Wardrobe> =
    LazyLock::new(|| look::read(include_str!("../../www/draw/wardrobe.json")));

#[derive(Deserialize)]
struct Wardrobe {
    snake: Vec<Garment>,
    fruit: Vec<Garment>,
    floor: Vec<Garment>,
}

#[derive(Deserialize)]
pub struct Garment {
    pub name: String,
    pub stars: usize,
    #[serde(default)]
    colours: BTreeMap<String, Themed>,
    pub(super) pattern: Option<Ink>,
    #[serde(default)]
    pub(super) shapes: Vec<Shape>,
}

/// One garment of each kind. It parses from their names, and is spelt as those that are not the usual.
#[derive(Clone, Copy)]
pub struct Outfit([&'static Garment; 3]);

fn kinds() -> [&'static [Garment]; 3] {
    [&WARDROBE.snake, &WARDROBE.fruit, &WARDROBE.floor]
}

impl Garment {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        kinds().into_iter().flatten()
    }
}

impl Outfit {
    pub(super) fn snake(self) -> &'static Garment {
        self.0[0]
    }

    pub(super) fn fruit(self) -> &'static Garment {
        self.0[1]
    }

    /// An outfit for each seat of a round, by who began in it. A built-in opponent has a snake of its
    /// own, and the first other player wears this one. No two seats wear the same.
    pub(super) fn for_seats(self, characters: &[String]) -> Vec<Self> {
        let cast = &look::LOOK.cast;
        let wearer = characters
            .iter()
            .position(|it| !cast.opponents.contains_key(it));
        let mut worn = Vec::from_iter(wearer.map(|_| &self.snake().name));
        let dress = |(seat, character)| {
            if Some(seat) == wearer {
                return self;
            }
            let mut names = cast
                .opponents
                .get(character)
                .into_iter()
                .chain(&cast.spares);
            let name = names
                .find(|name| !worn.contains(name))
                .expect("there are spares enough");
            worn.push(name);
            let snake = WARDROBE.snake.iter().find(|it| it.name == *name);
            Self([
                snake.expect("the cast is in the wardrobe"),
                self.0[1],
                self.0[2],
            ])
        };
        characters.iter().enumerate().map(dress).collect()
    }

    pub(super) fn colour(self, name: &str) -> Option<&'static Themed> {
        self.0.iter().find_map(|garment| garment.colours.get(name))
    }
}

impl Default for Outfit {
    fn default() -> Self {
        Self(kinds().map(|kind| &kind[0]))
    }
}

impl FromStr for Outfit {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let names: Vec<_> = Garment::all().map(|it| it.name.as_str()).collect();
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        let mut outfit = Self::default();
        for word in words.filter(|word| !word.is_empty()) {
            let name = names[choose("look", word, &names)?];
            for (worn, kind) in outfit.0.iter_mut().zip(kinds()) {
                *worn = kind.iter().find(|it| it.name == name).unwrap_or(worn);
            }
        }
        Ok(outfit)
    }
}

impl Display for Outfit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let pairs = self.0.iter().zip(Self::default().0);
        let chosen = pairs.filter(|(worn, usual)| worn.name != usual.name);
        out.write_str(&Vec::from_iter(chosen.map(|(worn, _)| &*worn.name)).join(","))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_look_is_read_as_typed() {
        let read = |text: &str| text.parse::<Outfit>().map(|outfit| outfit.to_string());
        assert_eq!(read(" Sand，BEE  apple"), Ok("bee,sand".into()));
        assert_eq!(read("bee ink"), Ok("ink".into()));
        assert!(read("bee wasp").unwrap_err().to_string().contains("wasp"));
    }

    #[test]
    fn no_two_seats_wear_the_same_snake() {
        let dressed = |own: &str, characters: [&str; 4]| {
            let outfits = own
                .parse::<Outfit>()
                .unwrap()
                .for_seats(&characters.map(Into::into));
            Vec::from_iter(outfits.iter().map(|it| &*it.snake().name)).join(" ")
        };
        assert_eq!(
            dressed("", ["human", "easy", "medium", "hard"]),
            "sea blossom bee royal"
        );
        assert_eq!(
            dressed("bee", ["medium", "medium", "human", "mine"]),
            "ladybird comet bee blossom"
        );
    }

    #[test]
    fn stars_unlock_enough_of_each_kind_and_take_nothing_away() {
        let locked = kinds().map(|kind| kind.iter().filter(|it| it.stars > 0).count());
        assert_eq!(locked, [8, 6, 4]);
        let free = Garment::all().filter(|it| it.stars == 0);
        assert_eq!(
            Vec::from_iter(free.map(|it| &*it.name)).join(" "),
            "sea green violet ink apple grass sand ice slate"
        );
        let names: BTreeSet<_> = Garment::all().map(|it| &it.name).collect();
        assert_eq!(names.len(), Garment::all().count());
        assert!(Garment::all().all(|it| it.stars <= 3 * crate::ladder::all().len()));
    }
}
