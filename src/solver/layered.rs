//! A* under a ladder of survival strategies, in three layers: *decision* picks a goal from the highest
//! rung that works, *planning* finds a route to it, and *execution* takes one step. The next move
//! decides again.

use super::escape::WayOut;
use super::greedy::any_move;
use super::lookahead::{BLOCKED_SO_TAIL, LAST_MEAL, SAFE_MEAL, UNSAFE_SO_TAIL};
use super::search::{Food, Route, Search, legal_moves};
use super::trial::Trial;
use super::{Decision, Kind, Layer, Sketch, Solver};
use crate::game::{Board, Cell, Direction};
use crate::text::Phrase;

pub(super) const KIND: Kind = Kind {
    summary: Phrase {
        en: "A* with a ladder of ways to survive; fills most of the board",
        zh: "A* 加上逐级求生策略，能填满大半个棋盘",
    },
    start: |board, _| Box::new(Layered::new(board)),
};

/// A rung may expand 5,000 cells on 30x30, and in proportion elsewhere.
const BUDGET_PER_900_CELLS: usize = 5_000;
/// How far up the body from the tail an escape aims.
const AIM_AHEAD_OF_TAIL: usize = 3;
/// An escape route this short is a sign of circling.
const CIRCLING_STEPS: u32 = 5;
const CROWDED_PERCENT: usize = 70;
/// On a crowded board, it patrols after this many moves without safe food.
const PATIENCE: u32 = 10;

const CHASE: u8 = 0;
const ESCAPE: u8 = 1;
const PATROL: u8 = 2;
const STAND: u8 = 3;
const LADDER: &[Phrase] = &[
    Phrase {
        en: "Chase safe food",
        zh: "追安全的食物",
    },
    Phrase {
        en: "Escape behind the tail",
        zh: "跟在尾巴后面脱身",
    },
    Phrase {
        en: "Patrol",
        zh: "巡逻",
    },
    LAST_STAND,
];
pub(super) const LAST_STAND: Phrase = Phrase {
    en: "Last stand",
    zh: "最后一搏",
};

const OVER_BUDGET: Phrase = Phrase {
    en: "I searched {0 cell} without finding a safe meal, so I am following my tail.",
    zh: "我搜索了 {0} 格也没找到安全的食物，所以我跟着尾巴走。",
};
const CIRCLING: Phrase = Phrase {
    en: "I found no safe food, and chasing a tail only {0 step} away would be circling, so I am patrolling.",
    zh: "我没找到安全的食物，而尾巴只有 {0} 步远，追它只会兜圈子，所以我在巡逻。",
};
const CROWDED: Phrase = Phrase {
    en: "The board is {0}% full and no food has been safe for {1 move}, so I am patrolling.",
    zh: "棋盘已满 {0}%，而且已经 {1} 步没有安全的食物了，所以我在巡逻。",
};
const NO_ESCAPE: Phrase = Phrase {
    en: "I found no safe food and no safe route in behind my tail, so I am patrolling.",
    zh: "我没找到安全的食物，也没有安全的路线绕到尾巴后面，所以我在巡逻。",
};
const LONG_WAY: Phrase = Phrase {
    en: "My patrol made two U-turns in a row, so I am going back to my tail the long way, with {0 step} to go.",
    zh: "我巡逻时连续掉了两次头，所以绕最远的路回到尾巴，还剩 {0} 步。",
};
const WAITING: Phrase = Phrase {
    en: "I am cut off from my tail, so I am winding through {0 step} until my body opens a way out.",
    zh: "我到不了尾巴，所以先绕行 {0} 步，等身体让出出口。",
};
const DOOMED: Phrase = Phrase {
    en: "I see no way out, so I am taking the direction in which I last longest.",
    zh: "我找不到出路，所以选择能撑得最久的方向。",
};

/// Why the first rung failed.
#[derive(Clone, Copy)]
enum NoMeal {
    Blocked,
    Unsafe { steps: u32 },
    OverBudget,
}

#[derive(Clone)]
struct Layered {
    search: Search,
    trial: Trial,
    way_out: WayOut,
    route: Route,
    budget: usize,
    /// Kept while it stays safe, or a taste for moderate distances would turn it from every meal.
    target: Option<Cell>,
    moves_without_safe_food: u32,
    patrol: Patrol,
    /// What is left of the long way back to the tail.
    long_way: Route,
}

/// The turns of the patrol in progress. A snake cannot reverse, so a U-turn is two turns one way.
#[derive(Clone, Copy, Default)]
struct Patrol {
    half_turned_right: Option<bool>,
    u_turns: u8,
}

impl Patrol {
    fn record(&mut self, heading: Direction, direction: Direction) {
        let right = direction == heading.turn_right();
        if direction == heading {
            *self = Self::default();
        } else if self.half_turned_right.replace(right) == Some(right) {
            self.half_turned_right = None;
            self.u_turns += 1;
        }
    }
}

impl Solver for Layered {
    fn ladder(&self) -> &'static [Phrase] {
        LADDER
    }

    fn decide(&mut self, board: &Board, mut sketch: Option<&mut Sketch>) -> Decision {
        let decision = match self.chase(board, sketch.as_deref_mut()) {
            Ok(decision) => decision,
            Err(why) => self.survive(board, why, sketch.as_deref_mut()),
        };
        if decision.rung != PATROL {
            self.patrol = Patrol::default();
            self.long_way.clear();
        }
        if let Some(sketch) = sketch {
            self.search.draw(sketch);
        }
        decision
    }
}

impl Layered {
    fn new(board: &Board) -> Self {
        Self {
            search: Search::new(board.grid()),
            trial: Trial::new(board),
            way_out: WayOut::new(board),
            route: Route::default(),
            budget: board.grid().cells() * BUDGET_PER_900_CELLS / 900,
            target: None,
            moves_without_safe_food: 0,
            patrol: Patrol::default(),
            long_way: Route::default(),
        }
    }

    /// Plans a route to `goal` into `self.route`.
    fn plan(&mut self, board: &Board, goal: Cell, food: Food, budget: usize) -> Option<u32> {
        let steps = self.search.astar(board, goal, food, budget)?;
        self.search.route_to(goal, &mut self.route);
        Some(steps)
    }

    fn chase(
        &mut self,
        board: &Board,
        mut sketch: Option<&mut Sketch>,
    ) -> Result<Decision, NoMeal> {
        let food = self.choose_food(board, sketch.as_deref_mut());
        self.target = food.ok();
        let food = food?;
        if self.route.end() != food || self.search.expanded().last() != Some(&food) {
            self.plan(board, food, Food::EndsRoute, self.budget);
        }
        if let Some(sketch) = sketch {
            self.trial.draw_meal(board, &self.route, sketch);
        }
        self.moves_without_safe_food = 0;
        let is_last = board.snake().length() + 1 == board.grid().cells();
        let reason = if is_last { &LAST_MEAL } else { &SAFE_MEAL };
        let direction = self.route.first_move(board.grid());
        Ok(Decision::new(
            direction,
            CHASE,
            reason,
            &[self.route.steps()],
        ))
    }

    /// The target if it is still safe, or else the most appealing food that is.
    fn choose_food(
        &mut self,
        board: &Board,
        mut sketch: Option<&mut Sketch>,
    ) -> Result<Cell, NoMeal> {
        let target = self.target.filter(|food| board.foods().contains(food));
        let others = board
            .foods()
            .iter()
            .copied()
            .filter(|&food| Some(food) != target);
        let (mut best, mut why, mut budget) = (None, NoMeal::Blocked, self.budget);
        for food in target.into_iter().chain(others) {
            let steps = self.plan(board, food, Food::EndsRoute, budget);
            budget -= self.search.expanded().len();
            let Some(steps) = steps else {
                if budget == 0 {
                    why = NoMeal::OverBudget;
                    break;
                }
                continue;
            };
            if self.trial.after_route(board, &self.route).is_none() {
                let is_first = matches!(why, NoMeal::Blocked);
                if let Some(sketch) = &mut sketch {
                    self.trial.draw_rejected(&self.route, is_first, sketch);
                }
                if is_first {
                    why = NoMeal::Unsafe { steps };
                }
            } else if Some(food) == target {
                return Ok(food);
            } else {
                best = best.max(Some((appeal(board, food, steps), food)));
            }
            budget = budget.saturating_sub(self.trial.cells_searched());
        }
        best.map(|(_, food)| food).ok_or(why)
    }

    /// The rungs below the first.
    fn survive(&mut self, board: &Board, why: NoMeal, mut sketch: Option<&mut Sketch>) -> Decision {
        self.moves_without_safe_food += 1;
        if let Some(decision) = self.go_the_long_way(board, sketch.as_deref_mut()) {
            return decision;
        }
        let (filled, cells) = (100 * board.snake().length(), board.grid().cells());
        let waited = self.moves_without_safe_food;
        let (reason, number) = if filled > CROWDED_PERCENT * cells && waited >= PATIENCE {
            (&CROWDED, (filled / cells) as u32)
        } else {
            match self.escape(board, why, sketch.as_deref_mut()) {
                Ok(decision) => return decision,
                Err(Some(steps)) => (&CIRCLING, steps),
                Err(None) => (&NO_ESCAPE, 0),
            }
        };
        match self.patrol(board, sketch.as_deref_mut()) {
            Some(direction) => Decision::new(direction, PATROL, reason, &[number, waited]),
            None => last_stand(&mut self.way_out, board, self.budget as u32, STAND, sketch),
        }
    }

    /// A step toward a cell just up the body from the tail. If that route is too short to trust,
    /// the error holds its steps.
    fn escape(
        &mut self,
        board: &Board,
        why: NoMeal,
        sketch: Option<&mut Sketch>,
    ) -> Result<Decision, Option<u32>> {
        let behind_head = (board.snake().length() - 1).saturating_sub(AIM_AHEAD_OF_TAIL);
        let aim = board.snake().segment(behind_head.max(2));
        let steps = self
            .plan(board, aim, Food::EndsRoute, self.budget)
            .ok_or(None)?;
        if steps <= CIRCLING_STEPS {
            return Err(Some(steps));
        }
        let direction = self.route.first_move(board.grid());
        if let Some(sketch) = sketch {
            sketch.add(Layer::TailRoute, self.route.cells());
        }
        let (reason, number) = match why {
            NoMeal::Blocked => (&BLOCKED_SO_TAIL, 0),
            NoMeal::Unsafe { steps } => (&UNSAFE_SO_TAIL, steps),
            NoMeal::OverBudget => (&OVER_BUDGET, self.budget as u32),
        };
        Ok(Decision::new(direction, ESCAPE, reason, &[number]))
    }

    /// Straight, else right, else left, as far as the tail stays within reach.
    fn patrol(&mut self, board: &Board, mut sketch: Option<&mut Sketch>) -> Option<Direction> {
        let direction = legal_moves(board).find(|&direction| {
            (self
                .trial
                .after_move(board, direction, sketch.as_deref_mut()))
            .is_some()
        })?;
        self.patrol.record(board.snake().heading(), direction);
        if let Some(sketch) = sketch {
            self.trial.draw_move(board, direction, sketch);
        }
        Some(direction)
    }

    /// Starts the longest way to the tail after two U-turns, and keeps to it.
    fn go_the_long_way(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Option<Decision> {
        if self.patrol.u_turns >= 2 {
            self.patrol = Patrol::default();
            self.plan(board, board.snake().tail(), Food::MayBeEaten, self.budget)?;
            self.search.stretch(board, &mut self.route, u32::MAX);
            std::mem::swap(&mut self.route, &mut self.long_way);
        }
        let steps = Some(self.long_way.steps()).filter(|&steps| steps > 0)?;
        if let Some(sketch) = sketch {
            sketch.add(Layer::TailRoute, self.long_way.cells());
        }
        let direction = self.long_way.take_step(board.grid());
        Some(Decision::new(direction, PATROL, &LONG_WAY, &[steps]))
    }
}

/// The empty cells within two of `food`, less how far `steps` is from a moderate distance.
fn appeal(board: &Board, food: Cell, steps: u32) -> i32 {
    let grid = board.grid();
    let moderate = (grid.width() + grid.height()) as u32 / 8;
    let mut room = 0;
    for direction in Direction::ALL {
        let beside = grid.neighbour(food, direction);
        let beyond = |way| grid.neighbour(beside?, way);
        let quarter = [beside, beyond(direction), beyond(direction.turn_right())];
        let cells = quarter.into_iter().flatten();
        room += cells.filter(|&cell| !board.snake().covers(cell)).count() as i32;
    }
    room - steps.abs_diff(moderate) as i32
}

/// The direction that survives longest, which may be for ever if the body opens in time.
pub(super) fn last_stand(
    way_out: &mut WayOut,
    board: &Board,
    budget: u32,
    rung: u8,
    sketch: Option<&mut Sketch>,
) -> Decision {
    let escapes = way_out.last_stand(board, budget);
    let Some(&direction) = way_out.line().first() else {
        return any_move(board, rung, &DOOMED);
    };
    if let Some(sketch) = sketch {
        sketch.add(Layer::Route, way_out.cells(board));
    }
    let reason = if escapes { &WAITING } else { &DOOMED };
    Decision::new(direction, rung, reason, &[way_out.line().len() as u32])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;
    use crate::game::Direction::{Down, Left, Right, Up};
    use crate::game::Mode;
    use crate::solver::testing::*;

    /// The food is walled off, and the cell behind the tail is seven steps away.
    const FAR_FROM_TAIL: &str = "
        * v < < < < < < <
        v < . . . . . . .
        v . . . . . . . .
        v . . . . . . . .
        > @ . . . . . . .";

    fn says(decision: Decision, words: &str) -> bool {
        decision.sentence(Language::English).contains(words)
    }

    #[test]
    fn it_refuses_the_bait() {
        let thought = think("layered", &classic(BAIT));
        assert_ne!(thought.decision.rung, CHASE);
        assert_eq!(thought.marks(Layer::Rejected), [[12, 6, 0]]);
        assert_eq!(thought.marks(Layer::Ghost).len(), 1);
    }

    #[test]
    fn of_two_safe_foods_it_prefers_the_one_with_room_and_keeps_to_it() {
        let board = classic(
            "* . . . . . . .
             . . . . . . . .
             > > @ . . . . .
             . . . . . * . .
             . . . . . . . .
             . . . . . . . .",
        );
        for thought in think_on("layered", board, 4) {
            assert_eq!(thought.decision.rung, CHASE);
            assert_eq!(thought.marks(Layer::Target), [[29]]);
        }
    }

    #[test]
    fn past_its_budget_it_drops_a_rung() {
        let board = classic(&FAR_FROM_TAIL.replace("> @ . . . . . . .", "> @ . . . . . . *"));
        let mut solver = Layered::new(&board);
        assert_eq!(solver.clone().decide(&board, None).rung, CHASE);
        solver.budget = 20;
        let decision = solver.decide(&board, None);
        assert_eq!(decision.rung, ESCAPE);
        assert!(says(decision, "I searched 20 cells"));
    }

    #[test]
    fn without_safe_food_it_aims_up_the_body_from_the_tail() {
        let thought = think("layered", &classic(FAR_FROM_TAIL));
        assert_eq!(thought.choice(), (Right, ESCAPE));
        assert_eq!(thought.marks(Layer::TailRoute)[0].last(), Some(&5));
    }

    #[test]
    fn near_its_tail_it_patrols_straight_then_right_then_left() {
        let open_ahead = "
            * v < < < < .
            v < . . . . .
            > > > @ . . .
            . . . . . . .";
        let open_to_both_sides = "
            * v < < < < .
            v < . @ . . .
            v . . ^ . . .
            > > > ^ . . .";
        let open_to_the_left = "
            * v < < < <
            v < . . . .
            > > > > > @
            . . . . . .";
        for (diagram, direction) in [
            (open_ahead, Right),
            (open_to_both_sides, Right),
            (open_to_the_left, Up),
        ] {
            assert_eq!(
                think("layered", &classic(diagram)).choice(),
                (direction, PATROL)
            );
        }
    }

    #[test]
    fn on_a_crowded_board_it_patrols_after_ten_moves_without_safe_food() {
        let board = classic(
            "* v < < < <
             v < . . . .
             > > > > v .
             v < < < < .
             > > > > > @",
        );
        let mut solver = Layered::new(&board);
        assert!(!says(solver.clone().decide(&board, None), "% full"));
        solver.moves_without_safe_food = PATIENCE - 1;
        let decision = solver.decide(&board, None);
        assert_eq!(decision.rung, PATROL);
        assert!(says(decision, "76% full"));
    }

    #[test]
    fn after_two_u_turns_in_a_row_it_takes_the_long_way_to_its_tail() {
        let board = classic(FAR_FROM_TAIL);
        let after = |moves: &[Direction]| {
            let mut solver = Layered::new(&board);
            for pair in moves.windows(2) {
                solver.patrol.record(pair[0], pair[1]);
            }
            solver.decide(&board, None)
        };
        assert_eq!(after(&[Right, Down, Left, Left, Down, Right]).rung, ESCAPE);
        let decision = after(&[Right, Down, Left, Down, Right]);
        assert_eq!(decision.rung, PATROL);
        // All 30 empty cells, then the tail.
        assert!(says(decision, "the long way, with 31 steps"));
    }

    #[test]
    fn its_last_stand_uses_up_a_sealed_pocket() {
        let thoughts = think_on("layered", classic(SEALED), 8);
        assert!(
            thoughts
                .iter()
                .all(|thought| thought.decision.rung == STAND)
        );
        assert!(says(thoughts[6].decision, "last longest"));
        assert!(says(thoughts[7].decision, "trapped"));
    }

    #[test]
    fn its_last_stand_waits_for_a_pocket_to_open() {
        let thoughts = think_on("layered", classic(POCKET), 12);
        assert!(says(thoughts[0].decision, "until my body opens"));
        assert!(
            thoughts
                .iter()
                .any(|thought| thought.decision.rung == CHASE)
        );
    }

    #[test]
    fn it_fills_nine_tenths_of_the_board() {
        for (size, mode, foods) in [("16x16", Mode::Classic, 1), ("13x11", Mode::Wrap, 16)] {
            let end = |seed| play_on("layered", new_game(size, mode, foods, seed), |_, _| {});
            let cells = end(0).board().grid().cells();
            let filled: usize = (0..10).map(|seed| end(seed).board().snake().length()).sum();
            assert!(filled >= 9 * cells, "{size}: {filled}");
        }
    }
}
