//! What can be forced on a board of up to 64 cells, by trying every move against every food. It
//! shares nothing with the solvers, and takes from the board only which cells touch.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::game::{Board, Cell, Direction, Game};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Win,
    Survive,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    /// From the head to the tail.
    body: Vec<u8>,
    /// A bit for each cell.
    foods: u64,
}

pub struct Oracle {
    aim: Aim,
    start: Position,
    neighbours: Vec<Vec<u8>>,
    open: u64,
    foods: u32,
    goal: usize,
    known: HashMap<Position, bool>,
    /// The positions that it may still visit.
    fuel: usize,
}

fn bits(cells: impl IntoIterator<Item = u8>) -> u64 {
    cells.into_iter().fold(0, |bits, cell| bits | 1 << cell)
}

impl Oracle {
    pub fn new(game: &Game, aim: Aim) -> Self {
        let (board, number): (&Board, _) = (game.board(), |cell: Cell| cell.index() as u8);
        let cells = (0..board.grid().cell_count()).map(Cell::at);
        let around = |cell| {
            let ways = Direction::ALL.into_iter();
            ways.filter_map(|way| board.neighbour(cell, way).map(number))
                .collect()
        };
        Self {
            aim,
            start: Position {
                body: board.snake().body().map(number).collect(),
                foods: bits(board.foods().iter().copied().map(number)),
            },
            neighbours: cells.clone().map(around).collect(),
            open: bits(cells.filter(|&cell| !board.is_wall(cell)).map(number)),
            foods: game.settings().foods.count() as u32,
            goal: board.goal(),
            known: HashMap::new(),
            fuel: 0,
        }
    }

    /// Whether the body lies on a cycle, which for a win must pass every open cell.
    pub fn is_on_a_cycle(&self) -> bool {
        self.closes(&self.start)
    }

    /// Whether some play reaches the aim wherever food falls. `None` if it takes more than `fuel`
    /// positions to tell.
    pub fn is_certain(&mut self, fuel: usize) -> Option<bool> {
        self.fuel = fuel;
        let answer = self.solve(self.start.clone());
        (self.fuel > 0).then_some(answer)
    }

    fn free(&self, position: &Position) -> u64 {
        self.open & !bits(position.body.iter().copied())
    }

    fn closes(&self, position: &Position) -> bool {
        let body = &position.body;
        self.leads(body[1], body[0], body[body.len() - 1], self.free(position))
    }

    fn leads(&self, before: u8, from: u8, to: u8, free: u64) -> bool {
        self.neighbours[usize::from(from)].iter().any(|&next| {
            let arrives = next == to && next != before && (free == 0 || self.aim == Aim::Survive);
            arrives || free >> next & 1 == 1 && self.leads(from, next, to, free & !(1 << next))
        })
    }

    fn solve(&mut self, start: Position) -> bool {
        if let Some(&answer) = self.known.get(&start) {
            return answer;
        }
        let (mut seen, mut meals) = (HashSet::from([start.clone()]), Vec::new());
        let mut queue = VecDeque::from([start.clone()]);
        let answer = loop {
            let Some(position) = queue.pop_front() else {
                break meals.iter().any(|meal| self.holds_after(meal));
            };
            self.fuel = self.fuel.saturating_sub(1);
            if self.fuel == 0 {
                return false;
            }
            if self.closes(&position) {
                break true;
            }
            let (body, tail) = (&position.body, position.body.len() - 1);
            for &cell in &self.neighbours[usize::from(body[0])] {
                if cell == body[1] || body[..tail].contains(&cell) {
                    continue;
                }
                let eats = position.foods >> cell & 1 == 1;
                let next = Position {
                    body: [&[cell], &body[..tail + usize::from(eats)]].concat(),
                    foods: position.foods & !(1 << cell),
                };
                if eats {
                    meals.push(next);
                } else if seen.insert(next.clone()) {
                    queue.push_back(next);
                }
            }
        };
        if !answer {
            self.known.extend(seen.into_iter().map(|it| (it, false)));
        }
        self.known.insert(start, answer);
        answer
    }

    fn holds_after(&mut self, meal: &Position) -> bool {
        let empty = self.free(meal) & !meal.foods;
        if meal.body.len() == self.goal {
            return true;
        }
        if empty == 0 || meal.foods.count_ones() >= self.foods {
            return self.solve(meal.clone());
        }
        (0..64).filter(|cell| empty >> cell & 1 == 1).all(|cell| {
            self.solve(Position {
                body: meal.body.clone(),
                foods: meal.foods | 1 << cell,
            })
        })
    }
}
