//! The search for moves after which the body lies on a tour, or the game is won.
//!
//! It goes breadth first over positions. A crowded snake seldom has a choice, so it stops to look
//! only at forks and meals: a body on a tour is still on it after a forced move.
//!
//! A route ends at a meal that brings new food, so nothing can spoil it. If no route is a proof,
//! it weighs those meals by searching on from every cell in which the new food could fall.

use crate::game::{Board, Cell, Direction, Step};
use crate::solver::toolkit::route::{Route, toward};
use crate::solver::toolkit::search::{Food, Search, legal_moves};
use crate::solver::tour::Tour;

/// The work of one search, in cells visited.
const BUDGET: usize = 150_000;
/// The longest route, in laps of the board. The tour after it must still bring a meal in time.
const LONGEST_LAPS: usize = 3;
/// The positions that it remembers. One that is forgotten is only searched again.
const MEMORY: usize = 1024;
/// The risk of a position in which it finds no win, and of one in which it finds no way to live.
const STALL: usize = 1 << 16;
const CRASH: usize = STALL + 1;

#[derive(Clone)]
pub(super) enum Ending {
    Tour(Tour),
    Win,
    /// No proof, but the meal with the least risk. No new food can make it fatal.
    Meal,
}

#[derive(Clone)]
pub(super) struct Approach {
    pub route: Route,
    pub ending: Ending,
}

impl Approach {
    pub fn find(board: &Board) -> Option<Self> {
        let mut search = TourSearch {
            search: Search::new(board),
            spent: 0,
        };
        search.solve(board, BUDGET).1
    }

    fn new(mut line: Vec<Cell>, ending: Ending) -> Option<Self> {
        line.reverse();
        let route = Route { backward: line };
        Some(Self { route, ending })
    }
}

struct TourSearch {
    search: Search,
    spent: usize,
}

impl TourSearch {
    /// The best approach that it finds before it has spent `limit`, and its risk.
    fn solve(&mut self, board: &Board, limit: usize) -> (usize, Option<Approach>) {
        let (length, cells) = (board.snake().length(), board.grid().cell_count());
        let food_falls = length + board.foods().len() < board.open_cells();
        let (longest, half) = (LONGEST_LAPS * board.open_cells(), self.share(limit, 2));
        let (mut copy, mut seen) = (board.clone(), vec![0; MEMORY]);
        let (mut lines, mut meals, mut done) = (Vec::new(), Vec::new(), 0);
        let mut best = (self.risk_of_waiting(board), None);
        self.spent += cells / 8 + 64;
        branch(board, &[board.snake().head()], &mut lines);
        while done < lines.len() && self.spent < half {
            let mut line = std::mem::take(&mut lines[done]);
            done += 1;
            let has_eaten = play_to_fork(board, &mut copy, &mut line, longest);
            self.spent += line.len() + length / 2 + cells / 32 + 16;
            let key = fingerprint(&copy);
            if std::mem::replace(&mut seen[key as usize % MEMORY], key) == key
                || line.len() > longest
            {
                continue;
            }
            if copy.is_won() {
                return (0, Approach::new(line, Ending::Win));
            }
            let risk = self.risk_of_waiting(&copy);
            if risk == STALL && self.may_lie_on_tour(&copy) {
                self.spent += 16 * cells;
                if let Some(tour) = Tour::weave_briefly(&copy, key.into()) {
                    return (0, Approach::new(line, Ending::Tour(tour)));
                }
            }
            if has_eaten && food_falls {
                meals.push((line, risk));
            } else {
                best.0 = best.0.min(risk);
                branch(&copy, &line, &mut lines);
            }
        }
        for (mut line, worst) in meals {
            if best.0 == 0 || self.spent >= limit {
                break;
            }
            play_to_fork(board, &mut copy, &mut line, longest);
            if let Some(risk) = self.risk_after_meal(&copy, worst, best.0, self.share(limit, 2)) {
                best = (risk, Approach::new(line, Ending::Meal));
            }
        }
        best
    }

    /// The limit for one of `parts` that share the work left.
    fn share(&self, limit: usize, parts: usize) -> usize {
        self.spent + limit.saturating_sub(self.spent) / parts
    }

    /// The mean risk over the places for new food, if it is below `bar`. A place for which no work
    /// is left counts as `worst`.
    fn risk_after_meal(
        &mut self,
        board: &Board,
        worst: usize,
        bar: usize,
        limit: usize,
    ) -> Option<usize> {
        let places = board.open_cells() - board.snake().length() - board.foods().len();
        let empty = (0..board.grid().cell_count())
            .map(Cell::at)
            .filter(|&cell| board.is_empty(cell));
        let mut sum = 0;
        for (done, cell) in empty.enumerate() {
            let mut risk = worst;
            if self.spent < limit {
                let mut fed = board.clone();
                fed.place_food(cell);
                risk = self.solve(&fed, self.share(limit, places - done)).0;
            }
            sum += risk;
            // It gambles on a win, but never with its life.
            if risk == CRASH || sum.div_ceil(places) >= bar {
                return None;
            }
        }
        Some(sum.div_ceil(places))
    }

    /// With its tail in reach, the snake can wait for ever.
    fn risk_of_waiting(&mut self, board: &Board) -> usize {
        self.search.flood(board, Food::MayBeEaten);
        self.spent += 2 * self.search.expanded().len();
        let way = self.search.steps_to(board.snake().tail());
        way.map_or(CRASH, |_| STALL)
    }

    /// A quick test that spares most weaves: the latest flood reached every free cell but a twin,
    /// and each has a way in and a way out.
    fn may_lie_on_tour(&self, board: &Board) -> bool {
        let snake = board.snake();
        let is_passable = |cell| snake.frees_in(cell) <= 1 || cell == snake.head();
        let is_through = |&&cell: &&Cell| !snake.covers(cell) && ways(board, cell, is_passable) > 1;
        let needed = board.open_cells() - snake.length() - 1;
        self.search.expanded().iter().filter(is_through).count() >= needed
    }
}

/// How many neighbours of `cell` are passable.
pub(super) fn ways(board: &Board, cell: Cell, is_passable: impl Fn(Cell) -> bool) -> usize {
    let leads_on = |&way: &Direction| board.neighbour(cell, way).is_some_and(&is_passable);
    Direction::ALL.into_iter().filter(leads_on).count()
}

/// Adds each way in which `line`, which has led to `board`, can go on.
fn branch(board: &Board, line: &[Cell], lines: &mut Vec<Vec<Cell>>) {
    for direction in legal_moves(board) {
        let mut longer = line.to_vec();
        longer.extend(board.target(direction));
        lines.push(longer);
    }
}

/// Plays `line` from `start` on `board`, and lengthens it by forced moves as far as a meal. Tells
/// whether it ends in one.
fn play_to_fork(start: &Board, board: &mut Board, line: &mut Vec<Cell>, longest: usize) -> bool {
    board.copy_from(start);
    let mut played = 1;
    loop {
        let has_eaten = board.advance(toward(board, line[played])) == Step::Ate;
        played += 1;
        if played == line.len() {
            let mut moves = legal_moves(board);
            match (moves.next(), moves.next()) {
                (Some(only), None) if !has_eaten && played <= longest => {
                    line.extend(board.target(only));
                }
                _ => return has_eaten,
            }
        }
    }
}

fn fingerprint(board: &Board) -> u32 {
    let cells = board.snake().body().chain(board.foods().iter().copied());
    cells.fold(1, |key: u32, cell| {
        (key.rotate_left(5) ^ cell.index() as u32).wrapping_mul(0x9E37_79B9)
    })
}
