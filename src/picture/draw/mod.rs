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
use crate::game::{Board, Cell};
use crate::session::{Pose, Search, ShownMark};

/// All that changes from frame to frame.
pub struct Moment {
    /// Each with its cells, from its head to the one that its tail has left.
    pub snakes: Vec<(Pose, Vec<Cell>)>,
    /// It runs likewise, and may be empty.
    pub ghost: Vec<Cell>,
    /// How far the last move has come, from 0 to 1.
    pub slide: f64,
    pub foods: Vec<Cell>,
    pub marks: Vec<ShownMark>,
    pub search: Option<Search>,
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
    if !moment.ghost.is_empty() {
        snake::ghost(pen, &moment.ghost, moment.slide);
    }
    let slide = |pose: &Pose| if pose.crashed { 1.0 } else { moment.slide };
    for (pose, cells) in &moment.snakes {
        // The food just eaten stays until the head has slid over it.
        if pose.has_eaten && slide(pose) < 1.0 {
            let growth = 1.0 - moment.slide * (1.0 - LOOK.food.eaten_size);
            snake::food(pen, cells[0], growth);
        }
        pen.in_seat(pose.seat, |pen| snake::body(pen, cells, slide(pose)));
    }
    for &food in &moment.foods {
        snake::food(pen, food, 1.0);
    }
    sketch::layers(pen, &moment.marks, &LOOK.air);
    for (pose, cells) in &moment.snakes {
        pen.in_seat(pose.seat, |pen| snake::head(pen, pose, cells, slide(pose)));
    }
    if let Some(search) = &moment.search {
        search::search(pen, search);
    }
}

pub fn front(pen: &mut Pen, annotations: &[Annotation], ruler: &Ruler) {
    annotations::annotations(pen, annotations, ruler);
    ground::rim(pen);
}
