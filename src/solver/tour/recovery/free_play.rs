//! The play before the tiles hold the snake, which on some levels is the whole game.

use super::OnTour;
use super::lane_search::LaneSearch;
use super::seeker::Seeker;
use crate::game::{Board, splitmix64};
use crate::phrases::recovery::{
    AGAINST_LANE, EAT_WHAT_IS, FOLLOW_WOVEN_TOUR, HEAD_FOR_TOUR, RETURN_TILES, RETURNING,
    UNTANGLE_WITH_TAIL, WITH_LANE,
};
use crate::phrases::sprint::SPRINT_TO_GOAL;
use crate::solver::builtin::lookahead::Lookahead;
use crate::solver::toolkit::last_resort::{LAST_STAND, take_stand};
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
/// The work of a last stand, in cells visited.
const STAND_BUDGET: u32 = 50_000;

const WITH_TILES: &[Phrase] = &[
    SPRINT_TO_GOAL,
    RETURN_TILES,
    FOLLOW_WOVEN_TOUR,
    HEAD_FOR_TOUR,
    UNTANGLE_WITH_TAIL,
    EAT_WHAT_IS,
    LAST_STAND,
];
const WITHOUT_TILES: &[Phrase] = &[
    SPRINT_TO_GOAL,
    FOLLOW_WOVEN_TOUR,
    HEAD_FOR_TOUR,
    EAT_WHAT_IS,
    LAST_STAND,
];

/// Safe meals nearly always reach a goal of up to half the board, and sooner than a tour would.
fn has_high_goal(board: &Board) -> bool {
    2 * board.goal() > board.open_cells()
}

/// Roughly the moves that the tiles would save over a fixed tour, in the rest of the game.
fn worth_of_tiles(board: &Board) -> usize {
    (board.open_cells() - board.snake().length()).pow(2) / 8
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
    /// The solver that follows the woven tour, until a run or a sprint turns up.
    follower: Option<Box<dyn Algorithm>>,
    /// The count of `moves` at which it next tries to weave one.
    next_weave: usize,
    seeker: Seeker,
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
        Self {
            tactics: match lanes {
                Some(_) => WITH_TILES,
                None => WITHOUT_TILES,
            },
            sprint: Sprint::default(),
            lanes,
            run: Route::default(),
            on_tour,
            follower: None,
            next_weave: 0,
            seeker: Seeker::new(board),
            tail_check: TailCheck::new(board),
            lookahead: Lookahead::new(board, false),
            way_out: WayOut::wary(board),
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
            self.seeker.notice_meal(board);
        }
        self.moves += usize::from(self.run.steps() == 0);
        let tactics = [
            Self::sprint,
            Self::return_to_tiles,
            Self::follow_tour,
            Self::head_for_tour,
            Self::steer,
            Self::eat,
        ];
        let decision = tactics
            .iter()
            .find_map(|tactic| tactic(self, board, sketch.as_deref_mut()));
        decision.unwrap_or_else(|| self.break_out(board, sketch))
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
        if self.follower.is_none() {
            let tour = self.seeker.arrive().or_else(|| self.weave(board))?;
            self.follower = Some((self.on_tour)(board, tour));
        }
        let mut decision = self.follower.as_mut()?.decide(board, sketch);
        decision.tactic = tactic;
        Some(decision)
    }

    fn weave(&mut self, board: &Board) -> Option<Tour> {
        if self.moves < self.next_weave || !self.wants_tour(board) || !self.has_time(board) {
            return None;
        }
        // Most positions that have a tour show it at once, so the tries grow rare.
        self.next_weave = self.moves + 1 + self.moves / 4;
        Tour::weave(board, self.moves as u64)
    }

    fn head_for_tour(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Option<Decision> {
        let is_wanted = self.wants_tour(board) && !self.prefers_tiles(board);
        self.seek(board, is_wanted && self.seeker.is_due(board), sketch)
    }

    /// For a snake that is cut off from its tail. New food may spoil an escape that has a meal on
    /// it, so then a search looks for a meal that is safe.
    fn break_out(&mut self, board: &Board, mut sketch: Option<&mut Sketch>) -> Decision {
        let escapes = self.way_out.last_stand(board, STAND_BUDGET);
        let eats = self
            .way_out
            .cells(board)
            .any(|cell| board.foods().contains(&cell));
        let last = self.tactics.len() as u8 - 1;
        self.seek(board, eats || !escapes, sketch.as_deref_mut())
            .unwrap_or_else(|| take_stand(&self.way_out, board, escapes, last, sketch))
    }

    fn seek(
        &mut self,
        board: &Board,
        searches: bool,
        sketch: Option<&mut Sketch>,
    ) -> Option<Decision> {
        if searches && self.has_time(board) {
            self.seeker.search(board);
        }
        let decision = self
            .seeker
            .decide(board, self.tactic(HEAD_FOR_TOUR)?, sketch)?;
        self.lookahead.forget_route();
        Some(decision)
    }

    /// Whether the tiles would still repay the moves spent on steering, and a run after them.
    fn prefers_tiles(&self, board: &Board) -> bool {
        self.is_steering(board) && self.moves + board.open_cells() < worth_of_tiles(board)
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
