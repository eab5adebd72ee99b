//! Turns the library's SVG into pixels, with `resvg`.

use coil_snake::internal::picture::{self, Easel, Film, Layout, Plane, Subject};
use indicatif::ProgressBar;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::layout::PositionedGlyph;
use resvg::usvg::{GlyphId, Group, Node, Options, Resolvers, Tree};

use super::fonts::FONTS;
use super::reel::Reel;
use crate::Failure;

/// The steps of the progress bar.
const STEPS: f64 = 100.0;
/// What a font gives for a letter that it lacks.
const MISSING: GlyphId = GlyphId(0);

pub fn png(subject: &Subject, easel: &Easel) -> Result<Vec<u8>, Failure> {
    let mut pixmap = back(subject, easel);
    let front = lettered(subject, easel, Plane::Front)?;
    complete(&mut pixmap, subject, easel, &front)?;
    Ok(pixmap.encode_png()?)
}

/// A film up to where `subject` stands. It lasts `seconds` at most.
pub fn gif(subject: &mut Subject, easel: &Easel, seconds: f64) -> Result<Vec<u8>, Failure> {
    let Some(mut film) = Film::plan(subject, 0, easel.layout, seconds) else {
        let to = subject.moves();
        return Err(format!("a GIF needs moves, and the game has none after move {to}").into());
    };
    // Walls are slow to paint and labels are slow to set, so neither is done for each frame.
    let (mut ground, mut open_cells) = (back(subject, easel), subject.open_cells());
    let front = lettered(subject, easel, Plane::Front)?;
    let (mut reel, progress) = (Reel::new(easel.layout)?, ProgressBar::new(STEPS as u64));
    while let Some(shot) = film.next_shot(reel.bytes()) {
        subject.go_to(shot.position);
        subject.settle(&|| true);
        if subject.open_cells() != open_cells {
            (ground, open_cells) = (back(subject, easel), subject.open_cells());
        }
        let mut frame = ground.clone();
        complete(&mut frame, subject, easel, &front)?;
        reel.add(frame, shot.millis)?;
        progress.set_position((STEPS * film.progress()) as u64);
    }
    progress.finish_and_clear();
    Ok(reel.finish()?)
}

/// How many times as long as its size a label is. With no font at all, a letter counts as a square.
pub fn measure(label: &str) -> f64 {
    const SIZE: f32 = 100.0;
    let ((family, weight), text) = (picture::label_font(), picture::escape(label));
    let font = format!(
        r#"font-family="{family}" font-weight="{weight}" font-size="{SIZE}" xml:space="preserve""#
    );
    let svg =
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg"><text {font}>{text}</text></svg>"#);
    match parse(&svg).root().children() {
        [Node::Text(text)] => (text.bounding_box().width() / SIZE).into(),
        _ => label.chars().count() as f64,
    }
}

fn parse(svg: &str) -> Tree {
    let resolvers = Resolvers {
        font: &*FONTS,
        ..Resolvers::default()
    };
    Tree::from_str(svg, &Options::default(), &resolvers).expect("the library writes sound SVG")
}

fn back(subject: &Subject, easel: &Easel) -> Pixmap {
    let Layout { width, height, .. } = easel.layout;
    let mut pixmap = Pixmap::new(width, height).expect("a layout has room for its rim");
    let plane = parse(&easel.draw_plane(subject, Plane::Back));
    resvg::render(&plane, Transform::identity(), &mut pixmap.as_mut());
    pixmap
}

/// Paints the other two planes over the back one.
fn complete(
    back: &mut Pixmap,
    subject: &Subject,
    easel: &Easel,
    front: &Tree,
) -> Result<(), Failure> {
    for plane in [&lettered(subject, easel, Plane::Middle)?, front] {
        resvg::render(plane, Transform::identity(), &mut back.as_mut());
    }
    Ok(())
}

/// A plane that may have labels or a search's costs. The error is text that the fonts of this computer cannot draw.
fn lettered(subject: &Subject, easel: &Easel, plane: Plane) -> Result<Tree, Failure> {
    let svg = easel.draw_plane(subject, plane);
    let tree = parse(&svg);
    let glyphs = glyphs_of(tree.root());
    let lacking = match glyphs.iter().find(|glyph| glyph.id == MISSING) {
        Some(glyph) => format!("\"{}\"", glyph.text),
        None if glyphs.is_empty() && svg.contains("<text") => "its text".into(),
        None => return Ok(tree),
    };
    Err(format!("no font here can draw {lacking}: install one, or write .svg").into())
}

fn glyphs_of(group: &Group) -> Vec<&PositionedGlyph> {
    let glyphs = group.children().iter().flat_map(|node| match node {
        Node::Group(group) => glyphs_of(group),
        Node::Text(text) => (text.layouted().iter())
            .flat_map(|span| &span.positioned_glyphs)
            .collect(),
        _ => Vec::new(),
    });
    glyphs.collect()
}
