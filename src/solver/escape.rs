//! A way out of a tight spot: moves after which the snake can follow its tail for ever.
//!
//! A head that is cut off from its tail sits in a pocket whose walls are its own body, and each cell
//! of that wall opens at a known move. A route that reaches such a cell no sooner than it opens has
//! joined the tail's trail. So the search stretches routes to the wall until one is slow enough.
//! Where that fails it tries each move and looks again, depth first, dropping any position whose
//! pocket would be used up before it opens.

use super::search::{Food, Route, Search, legal_moves};
use crate::game::{Board, Cell, Direction, Step};

/// The work, in cells visited, that one question of "where did I go wrong?" may take.
pub(crate) const ESCAPE_BUDGET: u32 = 2_000_000;
/// A position gets this part of the budget that is left, so that a hard one cannot starve the rest.
const SHARES: u32 = 24;
const SMALLEST_SHARE: u32 = 20_000;
/// An escape is carried on along the tail's trail until it is this long, so that it can be seen.
const SHOWN_MOVES: usize = 6;

/// Legal moves after which the head can reach the tail, or the board is full. Meals on the way count
/// as growth, but the food that would fall after them is unknown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Escape {
    pub moves: Vec<Direction>,
}

/// Looks for an escape with a share of `budget`, and takes what it spent from `budget`.
/// `None` means only that it found none.
pub(crate) fn find_escape(board: &Board, budget: &mut u32) -> Option<Escape> {
    let share = (*budget / SHARES).max(SMALLEST_SHARE).min(*budget);
    let mut finder = WayOut::new(board);
    let found = finder.escape(board, share);
    *budget = budget.saturating_sub(finder.spent + board.grid().cells() as u32);
    found.then(|| {
        finder.carry_on(board);
        Escape { moves: finder.line }
    })
}

/// The search, with its buffers.
#[derive(Clone)]
pub(super) struct WayOut {
    search: Search,
    route: Route,
    /// The position after `line`.
    copy: Board,
    line: Vec<Direction>,
    /// Moves still to try, each with the length of the line that it continues.
    untried: Vec<(usize, Direction)>,
    longest: Vec<Direction>,
    spent: u32,
}

impl WayOut {
    pub fn new(board: &Board) -> Self {
        Self {
            search: Search::new(board.grid()),
            route: Route::default(),
            copy: board.clone(),
            line: Vec::new(),
            untried: Vec::new(),
            longest: Vec::new(),
            spent: 0,
        }
    }

    /// Whether it finds an escape within `budget`.
    pub fn escape(&mut self, board: &Board, budget: u32) -> bool {
        self.explore(board, budget, false)
    }

    /// The same, but without an escape it finds the line that survives longest.
    pub fn last_stand(&mut self, board: &Board, budget: u32) -> bool {
        let escapes = self.rest_of_line_escapes(board) || self.explore(board, budget, true);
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

    /// The cells of the line found, from the head.
    pub fn cells(&self, board: &Board) -> impl Iterator<Item = Cell> {
        let mut moves = self.line.iter();
        std::iter::successors(Some(board.snake().head()), move |&cell| {
            board.grid().neighbour(cell, *moves.next()?)
        })
    }

    fn explore(&mut self, board: &Board, budget: u32, wants_longest: bool) -> bool {
        self.line.clear();
        self.longest.clear();
        self.untried.clear();
        self.spent = 0;
        while self.spent < budget {
            self.play_line(board);
            if self.copy.is_full() {
                return true;
            }
            self.search.flood(&self.copy, Food::MayBeEaten);
            let room = self.search.expanded().len() - 1;
            // Copying and clearing cost about a visit for every 32 cells.
            self.spent += (room + self.line.len() + board.grid().cells() / 32 + 8) as u32;
            let hopeful = self.may_open(room);
            if hopeful && self.route_out(room) {
                self.line.extend(self.route.moves(board.grid()));
                return true;
            }
            if self.line.len() > self.longest.len() {
                self.longest.clone_from(&self.line);
            }
            if hopeful || wants_longest && self.line.len() + room > self.longest.len() {
                self.branch();
            }
            let Some((depth, direction)) = self.untried.pop() else {
                break;
            };
            self.line.truncate(depth);
            self.line.push(direction);
        }
        false
    }

    /// Plays the line on the copy, and cuts it at a win: no move is legal after that.
    fn play_line(&mut self, board: &Board) {
        self.copy.copy_from(board);
        let wins = self.line.iter().position(|&direction| {
            self.copy.advance(direction);
            self.copy.is_full()
        });
        self.line.truncate(wins.map_or(usize::MAX, |last| last + 1));
    }

    /// The tail and the other body cells that the flood reached.
    fn exits(&self) -> impl Iterator<Item = Cell> {
        let tail = self.copy.snake().tail();
        let tail = self.search.steps_to(tail).map(|_| tail);
        tail.into_iter().chain(self.search.shore().iter().copied())
    }

    /// Whether the pocket could outlast its wall, or holds every meal that is left in the game.
    fn may_open(&self, room: usize) -> bool {
        let snake = self.copy.snake();
        let all_is_food = snake.length() + self.copy.foods().len() == self.copy.grid().cells();
        all_is_food || (self.exits()).any(|exit| snake.frees_in(exit) as usize <= room + 1)
    }

    /// Tries the exit that opens first, then the one that the shortest route misses by least.
    fn route_out(&mut self, room: usize) -> bool {
        let exits = [0, 1].map(|weight| {
            self.exits().min_by_key(|&exit| {
                let steps = self.search.steps_to(exit).unwrap_or(0);
                self.copy.snake().frees_in(exit) as i32 - weight * steps as i32
            })
        });
        exits.into_iter().flatten().any(|exit| {
            self.search.route_to(exit, &mut self.route);
            let is_food = |cell: &Cell| self.copy.foods().contains(cell);
            let meals = self.route.cells().filter(is_food).count() as u32;
            let opens = self.copy.snake().frees_in(exit) + meals;
            self.search.stretch(&self.copy, &mut self.route, opens);
            self.spent += 2 * self.route.steps().min(room as u32);
            self.route.steps() >= opens
        })
    }

    /// Queues the legal moves so that the most hemmed-in cell is tried first, which wastes least room.
    fn branch(&mut self) {
        let (grid, snake) = (self.copy.grid(), self.copy.snake());
        let ways_on = |direction: Direction| {
            let onward = |way| grid.neighbour(self.copy.target(direction)?, way);
            let cells = direction.onward().into_iter().filter_map(onward);
            cells.filter(|&cell| snake.frees_in(cell) <= 2).count()
        };
        for ways in (0..=3).rev() {
            let moves = legal_moves(&self.copy).filter(|&direction| ways_on(direction) == ways);
            (self.untried).extend(moves.map(|direction| (self.line.len(), direction)));
        }
    }

    /// Follows the tail until the escape is long enough to show.
    fn carry_on(&mut self, board: &Board) {
        loop {
            self.play_line(board);
            if self.copy.is_full() || self.line.len() >= SHOWN_MOVES || !self.reaches_tail() {
                return;
            }
            (self.search).route_to(self.copy.snake().tail(), &mut self.route);
            self.line.extend(self.route.moves(board.grid()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::solver::testing::{POCKET, SEALED, classic, history, new_game};

    fn escape(board: &Board) -> Option<Vec<Direction>> {
        find_escape(board, &mut { ESCAPE_BUDGET }).map(|escape| escape.moves)
    }

    /// Whether some line of play lasts `moves` moves or wins, by trying them all.
    fn can_last(board: &Board, moves: usize) -> bool {
        let lasts = |direction| {
            let mut next = board.clone();
            next.advance(direction);
            can_last(&next, moves - 1)
        };
        moves == 0 || board.is_full() || legal_moves(board).any(lasts)
    }

    #[test]
    fn it_winds_through_a_pocket_until_the_wall_opens() {
        let moves = escape(&classic(POCKET)).unwrap();
        let mut board = classic(POCKET);
        for &direction in &moves {
            assert_eq!(board.advance(direction), Step::Moved);
        }
        assert!(can_last(&board, 12));
        assert_eq!(escape(&classic(SEALED)), None);
    }

    #[test]
    fn an_escape_stops_at_a_win() {
        let board = classic(
            "* @ < <
             > > v ^
             v < < ^
             > > > ^",
        );
        assert_eq!(escape(&board), Some(vec![Direction::Left]));
    }

    #[test]
    fn it_agrees_with_trying_every_line_before_a_crash() {
        let (mut found, mut lost) = (0, 0);
        for seed in 0..300 {
            let mode = [Mode::Classic, Mode::Wrap][seed % 2];
            let game = new_game(
                ["6x6", "5x7", "4x4"][seed % 3],
                mode,
                1 + seed % 5,
                seed as u64,
            );
            for game in history("greedy", game).iter().rev().take(8) {
                let mut board = game.board().clone();
                let cells = board.grid().cells();
                let Some(moves) = escape(&board) else {
                    assert!(!can_last(&board, 2 * cells), "it missed one on\n{board}");
                    lost += 1;
                    continue;
                };
                for direction in moves {
                    assert!(!board.is_full());
                    assert_ne!(board.advance(direction), Step::Crashed);
                }
                let mut search = Search::new(board.grid());
                let way = search.astar(&board, board.snake().tail(), Food::MayBeEaten, cells);
                assert!(board.is_full() || way.is_some(), "\n{}", game.board());
                found += 1;
            }
        }
        assert!(found > 500 && lost > 500, "{found} found, {lost} lost");
    }

    #[test]
    fn it_pays_for_its_work_and_finds_nothing_without_a_budget() {
        let game = new_game("30x30", Mode::Classic, 1, 0);
        let mut budget = ESCAPE_BUDGET;
        assert!(find_escape(game.board(), &mut budget).is_some());
        assert!(budget < ESCAPE_BUDGET);
        assert_eq!(find_escape(game.board(), &mut 0), None);
    }
}
