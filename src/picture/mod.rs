//! SVG frames and a film's schedule. The command and the page turn them into pixels, each with its
//! own rasteriser.
//!
//! A [`Subject`] is a copy of a game, an [`Easel`] draws the position at which it stands, and a
//! [`Film`] says which positions a GIF shows, and for how long.

mod draw;
mod easel;
mod film;
mod layout;
mod look;
mod palette;
mod poster;
mod subject;
mod svg;
#[cfg(test)]
mod tests;
mod thumbnail;
mod wardrobe;

pub use easel::{Easel, Plane};
pub use film::{Film, Shot};
pub use layout::Layout;
pub use palette::{Palette, Theme};
pub use poster::poster;
pub use subject::Subject;
pub use svg::escape;
pub use thumbnail::{flip_book, thumbnail};
pub use wardrobe::{Garment, Outfit};

/// The family and the weight of the font that a [`Ruler`] measures in.
pub fn label_font() -> (&'static str, u16) {
    (&look::LOOK.font, look::LOOK.label.weight)
}

/// Tells how many times as long as its font's size a label is. Only a rasteriser knows its fonts.
pub type Ruler = Box<dyn Fn(&str) -> f64>;
