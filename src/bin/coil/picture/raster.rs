//! Paints a picture in pixels.

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, Pixmap, Shader, Stroke, StrokeDash, Transform,
};

use super::draw::Item;
use super::layout::Layout;
use super::lettering;
use crate::Failure;

pub fn blank(layout: Layout) -> Pixmap {
    Pixmap::new(layout.width, layout.height).expect("a layout has room for its rim")
}

/// The error is a label's letter that no font has.
pub fn paint(mut pixmap: Pixmap, items: &[Item]) -> Result<Pixmap, Failure> {
    for item in items {
        match item {
            Item::Fill { path, colour } => fill(&mut pixmap, path, *colour),
            Item::Stroke {
                path,
                colour,
                width,
                dashes,
            } => {
                let stroke = Stroke {
                    width: *width,
                    line_cap: LineCap::Round,
                    line_join: LineJoin::Round,
                    dash: StrokeDash::new(dashes.clone(), 0.0),
                    ..Stroke::default()
                };
                pixmap.stroke_path(path, &solid(*colour), &stroke, Transform::identity(), None);
            }
            Item::Text {
                text,
                start,
                size,
                colour,
                ..
            } => {
                if let Some(path) = lettering::outline(text, *start, *size)? {
                    fill(&mut pixmap, &path, *colour);
                }
            }
        }
    }
    Ok(pixmap)
}

fn fill(pixmap: &mut Pixmap, path: &Path, colour: Color) {
    let paint = solid(colour);
    pixmap.fill_path(path, &paint, FillRule::Winding, Transform::identity(), None);
}

fn solid(colour: Color) -> Paint<'static> {
    Paint {
        shader: Shader::SolidColor(colour),
        ..Paint::default()
    }
}
