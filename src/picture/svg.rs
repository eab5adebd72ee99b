//! The pieces of SVG's syntax: numbers, points, outlines and text.

use std::fmt::{self, Display, Formatter};
use std::ops::{Add, Mul, Sub};

/// Spelt to a ten-thousandth, which is under half a pixel at any size.
#[derive(Clone, Copy)]
pub struct Number(pub f64);

impl Display for Number {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        // Adding zero turns -0 into 0.
        ((self.0 * 1e4).round() / 1e4 + 0.0).fmt(out)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl Display for Point {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        write!(out, "{} {}", Number(self.x), Number(self.y))
    }
}

/// The `d` of a `<path>`.
#[derive(Default)]
pub struct Path(pub String);

impl Path {
    pub fn move_to(&mut self, to: Point) {
        self.0 += &format!("M{to}");
    }

    pub fn line_to(&mut self, to: Point) {
        self.0 += &format!("L{to}");
    }

    /// Adds straight lines, each given as x, y, x, y and so on from `origin`.
    pub fn add_lines(&mut self, origin: Point, lines: &[Vec<f64>]) {
        for line in lines {
            self.move_to(origin + point(line[0], line[1]));
            for next in line[2..].chunks(2) {
                self.line_to(origin + point(next[0], next[1]));
            }
        }
    }

    /// Adds a box whose corners have these radii, clockwise from the top left. One with a negative
    /// side winds the other way, and so cuts a hole.
    pub fn add_box(&mut self, corner: Point, size: Point, [a, b, c, d]: [f64; 4]) {
        let turn = |radius: f64, x, y| match radius > 0.0 {
            true => format!("a{} 0 0 1 {}", point(radius, radius), point(x, y) * radius),
            false => String::new(),
        };
        self.move_to(corner + point(0.0, a));
        self.0 += &format!(
            "{}h{}{}v{}{}h{}{}z",
            turn(a, 1.0, -1.0),
            Number(size.x - a - b),
            turn(b, 1.0, 1.0),
            Number(size.y - b - c),
            turn(c, -1.0, 1.0),
            Number(c + d - size.x),
            turn(d, -1.0, -1.0),
        );
    }

    pub fn add_rect(&mut self, corner: Point, size: Point) {
        self.add_box(corner, size, [0.0; 4]);
    }

    pub fn add_square(&mut self, centre: Point, side: f64) {
        let size = point(side, side);
        self.add_rect(centre - size * 0.5, size);
    }

    /// Adds an ellipse with these radii, turned by `tilt` radians.
    pub fn add_disc(&mut self, centre: Point, radii: Point, tilt: f64) {
        let axis = point(tilt.cos(), tilt.sin()) * radii.x;
        let half = format!("A{radii} {} 0 1 ", Number(tilt.to_degrees()));
        let (start, across) = (centre + axis, centre - axis);
        self.0 += &format!("M{start}{half}{across}{half}{start}z");
    }
}

/// It leaves out the characters that XML cannot hold.
pub fn escape(text: &str) -> String {
    let is_barred = |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}');
    let text = text.replace(is_barred, "").replace('&', "&amp;");
    text.replace('<', "&lt;").replace('>', "&gt;")
}
