//! `portal`: foods pair off in order, and the head that would enter one lands on its partner.

use serde::Serialize;

use super::Twist;
use crate::game::{Board, Cell, Direction, Foods};

/// What lets a painter tell one pair from another. No rule depends on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Portals {
    /// The number of each pair on the board, and then those that are spare.
    numbers: [u8; Foods::MAX_PAIRS],
    /// The two cells of each jump that may still be in the body, and its pair's number.
    used: Vec<([Cell; 2], u8)>,
}

/// A link of the body that goes through a portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Jump {
    /// The segment that it leads into, counted from the head.
    pub behind: usize,
    pub direction: Direction,
    /// The number of the pair that made it.
    pub pair: u8,
}

impl Default for Portals {
    fn default() -> Self {
        Self {
            numbers: std::array::from_fn(|number| number as u8),
            used: Vec::new(),
        }
    }
}

impl Portals {
    pub fn copy_from(&mut self, other: &Self) {
        self.numbers = other.numbers;
        self.used.clone_from(&other.used);
    }
}

/// Takes the food at `place` and its partner, and gives the cell where the head lands.
pub fn pass(board: &mut Board, place: usize) -> Cell {
    let Some(landing) = board.partner(place) else {
        return board.take_food(place);
    };
    let (pair, mut used) = (place / 2, std::mem::take(&mut board.portals.used));
    used.retain(|&(ends, pair)| board.jump_between(ends, pair).is_some());
    used.push(([board.snake.head(), landing], board.portals.numbers[pair]));
    board.portals.used = used;
    for later in pair + 1..Foods::MAX_PAIRS {
        board.portals.numbers.swap(later - 1, later);
    }
    board.take_food(2 * pair);
    board.take_food(2 * pair);
    landing
}

impl Board {
    /// Where the head lands in place of entering the food at `place` in [`Board::foods`], if that
    /// is a portal.
    pub fn partner(&self, place: usize) -> Option<Cell> {
        let partner = self.foods().get(place ^ 1).copied();
        partner.filter(|_| self.twists.has(Twist::Portal))
    }

    /// The number that a portal shares with its partner alone, for as long as they last.
    pub(crate) fn pair_number(&self, place: usize) -> Option<u8> {
        (self.partner(place)).map(|_| self.portals.numbers[place / 2])
    }

    /// Those of the body, and any that led into its tail, in no order.
    pub(crate) fn jumps(&self) -> impl Iterator<Item = Jump> {
        (self.portals.used.iter()).filter_map(|&(ends, pair)| self.jump_between(ends, pair))
    }

    /// Whether each segment touches the next.
    pub(crate) fn is_unbroken(&self) -> bool {
        self.jumps()
            .all(|jump| jump.behind + 1 == self.snake.length())
    }

    /// A flip may have turned it round, so either end can be the front.
    fn jump_between(&self, [one, other]: [Cell; 2], pair: u8) -> Option<Jump> {
        let snake = &self.snake;
        let into = |front: Cell, back: Cell| {
            let behind = snake.length() - snake.frees_in(front) as usize;
            let direction = snake.link(behind);
            let is_link = snake.covers(front) && snake.segment(behind + 1) == back;
            (is_link && self.grid().neighbour(back, direction) != Some(front)).then_some(Jump {
                behind,
                direction,
                pair,
            })
        };
        // What lies past the tail may be left from before a flip, so the body's own link comes first.
        let ways = [into(other, one), into(one, other)].into_iter().flatten();
        ways.min_by_key(|jump| jump.behind)
    }
}
