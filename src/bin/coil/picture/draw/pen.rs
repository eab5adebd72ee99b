//! Collects what a picture is made of, for the SVG writer and the rasteriser alike.

use tiny_skia::{Color, Path, PathBuilder, Point, Transform};

use super::path::{add_box, add_disc, add_lines};
use crate::picture::layout::Layout;
use crate::picture::look::{Ink, Shape};
use crate::picture::palette::Palette;

/// One thing to paint. Its measures are in pixels.
pub enum Item {
    Fill {
        path: Path,
        colour: Color,
    },
    /// Its ends and corners are round.
    Stroke {
        path: Path,
        colour: Color,
        width: f32,
        dashes: Vec<f32>,
    },
    Text {
        text: String,
        /// The left end of its baseline.
        start: Point,
        size: f32,
        length: f32,
        colour: Color,
    },
}

pub struct Pen<'a> {
    pub layout: Layout,
    pub palette: &'a Palette,
    pub opacity: f32,
    pub items: Vec<Item>,
    to_pixels: Transform,
}

impl<'a> Pen<'a> {
    /// It draws in cells.
    pub fn new(layout: Layout, palette: &'a Palette) -> Self {
        Self {
            layout,
            palette,
            opacity: 1.0,
            items: Vec::new(),
            to_pixels: layout.cells(),
        }
    }

    /// Runs `draw` in the coordinates that `transform` maps to the present ones.
    pub fn within(&mut self, transform: Transform, draw: impl FnOnce(&mut Self)) {
        let outer = self.to_pixels;
        self.to_pixels = outer.pre_concat(transform);
        draw(self);
        self.to_pixels = outer;
    }

    pub fn fill(&mut self, path: &PathBuilder, colour: &str) {
        if let Some((path, colour)) = self.place(path, self.palette.get(colour)) {
            self.items.push(Item::Fill { path, colour });
        }
    }

    pub fn stroke(&mut self, path: &PathBuilder, colour: Color, width: f32, dashes: &[f32]) {
        let (scale, _) = self.to_pixels.get_scale();
        if let Some((path, colour)) = self.place(path, colour) {
            self.items.push(Item::Stroke {
                path,
                colour,
                width: width * scale,
                dashes: dashes.iter().map(|dash| dash * scale).collect(),
            });
        }
    }

    pub fn ink(&mut self, path: &PathBuilder, ink: &Ink) {
        let width = ink.width.max(ink.least_pixels * self.layout.pixel());
        self.stroke(path, self.palette.get(&ink.colour), width, &ink.dashes);
    }

    /// Writes `text`, which is `length` times as long as its `size`.
    pub fn write(&mut self, text: &str, mut start: Point, size: f32, length: f32, colour: &str) {
        let size = size * self.to_pixels.get_scale().0;
        self.to_pixels.map_point(&mut start);
        self.items.push(Item::Text {
            text: text.to_owned(),
            start,
            size,
            length: length * size,
            colour: self.palette.get(colour),
        });
    }

    /// Draws `shapes` at each of `places`.
    pub fn stamp(&mut self, shapes: &[Shape], places: &[Point]) {
        for shape in shapes {
            let mut path = PathBuilder::new();
            for &place in places {
                add_lines(&mut path, place, &shape.lines);
                for &[x, y, wide, tall, tilt] in &shape.discs {
                    add_disc(&mut path, place + Point::from_xy(x, y), [wide, tall], tilt);
                }
                for &[x, y, width, height, rounding] in &shape.boxes {
                    let sides = [place.x + x, place.y + y, width, height];
                    add_box(&mut path, sides, [rounding; 4]);
                }
            }
            if let Some(colour) = &shape.fill {
                self.fill(&path, colour);
            }
            for ink in &shape.inks {
                self.ink(&path, ink);
            }
        }
    }

    fn place(&self, path: &PathBuilder, mut colour: Color) -> Option<(Path, Color)> {
        colour.apply_opacity(self.opacity);
        Some((path.clone().finish()?.transform(self.to_pixels)?, colour))
    }
}
