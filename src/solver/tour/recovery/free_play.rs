//! The play before the tiles hold the snake, which on some levels is the whole game.

use super::OnTour;
use super::lane_search::LaneSearch;
use crate::game::{Board, splitmix64};
use crate::phrases::recovery::{
    AGAINST_LANE, EAT_WHAT_IS, FOLLOW_WOVEN_TOUR, RETURN_TILES, RETURNING, UNTANGLE_WITH_TAIL,
    WITH_LANE,
};
use crate::phrases::sprint::SPRINT_TO_GOAL;
use crate::solver::builtin::lookahead::Lookahead;
use crate::solver::toolkit::last_resort::{LAST_STAND, last_stand};
use crate::solver::toolkit::route::Route;
use crate::solver::toolkit::search::legal_moves;
use crate::solver::toolkit::sprint::Sprint;
use crate::solver::toolkit::tail_check::TailCheck;
use crate::solver::toolkit::way_out::WayOut;
use crate::solver::tour::Tour;
use crate::solver::{Algorithm, Decision, Layer, Sketch};
use crate::text::Phrase;

/// Laps of the board for which it puts the lanes before food.
pub(super) const PATIENT_LAPS: usize = 6;
/// After this many hungry laps, the game might be stopped as stalled before a proof brought a meal.
pub(super) const LAST_SAFE_LAP: usize = 12;
/// The work of a last stand, in cells visited for each cell of the board.
const STAND_BUDGET: u32 = 20;

const AFTER_HAND_OVER: &[Phrase] = &[RETURN_TILES, UNTANGLE_WITH_TAIL, EAT_WHAT_IS, LAST_STAND];
const LEVEL_WITH_TILES: &[Phrase] = &[
    SPRINT_TO_GOAL,
    RETURN_TILES,
    FOLLOW_WOVEN_TOUR,
    UNTANGLE_WITH_TAIL,
    EAT_WHAT_IS,
    LAST_STAND,
];
const LEVEL_WITHOUT_TILES: &[Phrase] =
    &[SPRINT_TO_GOAL, FOLLOW_WOVEN_TOUR, EAT_WHAT_IS, LAST_STAND];

/// Safe meals nearly always reach a goal of up to half the board, and sooner than a tour would.
fn has_high_goal(board: &Board) -> bool {
    2 * board.goal() > board.open_cells()
}

#[derive(Clone)]
pub(super) struct FreePlay {
    /// It uses only these.
    pub tactics: &'static [Phrase],
    sprint: Sprint,
    lanes: Option<LaneSearch>,
    /// What is left of the run that it has found.
    run: Route,
    on_tour: OnTour,
    /// The solver that follows the woven tour.
    follower: Option<Box<dyn Algorithm>>,
    /// The count of `moves` at which it next tries to weave one.
    next_weave: usize,
    tail_check: TailCheck,
    lookahead: Lookahead,
    way_out: WayOut,
    /// Moves made without a run.
    pub moves: usize,
    length: usize,
    fed_at: usize,
}

impl FreePlay {
    pub fn new(board: &Board, on_tour: OnTour) -> Self {
        let lanes = LaneSearch::new(board);
        // The tiles hold the usual start, so a snake that is astray before any move was drawn.
        let is_level = board.has_walls() || board.goal() < board.open_cells() || board.moves() == 0;
        Self {
            tactics: match (is_level, &lanes) {
                (false, _) => AFTER_HAND_OVER,
                (true, Some(_)) => LEVEL_WITH_TILES,
                (true, None) => LEVEL_WITHOUT_TILES,
            },
            sprint: Sprint::default(),
            lanes,
            run: Route::default(),
            on_tour,
            follower: None,
            next_weave: 0,
            tail_check: TailCheck::new(board),
            lookahead: Lookahead::new(board, false),
            way_out: WayOut::new(board),
            moves: 0,
            length: board.snake().length(),
            fed_at: 0,
        }
    }

    /// The number of a tactic, if it is in use.
    fn tactic(&self, name: Phrase) -> Option<u8> {
        Some(self.tactics.iter().position(|&tactic| tactic == name)? as u8)
    }

    fn hungry_laps(&self, board: &Board) -> usize {
        let has_eaten = board.snake().length() != self.length;
        if has_eaten {
            0
        } else {
            (self.moves - self.fed_at) / board.open_cells()
        }
    }

    fn has_time(&self, board: &Board) -> bool {
        self.hungry_laps(board) < LAST_SAFE_LAP
    }

    fn wants_tour(&self, board: &Board) -> bool {
        has_high_goal(board) || self.hungry_laps(board) > 0
    }

    pub fn is_done(&self, board: &Board) -> bool {
        let is_held = || {
            self.lanes
                .as_ref()
                .is_some_and(|lanes| lanes.tiles.hold(board))
        };
        !self.sprint.has_begun() && self.has_time(board) && is_held()
    }

    pub fn decide(&mut self, board: &Board, mut sketch: Option<&mut Sketch>) -> Decision {
        if board.snake().length() != self.length {
            (self.length, self.fed_at) = (board.snake().length(), self.moves);
        }
        self.moves += usize::from(self.run.steps() == 0);
        let tactics = [
            Self::sprint,
            Self::return_to_tiles,
            Self::follow_tour,
            Self::steer,
            Self::eat,
        ];
        let decision = tactics
            .iter()
            .find_map(|tactic| tactic(self, board, sketch.as_deref_mut()));
        decision.unwrap_or_else(|| {
            let (budget, last) = (
                STAND_BUDGET * board.open_cells() as u32,
                self.tactics.len() - 1,
            );
            last_stand(&mut self.way_out, board, budget, last as u8, sketch)
        })
    }

    fn sprint(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Option<Decision> {
        if !self.sprint.has_begun() && !self.has_time(board) {
            return None;
        }
        self.sprint
            .decide(board, self.tactic(SPRINT_TO_GOAL)?, sketch)
    }

    fn return_to_tiles(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Option<Decision> {
        let (tactic, has_time) = (self.tactic(RETURN_TILES)?, self.has_time(board));
        let lanes = self.lanes.as_mut()?;
        if self.run.steps() == 0 && has_time {
            let run = lanes
                .search(board, self.moves as u64)?
                .iter()
                .rev()
                .copied();
            self.run.backward = run.chain([board.snake().head()]).collect();
        }
        let steps = Some(self.run.steps()).filter(|&steps| steps > 0)?;
        if let Some(sketch) = sketch {
            lanes.tiles.draw_under(self.run.cells(), sketch);
            sketch.add(Layer::Route, self.run.cells());
        }
        let direction = self.run.take_step(board.grid());
        Some(Decision::new(direction, tactic, &RETURNING, &[steps]).with_guarantee())
    }

    fn follow_tour(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Option<Decision> {
        let tactic = self.tactic(FOLLOW_WOVEN_TOUR)?;
        let is_due = self.moves >= self.next_weave && self.wants_tour(board);
        if self.follower.is_none() && is_due && self.has_time(board) {
            // Most levels that have a tour show it at once, so the tries grow rare.
            self.next_weave = self.moves + 1 + self.moves / 4;
            let tour = Tour::weave(board, self.moves as u64)?;
            self.follower = Some((self.on_tour)(board, tour));
        }
        let mut decision = self.follower.as_mut()?.decide(board, sketch);
        decision.tactic = tactic;
        Some(decision)
    }

    fn is_steering(&self, board: &Board) -> bool {
        let is_patient = self.moves <= PATIENT_LAPS * board.open_cells();
        self.lanes.is_some() && is_patient && has_high_goal(board)
    }

    /// Of the moves that keep the tail within reach: along a lane, then without a meal, then by
    /// lot. That leaves fewer stray steps in the way of the next search for a run.
    fn steer(&mut self, board: &Board, mut sketch: Option<&mut Sketch>) -> Option<Decision> {
        let lanes = self.lanes.as_ref().filter(|_| self.is_steering(board))?;
        let ways = lanes.tiles.ways(board.snake().head());
        let merits = legal_moves(board).filter_map(|direction| {
            self.tail_check
                .after_move(board, direction, sketch.as_deref_mut())?;
            let cell = board.target(direction)?;
            let lot = splitmix64(self.moves as u64, direction as u64) as u8;
            Some((
                (ways.contains(&cell), !board.foods().contains(&cell), lot),
                direction,
            ))
        });
        let ((on_lane, ..), direction) = merits.max_by_key(|&(merit, _)| merit)?;
        if let Some(sketch) = sketch {
            self.tail_check.draw_move(board, direction, sketch);
        }
        let reason = if on_lane { &WITH_LANE } else { &AGAINST_LANE };
        Some(Decision::new(
            direction,
            self.tactic(UNTANGLE_WITH_TAIL)?,
            reason,
            &[],
        ))
    }

    fn eat(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Option<Decision> {
        if self.is_steering(board) {
            return None;
        }
        let mut decision = self.lookahead.safe_move(board, sketch)?;
        decision.tactic = self.tactic(EAT_WHAT_IS)?;
        Some(decision)
    }
}
