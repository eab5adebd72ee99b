//! A writer's own arrows, circles and labels.

use coil_snake::internal::figure::Annotation;
use tiny_skia::{PathBuilder, Point};

use super::path::{add_box, add_disc, add_lines, facing};
use super::pen::Pen;
use crate::picture::lettering;
use crate::picture::look::LOOK;

/// Lines are edged in the board's colour, so that they show over the snake.
pub fn annotations(pen: &mut Pen, annotations: &[Annotation]) {
    let look = &LOOK.pointer;
    let width = look.width.max(look.least_points * pen.layout.pixel());
    for (colour, width) in [("board", width * look.edge), ("text", width)] {
        let colour = pen.palette.get(colour);
        for annotation in annotations {
            let mut path = PathBuilder::new();
            match annotation {
                Annotation::Circle { at } => {
                    add_disc(&mut path, point(at), [look.circle_radius; 2], 0.0);
                    pen.stroke(&path, colour, width * look.circle_weight, &[]);
                }
                Annotation::Arrow { through } => {
                    let line = through.iter().map(point).flat_map(|at| [at.x, at.y]);
                    add_lines(&mut path, Point::zero(), &[line.collect()]);
                    pen.stroke(&path, colour, width, &[]);
                    path.clear();
                    add_lines(&mut path, Point::zero(), &look.tip);
                    let [last, end] = [2, 1].map(|back| point(&through[through.len() - back]));
                    let draw = |pen: &mut Pen| pen.stroke(&path, colour, width, &[]);
                    pen.within(facing(end, end - last, 1.0), draw);
                }
                Annotation::Label { .. } => {}
            }
        }
    }
    for annotation in annotations {
        if let Annotation::Label { at, text } = annotation {
            label(pen, point(at), text);
        }
    }
}

fn label(pen: &mut Pen, at: Point, text: &str) {
    let (look, grid, length) = (&LOOK.label, pen.layout.grid, lettering::length(text));
    let (columns, rows) = (grid.width() as f32, grid.height() as f32);
    let padded = length + 2.0 * look.padding;
    let size = (look.size.max(look.least_points * pen.layout.pixel())).min(columns / padded);
    let (width, height) = (padded * size, look.height * size);
    // A label at the edge moves in, so that all of it shows.
    let inside = |at: f32, side: f32, room: f32| (at - side / 2.0).min(room - 0.5 - side).max(-0.5);
    let (x, y) = (inside(at.x, width, columns), inside(at.y, height, rows));
    let mut path = PathBuilder::new();
    add_box(&mut path, [x, y, width, height], [look.rounding * size; 4]);
    pen.fill(&path, "text");
    let baseline = y + height / 2.0 + look.baseline * size;
    let start = Point::from_xy(x + look.padding * size, baseline);
    pen.write(text, start, size, length, "board");
}

fn point(&(x, y): &(usize, usize)) -> Point {
    Point::from_xy(x as f32, y as f32)
}
