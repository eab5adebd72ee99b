//! `planner`: search the routes to the food for the one that leaves the best position.
//!
//! The [`beam`] grows routes along the [`lanes`], and the [`value`] prices what each leaves. If it
//! finds no whole route, the planner plays the first quarter of its most promising one and searches
//! again. The win does not rest on the search: see [`Planner::follow_lanes`].
//!
//! It uses only float arithmetic that IEEE 754 fixes exactly, and counts its budget in steps, so it
//! plays the same moves everywhere. The inner loop is scattered look-ups, which SIMD makes no faster.

mod beam;
mod deputy;
mod flood;
mod guide;
mod itinerary;
mod judge;
mod lanes;
mod outlook;
mod spare;
mod table;
#[cfg(test)]
mod tests;
mod trail;
#[cfg(feature = "fit")]
pub mod training;
mod tree;
mod value;
mod weights;

use std::sync::Arc;

use super::shortcut::on_tour;
use crate::game::{Board, Cell};
use crate::options::{EFFORT, Effort};
use crate::phrases::planner::{
    FOLLOW_BEST_ROUTE, GET_CLOSER_THEN, SUMMARY, SWEEP, SWEEP_WHOLE_BOARD,
};
use crate::phrases::sprint::SPRINT_TO_GOAL;
use crate::solver::toolkit::hunger::Hunger;
use crate::solver::toolkit::route::toward;
use crate::solver::toolkit::sprint::Sprint;
use crate::solver::tour::recovery::{self, Heirs};
use crate::solver::tour::{Tiles, Tour};
use crate::solver::{Algorithm, Decision, Kind, Layer, Sketch, Strategy};
use crate::text::Phrase;
use beam::Beam;
use itinerary::Itinerary;
use lanes::Lanes;
use spare::Spare;
use value::Scales;
use weights::Weights;

pub(super) const KIND: Kind = Kind {
    name: "planner",
    summary: SUMMARY,
    options: &[EFFORT],
    start: |board, strategy| {
        let heirs = Heirs {
            on_tiles: |board, strategy| {
                deputy::start(board, strategy)
                    .unwrap_or_else(|| Box::new(Planner::new(board, effort(strategy))))
            },
            on_tour,
        };
        recovery::start(board, strategy, heirs)
    },
};

fn effort(strategy: Strategy) -> Effort {
    Effort::ALL[EFFORT.place(strategy)]
}

const FOLLOW: u8 = 0;
const APPROACH: u8 = 1;
const SWEEP_BOARD: u8 = 2;
/// Only a goal below a full board has the sprint, which the numbers above leave out.
const TACTICS: &[Phrase] = &[
    SPRINT_TO_GOAL,
    FOLLOW_BEST_ROUTE,
    GET_CLOSER_THEN,
    SWEEP_WHOLE_BOARD,
];

/// Laps of the board without a meal, after which it gives up searching.
const PATIENT_LAPS: usize = 2;

/// What stays the same all game.
struct Context {
    lanes: Lanes,
    scales: Scales,
    weights: Weights,
}

#[derive(Clone)]
pub(super) struct Planner {
    context: Arc<Context>,
    tiles: Tiles,
    /// The steps that one search may try.
    budget: usize,
    beam: Beam,
    itinerary: Itinerary,
    hunger: Hunger,
    sweep: Option<Tour>,
    sprint: Option<Sprint>,
}

/// The tiles that hold the snake, with twins that move if it can have them.
fn tiles_under(board: &Board) -> Tiles {
    let tiles = Tiles::diagonal_under(board).or_else(|| Tiles::under(board));
    tiles.expect("the tiles hold the snake")
}

/// The steps that one search may try. Routes are longer on a larger board, so it gets more, up to
/// what fits a frame. More foods shorten them again.
fn budget(board: &Board, effort: Effort) -> usize {
    let cells_per_food = board.open_cells() / board.foods().len().max(1);
    let normal = 320 * (board.open_cells().isqrt()).min(cells_per_food.isqrt().clamp(32, 72));
    match effort {
        Effort::Fast => normal / 4,
        Effort::Normal => normal,
        Effort::Deep => normal * 8,
    }
}

impl Planner {
    /// Starts on any position that the tiles hold.
    fn new(board: &Board, effort: Effort) -> Self {
        let weights = weights::stored(weights::set_for(board));
        Self::with(board, &weights, budget(board, effort))
    }

    fn with(board: &Board, weights: &Weights, budget: usize) -> Self {
        let tiles = tiles_under(board);
        let lanes = Lanes::new(&tiles, board);
        let scales = Scales::new(&lanes);
        Self {
            context: Arc::new(Context {
                lanes,
                scales,
                weights: *weights,
            }),
            tiles,
            budget,
            beam: Beam::default(),
            itinerary: Itinerary::default(),
            hunger: Hunger::default(),
            sweep: None,
            sprint: (board.goal() < board.open_cells()).then(Sprint::default),
        }
    }

    /// The itinerary's next cell, if the tiles allow it.
    fn planned(&mut self, board: &Board) -> Option<Cell> {
        self.tiles.slide_twins(board);
        if self.itinerary.ahead().len() < 2 {
            // A short snake has little to think about.
            let fifths = (1 + 20 * board.snake().length() / board.open_cells()).min(5);
            let (spare, budget) = (Spare::of(&self.tiles, board), self.budget * fifths / 5);
            self.itinerary = self.beam.search(&self.context, board, spare, budget);
        }
        let next = self.itinerary.ahead().get(1)?;
        self.tiles.moves(board).find(|cell| cell == next)
    }

    fn draw(&self, board: &Board, sketch: &mut Sketch) {
        let (tiles, route) = (&self.tiles, self.itinerary.ahead());
        tiles.draw(board, &Tour::along(tiles, board, route), route, sketch);
        if self.itinerary.ends_in_meal {
            sketch.add(Layer::Target, route.last().copied());
        }
        if let Some((rival, _)) = self.itinerary.rival() {
            sketch.add(Layer::Rival, rival.iter().copied());
        }
    }

    /// It plays only moves that the tiles allow, so it cannot crash. If the itinerary offers none,
    /// or has brought no meal in time, it follows one tour until it eats, so it cannot stall.
    fn follow_lanes(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        if self.hunger.count(board) {
            (self.itinerary, self.sweep) = (Itinerary::default(), None);
        }

        let is_patient =
            self.sweep.is_none() && self.hunger.moves <= PATIENT_LAPS * board.open_cells();
        let planned = if is_patient {
            self.planned(board)
        } else {
            None
        };
        let tiles = &self.tiles;
        let Some(cell) = planned else {
            let tour = self.sweep.get_or_insert_with(|| Tour::new(tiles, board));
            if let Some(sketch) = sketch {
                tiles.draw(
                    board,
                    tour,
                    &[board.snake().head(), tour.step(board)],
                    sketch,
                );
            }
            let direction = toward(board, tour.step(board));
            return Decision::new(direction, SWEEP_BOARD, &SWEEP, &[]).with_guarantee();
        };
        if let Some(sketch) = sketch {
            self.draw(board, sketch);
        }
        let tactic = if self.itinerary.ends_in_meal {
            FOLLOW
        } else {
            APPROACH
        };
        let (phrase, numbers) = self.itinerary.reason();
        self.itinerary.advance();
        Decision::new(toward(board, cell), tactic, phrase, &numbers).with_guarantee()
    }
}

impl Algorithm for Planner {
    fn tactics(&self) -> &'static [Phrase] {
        &TACTICS[usize::from(self.sprint.is_none())..]
    }

    fn decide(&mut self, board: &Board, mut sketch: Option<&mut Sketch>) -> Decision {
        let Some(sprint) = &mut self.sprint else {
            return self.follow_lanes(board, sketch);
        };
        sprint
            .decide(board, 0, sketch.as_deref_mut())
            .unwrap_or_else(|| {
                let mut decision = self.follow_lanes(board, sketch);
                decision.tactic += 1;
                decision
            })
    }
}
