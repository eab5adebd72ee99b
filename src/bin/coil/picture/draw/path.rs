//! Outlines, in cells.

use std::f32::consts::SQRT_2;

use coil_snake::game::{Cell, Grid};
use tiny_skia::{PathBuilder, Point, Transform};

/// How far along its tangents a curve's handles lie, for a quarter of a circle of radius 1.
const HANDLE: f32 = 4.0 / 3.0 * (SQRT_2 - 1.0);

pub fn locate(cell: Cell, grid: Grid) -> Point {
    let (x, y) = grid.xy(cell);
    Point::from_xy(x as f32, y as f32)
}

/// The step that leads from a cell to its neighbour. A jump across the board is one step through
/// the joined edge.
pub fn step_between(from: Point, to: Point) -> Point {
    let unwrap = |jump: f32| match jump.abs() > 1.0 {
        true => -jump.signum(),
        false => jump,
    };
    Point::from_xy(unwrap(to.x - from.x), unwrap(to.y - from.y))
}

/// The point `share` of a `step` on from `start`.
pub fn along(start: Point, step: Point, share: f32) -> Point {
    Point::from_xy(start.x + step.x * share, start.y + step.y * share)
}

/// Puts the origin at `place` and the x axis along `step`.
pub fn facing(place: Point, step: Point, scale: f32) -> Transform {
    let turn = Transform::from_rotate(step.y.atan2(step.x).to_degrees());
    turn.post_scale(scale, scale)
        .post_translate(place.x, place.y)
}

/// A line along `cells`, between two places that may be fractions. Only corners become points.
pub fn trace(grid: Grid, cells: &[Cell], from: f64, to: f64) -> PathBuilder {
    let mut path = PathBuilder::new();
    let (mut end, mut last_step) = (locate(cells[from as usize], grid), None);
    path.move_to(end.x, end.y);
    for at in from as usize..to.ceil() as usize {
        let (here, next) = (locate(cells[at], grid), locate(cells[at + 1], grid));
        let step = step_between(here, next);
        let start = (from - at as f64).max(0.0) as f32;
        let stop = (to - at as f64).min(1.0) as f32;
        if last_step.is_none() {
            let first = along(here, step, start);
            path.move_to(first.x, first.y);
        } else if last_step != Some(step) {
            path.line_to(here.x, here.y);
        }
        if here + step != next {
            let (out, back) = (along(here, step, stop), along(next, step, start - 1.0));
            path.line_to(out.x, out.y);
            path.move_to(back.x, back.y);
        }
        (end, last_step) = (along(next, step, stop - 1.0), Some(step));
    }
    path.line_to(end.x, end.y);
    path
}

/// Adds straight lines, each given as x, y, x, y and so on from `origin`.
pub fn add_lines(path: &mut PathBuilder, origin: Point, lines: &[Vec<f32>]) {
    for line in lines {
        path.move_to(origin.x + line[0], origin.y + line[1]);
        for point in line[2..].chunks(2) {
            path.line_to(origin.x + point[0], origin.y + point[1]);
        }
    }
}

/// Adds a box whose corners have these radii, clockwise from the top left.
pub fn add_box(path: &mut PathBuilder, [x, y, width, height]: [f32; 4], radii: [f32; 4]) {
    let corners = [
        (x, y),
        (x + width, y),
        (x + width, y + height),
        (x, y + height),
    ];
    let mut heading = Point::from_xy(0.0, -1.0);
    for (index, ((x, y), radius)) in corners.into_iter().zip(radii).enumerate() {
        let (corner, onward) = (Point::from_xy(x, y), Point::from_xy(-heading.y, heading.x));
        let [start, end] = [
            along(corner, heading, -radius),
            along(corner, onward, radius),
        ];
        match index {
            0 => path.move_to(start.x, start.y),
            _ => path.line_to(start.x, start.y),
        }
        if radius > 0.0 {
            let first = along(start, heading, radius * HANDLE);
            let second = along(end, onward, -radius * HANDLE);
            path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        }
        heading = onward;
    }
    path.close();
}

/// Adds an ellipse with these radii, turned by `tilt` radians.
pub fn add_disc(path: &mut PathBuilder, centre: Point, [wide, tall]: [f32; 2], tilt: f32) {
    let mut circle = PathBuilder::new();
    add_box(&mut circle, [-1.0, -1.0, 2.0, 2.0], [1.0; 4]);
    let place = Transform::from_scale(wide, tall)
        .post_rotate(tilt.to_degrees())
        .post_translate(centre.x, centre.y);
    if let Some(disc) = circle.finish().and_then(|circle| circle.transform(place)) {
        path.push_path(&disc);
    }
}
