//! When to search for an approach to a tour, and the moves along one. A search costs as much as
//! thousands of other moves, so a game that it cannot help gets few.

use super::tour_search::{Approach, Ending, ways};
use crate::game::{Board, Cell};
use crate::phrases::recovery::{APPROACHING, HOPING};
use crate::phrases::sprint::SPRINTING;
use crate::solver::tour::Tour;
use crate::solver::{Decision, Layer, OutOfReach, Sketch};

/// The meals to the win from which a search often finds it.
const NEAR_MEALS: usize = 6;
/// Each search that fails doubles the pause before the next, up to this many moves.
const LONGEST_PAUSE: usize = 512;

#[derive(Clone)]
pub(super) struct Seeker {
    /// What is left of the approach that it has found.
    approach: Option<Approach>,
    /// The move of the latest search, unless a meal since calls for another.
    searched_at: Option<u32>,
    pause: usize,
    may_have_tour: bool,
    may_win: bool,
}

fn is_near_the_end(board: &Board) -> bool {
    board.goal() - board.snake().length() <= board.foods().len().max(NEAR_MEALS)
}

impl Seeker {
    pub fn new(board: &Board) -> Self {
        let is_dead_end = |cell| !board.is_wall(cell) && ways(board, cell, |_| true) < 2;
        let mut cells = (0..board.grid().cell_count()).map(Cell::at);
        let whole = board.clone().with_goal(board.open_cells());
        Self {
            approach: None,
            searched_at: None,
            pause: 2,
            may_have_tour: OutOfReach::of(&whole).is_none() && !cells.any(is_dead_end),
            may_win: OutOfReach::of(board).is_none(),
        }
    }

    /// A meal that it chose calls for the next search, and so does any near the end.
    pub fn notice_meal(&mut self, board: &Board) {
        let is_meal = |it: &mut Approach| matches!(it.ending, Ending::Meal);
        if self.approach.take_if(is_meal).is_some() || is_near_the_end(board) {
            self.searched_at = None;
        }
    }

    pub fn is_due(&self, board: &Board) -> bool {
        let has_paused = |at| (board.moves() - at) as usize >= self.pause;
        self.searched_at.is_none_or(has_paused)
            && (self.may_have_tour || self.may_win && is_near_the_end(board))
    }

    /// Searches, unless it has an approach or has just failed to find one.
    pub fn search(&mut self, board: &Board) {
        if self.approach.is_none() && self.searched_at != Some(board.moves()) {
            (self.approach, self.searched_at) = (Approach::find(board), Some(board.moves()));
            if self.approach.is_none() {
                self.pause = LONGEST_PAUSE.min(2 * self.pause);
            }
        }
    }

    /// The tour that its approach has just come to.
    pub fn arrive(&mut self) -> Option<Tour> {
        match self.approach.take_if(|it| it.route.steps() == 0)?.ending {
            Ending::Tour(tour) => Some(tour),
            Ending::Win | Ending::Meal => None,
        }
    }

    /// The next step of its approach, if it has one.
    pub fn decide(
        &mut self,
        board: &Board,
        tactic: u8,
        sketch: Option<&mut Sketch>,
    ) -> Option<Decision> {
        let Approach { route, ending } = self.approach.as_mut()?;
        if let Some(sketch) = sketch {
            sketch.add(Layer::Route, route.cells());
        }
        let (reason, guaranteed) = match ending {
            Ending::Tour(_) => (&APPROACHING, true),
            Ending::Win => (&SPRINTING, true),
            Ending::Meal => (&HOPING, false),
        };
        let steps = route.steps();
        let mut decision = Decision::new(route.take_step(board.grid()), tactic, reason, &[steps]);
        decision.guaranteed = guaranteed;
        Some(decision)
    }
}
