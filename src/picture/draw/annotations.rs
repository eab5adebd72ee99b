//! A writer's own arrows, circles and labels.

use super::pen::{Pen, Type};
use crate::figure::Annotation;
use crate::picture::Ruler;
use crate::picture::look::LOOK;
use crate::picture::svg::{Path, Point, point};

/// Lines are edged in the board's colour, so that they show over the snake.
pub fn annotations(pen: &mut Pen, annotations: &[Annotation], ruler: &Ruler) {
    let look = &LOOK.pointer;
    let width = pen.at_least(look.width, look.least_points);
    let mut tip = Path::default();
    tip.add_lines(Point::default(), &look.tip);
    for (colour, width) in [("board", width * look.edge), ("text", width)] {
        let colour = pen.palette.get(colour);
        for annotation in annotations {
            let mut path = Path::default();
            match annotation {
                Annotation::Circle { at } => {
                    let radii = point(look.circle_radius, look.circle_radius);
                    path.add_disc(centre(at), radii, 0.0);
                    pen.stroke(&path, colour, width * look.circle_weight, &[]);
                }
                Annotation::Arrow { through } => {
                    path.move_to(centre(&through[0]));
                    for at in &through[1..] {
                        path.line_to(centre(at));
                    }
                    pen.stroke(&path, colour, width, &[]);
                    let [last, end] = [2, 1].map(|back| centre(&through[through.len() - back]));
                    let draw = |pen: &mut Pen| pen.stroke(&tip, colour, width, &[]);
                    pen.facing(end, end - last, 1.0, draw);
                }
                Annotation::Label { .. } => {}
            }
        }
    }
    for annotation in annotations {
        if let Annotation::Label { at, text } = annotation {
            label(pen, centre(at), text, ruler(text));
        }
    }
}

fn label(pen: &mut Pen, at: Point, text: &str, length: f64) {
    let (look, grid) = (&LOOK.label, pen.layout.grid);
    let (columns, rows) = (grid.width() as f64, grid.height() as f64);
    let padded = length + 2.0 * look.padding;
    let size = (pen.at_least(look.size, look.least_points)).min(columns / padded);
    let (width, height) = (padded * size, look.height * size);
    // A label at the edge moves in, so that all of it shows.
    let inside = |at: f64, side: f64, room: f64| (at - side / 2.0).min(room - 0.5 - side).max(-0.5);
    let corner = point(inside(at.x, width, columns), inside(at.y, height, rows));
    let mut path = Path::default();
    path.add_box(corner, point(width, height), [look.rounding * size; 4]);
    pen.fill(&path, "text");
    let start = corner + point(look.padding, look.height / 2.0 + look.baseline) * size;
    let style = Type {
        size,
        weight: look.weight,
        colour: "board",
        flush_right: false,
        length: Some(length * size),
        halo: None,
    };
    pen.write(&[(start, text.into())], &style);
}

fn centre(&(x, y): &(usize, usize)) -> Point {
    point(x as f64, y as f64)
}
