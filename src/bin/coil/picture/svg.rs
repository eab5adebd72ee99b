//! Writes a picture as SVG.

use std::fmt::{self, Display, Formatter};

use tiny_skia::{Color, Path, PathSegment};

use super::draw::Item;
use super::layout::Layout;
use super::look::LOOK;

pub struct Svg<'a> {
    pub layout: Layout,
    /// What a screen reader says.
    pub title: &'a str,
    pub items: &'a [Item],
}

impl Display for Svg<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Layout { width, height, .. } = self.layout;
        let (font, weight) = (&LOOK.label.font, LOOK.label.weight);
        write!(
            out,
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" "#
        )?;
        write!(out, r#"width="{width}" height="{height}" "#)?;
        write!(out, r#"viewBox="0 0 {width} {height}" fill="none" "#)?;
        write!(out, r#"stroke-linecap="round" stroke-linejoin="round" "#)?;
        writeln!(out, r#"font-family="{font}" font-weight="{weight}">"#)?;
        writeln!(out, "<title>{}</title>", escape(self.title))?;
        for item in self.items {
            writeln!(out, "{}", element(item))?;
        }
        writeln!(out, "</svg>")
    }
}

fn element(item: &Item) -> String {
    match item {
        Item::Fill { path, colour } => {
            format!(r#"<path {} d="{}"/>"#, paint("fill", *colour), data(path))
        }
        Item::Stroke {
            path,
            colour,
            width,
            dashes,
        } => {
            let (paint, width, data) = (paint("stroke", *colour), numbers(&[*width]), data(path));
            let dashes = match dashes.is_empty() {
                true => String::new(),
                false => format!(r#" stroke-dasharray="{}""#, numbers(dashes)),
            };
            format!(r#"<path {paint} stroke-width="{width}"{dashes} d="{data}"/>"#)
        }
        Item::Text {
            text,
            start,
            size,
            length,
            colour,
        } => {
            let [x, y, size, length] = [start.x, start.y, *size, *length].map(|it| numbers(&[it]));
            // The reader's font is another, and must fill the same box.
            let fit = format!(r#"textLength="{length}" lengthAdjust="spacingAndGlyphs""#);
            let (paint, text) = (paint("fill", *colour), escape(text));
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" {fit} {paint}>{text}</text>"#)
        }
    }
}

fn paint(name: &str, colour: Color) -> String {
    let bytes = colour.to_color_u8();
    let (red, green, blue) = (bytes.red(), bytes.green(), bytes.blue());
    let solid = format!(r##"{name}="#{red:02x}{green:02x}{blue:02x}""##);
    match colour.is_opaque() {
        true => solid,
        false => format!(r#"{solid} {name}-opacity="{}""#, numbers(&[colour.alpha()])),
    }
}

fn data(path: &Path) -> String {
    let command = |segment| match segment {
        PathSegment::MoveTo(to) => format!("M{}", numbers(&[to.x, to.y])),
        PathSegment::LineTo(to) => format!("L{}", numbers(&[to.x, to.y])),
        PathSegment::QuadTo(via, to) => format!("Q{}", numbers(&[via.x, via.y, to.x, to.y])),
        PathSegment::CubicTo(a, b, to) => {
            format!("C{}", numbers(&[a.x, a.y, b.x, b.y, to.x, to.y]))
        }
        PathSegment::Close => "Z".into(),
    };
    path.segments().map(command).collect()
}

fn numbers(values: &[f32]) -> String {
    let short = |value: &f32| ((value * 100.0).round() / 100.0 + 0.0).to_string();
    values.iter().map(short).collect::<Vec<_>>().join(" ")
}

/// It leaves out the characters that XML cannot hold.
fn escape(text: &str) -> String {
    let is_barred = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    let text = text.replace(is_barred, "").replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}
