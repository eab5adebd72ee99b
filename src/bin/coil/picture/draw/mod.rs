//! Lays a position out as shapes, as `www/draw` does on the canvas.

mod annotations;
mod ground;
mod path;
mod pen;
mod sketch;
mod snake;

pub use pen::Item;
pub use sketch::Mark;

use coil_snake::game::{Board, Cell, Direction};
use coil_snake::internal::figure::Annotation;

use super::layout::Layout;
use super::look::LOOK;
use super::palette::Palette;
use pen::Pen;

/// All that changes from frame to frame.
pub struct Moment<'a> {
    /// From the head to the cell that the tail has left.
    pub snake: Vec<Cell>,
    /// How far the last move has come, from 0 to 1.
    pub slide: f64,
    pub facing: Direction,
    pub crashed: bool,
    pub foods: &'a [Cell],
    pub marks: Vec<Mark>,
    pub annotations: &'a [Annotation],
}

pub fn background(layout: Layout, palette: &Palette, board: &Board) -> Vec<Item> {
    let mut pen = Pen::new(layout, palette);
    ground::floor(&mut pen);
    ground::walls(&mut pen, board);
    pen.items
}

pub fn foreground(layout: Layout, palette: &Palette, moment: &Moment) -> Vec<Item> {
    let mut pen = Pen::new(layout, palette);
    sketch::layers(&mut pen, &moment.marks, &LOOK.ground);
    // The food just eaten stays until the head has slid over it.
    if matches!(moment.snake[..], [.., tail, left] if tail == left) && moment.slide < 1.0 {
        let growth = 1.0 - moment.slide as f32 * (1.0 - LOOK.food.eaten_size);
        snake::food(&mut pen, moment.snake[0], growth);
    }
    snake::body(&mut pen, moment);
    for &food in moment.foods {
        snake::food(&mut pen, food, 1.0);
    }
    sketch::layers(&mut pen, &moment.marks, &LOOK.air);
    snake::head(&mut pen, moment);
    annotations::annotations(&mut pen, moment.annotations);
    ground::rim(&mut pen);
    pen.items
}
