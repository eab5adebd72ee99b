//! Writes shapes into an SVG document. It draws in cells, with the centre of cell (x, y) at the
//! point (x, y).

use crate::picture::look::{Ink, LOOK, Shape};
use crate::picture::palette::Colour;
use crate::picture::svg::{Number, Path, Point, escape, point};
use crate::picture::{Layout, Palette};

/// Browsers round tiny font sizes, so text is set this many times too large and scaled down.
const TEXT_SCALE: f64 = 100.0;

/// How a text is set.
pub struct Type<'a> {
    pub size: f64,
    pub weight: u16,
    pub colour: &'a str,
    /// Whether it ends at its place, and does not start there.
    pub flush_right: bool,
    /// The length that it is made to fill, whatever font the reader has.
    pub length: Option<f64>,
    pub halo: Option<&'a Ink>,
}

pub struct Pen<'a> {
    pub layout: Layout,
    pub palette: &'a Palette,
    /// A palette a seat. All but the snakes is drawn in the first.
    palettes: &'a [Palette],
    opacity: f64,
    svg: String,
}

impl<'a> Pen<'a> {
    pub fn new(layout: Layout, palettes: &'a [Palette], title: &str) -> Self {
        let Layout { width, height, .. } = layout;
        let (cell, origin) = (
            layout.cell as f32,
            Number(layout.margin + layout.cell / 2.0),
        );
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>{}</title>
<g transform="translate({origin} {origin}) scale({cell})" fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="{}">
"#,
            escape(title),
            LOOK.font,
        );
        Self {
            layout,
            palette: &palettes[0],
            palettes,
            opacity: 1.0,
            svg,
        }
    }

    pub fn finish(self) -> String {
        self.svg + "</g>\n</svg>\n"
    }

    /// A length of `cells`, but at least `pixels`.
    pub fn at_least(&self, cells: f64, pixels: f64) -> f64 {
        cells.max(pixels * self.layout.pixel())
    }

    /// Runs `draw` with the origin at `place` and the x axis along `step`.
    pub fn facing(&mut self, place: Point, step: Point, scale: f64, draw: impl FnOnce(&mut Self)) {
        let angle = Number(step.y.atan2(step.x).to_degrees());
        // A scale multiplies its own rounding, so it keeps more digits than a `Number`.
        let scale = scale as f32;
        self.svg +=
            &format!("<g transform=\"translate({place}) rotate({angle}) scale({scale})\">\n");
        draw(self);
        self.svg += "</g>\n";
    }

    /// Runs `draw` in the colours and the outfit of `seat`.
    pub fn in_seat(&mut self, seat: usize, draw: impl FnOnce(&mut Self)) {
        self.palette = &self.palettes[seat];
        draw(self);
        self.palette = &self.palettes[0];
    }

    /// Runs `draw` with each of its shapes see-through.
    pub fn faintly(&mut self, opacity: f64, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.opacity, opacity);
        draw(self);
        self.opacity = outer;
    }

    pub fn fill(&mut self, path: &Path, colour: &str) {
        self.add(path, &self.paint("fill", self.palette.get(colour)));
    }

    pub fn stroke(&mut self, path: &Path, colour: Colour, width: f64, dashes: &[f64]) {
        let mut style = self.line_style(colour, width);
        if !dashes.is_empty() {
            let dashes: Vec<_> = dashes.iter().map(|&it| Number(it).to_string()).collect();
            style += &format!(r#" stroke-dasharray="{}""#, dashes.join(" "));
        }
        self.add(path, &style);
    }

    pub fn ink(&mut self, path: &Path, ink: &Ink) {
        let width = self.at_least(ink.width, ink.least_pixels);
        self.stroke(path, self.palette.get(&ink.colour), width, &ink.dashes);
    }

    /// Draws `shapes` at each of `places`.
    pub fn stamp(&mut self, shapes: &[Shape], places: &[Point]) {
        for shape in shapes {
            let mut path = Path::default();
            for &place in places {
                path.add_lines(place, &shape.lines);
                for &[x, y, wide, tall, tilt] in &shape.discs {
                    path.add_disc(place + point(x, y), point(wide, tall), tilt);
                }
                for &[x, y, width, height, rounding] in &shape.boxes {
                    path.add_box(place + point(x, y), point(width, height), [rounding; 4]);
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

    /// Draws `shapes` once, with their x axis along `step`.
    pub fn stamp_facing(&mut self, shapes: &[Shape], place: Point, step: Point, scale: f64) {
        let draw = |pen: &mut Self| pen.stamp(shapes, &[Point::default()]);
        if !shapes.is_empty() {
            self.facing(place, step, scale, draw);
        }
    }

    /// Writes each text with its baseline at its place.
    pub fn write(&mut self, texts: &[(Point, String)], style: &Type) {
        let large = |length| Number(length * TEXT_SCALE);
        let (size, weight) = (large(style.size), style.weight);
        let anchor = if style.flush_right { "end" } else { "start" };
        let mut paint = self.paint("fill", self.palette.get(style.colour));
        if let Some(Ink { colour, width, .. }) = style.halo {
            let halo = self.line_style(self.palette.get(colour), width * TEXT_SCALE);
            paint += &format!(r#" {halo} paint-order="stroke""#);
        }
        self.svg += &format!(
            "<g transform=\"scale({})\" font-size=\"{size}\" font-weight=\"{weight}\" text-anchor=\"{anchor}\" {paint}>\n",
            TEXT_SCALE.recip(),
        );
        let fit = |length| {
            format!(
                r#" xml:space="preserve" textLength="{length}" lengthAdjust="spacingAndGlyphs""#
            )
        };
        let fit = style.length.map(large).map(fit).unwrap_or_default();
        for (place, text) in texts {
            let (x, y, text) = (large(place.x), large(place.y), escape(text));
            self.svg += &format!("<text x=\"{x}\" y=\"{y}\"{fit}>{text}</text>\n");
        }
        self.svg += "</g>\n";
    }

    fn add(&mut self, Path(outline): &Path, style: &str) {
        if !outline.is_empty() {
            self.svg += &format!("<path {style} d=\"{outline}\"/>\n");
        }
    }

    fn line_style(&self, colour: Colour, width: f64) -> String {
        let paint = self.paint("stroke", colour);
        format!(r#"{paint} stroke-width="{}""#, Number(width))
    }

    /// Drawing programs read an opacity more widely than they read a colour's own alpha.
    fn paint(&self, name: &str, Colour([red, green, blue, alpha]): Colour) -> String {
        let solid = format!(r##"{name}="#{red:02x}{green:02x}{blue:02x}""##);
        match self.opacity * f64::from(alpha) / 255.0 {
            1.0 => solid,
            opacity => format!(r#"{solid} {name}-opacity="{}""#, Number(opacity)),
        }
    }
}
