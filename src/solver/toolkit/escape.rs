//! Escapes from the positions before a crash, under one budget for them all.

use super::way_out::WayOut;
use crate::game::{Board, Direction};

/// The work, in cells visited, that one question of "where did I go wrong?" may take.
const BUDGET: u32 = 2_000_000;
/// A position gets this part of the budget that is left, so that a hard one cannot starve the rest.
const SHARES: u32 = 24;
/// An escape is carried on along the tail's trail until it is this long, so that it can be seen.
const SHOWN_MOVES: usize = 6;

pub(crate) struct EscapeFinder {
    way_out: WayOut,
    budget: u32,
}

impl EscapeFinder {
    /// A finder for the positions of one game.
    pub fn new(board: &Board) -> Self {
        Self {
            way_out: WayOut::new(board),
            budget: BUDGET,
        }
    }

    /// Whether it has tried every line, and each ends in a crash.
    pub fn is_hopeless(&mut self, board: &Board) -> bool {
        let allowance = BUDGET / SHARES;
        !self.way_out.escape(board, allowance) && self.way_out.spent() < allowance
    }

    /// Legal moves after which the head can reach the tail, or the game is won. Meals on the way
    /// count as growth, but the food that would fall after them is unknown. `None` means only that
    /// it found none. With no budget left it still takes one look, which sees a tail in reach.
    pub fn find(&mut self, board: &Board) -> Option<&[Direction]> {
        let found = self.way_out.escape(board, 1 + self.budget / SHARES);
        self.budget = self.budget.saturating_sub(self.way_out.spent());
        found.then(|| {
            self.way_out.carry_on(board, SHOWN_MOVES);
            self.way_out.line()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mode, Step};
    use crate::solver::testing::{POCKET, SEALED, classic, history, new_game};
    use crate::solver::toolkit::search::{Food, Search, legal_moves};

    fn escape(board: &Board) -> Option<Vec<Direction>> {
        EscapeFinder::new(board).find(board).map(<[_]>::to_vec)
    }

    /// Whether some line of play lasts `moves` moves or wins, by trying them all.
    fn can_last(board: &Board, moves: usize) -> bool {
        let lasts = |direction| {
            let mut next = board.clone();
            next.advance(direction);
            can_last(&next, moves - 1)
        };
        moves == 0 || board.is_won() || legal_moves(board).any(lasts)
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
                let cells = board.grid().cell_count();
                let Some(moves) = escape(&board) else {
                    assert!(!can_last(&board, 2 * cells), "it missed one on\n{board}");
                    lost += 1;
                    continue;
                };
                for direction in moves {
                    assert!(!board.is_won());
                    assert_ne!(board.advance(direction), Step::Crashed);
                }
                let mut search = Search::new(&board);
                let way = search.astar(&board, board.snake().tail(), Food::MayBeEaten, cells);
                assert!(board.is_won() || way.is_some(), "\n{}", game.board());
                found += 1;
            }
        }
        assert!(found > 500 && lost > 500, "{found} found, {lost} lost");
    }

    #[test]
    fn it_pays_for_its_work_and_still_sees_a_plain_escape_once_the_budget_is_gone() {
        let board = classic(POCKET);
        let mut finder = EscapeFinder::new(&board);
        assert!(finder.find(&board).is_some());
        assert!(finder.budget < BUDGET);
        finder.budget = 0;
        assert!(finder.find(&board).is_some());
    }
}
