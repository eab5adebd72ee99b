//! Lets a tile solver take over any position, by working the body back onto the tiles' lanes.
//!
//! The body is the head's last moves, so the tiles hold it once enough lane moves in a row have pushed
//! the last stray step out at the tail. Each move, a depth-first search looks for such a run, past a
//! body that recedes as the head goes. The run avoids food, so no new food can fall and spoil it:
//! from the move on which it is found, the win is certain.
//!
//! Until then the snake survives by free moves with a tail check, and takes a lane whenever that is
//! safe. That leaves fewer stray steps in the way of the next search.

use super::escape::WayOut;
use super::layered::{LAST_STAND, last_stand};
use super::lookahead::{self, Lookahead};
use super::search::legal_moves;
use super::tiles::{Tiles, Turn};
use super::trial::Trial;
use super::{Decision, Layer, Sketch, Solver, Strategy};
use crate::game::{Board, Cell, Direction, splitmix64};
use crate::text::Phrase;

/// Starts a solver on a position that the tiles hold.
type Start = fn(&Board, Strategy) -> Box<dyn Solver>;

/// Starts a tile solver on any position.
pub(super) fn start(board: &Board, strategy: Strategy, on_tiles: Start) -> Box<dyn Solver> {
    match Tiles::under(board) {
        Some(_) => on_tiles(board, strategy),
        None => Box::new(Recovery::new(board, strategy, on_tiles)),
    }
}

/// Laps of the board for which it puts the lanes before food.
const PATIENT_LAPS: usize = 6;
/// After this many hungry laps, the game might be stopped as stalled before the tile solver ate.
const LAST_SAFE_LAP: usize = 12;
/// The search for a run may visit this many cells a move for each segment of the snake.
const VISITS_PER_SEGMENT: u64 = 8;
/// The work of a last stand, in cells visited for each cell of the board.
const STAND_BUDGET: u32 = 20;

const RETURN: u8 = 0;
const STEER: u8 = 1;
const FEED: u8 = 2;
const STAND: u8 = 3;
const LADDER: &[Phrase] = &[
    Phrase {
        en: "Return to the tiles",
        zh: "回到方块回路",
    },
    Phrase {
        en: "Untangle, with the tail in reach",
        zh: "保持能到尾巴，理顺身体",
    },
    Phrase {
        en: "Eat what is safe, without the tiles",
        zh: "不靠方块，只吃安全的食物",
    },
    LAST_STAND,
];

const RETURNING: Phrase = Phrase {
    en: "I have a clear route that puts my whole body back on the tiles in {0 step}, so the win is certain.",
    zh: "我找到了一条畅通的路线，再走 {0} 步整个身体就回到方块回路上，所以必胜。",
};
const WITH_LANE: Phrase = Phrase {
    en: "I see no clear route back onto the tiles yet, so I am taking a step along them that keeps my tail within reach.",
    zh: "我还没找到回到方块回路的畅通路线，所以先顺着方块走一步，并保证能到达尾巴。",
};
const AGAINST_LANE: Phrase = Phrase {
    en: "No step along the tiles keeps my tail within reach, so I am taking one against them that does.",
    zh: "顺着方块走就到不了尾巴，所以我先逆着方块走一步。",
};

struct Recovery {
    strategy: Strategy,
    on_tiles: Start,
    /// The tile solver, once the tiles hold the snake.
    heir: Option<Box<dyn Solver>>,
    free: FreePlay,
}

impl Recovery {
    fn new(board: &Board, strategy: Strategy, on_tiles: Start) -> Self {
        Self {
            strategy,
            on_tiles,
            heir: None,
            free: FreePlay::new(board),
        }
    }
}

impl Clone for Recovery {
    fn clone(&self) -> Self {
        Self {
            heir: self.heir.as_ref().map(|heir| heir.fork()),
            free: self.free.clone(),
            ..*self
        }
    }
}

impl Solver for Recovery {
    /// Its own until it hands on, and then the tile solver's.
    fn ladder(&self) -> &'static [Phrase] {
        self.heir.as_ref().map_or(LADDER, |heir| heir.ladder())
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        if self.heir.is_none() && self.free.is_done(board) {
            self.heir = Some((self.on_tiles)(board, self.strategy));
        }
        match &mut self.heir {
            Some(heir) => heir.decide(board, sketch),
            None => self.free.decide(board, sketch),
        }
    }
}

/// The play before the tiles hold the snake.
#[derive(Clone)]
struct FreePlay {
    lanes: LaneSearch,
    /// What is left of the run that it has found, last cell first.
    run: Vec<Cell>,
    trial: Trial,
    lookahead: Lookahead,
    way_out: WayOut,
    /// Moves made without a run.
    moves: usize,
    length: usize,
    fed_at: usize,
}

impl FreePlay {
    fn new(board: &Board) -> Self {
        Self {
            lanes: LaneSearch::new(board),
            run: Vec::new(),
            trial: Trial::new(board),
            lookahead: Lookahead::new(board, false),
            way_out: WayOut::new(board),
            moves: 0,
            length: board.snake().length(),
            fed_at: 0,
        }
    }

    fn has_time(&self, board: &Board) -> bool {
        let has_eaten = board.snake().length() != self.length;
        has_eaten || self.moves - self.fed_at < LAST_SAFE_LAP * board.grid().cells()
    }

    fn is_done(&self, board: &Board) -> bool {
        self.has_time(board) && self.lanes.tiles.hold(board)
    }

    fn decide(&mut self, board: &Board, mut sketch: Option<&mut Sketch>) -> Decision {
        if board.snake().length() != self.length {
            (self.length, self.fed_at) = (board.snake().length(), self.moves);
        }
        if self.run.is_empty() {
            self.moves += 1;
            if self.has_time(board)
                && let Some(run) = self.lanes.search(board, self.moves as u64)
            {
                self.run.extend(run.iter().rev());
            }
        }
        if let Some(&cell) = self.run.last() {
            if let Some(sketch) = sketch {
                let ahead = self.run.iter().rev().copied();
                sketch.add(
                    Layer::Route,
                    [board.snake().head()].into_iter().chain(ahead),
                );
            }
            let steps = self.run.len() as u32;
            self.run.pop();
            let direction = self.lanes.tiles.direction(board, cell);
            return Decision::new(direction, RETURN, &RETURNING, &[steps]).with_guarantee();
        }
        let decision = if self.moves <= PATIENT_LAPS * board.grid().cells() {
            self.steer(board, sketch.as_deref_mut())
        } else {
            let mut decision = self.lookahead.decide(board, sketch.as_deref_mut());
            let is_safe = std::mem::replace(&mut decision.rung, FEED) != lookahead::LAST_RESORT;
            is_safe.then_some(decision)
        };
        let budget = STAND_BUDGET * board.grid().cells() as u32;
        decision.unwrap_or_else(|| last_stand(&mut self.way_out, board, budget, STAND, sketch))
    }

    /// Of the moves that keep the tail within reach: along a lane, then without a meal, then by lot.
    fn steer(&mut self, board: &Board, mut sketch: Option<&mut Sketch>) -> Option<Decision> {
        let ways = self.lanes.tiles.ways(board.snake().head());
        let merit = |direction: Direction| {
            (self.trial).after_move(board, direction, sketch.as_deref_mut())?;
            let cell = board.target(direction)?;
            let lot = splitmix64(self.moves as u64, direction as u64) as u8;
            let fasts = !board.foods().contains(&cell);
            Some(((ways.contains(&cell), fasts, lot), direction))
        };
        let ((on_lane, ..), direction) =
            (legal_moves(board).filter_map(merit)).max_by_key(|&(merit, _)| merit)?;
        if let Some(sketch) = sketch {
            self.trial.draw_move(board, direction, sketch);
        }
        let reason = if on_lane { &WITH_LANE } else { &AGAINST_LANE };
        Some(Decision::new(direction, STEER, reason, &[]))
    }
}

/// The search for a run of lane moves that is long enough.
#[derive(Clone)]
struct LaneSearch {
    tiles: Tiles,
    line: Vec<Cell>,
    on_line: Vec<bool>,
    /// Cells still to try, each with the length of the line that it continues.
    untried: Vec<(usize, Cell)>,
}

impl LaneSearch {
    /// Takes the turn of the tiles that more of the body already follows.
    fn new(board: &Board) -> Self {
        let strays = |tiles: &Tiles| {
            let steps = board.snake().body().skip(1).zip(board.snake().body());
            (steps.filter(|&(from, to)| !tiles.ways(from).contains(&to))).count()
        };
        let [one, other] = Turn::BOTH.map(|turn| Tiles::new(board.grid(), turn));
        Self {
            tiles: std::cmp::min_by_key(one, other, strays),
            line: Vec::new(),
            on_line: vec![false; board.grid().cells()],
            untried: Vec::new(),
        }
    }

    /// The other cell that shares a place with `cell`, or else `cell` itself.
    fn twin_of(&self, cell: Cell) -> Cell {
        match self.tiles.twins() {
            Some([a, b] | [b, a]) if cell == a => b,
            _ => cell,
        }
    }

    /// The lane moves after which the tiles hold the snake: those that take the tail past the last
    /// stray step, and out of one twin if the body is in both.
    fn moves_needed(&self, board: &Board) -> usize {
        let snake = board.snake();
        let mut steps = snake.body().skip(1).zip(snake.body());
        let stray = steps.find(|&(from, to)| !self.tiles.ways(from).contains(&to));
        let twins = self.tiles.twins();
        let in_both = twins.map_or(0, |[a, b]| snake.frees_in(a).min(snake.frees_in(b)));
        stray
            .map_or(0, |(from, _)| snake.frees_in(from))
            .max(in_both) as usize
    }

    /// A whole run, if one turns up soon. A search that is stuck deep in a dead end does better to
    /// begin again on the next move, with other `lots`.
    fn search(&mut self, board: &Board, lots: u64) -> Option<&[Cell]> {
        let (snake, needed) = (board.snake(), self.moves_needed(board));
        self.untried.clear();
        self.cut_line(0);
        for visit in 0..VISITS_PER_SEGMENT * snake.length() as u64 {
            if self.line.len() == needed {
                return Some(&self.line);
            }
            let mut ways = (self.tiles).ways(*self.line.last().unwrap_or(&snake.head()));
            ways.swap(0, (splitmix64(lots, visit) % 2) as usize);
            for &cell in &ways[usize::from(ways[0] == ways[1])..] {
                let is_open = |cell: Cell| {
                    snake.frees_in(cell) as usize <= self.line.len() + 1
                        && !self.on_line[cell.index()]
                };
                if is_open(cell) && is_open(self.twin_of(cell)) && !board.foods().contains(&cell) {
                    self.untried.push((self.line.len(), cell));
                }
            }
            let (depth, cell) = self.untried.pop()?;
            self.cut_line(depth);
            self.line.push(cell);
            self.on_line[cell.index()] = true;
        }
        None
    }

    fn cut_line(&mut self, length: usize) {
        for cell in self.line.drain(length..) {
            self.on_line[cell.index()] = false;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::Strategy;
    use super::*;
    use crate::game::{Mode, Outcome};
    use crate::solver::testing::*;

    #[test]
    fn a_clear_run_guarantees_the_win_and_ends_on_the_tiles() {
        let board = classic(
            "> v . . . .
             . > v . . .
             . . > @ . .
             . . . . . *",
        );
        let thoughts = think_on("cycle", board, 5);
        let run = thoughts[0].marks(Layer::Route)[0].len() - 1;
        assert!(thoughts[0].sentence().contains(&format!("in {run} step")));
        for (moves, thought) in thoughts.iter().enumerate() {
            assert!(thought.decision.guaranteed);
            assert_eq!(thought.marks(Layer::Tour).is_empty(), moves < run);
        }
    }

    #[test]
    fn with_food_in_every_lane_it_steers_and_promises_nothing() {
        let board = classic(
            "> v . . . .
             . > v * . .
             . . > @ * .
             . . . * . .",
        );
        let thought = think("loops", &board);
        assert_eq!(thought.decision.rung, STEER);
        assert!(!thought.decision.guaranteed);
        assert_eq!(thought.marks(Layer::TailRoute).len(), 1);
    }

    #[test]
    fn out_of_patience_it_eats_without_the_tiles() {
        let board = classic(
            "> v . . . .
             . > v * . .
             . . > @ * .
             . . . * . .",
        );
        let mut free = FreePlay::new(&board);
        free.moves = PATIENT_LAPS * board.grid().cells();
        let decision = free.decide(&board, None);
        assert_eq!((decision.rung, decision.guaranteed), (FEED, false));
    }

    #[test]
    fn in_a_sealed_pocket_it_makes_a_last_stand() {
        let thought = think("loops", &classic(SEALED));
        assert_eq!(thought.decision.rung, STAND);
        assert!(!thought.decision.guaranteed);
    }

    #[test]
    fn the_tile_solvers_win_from_where_lookahead_leaves_off() {
        let sizes = ["10x10", "9x8", "9x9", "12x7"];
        for seed in 0..48 {
            let mode = [Mode::Classic, Mode::Wrap][seed / 4 % 2];
            let game = new_game(sizes[seed % 4], mode, 1 + seed % 3, seed as u64);
            let mut games = history("lookahead", game).into_iter();
            let game = games.find(|game| game.score() == 1 + seed * 2 / 3).unwrap();
            for solver in ["cycle", "shortcut", "loops"] {
                let end = play_on(solver, game.clone(), |_, _| {});
                assert_eq!(end.outcome(), Outcome::Won, "{solver}\n{}", game.board());
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 300,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_solver_takes_over_anywhere_and_keeps_any_guarantee(
            size in (4..10, 4..10),
            mode in proptest::sample::select(&[Mode::Classic, Mode::Wrap, Mode::Invincible]),
            foods in prop_oneof![Just(1), 1..=16_usize],
            seed in 0..1_000_000_u64,
        ) {
            let game = wander(new_game(&format!("{}x{}", size.0, size.1), mode, foods, seed));
            for solver in Strategy::all() {
                let mut guaranteed = false;
                let end = play_on(solver.name(), game.clone(), |_, decision| {
                    assert!(decision.guaranteed || !guaranteed, "{solver} withdrew its word");
                    guaranteed = decision.guaranteed;
                });
                prop_assert!(!guaranteed || end.outcome() == Outcome::Won, "{solver}");
            }
        }
    }
}
