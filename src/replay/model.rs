//! Predicts each move from the position and the game so far. Part of the link formats: any
//! change here breaks every shared link.
//!
//! A move is one or two questions: does the snake turn, and if so, to the left? Two experts count
//! past answers. One knows how people steer, by the food and their last moves. The other knows how
//! solvers tour, by the 2x2 tile and the way they last left this cell. Whichever has lately been
//! right gets more say.

use super::range::{ONE, Tally};
use crate::game::{Cell, Direction, Grid};

const LEAST_TRUST: u32 = 256;

/// The number of contexts in each table, in the order of `Situation::contexts`.
const TABLE_SIZES: [usize; 5] = [8, 8 * 9, 8 * 9 * 9, 8 * 16, 8 * 16 * 9];

/// What the model reads from the position before a move.
pub(super) struct Situation {
    pub heading: Direction,
    head: Cell,
    contexts: [usize; 5],
}

#[derive(Clone)]
pub(super) struct Model {
    /// The five tables end to end, with a tally for each question.
    tallies: Vec<[Tally; 2]>,
    /// The steering expert's share of the say.
    trust: u32,
    /// The last two moves in base 3: straight 0, right 1, left 2.
    recent: usize,
    /// How the head last left each cell.
    exits: Vec<Direction>,
}

impl Model {
    pub fn new(cell_count: usize) -> Self {
        Self {
            tallies: vec![Default::default(); TABLE_SIZES.iter().sum()],
            trust: ONE / 2,
            recent: 0,
            exits: vec![Direction::Up; cell_count],
        }
    }

    /// For a snake with this head and heading. `is_safe` tells the moves that would not crash.
    pub fn situation(
        &self,
        grid: Grid,
        (head, heading): (Cell, Direction),
        foods: &[Cell],
        is_safe: impl Fn(Direction) -> bool,
    ) -> Situation {
        let as_snake_sees = |(right, down): (i32, i32)| match heading {
            Direction::Up => (-down, right),
            Direction::Right => (right, down),
            Direction::Down => (down, -right),
            Direction::Left => (-right, -down),
        };

        let ways = heading.onward().into_iter();
        let safe = ways.fold(0, |bits, way| 2 * bits + usize::from(is_safe(way)));

        let offsets = foods.iter().map(|&food| grid.offset(head, food));
        let nearest = offsets.min_by_key(|(right, down)| right.abs() + down.abs());
        let (ahead, aside) = as_snake_sees(nearest.unwrap_or_default());
        let food = (3 * ahead.signum() + aside.signum() + 4) as usize;

        let (x, y) = grid.xy(head);
        let (ahead, aside) = as_snake_sees((x as i32 % 2 * 2 - 1, y as i32 % 2 * 2 - 1));
        let corner = 2 * usize::from(ahead > 0) + usize::from(aside > 0);
        let exit = (self.exits[head.index()] as usize + 4 - heading as usize) % 4;

        let (steering, touring) = (safe * 9 + food, (safe * 4 + corner) * 4 + exit);
        let mut contexts = [
            safe,
            steering,
            steering * 9 + self.recent,
            touring,
            touring * 9 + food,
        ];
        let mut table_start = 0;
        for (context, size) in contexts.iter_mut().zip(&TABLE_SIZES) {
            *context += table_start;
            table_start += size;
        }
        Situation {
            heading,
            head,
            contexts,
        }
    }

    /// Learns one move from `answer`, which is given each question's number and chance of a yes.
    pub fn ask_move(
        &mut self,
        situation: &Situation,
        mut answer: impl FnMut(usize, u32) -> bool,
    ) -> Direction {
        let mut turn = 0;
        while turn < 2 && self.ask(situation, turn, &mut answer) {
            turn += 1;
        }
        let direction = situation.heading.onward()[turn];
        self.recent = self.recent % 3 * 3 + turn;
        self.exits[situation.head.index()] = direction;
        direction
    }

    fn ask(
        &mut self,
        situation: &Situation,
        question: usize,
        answer: &mut impl FnMut(usize, u32) -> bool,
    ) -> bool {
        let tally = |table: usize| self.tallies[situation.contexts[table]][question];
        let base = tally(0).refine(ONE / 2);
        let steering = tally(2).refine(tally(1).refine(base));
        let touring = tally(4).refine(tally(3).refine(base));
        let chance = (self.trust * steering + (ONE - self.trust) * touring) / ONE;

        let yes = answer(question, chance);

        let of_answer = |chance: u32| if yes { chance } else { ONE - chance };
        let trust = self.trust * of_answer(steering) / of_answer(chance);
        self.trust = trust.clamp(LEAST_TRUST, ONE - LEAST_TRUST);
        for context in situation.contexts {
            self.tallies[context][question].count(yes);
        }
        yes
    }
}
