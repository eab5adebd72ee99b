//! The snake, its ghost and its food.

use super::path::{RIGHT, locate, step_between, step_of, trace};
use super::pen::Pen;
use crate::game::Cell;
use crate::picture::look::{LOOK, Shape};
use crate::picture::svg::Point;
use crate::session::Pose;

pub fn body(pen: &mut Pen, snake: &[Cell], slide: f64) {
    let (look, grid, pixel) = (&LOOK.body, pen.layout.grid, pen.layout.pixel());
    let (head, span) = (1.0 - slide, (snake.len() - 2) as f64);
    let taper = look.taper_cells.min(span * look.taper_share);
    // A whole number of pixels on each side keeps the edges sharp.
    let gap = ((1.0 - look.girth) / 2.0 / pixel).round().max(0.5);
    let girth = (1.0 - 2.0 * pixel * gap).max(0.5);
    let mut band = |from: f64, to: f64, width: f64| {
        let path = trace(grid, snake, head + from, (head + to).min(span + 1.0));
        pen.stroke(&path, pen.palette.shade(from / span), width, &[]);
    };
    let (trunk, bands) = (span - taper, f64::from(look.taper_bands));
    for share in (1..=look.taper_bands).rev().map(|at| f64::from(at) / bands) {
        let width = girth * (1.0 - share * share * (1.0 - look.tail_girth / look.girth));
        let from = trunk + taper * (share - 1.0 / bands);
        band(from, trunk + taper * share, width);
    }
    let bands = (look.shades as f64 * trunk / span).ceil();
    for at in (1..=bands as u32).rev().map(f64::from) {
        band(trunk * (at - 1.0) / bands, trunk * at / bands, girth);
    }
    if let Some(pattern) = &pen.palette.outfit.snake().pattern {
        pen.ink(
            &trace(grid, snake, head, head + span - taper / 4.0),
            pattern,
        );
    }
}

pub fn head(pen: &mut Pen, pose: &Pose, cells: &[Cell], slide: f64) {
    let (look, step) = (&LOOK.head, step_of(pose.facing));
    let [head, neck] = [0, 1].map(|at| locate(cells[at], pen.layout.grid));
    let (face, ahead) = match pose.crashed {
        true => (&look.crashed, look.crash_depth),
        false => (&look.alive, slide - 1.0),
    };
    // While it passes through a joined edge, it shows on both sides.
    let leaving = (slide < 1.0 && neck + step != head).then(|| neck + step * slide);
    // On a big board the head outgrows its cell, so that it can still be found.
    let scale = pen.at_least(1.0, look.least_points);
    for place in [head + step * ahead].into_iter().chain(leaving) {
        stamp_facing(pen, face, place, step, scale);
        stamp_facing(pen, &pen.palette.outfit.snake().shapes, place, step, scale);
    }
}

/// The snake that is being raced.
pub fn ghost(pen: &mut Pen, cells: &[Cell], slide: f64) {
    let (look, grid) = (&LOOK.ghost, pen.layout.grid);
    let line = trace(grid, cells, 1.0 - slide, (cells.len() - 1) as f64 - slide);
    pen.faintly(look.opacity, |pen| pen.ink(&line, &look.ink));
    let step = step_between(cells[1], cells[0], grid);
    let place = locate(cells[0], grid) + step * (slide - 1.0);
    stamp_facing(pen, &look.face, place, step, 1.0);
}

pub fn food(pen: &mut Pen, cell: Cell, growth: f64) {
    let scale = growth * pen.at_least(1.0, LOOK.food.least_points);
    let place = locate(cell, pen.layout.grid);
    stamp_facing(pen, &pen.palette.outfit.fruit().shapes, place, RIGHT, scale);
}

fn stamp_facing(pen: &mut Pen, shapes: &[Shape], place: Point, step: Point, scale: f64) {
    let draw = |pen: &mut Pen| pen.stamp(shapes, &[Point::default()]);
    if !shapes.is_empty() {
        pen.facing(place, step, scale, draw);
    }
}
