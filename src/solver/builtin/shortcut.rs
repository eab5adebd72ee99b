//! The cycle, cut short: the head may jump to a neighbour farther along, if that passes neither the
//! first food nor the tail.
//!
//! It is safe for every food sequence. From tail to head the body stays in the cycle's order,
//! within one lap, so the places between the head and the tail are empty. The next cell of the
//! cycle is one of those, or it is the tail, which holds no food and so leaves as the head comes.
//! Every move nears the first food and none passes it, so a meal comes within a lap.
//!
//! On an odd board, food in a twin can be passed while the tail is in the other. Jumps stop after a
//! hungry lap, the body closes up, and then the twins are clear when the head arrives.

use super::cycle::{Cycle, FOLLOW};
use crate::game::{Board, Cell};
use crate::phrases::shortcut::{CLOSING_UP, JUMP_AHEAD_ON, JUMPING, NO_JUMP, SUMMARY, TOO_FULL};
use crate::solver::toolkit::hunger::Hunger;
use crate::solver::tour::Tour;
use crate::solver::tour::recovery::{self, Heirs};
use crate::solver::{Algorithm, Decision, Kind, Sketch};
use crate::text::Phrase;

pub(super) const KIND: Kind = Kind {
    name: "shortcut",
    summary: SUMMARY,
    options: &[],
    start: |board, strategy| {
        let on_tiles = |board: &Board, _| Box::new(Shortcut::new(Cycle::new(board))) as _;
        recovery::start(board, strategy, Heirs { on_tiles, on_tour })
    },
};

/// Starts it on a tour that has no tiles, which is also the best that `loops` and `planner` can do.
pub(super) fn on_tour(board: &Board, tour: Tour) -> Box<dyn Algorithm> {
    Box::new(Shortcut::new(Cycle::along(board, tour)))
}

/// A jump leaves a gap in the body, and food that falls there is nearly a lap away. Past this fill,
/// that costs more than the jump saves.
const JUMPS_UNTIL_PERCENT: usize = 50;

const JUMP: u8 = 0;
const STAY: u8 = 1;
const TACTICS: &[Phrase] = &[JUMP_AHEAD_ON, FOLLOW];

#[derive(Clone)]
struct Shortcut {
    cycle: Cycle,
    /// Whether the body is in the cycle's order. After a hand-over that can take a lap.
    in_order: bool,
    hunger: Hunger,
}

impl Shortcut {
    fn new(cycle: Cycle) -> Self {
        Self {
            cycle,
            in_order: false,
            hunger: Hunger::default(),
        }
    }

    fn is_in_order(&self, board: &Board) -> bool {
        let snake = board.snake();
        let steps = |behind| (self.cycle).steps(snake.segment(behind), snake.segment(behind - 1));
        let span: u32 = (1..snake.length()).map(steps).sum();
        span < self.cycle.lap()
    }

    /// The neighbour farthest along that it may jump to, or why there is none.
    fn jump(&self, board: &Board) -> Result<Cell, &'static Phrase> {
        if 100 * board.snake().length() >= JUMPS_UNTIL_PERCENT * board.open_cells() {
            return Err(&TOO_FULL);
        }
        if !self.in_order || self.hunger.moves > self.cycle.lap() as usize {
            return Err(&CLOSING_UP);
        }
        let steps = |cell| self.cycle.steps(board.snake().head(), cell);
        let (to_food, _) = self.cycle.first_food(board);
        let limit = to_food.min(steps(board.snake().tail()));
        let (mut best, mut farthest) = (Err(&NO_JUMP), 1);
        for direction in board.snake().heading().onward() {
            if let Some(cell) = board.target(direction)
                && (farthest + 1..=limit).contains(&steps(cell))
                && !self.cycle.is_twin(cell)
            {
                (best, farthest) = (Ok(cell), steps(cell));
            }
        }
        best
    }
}

impl Algorithm for Shortcut {
    fn tactics(&self) -> &'static [Phrase] {
        TACTICS
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        self.hunger.count(board);
        self.in_order = self.in_order || self.is_in_order(board);
        let cycle = &self.cycle;
        if let Some(sketch) = sketch {
            let choose = |ahead: &Board| self.jump(ahead).unwrap_or(cycle.next(ahead));
            cycle.draw(board, choose, sketch);
        }
        let (to_food, _) = cycle.first_food(board);
        match self.jump(board) {
            Ok(cell) => {
                let skipped = cycle.steps(board.snake().head(), cell) - 1;
                cycle.enter(board, cell, JUMP, &JUMPING, &[to_food, skipped])
            }
            Err(reason) => cycle.enter(board, cycle.next(board), STAY, reason, &[to_food]),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::Direction::{Down, Right};
    use crate::game::Mode;
    use crate::solver::Layer;
    use crate::solver::testing::{classic, pilot, think, win_against_all_food};

    const OPEN: &str = "
        > > @ . . .
        . . . . . .
        . . . . . .
        . . . . . .";

    fn with_food(x: usize, y: usize) -> Board {
        let mut board = classic(OPEN);
        board.place_food(board.grid().cell(x, y));
        board
    }

    #[test]
    fn it_jumps_toward_food_but_never_past_it() {
        let thought = think("shortcut", &with_food(2, 2));
        assert_eq!(thought.choice(), (Down, JUMP));
        assert!(thought.sentence().contains("skip 6 cells"));
        assert_eq!(thought.marks(Layer::Route), [[2, 8, 14]]);
        assert_eq!(think("shortcut", &with_food(4, 1)).choice(), (Right, STAY));
    }

    #[test]
    fn it_stops_jumping_on_a_half_full_board() {
        let board = classic(
            "> > @ .
             ^ . * .
             ^ . . .
             ^ < < .",
        );
        let thought = think("shortcut", &board);
        assert_eq!(thought.choice(), (Right, STAY));
        assert!(thought.sentence().contains("too full"));
    }

    #[test]
    fn no_food_sequence_beats_it_on_the_smallest_boards() {
        for size in ["4x4", "5x4", "5x5"] {
            for mode in [Mode::Classic, Mode::Wrap] {
                let board = Board::start(size.parse().unwrap(), mode);
                let mut seen = HashSet::new();
                win_against_all_food(pilot("shortcut", &board), board.clone(), &mut seen);
                assert!(seen.iter().any(|body| body.len() == board.open_cells()));
            }
        }
    }
}
