//! Lays a position out as shapes, as `www/draw` does on the canvas.

mod annotations;
mod food;
mod ground;
mod path;
mod pen;
mod search;
mod sketch;
mod snake;

pub use pen::Pen;

use super::Ruler;
use super::look::LOOK;
use crate::figure::{Annotation, FoodLook};
use crate::game::{Board, Cell};
use crate::session::{Pose, Search, ShownMark};

/// All that changes from frame to frame.
pub struct Moment {
    pub snakes: Vec<Snake>,
    pub ghost: Option<Snake>,
    /// Whether a meal swaps the head and the tail.
    pub flips: bool,
    /// How far the last move has come, from 0 to 1.
    pub slide: f64,
    pub foods: Vec<(Cell, FoodLook)>,
    pub marks: Vec<ShownMark>,
    pub search: Option<Search>,
}

pub struct Snake {
    pub pose: Pose,
    /// From its head to the one that its tail has left.
    pub cells: Vec<Cell>,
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
        snake::ghost(pen, ghost, ghost.slide(moment.slide));
    }
    for snake in &moment.snakes {
        let slide = snake.slide(moment.slide);
        // The food just eaten stays until the head has slid over it.
        if snake.pose.has_eaten && slide < 1.0 && snake.jump_into(0).is_none() {
            let growth = 1.0 - slide * (1.0 - LOOK.food.eaten_size);
            food::food(pen, snake.cells[0], FoodLook::default(), growth, slide);
        }
        pen.in_seat(snake.pose.seat, |pen| snake::body(pen, snake, slide));
        food::gates(pen, snake, slide);
        if moment.flips {
            snake::tail(pen, snake, slide);
        }
    }
    for &(cell, look) in &moment.foods {
        food::food(pen, cell, look, 1.0, moment.slide);
    }
    sketch::layers(pen, &moment.marks, &LOOK.air);
    for snake in &moment.snakes {
        let slide = snake.slide(moment.slide);
        pen.in_seat(snake.pose.seat, |pen| snake::head(pen, snake, slide));
    }
    sketch::layers(pen, &moment.marks, &LOOK.top);
    if let Some(search) = &moment.search {
        search::search(pen, search);
    }
}

pub fn front(pen: &mut Pen, annotations: &[Annotation], ruler: &Ruler) {
    annotations::annotations(pen, annotations, ruler);
    ground::rim(pen);
}
