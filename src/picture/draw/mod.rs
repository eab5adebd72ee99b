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

/// All that changes from frame to frame. A snake runs from its head to the cell that its tail has
/// left.
pub struct Moment<'a> {
    pub snake: Vec<Cell>,
    pub ghost: Option<Vec<Cell>>,
    /// How far the last move has come, from 0 to 1.
    pub slide: f64,
    pub facing: Direction,
    pub crashed: bool,
    pub foods: &'a [Cell],
    pub marks: Vec<ShownMark>,
    pub search: Option<Search>,
}

pub fn back(pen: &mut Pen, board: &Board) {
    ground::floor(pen);
    ground::walls(pen, board);
}

pub fn middle(pen: &mut Pen, moment: &Moment) {
    sketch::layers(pen, &moment.marks, &LOOK.ground);
    if let Some(ghost) = &moment.ghost {
        snake::ghost(pen, ghost, moment.slide);
    }
    // The food just eaten stays until the head has slid over it.
    if matches!(moment.snake[..], [.., tail, left] if tail == left) && moment.slide < 1.0 {
        let growth = 1.0 - moment.slide * (1.0 - LOOK.food.eaten_size);
        snake::food(pen, moment.snake[0], growth);
    }
    snake::body(pen, moment);
    for &food in moment.foods {
        snake::food(pen, food, 1.0);
    }
    sketch::layers(pen, &moment.marks, &LOOK.air);
    snake::head(pen, moment);
    if let Some(search) = &moment.search {
        search::search(pen, search);
    }
}

pub fn front(pen: &mut Pen, annotations: &[Annotation], ruler: &Ruler) {
    annotations::annotations(pen, annotations, ruler);
    ground::rim(pen);
}
