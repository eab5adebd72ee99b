//! A good player, who looks no further than its own next move. It wants, in this order: room for its
//! body, no head-on that it would not win, a food that it reaches first, and open ground.

use std::cmp::Reverse;

use super::reach::Reach;
use super::{Choice, Territory};
use crate::game::versus::{Position, Snake};
use crate::game::{Cell, Direction};
use crate::phrases::opponent::{
    CRAMPED, DETOUR, FIRST_TO_FOOD, HUNGRY, ONLY_MOVE, RISKY, SPREADING, WARY,
};

/// Below this health, it goes for food that a rival would reach first.
const HUNGER: u8 = 30;

struct Candidate {
    direction: Direction,
    cell: Cell,
    reach: Reach,
    /// Counted up to the snake's length, which is enough.
    room: usize,
    is_contested: bool,
    /// The nearest that it wants, after the moves to it.
    food: Option<(usize, Cell)>,
    /// How near, in all, the cells of the board are from here.
    openness: usize,
}

/// `None` if it is trapped.
pub(super) fn choose(position: &Position, seat: usize) -> Option<Choice> {
    let (snake, territory) = (&position.snakes()[seat], Territory::of(position));
    let is_ours = |food: Cell| territory.owner(food) == Some(seat);
    let wanted: Vec<_> = (position.foods().iter().copied())
        .filter(|&food| is_ours(food) || snake.health() < HUNGER)
        .collect();
    let candidates: Vec<_> = (Direction::ALL.into_iter())
        .filter_map(|direction| Candidate::new(position, seat, direction, &wanted))
        .collect();
    let best = (candidates.iter()).max_by_key(|it| (it.room, !it.is_contested, it.appeal()))?;

    let gives_way = |other: &Candidate| {
        other.is_contested && other.room == best.room && other.appeal() > best.appeal()
    };
    // Only the shortest way to a food is sure to get there first.
    let is_first = |moves, food| {
        let mut others = candidates.iter().filter_map(|it| it.reach.moves_to(food));
        is_ours(food) && others.all(|other| moves <= other)
    };
    let (phrase, number) = match best.food {
        _ if candidates.len() == 1 => (&ONLY_MOVE, 0),
        _ if best.room < snake.length() => (&CRAMPED, best.room),
        _ if best.is_contested => (&RISKY, 0),
        _ if candidates.iter().any(gives_way) => (&WARY, 0),
        Some((moves, food)) if is_first(moves, food) => (&FIRST_TO_FOOD, moves),
        Some((moves, _)) if snake.health() < HUNGER => (&HUNGRY, moves),
        Some((moves, _)) => (&DETOUR, moves),
        None => (&SPREADING, 0),
    };
    let end = best.food.map_or(best.cell, |(_, food)| food);
    Some(Choice::new(best.direction, phrase, &[number]).with_line(best.reach.route(end)))
}

impl Candidate {
    fn new(position: &Position, seat: usize, direction: Direction, foods: &[Cell]) -> Option<Self> {
        let (grid, snake) = (position.grid(), &position.snakes()[seat]);
        let cell = position.target(seat, direction)?;
        let reach = Reach::through(position, cell);
        let threatens = |rival: &Snake| {
            rival.length() >= snake.length() && grid.distance(rival.head(), cell) == 1
        };
        let distances = (0..grid.cell_count()).filter_map(|index| reach.moves_to(Cell::at(index)));
        Some(Self {
            direction,
            cell,
            room: reach.room().min(snake.length()),
            is_contested: position.rivals(seat).any(threatens),
            food: (foods.iter())
                .filter_map(|&food| Some((reach.moves_to(food)?, food)))
                .min(),
            openness: distances.map(|moves| grid.cell_count() / moves).sum(),
            reach,
        })
    }

    fn appeal(&self) -> impl Ord + use<> {
        (self.food.map(|(moves, _)| Reverse(moves)), self.openness)
    }
}
