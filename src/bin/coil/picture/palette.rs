//! One theme's colours, by the names that the look uses.

use std::collections::HashMap;

use tiny_skia::Color;

use super::look::LOOK;

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Theme {
    #[default]
    Light,
    Dark,
}

pub struct Palette(HashMap<&'static str, Color>);

impl Palette {
    pub fn of(theme: Theme) -> Self {
        let themed = LOOK.themed.iter().map(|(name, colour)| match theme {
            Theme::Light => (name, &colour.light),
            Theme::Dark => (name, &colour.dark),
        });
        let plain = themed.chain(&LOOK.fixed);
        let mut palette = Self(plain.map(|(name, hex)| (&**name, read(hex))).collect());
        for mixed in &LOOK.mixed {
            let colour = palette.mix(&mixed.from, &mixed.to, mixed.share);
            palette.0.insert(&mixed.name, colour);
        }
        palette
    }

    pub fn get(&self, name: &str) -> Color {
        self.0[name]
    }

    /// The body's colour at `share` of its length from the head.
    pub fn shade(&self, share: f64) -> Color {
        let shades = LOOK.body.shades;
        let shade = ((share * shades as f64) as usize).min(shades - 1);
        self.mix("snake", "snake-tail", shade as f32 / (shades - 1) as f32)
    }

    fn mix(&self, from: &str, to: &str, share: f32) -> Color {
        let (from, to) = (self.get(from), self.get(to));
        let [red, green, blue] = [Color::red, Color::green, Color::blue].map(|channel| {
            (255.0 * (channel(&from) + (channel(&to) - channel(&from)) * share)).round() as u8
        });
        Color::from_rgba8(red, green, blue, u8::MAX)
    }
}

/// Reads `#rrggbb` or `#rrggbbaa`.
fn read(hex: &str) -> Color {
    let digits = u32::from_str_radix(&format!("{:f<8}", &hex[1..]), 16);
    let [red, green, blue, alpha] = digits.expect("a colour of the look").to_be_bytes();
    Color::from_rgba8(red, green, blue, alpha)
}
