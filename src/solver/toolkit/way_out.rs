//! A way out of a tight spot: moves after which the snake can follow its tail for ever.
//!
//! A head that is cut off from its tail sits in a pocket whose walls are its own body, and each
//! cell of that wall opens at a known move. A route that reaches such a cell no sooner than it
//! opens has joined the tail's trail. So the search stretches routes to the wall until one is slow
//! enough. Where that fails it tries each move and looks again, depth first, dropping any position
//! whose pocket would be used up before it opens.

use std::cmp::Reverse;

use super::lines::openings;
use super::route::Route;
use super::search::{Food, Search};
use crate::game::{Board, Cell, Direction, Step};

/// The search, with its buffers.
#[derive(Clone)]
pub(crate) struct WayOut {
    search: Search,
    route: Route,
    /// The position after `line`.
    copy: Board,
    line: Vec<Direction>,
    /// Moves still to try, each with the length of the line that it continues.
    untried: Vec<(usize, Direction)>,
    longest: Vec<Direction>,
    spent: u32,
    /// Whether a last stand looks first for an escape with no meal, which new food cannot spoil.
    is_wary: bool,
}

impl WayOut {
    pub fn new(board: &Board) -> Self {
        Self {
            search: Search::new(board),
            route: Route::default(),
            copy: board.clone(),
            line: Vec::new(),
            untried: Vec::new(),
            longest: Vec::new(),
            spent: 0,
            is_wary: false,
        }
    }

    /// One whose last stand eats only if it sees no other escape.
    pub fn wary(board: &Board) -> Self {
        Self {
            is_wary: true,
            ..Self::new(board)
        }
    }

    /// Whether it finds an escape within `budget`.
    pub fn escape(&mut self, board: &Board, budget: u32) -> bool {
        self.explore(board, budget, Food::MayBeEaten, false)
    }

    /// The same, but without an escape it finds the line that survives longest.
    pub fn last_stand(&mut self, board: &Board, budget: u32) -> bool {
        let is_kept = self.rest_of_line_escapes(board);
        let is_sure = is_kept && self.copy.snake().length() == board.snake().length();
        if self.is_wary && !is_sure {
            let kept = std::mem::take(&mut self.line);
            if self.explore(board, budget, Food::Avoided, false) {
                return true;
            }
            self.line = kept;
            self.play_line(board);
        }
        let escapes = is_kept || self.explore(board, budget, Food::MayBeEaten, true);
        if !escapes {
            std::mem::swap(&mut self.line, &mut self.longest);
        }
        escapes
    }

    /// Whether the last line, less the move just played, is an escape. A new search might miss it.
    fn rest_of_line_escapes(&mut self, board: &Board) -> bool {
        if self.line.len() < 2 {
            return false;
        }
        self.line.remove(0);
        self.copy.copy_from(board);
        let is_legal = |&direction: &Direction| self.copy.advance(direction) != Step::Crashed;
        self.line.iter().all(is_legal) && self.reaches_tail()
    }

    fn reaches_tail(&mut self) -> bool {
        let tail = self.copy.snake().tail();
        ((self.search).astar(&self.copy, tail, Food::MayBeEaten, usize::MAX)).is_some()
    }

    /// The moves found.
    pub fn line(&self) -> &[Direction] {
        &self.line
    }

    /// Whether the escape found ends in the win.
    pub fn wins(&self) -> bool {
        self.copy.is_won()
    }

    /// The work that the latest search took, in cells visited.
    pub fn spent(&self) -> u32 {
        self.spent
    }

    /// The cells of the line found, from the head.
    pub fn cells(&self, board: &Board) -> impl Iterator<Item = Cell> {
        let mut moves = self.line.iter();
        std::iter::successors(Some(board.snake().head()), move |&cell| {
            board.grid().neighbour(cell, *moves.next()?)
        })
    }

    fn explore(&mut self, board: &Board, budget: u32, food: Food, wants_longest: bool) -> bool {
        self.line.clear();
        self.longest.clear();
        self.untried.clear();
        self.spent = 0;
        while self.spent < budget {
            self.play_line(board);
            if self.copy.is_won() {
                return true;
            }
            self.search.flood(&self.copy, food);
            let room = self.search.expanded().len() - 1;
            // Copying and clearing cost about a visit for every 32 cells.
            self.spent += (room + self.line.len() + board.grid().cell_count() / 32 + 8) as u32;
            let hopeful = self.may_open(room);
            if hopeful && self.route_out(room) {
                self.take_route();
                return true;
            }
            if self.line.len() > self.longest.len() {
                self.longest.clone_from(&self.line);
            }
            if hopeful || wants_longest && self.line.len() + room > self.longest.len() {
                self.branch(food);
            }
            let Some((depth, direction)) = self.untried.pop() else {
                break;
            };
            self.line.truncate(depth);
            self.line.push(direction);
        }
        false
    }

    fn take_route(&mut self) {
        while self.route.steps() > 0 {
            self.line.push(self.route.take_step(self.copy.grid()));
        }
    }

    /// Plays the line on the copy, and cuts it at a win: no move is legal after that.
    fn play_line(&mut self, board: &Board) {
        self.copy.copy_from(board);
        let wins = self.line.iter().position(|&direction| {
            self.copy.advance(direction);
            self.copy.is_won()
        });
        self.line.truncate(wins.map_or(usize::MAX, |last| last + 1));
    }

    /// Of the tail and the other body cells that the flood reached, the one that opens first,
    /// counting each step to it as `weight` moves of waiting already done.
    fn best_exit(&self, weight: i32) -> Option<Cell> {
        let snake = self.copy.snake();
        let wait = |exit: Cell| {
            let steps = self.search.steps_to(exit)?;
            Some((snake.frees_in(exit) as i32 - weight * steps as i32, exit))
        };
        let exits = [snake.tail()]
            .into_iter()
            .chain(self.search.shore().iter().copied());
        let (_, best) = exits.filter_map(wait).min_by_key(|&(wait, _)| wait)?;
        Some(best)
    }

    /// Whether the pocket could outlast its wall, or holds every meal that is left in the game.
    fn may_open(&self, room: usize) -> bool {
        let snake = self.copy.snake();
        let all_is_food = snake.length() + self.copy.foods().len() >= self.copy.goal();
        let opens_in_time = |exit| snake.frees_in(exit) as usize <= room + 1;
        all_is_food || self.best_exit(0).is_some_and(opens_in_time)
    }

    /// Tries the exit that opens first, then the one that the shortest route misses by least.
    fn route_out(&mut self, room: usize) -> bool {
        (0..2).any(|weight| {
            let Some(exit) = self.best_exit(weight) else {
                return false;
            };
            self.search.route_to(exit, &mut self.route);
            let is_food = |cell: &Cell| self.copy.foods().contains(cell);
            let meals = self.route.cells().filter(is_food).count() as u32;
            let opens = self.copy.snake().frees_in(exit) + meals;
            self.search.stretch(&self.copy, &mut self.route, opens);
            self.spent += 2 * self.route.steps().min(room as u32);
            self.route.steps() >= opens
        })
    }

    /// Queues the legal moves so that the most hemmed-in cell is tried first, which wastes least
    /// room.
    fn branch(&mut self, food: Food) {
        let (copy, snake) = (&self.copy, self.copy.snake());
        let ways_on = |direction: Direction| {
            let is_allowed = |next: &Cell| food != Food::Avoided || !copy.foods().contains(next);
            let next = copy.target(direction).filter(is_allowed)?;
            Some(openings(copy, direction, next))
        };
        let mut moves = snake.heading().onward().map(|way| (ways_on(way), way));
        moves.sort_by_key(|&(ways, _)| Reverse(ways));
        let legal = moves.into_iter().filter(|(ways, _)| ways.is_some());
        self.untried
            .extend(legal.map(|(_, way)| (self.line.len(), way)));
    }

    /// Follows the tail until the escape found is `moves` long.
    pub fn carry_on(&mut self, board: &Board, moves: usize) {
        loop {
            self.play_line(board);
            if self.copy.is_won() || self.line.len() >= moves || !self.reaches_tail() {
                return;
            }
            (self.search).route_to(self.copy.snake().tail(), &mut self.route);
            self.take_route();
        }
    }
}
