//! Breadth-first search to the food, then a look ahead: it plays the route on a copy, and eats only
//! if the copy can still reach its tail. Otherwise it stalls behind its tail until a meal is safe.
//!
//! Once its tail is within reach it never crashes, because it always holds either a way to its tail
//! or a route that ends with one.
//! It can fail to win, because the last empty cells may never come together.

use crate::game::{Board, Cell, Direction, splitmix64};
use crate::options::BOLD;
use crate::phrases::lookahead::{
    BOLD_MEAL, CUT_OFF, EARLIER_ROUTE, STALL_BEHIND_TAIL, SUMMARY, TAKE_SHORTEST_SAFE, VARYING,
};
use crate::phrases::reasons::{BLOCKED_SO_TAIL, LAST_MEAL, SAFE_MEAL, UNSAFE_SO_TAIL};
use crate::solver::toolkit::last_resort::{ANY_MOVE, any_move};
use crate::solver::toolkit::route::Route;
use crate::solver::toolkit::search::{Food, Search, legal_moves};
use crate::solver::toolkit::tail_check::TailCheck;
use crate::solver::{Algorithm, Decision, Kind, Sketch, SolverOption};
use crate::text::Phrase;

pub(super) const KIND: Kind = Kind {
    name: "lookahead",
    summary: SUMMARY,
    options: &[BOLD],
    start: |board, strategy| {
        Box::new(Lookahead::new(
            board,
            BOLD.value(strategy) == SolverOption::ON,
        ))
    },
};

const EAT: u8 = 0;
const STALL: u8 = 1;
const LAST_RESORT: u8 = 2;
const TACTICS: &[Phrase] = &[TAKE_SHORTEST_SAFE, STALL_BEHIND_TAIL, ANY_MOVE];

#[derive(Clone)]
pub(crate) struct Lookahead {
    bold: bool,
    search: Search,
    tail_check: TailCheck,
    candidate: Route,
    /// What is left of the latest route that passed the check.
    accepted: Route,
    /// Moves since it last had a route to food.
    stalled_for: u32,
}

impl Algorithm for Lookahead {
    fn tactics(&self) -> &'static [Phrase] {
        TACTICS
    }

    fn decide(&mut self, board: &Board, mut sketch: Option<&mut Sketch>) -> Decision {
        let decision = self.safe_move(board, sketch.as_deref_mut());
        decision.unwrap_or_else(|| any_move(board, LAST_RESORT, &CUT_OFF, sketch))
    }
}

impl Lookahead {
    pub fn new(board: &Board, bold: bool) -> Self {
        Self {
            bold,
            search: Search::new(board),
            tail_check: TailCheck::new(board),
            candidate: Route::default(),
            accepted: Route::default(),
            stalled_for: 0,
        }
    }

    /// Drops the route in hand, which a move that it did not choose has spoiled.
    pub fn forget_route(&mut self) {
        self.accepted.clear();
    }

    /// A move toward a safe meal, or else one that keeps the tail within reach.
    pub fn safe_move(
        &mut self,
        board: &Board,
        mut sketch: Option<&mut Sketch>,
    ) -> Option<Decision> {
        let nearest = match self.eat(board, sketch.as_deref_mut()) {
            Ok(decision) => return Some(decision),
            Err(nearest) => nearest,
        };
        self.stalled_for += 1;
        let varies = self.stalled_for as usize > board.open_cells();
        let direction = self.stall(board, varies, sketch)?;
        Some(match nearest {
            _ if varies => Decision::new(direction, STALL, &VARYING, &[]),
            Some(steps) => Decision::new(direction, STALL, &UNSAFE_SO_TAIL, &[steps]),
            None => Decision::new(direction, STALL, &BLOCKED_SO_TAIL, &[]),
        })
    }

    /// A step along the shortest safe route, or else the steps to the nearest food that it refused.
    fn eat(
        &mut self,
        board: &Board,
        mut sketch: Option<&mut Sketch>,
    ) -> Result<Decision, Option<u32>> {
        self.search.flood(board, Food::EndsRoute);

        let (mut reason, mut refused) = (&EARLIER_ROUTE, None);
        let cells = self.search.expanded().iter();
        for &food in cells.filter(|cell| board.foods().contains(cell)) {
            self.search.route_to(food, &mut self.candidate);
            // The safe route in hand beats any food that is farther.
            if (1..self.candidate.steps()).contains(&self.accepted.steps()) {
                break;
            }
            reason = match self.tail_check.after_route(board, &self.candidate) {
                Some(0) => &LAST_MEAL,
                Some(_) => &SAFE_MEAL,
                None if self.bold
                    && self.tail_check.cells_searched() > board.snake().length() + 1 =>
                {
                    &BOLD_MEAL
                }
                None => {
                    if let Some(sketch) = &mut sketch {
                        (self.tail_check).draw_rejected(&self.candidate, refused.is_none(), sketch);
                    }
                    refused.get_or_insert(self.candidate.steps());
                    continue;
                }
            };
            if let Some(sketch) = &mut sketch {
                self.search.draw(board, Some(food), 0, sketch);
            }
            std::mem::swap(&mut self.accepted, &mut self.candidate);
            break;
        }
        if self.accepted.steps() == 0 {
            return Err(refused);
        }
        let room = if *reason == BOLD_MEAL {
            self.tail_check.cells_searched()
        } else {
            0
        };
        let numbers = [self.accepted.steps(), room as u32];
        if let Some(sketch) = sketch {
            self.tail_check.draw_meal(board, &self.accepted, sketch);
        }
        self.stalled_for = 0;
        let direction = self.accepted.take_step(board.grid());
        Ok(Decision::new(direction, EAT, reason, &numbers))
    }

    /// Of the moves that keep the tail within reach, the one farthest from it in a straight line,
    /// and then from the food, whose surroundings get time to open. That alone repeats the same lap
    /// for ever, so when it `varies` it draws lots.
    fn stall(
        &mut self,
        board: &Board,
        varies: bool,
        mut sketch: Option<&mut Sketch>,
    ) -> Option<Direction> {
        let next_tail = board.snake().segment(board.snake().length() - 2);
        let mut best = None;
        for direction in legal_moves(board) {
            if (self
                .tail_check
                .after_move(board, direction, sketch.as_deref_mut()))
            .is_none()
            {
                continue;
            }
            let cell = board.target(direction)?;
            let distance = |&to: &Cell| board.grid().distance(cell, to);
            let first = match varies {
                true => splitmix64(self.stalled_for.into(), direction as u64) as u32,
                false => distance(&next_tail),
            };
            let merit = (first, board.foods().iter().map(distance).min());
            if best.is_none_or(|(most, _)| merit > most) {
                best = Some((merit, direction));
            }
        }
        let (_, direction) = best?;
        if let Some(sketch) = sketch {
            self.tail_check.draw_move(board, direction, sketch);
        }
        Some(direction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;
    use crate::game::Direction::{Left, Up};
    use crate::game::{Mode, Outcome};
    use crate::solver::Layer;
    use crate::solver::testing::*;
    use crate::solver::tour::tests::every_small_game;

    #[test]
    fn it_takes_the_nearer_of_two_safe_meals_and_shows_the_way_to_its_tail() {
        let board = classic(
            ". . * . . .
             . . . . . .
             > > @ . . *
             . . . . . .",
        );
        let thought = think("lookahead", &board);
        assert_eq!(thought.choice(), (Up, EAT));
        assert_eq!(thought.marks(Layer::Route), [[14, 8, 2]]);
        assert_eq!(thought.marks(Layer::TailRoute), [[2, 1, 7, 13]]);
    }

    #[test]
    fn it_refuses_the_bait_and_shows_the_trapped_copy() {
        let thought = think("lookahead", &classic(BAIT));
        assert_eq!(thought.decision.tactic, STALL);
        assert!(thought.sentence().starts_with("Food is 2 steps away, but"));
        assert_eq!(thought.marks(Layer::Rejected), [[12, 6, 0]]);
        assert_eq!(thought.marks(Layer::Trapped)[0][..3], [0, 6, 12]);
        assert_eq!(thought.marks(Layer::Unsafe)[0], [0]);
    }

    #[test]
    fn it_stalls_by_the_move_farthest_from_its_tail_and_varies_that_after_a_lap() {
        let board = classic(
            "* v < < < <
             v < . . . .
             > > > @ . .
             . . . . . .
             . . . . . .",
        );
        let thought = think("lookahead", &board);
        assert_eq!(thought.choice(), (Direction::Down, STALL));
        assert!(thought.sentence().starts_with("My body blocks"));
        let after = |stalled_for| {
            let mut solver = Lookahead::new(&board, false);
            solver.stalled_for = stalled_for;
            solver.decide(&board, None).direction
        };
        assert!((0..30).all(|moves| after(moves) == Direction::Down));
        assert!((30..50).any(|moves| after(moves) == Up));
    }

    #[test]
    fn cut_off_from_its_tail_it_takes_any_cell() {
        assert_eq!(
            think("lookahead", &classic(SEALED)).choice(),
            (Left, LAST_RESORT)
        );
    }

    #[test]
    fn bold_takes_a_meal_that_leaves_room_but_no_way_to_the_tail() {
        let board = classic(
            ". . . . . . v < <
             . . . . . . v . .
             . . . . . . v . .
             . . . . . * @ . .",
        );
        let decide = |bold| Lookahead::new(&board, bold).decide(&board, None);
        assert_eq!(decide(false).tactic, STALL);
        assert_eq!(decide(true).tactic, EAT);
        assert!(decide(true).sentence(Language::English).contains("risking"));
    }

    #[test]
    fn it_never_crashes_on_any_size_to_9x9() {
        for game in every_small_game(9) {
            let end = play_on("lookahead", game, |_, _| {});
            assert_ne!(end.outcome(), Outcome::Crashed, "{:?}", end.settings());
        }
    }

    #[test]
    fn it_wins_three_games_in_four_on_10x10() {
        let end = |seed| {
            play_on(
                "lookahead",
                new_game("10x10", Mode::Classic, 1, seed),
                |_, _| {},
            )
        };
        let ends: Vec<_> = (0..300).map(end).collect();
        assert!(
            ends.iter()
                .filter(|end| end.outcome() == Outcome::Won)
                .count()
                >= 225
        );
        let cells: usize = ends.iter().map(|end| end.board().snake().length()).sum();
        assert!(cells >= 99 * 300);
    }
}
