//! The picture that stands in a page until the element draws the same.

use super::{Easel, Layout, Outfit, Palette, Ruler, Subject, Theme};
use crate::Language;

/// An SVG of one line, to put inline with `slot="poster"`. It is light, unless its colour scheme is dark.
pub fn poster(
    subject: &Subject,
    width: u32,
    outfit: Outfit,
    ruler: Ruler,
    language: Language,
) -> String {
    let mut easel = Easel {
        layout: Layout::bare(subject.grid(), width),
        palette: Palette::of(Theme::Light, outfit),
        ruler,
    };
    let light = easel.draw(subject, language);
    easel.palette = Palette::of(Theme::Dark, outfit);
    let dark = easel.draw(subject, language);
    let svg = String::from_iter(light.lines().zip(dark.lines()).map(in_both_themes));
    let start = r#"<svg slot="poster" preserveAspectRatio="xMidYMin" style="display:block;width:100%;height:auto;max-height:100%""#;
    // The floor reaches past the picture's edge, and an inner `svg` clips it in a box of any shape.
    (svg.replacen("<svg", start, 1)
        .replacen("<g ", "<svg><g ", 1))
        + "</svg>"
}

/// A shape's line keeps its light colours, for a reader that does not know `light-dark()`.
fn in_both_themes((light, dark): (&str, &str)) -> String {
    let colour = |line: &str, name| {
        let (_, rest) = line.split_once(&format!(" {name}=\"#"))?;
        Some(format!("#{}", rest.get(..6)?))
    };
    let rule = |name| {
        let (light, dark) = (colour(light, name)?, colour(dark, name)?);
        (light != dark).then(|| format!("{name}:light-dark({light},{dark})"))
    };
    match Vec::from_iter(["fill", "stroke"].into_iter().filter_map(rule)).join(";") {
        style if style.is_empty() => light.into(),
        style => light.replacen(' ', &format!(" style=\"{style}\" "), 1),
    }
}
