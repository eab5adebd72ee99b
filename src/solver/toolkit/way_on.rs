//! A way on, under any twist: moves after which the snake can follow its tail.
//!
//! A body that goes through a portal leads nowhere, so the tail check does not hold for it. The
//! snake must then last until its tail has come through too.

use super::lines::{Lines, openings};
use super::route::Route;
use super::search::{Food, Search};
use crate::game::{Board, Cell, Direction, Twist, splitmix64};

/// The search, with its buffers.
#[derive(Clone)]
pub(crate) struct WayOn {
    search: Search,
    /// The way found, or else the moves that lasted longest.
    pub moves: Vec<Direction>,
    /// From there to the tail, if the way ends with that in reach.
    to_tail: Route,
    /// The work that the latest search took, in cells visited.
    pub spent: usize,
}

impl WayOn {
    pub fn new(board: &Board) -> Self {
        Self {
            search: Search::new(board),
            moves: Vec::new(),
            to_tail: Route::default(),
            spent: 0,
        }
    }

    /// Whether it finds a way on of at least `least` moves, or a win. A line that is still alive when
    /// the `budget` is spent counts too.
    pub fn find(&mut self, board: &Board, least: usize, width: usize, budget: usize) -> bool {
        let mut lines = Lines::new(board, width);
        self.to_tail.clear();
        self.spent = 0;
        loop {
            let checked = match lines.length {
                length if length == least => lines.all(),
                length if length > least => &lines.all()[..1],
                _ => &[],
            };
            let won = lines.all().iter().find(|line| line.board.is_won());
            let safe = won.or_else(|| checked.iter().find(|line| self.reaches_tail(&line.board)));
            self.spent += lines.work();
            let found =
                safe.or((self.spent > budget && lines.length >= least).then(|| &lines.all()[0]));
            if let Some(line) = found {
                self.moves = lines.moves_of(line);
                return true;
            }
            if !lines.extend(&cost) {
                self.moves = lines.moves_of(&lines.all()[0]);
                return false;
            }
        }
    }

    /// The moves found, and then those to the tail.
    pub fn whole_way(&self, board: &Board) -> Vec<Direction> {
        let to_tail = self.to_tail.moves(board.grid());
        self.moves.iter().copied().chain(to_tail).collect()
    }

    fn reaches_tail(&mut self, board: &Board) -> bool {
        if !board.is_unbroken() {
            return false;
        }
        // Any other meal leaves the body and the way to the tail one tour.
        let food = match board.twists().has(Twist::Portal) || board.twists().has(Twist::Walls) {
            true => Food::EndsRoute,
            false => Food::MayBeEaten,
        };
        let tail = board.snake().tail();
        let reaches = self.search.astar(board, tail, food, usize::MAX).is_some();
        self.spent += self.search.expanded().len() + board.grid().cell_count() / 32;
        if reaches {
            self.search.route_to(tail, &mut self.to_tail);
        }
        reaches
    }
}

/// Lines keep to the open, and a meal comes last, since what follows it is unknown. Ties go by lot,
/// or a waiting snake would run one lap for ever.
fn cost(board: &Board, direction: Direction, cell: Cell) -> Option<u32> {
    const LOTS: u32 = 16;
    let closed = match board.foods().contains(&cell) {
        true => 4,
        false => 3 - openings(board, direction, cell),
    };
    Some(LOTS * closed + splitmix64(board.moves().into(), cell.index() as u64) as u32 % LOTS)
}
