//! A picture's colours, by the names that the look uses.

use std::collections::BTreeMap;

use super::look::{LOOK, Themed};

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
pub struct Palette(BTreeMap<&'static str, Colour>);

impl Palette {
    pub fn of(theme: Theme) -> Self {
        let pick = |_: &str, themed: &Themed| match theme {
            Theme::Light => Colour::read(&themed.light),
            Theme::Dark => Colour::read(&themed.dark),
        };
        Self::complete(pick).expect("the look's colours are sound")
    }

    /// Asks for each colour that a theme sets, as `#rrggbb` or `#rrggbbaa`. `None` if one is not.
    pub fn read(hex_of: impl Fn(&str) -> Option<String>) -> Option<Self> {
        Self::complete(|name, _| Colour::read(&hex_of(name)?))
    }

    fn complete(pick: impl Fn(&str, &Themed) -> Option<Colour>) -> Option<Self> {
        let mut palette = Self(BTreeMap::new());
        for (name, themed) in &LOOK.themed {
            palette.0.insert(name, pick(name, themed)?);
        }
        for (name, hex) in &LOOK.fixed {
            palette.0.insert(name, Colour::read(hex)?);
        }
        for mixed in &LOOK.mixed {
            let (from, to) = (palette.get(&mixed.from), palette.get(&mixed.to));
            palette.0.insert(&mixed.name, from.mix(to, mixed.share));
        }
        Some(palette)
    }

    pub(super) fn get(&self, name: &str) -> Colour {
        self.0[name]
    }

    /// The body's colour at `share` of its length from the head.
    pub(super) fn shade(&self, share: f64) -> Colour {
        let shades = LOOK.body.shades as f64;
        let shade = (share * shades).floor().min(shades - 1.0);
        (self.get("snake")).mix(self.get("snake-tail"), shade / (shades - 1.0))
    }
}
