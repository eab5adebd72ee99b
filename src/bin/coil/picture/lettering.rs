//! Sets labels in the fonts of this computer. Letters stand side by side, from left to right.

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex};

use ab_glyph::{Font, FontRef, OutlineCurve};
use fontdb::{Database, Family, Query, Style, Weight};
use tiny_skia::{Path, PathBuilder, Point, Transform};

use super::look::LOOK;
use crate::Failure;

/// Close to what each system's browser gives a page.
const FAMILIES: [Family; 5] = [
    Family::Name("Segoe UI"),
    Family::Name("Helvetica Neue"),
    Family::Name("Liberation Sans"),
    Family::Name("DejaVu Sans"),
    Family::SansSerif,
];

/// Loaded for the first label.
static FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    fonts
});

/// A letter at size 1, with the left end of its baseline at the origin.
#[derive(Clone)]
struct Glyph {
    outline: Option<Path>,
    advance: f32,
}

/// How long `text` is at size 1. A letter that no font has counts as a square.
pub fn length(text: &str) -> f32 {
    let advance = |letter| glyph(letter).map_or(1.0, |glyph| glyph.advance);
    text.chars().map(advance).sum()
}

pub fn outline(text: &str, start: Point, size: f32) -> Result<Option<Path>, Failure> {
    let mut path = PathBuilder::new();
    let mut place = Transform::from_row(size, 0.0, 0.0, size, start.x, start.y);
    for letter in text.chars() {
        let lacking = || format!("no font here can draw \"{letter}\": install one, or write .svg");
        let glyph = glyph(letter).ok_or_else(lacking)?;
        if let Some(outline) = glyph.outline.and_then(|outline| outline.transform(place)) {
            path.push_path(&outline);
        }
        place = place.pre_translate(glyph.advance, 0.0);
    }
    Ok(path.finish())
}

fn glyph(letter: char) -> Option<Glyph> {
    // A search may open every font, and a film asks again for each frame.
    static FOUND: LazyLock<Mutex<HashMap<char, Option<Glyph>>>> = LazyLock::new(Mutex::default);
    let mut found = FOUND.lock().expect("no search has panicked");
    found.entry(letter).or_insert_with(|| find(letter)).clone()
}

fn find(letter: char) -> Option<Glyph> {
    let weight = LOOK.label.weight;
    let usual = FONTS.query(&Query {
        families: &FAMILIES,
        weight: Weight(weight),
        ..Query::default()
    });
    let mut faces: Vec<_> = FONTS.faces().collect();
    faces.sort_by_key(|face| {
        let is_plain = face.style == Style::Normal && face.post_script_name.contains("Sans");
        let unlike = (!is_plain, face.weight.0.abs_diff(weight));
        (Some(face.id) != usual, unlike, &face.post_script_name)
    });
    let read = |data: &[u8], index| {
        read(
            &FontRef::try_from_slice_and_index(data, index).ok()?,
            letter,
        )
    };
    (faces.iter()).find_map(|face| FONTS.with_face_data(face.id, read)?)
}

/// A font of coloured bitmaps has no outlines, and counts as lacking the letter.
fn read(font: &FontRef, letter: char) -> Option<Glyph> {
    let id = Some(font.glyph_id(letter)).filter(|id| id.0 != 0)?;
    let curves = font.outline(id).map(|outline| outline.curves);
    let curves = curves.or(letter.is_whitespace().then(Vec::new))?;
    let mut path = PathBuilder::new();
    for curve in curves {
        let (OutlineCurve::Line(from, ..)
        | OutlineCurve::Quad(from, ..)
        | OutlineCurve::Cubic(from, ..)) = curve;
        if path.last_point() != Some(Point::from_xy(from.x, from.y)) {
            path.move_to(from.x, from.y);
        }
        match curve {
            OutlineCurve::Line(_, to) => path.line_to(to.x, to.y),
            OutlineCurve::Quad(_, via, to) => path.quad_to(via.x, via.y, to.x, to.y),
            OutlineCurve::Cubic(_, a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
        }
    }
    let unit = font.units_per_em()?.recip();
    let upright = Transform::from_scale(unit, -unit);
    Some(Glyph {
        outline: path.finish().and_then(|path| path.transform(upright)),
        advance: font.h_advance_unscaled(id) * unit,
    })
}
