//! Lays a position out as shapes, as `www/draw` does on the canvas.

mod annotations;
mod ground;
mod path;
mod pen;
mod search;
mod sketch;
mod snake;

pub use pen::Pen;

use super::Ruler;
use super::look::LOOK;
use crate::figure::Annotation;
use crate::game::{Board, Cell, Direction};
use crate::session::{Search, ShownMark};

/// All that changes from frame to frame.
pub struct Moment<'a> {
    pub snakes: Vec<Pose>,
    /// It runs as a pose's cells do.
    pub ghost: Option<Vec<Cell>>,
    /// How far the last move has come, from 0 to 1.
    pub slide: f64,
    pub foods: &'a [Cell],
    pub marks: Vec<ShownMark>,
    pub search: Option<Search>,
}

/// How one snake lies.
pub struct Pose {
    pub seat: usize,
    /// From its head to the cell that its tail has left.
    pub cells: Vec<Cell>,
    pub facing: Direction,
    pub has_eaten: bool,
    pub crashed: bool,
}

/// Only a solo game has a `board`, which may have walls.
pub fn back(pen: &mut Pen, board: Option<&Board>) {
    ground::floor(pen);
    if let Some(board) = board {
        ground::walls(pen, board);
    }
}

pub fn middle(pen: &mut Pen, moment: &Moment) {
    sketch::layers(pen, &moment.marks, &LOOK.ground);
    if let Some(ghost) = &moment.ghost {
        snake::ghost(pen, ghost, moment.slide);
    }
    let slide = |pose: &Pose| if pose.crashed { 1.0 } else { moment.slide };
    for pose in &moment.snakes {
        // The food just eaten stays until the head has slid over it.
        if pose.has_eaten && slide(pose) < 1.0 {
            let growth = 1.0 - moment.slide * (1.0 - LOOK.food.eaten_size);
            snake::food(pen, pose.cells[0], growth);
        }
        pen.in_seat(pose.seat, |pen| snake::body(pen, &pose.cells, slide(pose)));
    }
    for &food in moment.foods {
        snake::food(pen, food, 1.0);
    }
    sketch::layers(pen, &moment.marks, &LOOK.air);
    for pose in &moment.snakes {
        pen.in_seat(pose.seat, |pen| snake::head(pen, pose, slide(pose)));
    }
    if let Some(search) = &moment.search {
        search::search(pen, search);
    }
}

pub fn front(pen: &mut Pen, annotations: &[Annotation], ruler: &Ruler) {
    annotations::annotations(pen, annotations, ruler);
    ground::rim(pen);
}
