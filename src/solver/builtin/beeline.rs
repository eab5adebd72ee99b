//! How every solver plays `invincible`: nothing can kill it, so it goes straight to the food.

use crate::game::{Board, Cell, Direction, Grid};
use crate::phrases::beeline::{GO_STRAIGHT_FOOD, STRAIGHT};
use crate::solver::{Algorithm, Decision, Layer, Sketch};
use crate::text::Phrase;

#[derive(Clone)]
pub(crate) struct Beeline;

impl Algorithm for Beeline {
    fn tactics(&self) -> &'static [Phrase] {
        &[GO_STRAIGHT_FOOD]
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        let (grid, snake) = (board.grid(), board.snake());
        let (steps, direction, food) = (board.foods().iter())
            .map(|&food| {
                let (steps, direction) = approach(grid, snake.head(), snake.heading(), food);
                (steps, direction, food)
            })
            .min_by_key(|&(steps, ..)| steps)
            .expect("a board that is not won has food");
        if let Some(sketch) = sketch {
            let onward = |&(cell, heading): &(Cell, Direction)| {
                let (_, direction) = approach(grid, cell, heading, food);
                (cell != food).then_some((grid.neighbour(cell, direction)?, direction))
            };
            let route = std::iter::successors(Some((snake.head(), snake.heading())), onward);
            sketch.add(Layer::Target, [food]);
            sketch.add(Layer::Route, route.map(|(cell, _)| cell));
        }
        Decision::new(direction, 0, &STRAIGHT, &[steps]).with_guarantee()
    }
}

/// The steps to `food` without reversing, and the first of them.
fn approach(grid: Grid, from: Cell, heading: Direction, food: Cell) -> (u32, Direction) {
    // Going straight loses a tie when it leads away, or food that lies behind would stay behind.
    let leads_away = |steps, direction| direction == heading && steps > grid.distance(from, food);
    (heading.onward().into_iter())
        .filter_map(|direction| {
            let next = grid.neighbour(from, direction)?;
            Some((1 + grid.distance(next, food), direction))
        })
        .min_by_key(|&(steps, direction)| (steps, leads_away(steps, direction)))
        .expect("the edges join")
}
