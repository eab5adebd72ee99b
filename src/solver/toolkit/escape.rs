//! Escapes from the positions before a crash, under one budget for them all.

use super::lines::work_of_a_move;
use super::search::legal_moves;
use super::way_on::WayOn;
use super::way_out::WayOut;
use crate::game::{Board, Direction, Step};

/// The work, in cells visited, that one question of "where did I go wrong?" may take.
const BUDGET: u32 = 2_000_000;
/// A position gets this part of the budget that is left, so that a hard one cannot starve the rest.
const SHARES: u32 = 24;
/// An escape is carried on along the tail's trail until it is this long, so that it can be seen.
const SHOWN_MOVES: usize = 6;

/// The lines of the search for an escape where there are twists.
const WIDTH: usize = 24;

pub(crate) struct EscapeFinder {
    seeker: Seeker,
    budget: u32,
}

enum Seeker {
    Plain(Box<WayOut>),
    Twisted(Box<WayOn>),
}

impl EscapeFinder {
    /// A finder for the positions of one game.
    pub fn new(board: &Board) -> Self {
        Self {
            seeker: match board.twists().is_empty() {
                true => Seeker::Plain(WayOut::new(board).into()),
                false => Seeker::Twisted(WayOn::new(board).into()),
            },
            budget: BUDGET,
        }
    }

    /// Whether it has tried every line, and each ends in a crash.
    pub fn is_hopeless(&mut self, board: &Board) -> bool {
        let allowance = BUDGET / SHARES;
        match &mut self.seeker {
            Seeker::Plain(way_out) => {
                !way_out.escape(board, allowance) && way_out.spent() < allowance
            }
            Seeker::Twisted(_) => crashes_before_any_meal(board, allowance as usize),
        }
    }

    /// Legal moves after which the head can reach the tail, or the game is won. Meals on the way
    /// count as growth, but the food that would fall after them is unknown. `None` means only that
    /// it found none. With no budget left and no twist, it still takes one look, which sees a tail
    /// in reach.
    pub fn find(&mut self, board: &Board) -> Option<&[Direction]> {
        match &mut self.seeker {
            Seeker::Plain(way_out) => {
                let found = way_out.escape(board, 1 + self.budget / SHARES);
                self.budget = self.budget.saturating_sub(way_out.spent());
                found.then(|| {
                    way_out.carry_on(board, SHOWN_MOVES);
                    way_out.line()
                })
            }
            Seeker::Twisted(_) if self.budget == 0 => None,
            Seeker::Twisted(way_on) => {
                // A line that outlasts its allowance counts as an escape, so that must not shrink.
                let found = way_on.find(board, SHOWN_MOVES, WIDTH, (BUDGET / SHARES) as usize);
                self.budget = self.budget.saturating_sub(way_on.spent as u32);
                found.then_some(&way_on.moves)
            }
        }
    }
}

/// After a twist's meal, food that is still to come may open a way.
fn crashes_before_any_meal(board: &Board, allowance: usize) -> bool {
    let mut open = vec![board.clone()];
    for _ in 0..allowance / work_of_a_move(board) {
        let Some(board) = open.pop() else { break };
        for direction in legal_moves(&board) {
            let mut next = board.clone();
            if next.advance(direction) == Step::Ate {
                return false;
            }
            open.push(next);
        }
    }
    open.is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mode, Twists};
    use crate::solver::testing::{POCKET, SEALED, classic, history, new_game, twisted_game};
    use crate::solver::toolkit::search::{Food, Search};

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
    fn with_twists_no_position_is_hopeless_that_a_game_went_on_from_for_long() {
        let mut lost = 0;
        for (seed, twists) in (0..).zip(Twists::mixes()) {
            let games = history("scout", twisted_game("8x8", Mode::Classic, 1, seed, twists));
            let end = games.last().unwrap();
            for game in games.iter().rev().take(150) {
                if EscapeFinder::new(game.board()).is_hopeless(game.board()) {
                    assert!(game.score() == end.score() && end.moves() - game.moves() < 40);
                    lost += 1;
                }
            }
        }
        assert!(lost > 15, "{lost}");
    }

    #[test]
    fn with_twists_a_low_budget_makes_no_escape_of_a_lost_position() {
        let mut lost = 0;
        for (seed, twists) in (0..).zip(Twists::mixes()) {
            let games = history("scout", twisted_game("8x8", Mode::Classic, 1, seed, twists));
            let boards = games.iter().rev().take(20).map(|game| game.board());
            for board in boards.filter(|board| escape(board).is_none()) {
                for budget in [0, 1] {
                    let mut finder = EscapeFinder::new(board);
                    finder.budget = budget;
                    assert_eq!(finder.find(board), None, "\n{board}");
                }
                lost += usize::from(can_last(board, SHOWN_MOVES));
            }
        }
        assert!(lost > 5, "{lost}");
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
