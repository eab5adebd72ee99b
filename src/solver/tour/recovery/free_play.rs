//! The play before the tiles hold the snake.

use super::lane_search::LaneSearch;
use crate::game::{Board, Cell, splitmix64};
use crate::phrases::recovery::{
    AGAINST_LANE, EAT_WHAT_IS, RETURN_TILES, RETURNING, UNTANGLE_WITH_TAIL, WITH_LANE,
};
use crate::solver::builtin::lookahead::{self, Lookahead};
use crate::solver::toolkit::last_resort::{LAST_STAND, last_stand};
use crate::solver::toolkit::search::legal_moves;
use crate::solver::toolkit::tail_check::TailCheck;
use crate::solver::toolkit::way_out::WayOut;
use crate::solver::{Algorithm, Decision, Layer, Sketch};
use crate::text::Phrase;

/// Laps of the board for which it puts the lanes before food.
pub(super) const PATIENT_LAPS: usize = 6;
/// After this many hungry laps, the game might be stopped as stalled before the tile solver ate.
pub(super) const LAST_SAFE_LAP: usize = 12;
/// The work of a last stand, in cells visited for each cell of the board.
const STAND_BUDGET: u32 = 20;

pub(super) const RETURN: u8 = 0;
pub(super) const STEER: u8 = 1;
pub(super) const FEED: u8 = 2;
pub(super) const STAND: u8 = 3;
pub(super) const TACTICS: &[Phrase] = &[RETURN_TILES, UNTANGLE_WITH_TAIL, EAT_WHAT_IS, LAST_STAND];

#[derive(Clone)]
pub(super) struct FreePlay {
    lanes: LaneSearch,
    /// What is left of the run that it has found, last cell first.
    run: Vec<Cell>,
    tail_check: TailCheck,
    lookahead: Lookahead,
    way_out: WayOut,
    /// Moves made without a run.
    pub moves: usize,
    length: usize,
    fed_at: usize,
}

impl FreePlay {
    pub fn new(board: &Board) -> Self {
        Self {
            lanes: LaneSearch::new(board),
            run: Vec::new(),
            tail_check: TailCheck::new(board),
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

    pub fn is_done(&self, board: &Board) -> bool {
        self.has_time(board) && self.lanes.tiles.hold(board)
    }

    pub fn decide(&mut self, board: &Board, mut sketch: Option<&mut Sketch>) -> Decision {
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
            let is_safe = std::mem::replace(&mut decision.tactic, FEED) != lookahead::LAST_RESORT;
            is_safe.then_some(decision)
        };
        let budget = STAND_BUDGET * board.grid().cells() as u32;
        decision.unwrap_or_else(|| last_stand(&mut self.way_out, board, budget, STAND, sketch))
    }

    /// Of the moves that keep the tail within reach: along a lane, then without a meal, then by lot.
    fn steer(&mut self, board: &Board, mut sketch: Option<&mut Sketch>) -> Option<Decision> {
        let ways = self.lanes.tiles.ways(board.snake().head());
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
            let lot = splitmix64(self.moves as u64, direction as u64) as u8;
            let merit = (ways.contains(&cell), !board.foods().contains(&cell), lot);
            if best.is_none_or(|(most, _)| merit >= most) {
                best = Some((merit, direction));
            }
        }
        let ((on_lane, ..), direction) = best?;
        if let Some(sketch) = sketch {
            self.tail_check.draw_move(board, direction, sketch);
        }
        let reason = if on_lane { &WITH_LANE } else { &AGAINST_LANE };
        Some(Decision::new(direction, STEER, reason, &[]))
    }
}
