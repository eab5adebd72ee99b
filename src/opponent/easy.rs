//! A beginner. It steers at the nearest food as the crow flies, and sees only what is in the next
//! cell. So it coils itself into dead ends and blunders into heads. Now and then it turns late.

use super::{Choice, whim};
use crate::game::versus::Position;
use crate::game::{Cell, Direction};
use crate::phrases::opponent::{DAYDREAM, DODGING, TOWARD_FOOD};

/// It misses about one turn toward food in this many.
const ATTENTION_SPAN: u64 = 5;

/// `None` if it is trapped.
pub(super) fn choose(position: &Position, seat: usize) -> Option<Choice> {
    let (grid, snake) = (position.grid(), &position.snakes()[seat]);
    let to_food = |cell| {
        let distances = position.foods().iter();
        let nearest = distances.map(|&food| grid.distance(cell, food)).min();
        nearest.unwrap_or(0) as usize
    };
    let best_step = |from: Cell, heading: Direction| {
        let steps = heading.onward().into_iter();
        let steps = steps.filter_map(|way| Some((way, grid.neighbour(from, way)?)));
        (steps.filter(|&(_, cell)| position.frees_in(cell) <= 1))
            .min_by_key(|&(_, cell)| to_food(cell))
    };

    let (direction, next) = best_step(snake.head(), snake.heading())?;
    if direction != snake.heading()
        && whim(position, seat).is_multiple_of(ATTENTION_SPAN)
        && let Some(ahead) = position.target(seat, snake.heading())
    {
        return Some(Choice::new(snake.heading(), &DAYDREAM, &[]).with_line(vec![ahead]));
    }
    let distance = to_food(snake.head());
    let phrase = match to_food(next) < distance {
        true => &TOWARD_FOOD,
        false => &DODGING,
    };
    let steps = std::iter::successors(Some((direction, next)), |&(heading, from)| {
        best_step(from, heading).filter(|&(_, cell)| to_food(cell) < to_food(from))
    });
    let line = steps.map(|(_, cell)| cell).collect();
    Some(Choice::new(direction, phrase, &[distance]).with_line(line))
}
