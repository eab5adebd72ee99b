//! The layers of the thinking view.

use coil_snake::game::Cell;
use tiny_skia::{PathBuilder, Point, Transform};

use super::path::{add_box, add_lines, facing, locate, step_between, trace};
use super::pen::Pen;
use crate::picture::look::{LOOK, Route, Style};

/// Cells on a layer, which goes by its name in the look.
pub type Mark = (String, Vec<Cell>);

pub fn layers(pen: &mut Pen, marks: &[Mark], names: &[String]) {
    for name in names {
        for (_, cells) in marks.iter().filter(|(layer, _)| layer == name) {
            mark(pen, &LOOK.layers[name], cells);
        }
    }
}

fn mark(pen: &mut Pen, style: &Style, cells: &[Cell]) {
    let grid = pen.layout.grid;
    let places: Vec<Point> = cells.iter().map(|&cell| locate(cell, grid)).collect();
    pen.opacity = style.opacity.unwrap_or(1.0);
    if let Some(tiles) = &style.tiles {
        let (mut path, reach) = (PathBuilder::new(), Point::from_xy(tiles.reach, tiles.reach));
        for corners in places.chunks_exact(2) {
            let (start, end) = (corners[0] - reach, corners[1] + reach);
            let sides = [start.x, start.y, end.x - start.x, end.y - start.y];
            add_box(&mut path, sides, [tiles.rounding; 4]);
        }
        pen.ink(&path, &tiles.ink);
    }
    if let Some(line) = &style.line {
        let cells = [cells, &cells[..usize::from(line.closed)]].concat();
        let path = trace(grid, &cells, 0.0, (cells.len() - 1) as f64);
        pen.ink(&path, &line.ink);
    }
    if let Some(dots) = &style.dots {
        let (mut path, side) = (PathBuilder::new(), dots.side);
        for place in &places {
            let sides = [place.x - side / 2.0, place.y - side / 2.0, side, side];
            add_box(&mut path, sides, [0.0; 4]);
        }
        pen.fill(&path, &dots.colour);
    }
    if let (Some(style), &[.., last, end]) = (&style.route, places.as_slice()) {
        let line = trace(grid, cells, LOOK.route.start, (cells.len() - 1) as f64);
        let tip = facing(end, step_between(last, end), 1.0);
        let lane = Transform::from_translate(style.lane, style.lane);
        pen.within(lane, |pen| route(pen, style, &line, tip));
    }
    pen.stamp(&style.each, &places);
    pen.stamp(&style.first, &places[..1]);
    pen.opacity = 1.0;
}

/// It is edged in the board's colour, so that it shows over the snake.
fn route(pen: &mut Pen, style: &Route, line: &PathBuilder, tip_place: Transform) {
    let look = &LOOK.route;
    let width = look.width.max(look.least_points * pen.layout.pixel());
    let mut tip = PathBuilder::new();
    add_lines(&mut tip, Point::zero(), &style.tip);
    for (colour, width) in [("board", width * look.edge), (&style.colour, width)] {
        let colour = pen.palette.get(colour);
        pen.stroke(line, colour, width, &style.dashes);
        pen.within(tip_place, |pen| pen.stroke(&tip, colour, width, &[]));
    }
}
