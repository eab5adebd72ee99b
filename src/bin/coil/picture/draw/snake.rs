//! The snake and its food.

use coil_snake::game::{Cell, Direction};
use tiny_skia::Point;

use super::Moment;
use super::path::{along, facing, locate, trace};
use super::pen::Pen;
use crate::picture::look::LOOK;

pub fn body(pen: &mut Pen, Moment { snake, slide, .. }: &Moment) {
    let (look, grid, pixel) = (&LOOK.body, pen.layout.grid, pen.layout.pixel());
    let (head, span) = (1.0 - slide, (snake.len() - 2) as f64);
    let taper = look.taper_cells.min(span * look.taper_share);
    // A whole number of pixels on each side keeps the edges sharp.
    let gap = ((1.0 - look.girth) / 2.0 / pixel).round().max(0.5);
    let girth = (1.0 - 2.0 * pixel * gap).max(0.5);
    let mut band = |from: f64, to: f64, width: f32| {
        let path = trace(grid, snake, head + from, (head + to).min(span + 1.0));
        pen.stroke(&path, pen.palette.shade(from / span), width, &[]);
    };
    let (trunk, bands) = (span - taper, f64::from(look.taper_bands));
    for share in (1..=look.taper_bands).rev().map(|at| f64::from(at) / bands) {
        let width = girth * (1.0 - (share * share) as f32 * (1.0 - look.tail_girth / look.girth));
        let from = trunk + taper * (share - 1.0 / bands);
        band(from, trunk + taper * share, width);
    }
    let bands = (look.shades as f64 * trunk / span).ceil();
    for at in (1..=bands as u32).rev().map(f64::from) {
        band(trunk * (at - 1.0) / bands, trunk * at / bands, girth);
    }
}

pub fn head(pen: &mut Pen, moment: &Moment) {
    let (look, slide) = (&LOOK.head, moment.slide as f32);
    let [head, neck] = [0, 1].map(|at| locate(moment.snake[at], pen.layout.grid));
    let step = step_of(moment.facing);
    let (face, ahead) = match moment.crashed {
        true => (&look.crashed, look.crash_depth),
        false => (&look.alive, slide - 1.0),
    };
    let leaving = (head.distance(neck) > 1.0 && slide < 1.0).then(|| along(neck, step, slide));
    // On a big board the head outgrows its cell, so that it can still be found.
    let scale = (look.least_points * pen.layout.pixel()).max(1.0);
    for place in [along(head, step, ahead)].into_iter().chain(leaving) {
        let draw = |pen: &mut Pen| pen.stamp(face, &[Point::zero()]);
        pen.within(facing(place, step, scale), draw);
    }
}

pub fn food(pen: &mut Pen, cell: Cell, growth: f32) {
    let scale = growth * (LOOK.food.least_points * pen.layout.pixel()).max(1.0);
    let place = locate(cell, pen.layout.grid);
    let draw = |pen: &mut Pen| pen.stamp(&LOOK.food.shapes, &[Point::zero()]);
    pen.within(facing(place, step_of(Direction::Right), scale), draw);
}

fn step_of(direction: Direction) -> Point {
    match direction {
        Direction::Up => Point::from_xy(0.0, -1.0),
        Direction::Right => Point::from_xy(1.0, 0.0),
        Direction::Down => Point::from_xy(0.0, 1.0),
        Direction::Left => Point::from_xy(-1.0, 0.0),
    }
}
