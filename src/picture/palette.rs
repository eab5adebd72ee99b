//! A picture's colours, by the names that the look uses, and the outfit that they go with.

use std::collections::BTreeMap;

use super::Outfit;
use super::look::LOOK;

#[derive(Clone, Copy, Default)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

/// Red, green, blue and alpha.
#[derive(Clone, Copy)]
pub(super) struct Colour(pub [u8; 4]);

impl Colour {
    /// Reads `#rrggbb` or `#rrggbbaa`.
    fn read(hex: &str) -> Option<Self> {
        let digits = format!("{:f<8}", hex.strip_prefix('#')?);
        Some(Self(u32::from_str_radix(&digits, 16).ok()?.to_be_bytes()))
    }

    /// It keeps its own alpha.
    fn mix(self, other: Self, share: f64) -> Self {
        let mut channels = self.0;
        for (own, other) in channels[..3].iter_mut().zip(other.0.map(f64::from)) {
            *own = (f64::from(*own) + (other - f64::from(*own)) * share).round() as u8;
        }
        Self(channels)
    }
}

#[derive(Clone)]
pub struct Palette {
    colours: BTreeMap<&'static str, Colour>,
    theme: Theme,
    pub(super) outfit: Outfit,
}

impl Palette {
    pub fn of(theme: Theme, outfit: Outfit) -> Self {
        let read = |hex: &str| Colour::read(hex).expect("the look's colours are sound");
        let mut colours = BTreeMap::<&str, Colour>::new();
        for (name, usual) in &LOOK.themed {
            let themed = outfit.colour(name).unwrap_or(usual);
            let hex = match theme {
                Theme::Light => &themed.light,
                Theme::Dark => &themed.dark,
            };
            colours.insert(name, read(hex));
        }
        for (name, hex) in &LOOK.fixed {
            colours.insert(name, read(hex));
        }
        for mixed in &LOOK.mixed {
            let (from, to) = (colours[&*mixed.from], colours[&*mixed.to]);
            colours.insert(&mixed.name, from.mix(to, mixed.share));
        }
        Self {
            colours,
            theme,
            outfit,
        }
    }

    /// A palette a seat. A solo game has no `characters`.
    pub(super) fn for_seats(&self, characters: Option<&[String]>) -> Vec<Self> {
        let outfits =
            characters.map_or_else(|| vec![self.outfit], |all| self.outfit.for_seats(all));
        outfits
            .into_iter()
            .map(|outfit| Self::of(self.theme, outfit))
            .collect()
    }

    pub(super) fn get(&self, name: &str) -> Colour {
        self.colours[name]
    }

    /// The body's colour at `share` of its length from the head.
    pub(super) fn shade(&self, share: f64) -> Colour {
        let shades = LOOK.body.shades as f64;
        let shade = (share * shades).floor().min(shades - 1.0);
        (self.get("snake")).mix(self.get("snake-tail"), shade / (shades - 1.0))
    }
}
