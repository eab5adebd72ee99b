//! The layers of the thinking view.

use super::path::{RIGHT, locate, step_between, trace};
use super::pen::{Pen, Type};
use crate::game::Cell;
use crate::picture::look::{LOOK, Numbers, Route, Style};
use crate::picture::svg::{Path, Point, point};
use crate::session::ShownMark;

/// Draws the marks on the layers that have these names in the look, the first lowest.
pub fn layers(pen: &mut Pen, marks: &[ShownMark], names: &[String]) {
    for name in names {
        let style = &LOOK.layers[name];
        let is_on_it = |it: &&ShownMark| serde_json::to_value(it.layer).is_ok_and(|it| it == *name);
        for shown in marks.iter().filter(is_on_it) {
            let opacity = style.opacity.unwrap_or(1.0);
            let draw = |pen: &mut Pen| pen.faintly(opacity, |pen| mark(pen, style, &shown.cells));
            pen.in_seat(shown.seat, draw);
        }
    }
}

fn mark(pen: &mut Pen, style: &Style, cells: &[Cell]) {
    let grid = pen.layout.grid;
    let places: Vec<Point> = cells.iter().map(|&cell| locate(cell, grid)).collect();
    if let Some(tiles) = &style.tiles {
        let (mut path, reach) = (Path::default(), point(tiles.reach, tiles.reach));
        for corners in places.chunks_exact(2) {
            let (start, end) = (corners[0] - reach, corners[1] + reach);
            path.add_box(start, end - start, [tiles.rounding; 4]);
        }
        pen.ink(&path, &tiles.ink);
    }
    if let Some(line) = &style.line {
        let cells = [cells, &cells[..usize::from(line.closed)]].concat();
        let path = trace(grid, &cells, 0.0, (cells.len() - 1) as f64);
        pen.ink(&path, &line.ink);
    }
    if let Some(dots) = &style.dots {
        let mut path = Path::default();
        for &place in &places {
            path.add_square(place, dots.side);
        }
        pen.fill(&path, &dots.colour);
    }
    if let Some(style) = &style.route {
        let lane = point(style.lane, style.lane);
        pen.facing(lane, RIGHT, 1.0, |pen| route(pen, style, cells));
    }
    if let Some(style) = &style.numbers {
        numbers(pen, style, &places);
    }
    pen.stamp(&style.each, &places);
    pen.stamp(&style.first, &places[..1]);
}

/// It is edged in the board's colour, so that it shows over the snake.
fn route(pen: &mut Pen, style: &Route, cells: &[Cell]) {
    let (look, grid) = (&LOOK.route, pen.layout.grid);
    let &[.., last, end] = cells else {
        return;
    };
    let line = trace(grid, cells, look.start, (cells.len() - 1) as f64);
    let mut tip = Path::default();
    tip.add_lines(Point::default(), &style.tip);
    let width = pen.at_least(look.width, look.least_points);
    for (colour, width) in [("board", width * look.edge), (&style.colour, width)] {
        let colour = pen.palette.get(colour);
        pen.stroke(&line, colour, width, &style.dashes);
        let draw = |pen: &mut Pen| pen.stroke(&tip, colour, width, &[]);
        pen.facing(locate(end, grid), step_between(last, end, grid), 1.0, draw);
    }
}

/// Counts the places from 1, if there is room to read that.
fn numbers(pen: &mut Pen, style: &Numbers, places: &[Point]) {
    let corner = point(style.at[0], style.at[1]);
    let number = |(count, &place): (u32, &Point)| (place + corner, count.to_string());
    let set = Type {
        size: style.size,
        weight: style.weight,
        colour: "text",
        flush_right: false,
        length: None,
        halo: Some(&style.halo),
    };
    if pen.layout.cell >= style.least_points {
        pen.write(&Vec::from_iter((1..).zip(places).map(number)), &set);
    }
}
