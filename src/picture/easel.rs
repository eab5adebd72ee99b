//! Draws a subject as SVG, at one size and in one palette.

use super::draw::{self, Pen};
use super::{Layout, Palette, Ruler, Subject};
use crate::Language;

/// A picture has three planes. A rasteriser may keep the front one for a whole film, and the back
/// one until a wall grows.
#[derive(Clone, Copy)]
pub enum Plane {
    /// The floor and the walls.
    Back,
    /// The snakes, the food and the thinking view.
    Middle,
    /// The writer's marks and the rim.
    Front,
}

pub struct Easel {
    pub layout: Layout,
    pub palette: Palette,
    pub ruler: Ruler,
}

impl Easel {
    /// The whole picture, with a title for screen readers.
    pub fn draw(&self, subject: &Subject, language: Language) -> String {
        let planes = [Plane::Back, Plane::Middle, Plane::Front];
        self.document(subject, &planes, &subject.describe(language))
    }

    /// One plane, clear where it has nothing.
    pub fn draw_plane(&self, subject: &Subject, plane: Plane) -> String {
        self.document(subject, &[plane], "")
    }

    fn document(&self, subject: &Subject, planes: &[Plane], title: &str) -> String {
        let palettes = self.palette.for_seats(subject.characters().as_deref());
        let mut pen = Pen::new(self.layout, &palettes, title);
        for plane in planes {
            match plane {
                Plane::Back => draw::back(&mut pen, subject.board()),
                Plane::Middle => draw::middle(&mut pen, &subject.moment()),
                Plane::Front => draw::front(&mut pen, subject.annotations(), &self.ruler),
            }
        }
        pen.finish()
    }
}
