//! `planner`: search the routes to the food for the one that leaves the best position.
//!
//! `docs/planner.md` has the design. The win does not rest on the search: see [`Planner::decide`].

mod beam;
mod flood;
mod guide;
mod itinerary;
mod judge;
mod lanes;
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

use crate::game::{Board, Cell};
use crate::phrases::planner::{
    EFFORT_OPTION, FOLLOW_BEST_ROUTE, GET_CLOSER_THEN, SUMMARY, SWEEP, SWEEP_WHOLE_BOARD,
};
use crate::solver::tour::{Tiles, Tour, recovery};
use crate::solver::{Algorithm, Decision, Effort, Kind, Layer, Sketch, SolverOption};
use crate::text::Phrase;
use beam::Beam;
use itinerary::Itinerary;
use lanes::Lanes;
use value::Scales;
use weights::Weights;

pub(super) const KIND: Kind = Kind {
    name: "planner",
    summary: SUMMARY,
    options: &[EFFORT],
    start: |board, strategy| {
        recovery::start(board, strategy, |board, strategy| {
            Box::new(Planner::new(board, strategy.effort))
        })
    },
};

const EFFORT: SolverOption = SolverOption {
    name: "effort",
    values: &Effort::NAMES,
    default: "normal",
    phrase: EFFORT_OPTION,
    read: |strategy| strategy.effort as usize,
    write: |strategy, place| strategy.effort = Effort::ALL[place],
};

const FOLLOW: u8 = 0;
const APPROACH: u8 = 1;
const SWEEP_BOARD: u8 = 2;
const TACTICS: &[Phrase] = &[FOLLOW_BEST_ROUTE, GET_CLOSER_THEN, SWEEP_WHOLE_BOARD];

/// Laps of the board without a meal, after which it gives up searching.
const PATIENT_LAPS: usize = 2;

/// What stays the same all game.
struct Context {
    tiles: Tiles,
    lanes: Lanes,
    scales: Scales,
    weights: Weights,
}

#[derive(Clone)]
pub(super) struct Planner {
    context: Arc<Context>,
    /// The steps that one search may try.
    budget: usize,
    beam: Beam,
    itinerary: Itinerary,
    /// The snake's length at the last move, and the moves since that changed.
    length: usize,
    hungry: usize,
    sweep: Option<Tour>,
}

/// The steps that one search may try. Routes are longer on a larger board, so it gets more, up to
/// what fits a frame.
fn budget(board: &Board, effort: Effort) -> usize {
    let normal = 320 * board.grid().cells().isqrt().min(72);
    match effort {
        Effort::Fast => normal / 4,
        Effort::Normal => normal,
        Effort::Deep => normal * 8,
    }
}

impl Planner {
    /// Starts on any position that the tiles hold.
    pub fn new(board: &Board, effort: Effort) -> Self {
        let weights = weights::stored(weights::set_for(board.grid()));
        Self::with(board, &weights, budget(board, effort))
    }

    fn with(board: &Board, weights: &Weights, budget: usize) -> Self {
        let tiles = Tiles::under(board).expect("the tiles hold the snake");
        let lanes = Lanes::new(&tiles, board.grid());
        let scales = Scales::new(&lanes);
        Self {
            context: Arc::new(Context {
                tiles,
                lanes,
                scales,
                weights: *weights,
            }),
            budget,
            beam: Beam::default(),
            itinerary: Itinerary::default(),
            length: 0,
            hungry: 0,
            sweep: None,
        }
    }

    /// The itinerary's next cell, if the tiles allow it. Of the twins it takes one with food.
    fn planned(&mut self, board: &Board) -> Option<Cell> {
        if self.itinerary.ahead().len() < 2 {
            // A short snake has little to think about.
            let fifths = (1 + 20 * self.length / board.grid().cells()).min(5);
            self.itinerary = self
                .beam
                .search(&self.context, board, self.budget * fifths / 5);
        }
        let Context { tiles, lanes, .. } = &*self.context;
        let vertex = lanes.vertex(*self.itinerary.ahead().get(1)?);
        let allowed = tiles
            .moves(board)
            .filter(|&cell| lanes.vertex(cell) == vertex);
        allowed.max_by_key(|cell| board.foods().contains(cell))
    }

    fn draw(&self, board: &Board, next: Cell, sketch: &mut Sketch) {
        let Context { tiles, lanes, .. } = &*self.context;
        // A route names the outer corner for both twins.
        let on_board = |cells: &[Cell]| {
            let mut cells = cells.to_vec();
            let last = cells.len() - 1;
            let eaten = board
                .foods()
                .iter()
                .find(|&&food| lanes.vertex(food) == lanes.vertex(cells[last]));
            cells[last] = *eaten.unwrap_or(&cells[last]);
            cells[0] = board.snake().head();
            cells
        };
        let mut route = on_board(self.itinerary.ahead());
        route[1] = next;
        tiles.draw(board, &route, sketch);
        if self.itinerary.ends_in_meal {
            sketch.add(Layer::Target, route.last().copied());
        }
        if let Some((rival, _)) = self.itinerary.rival() {
            sketch.add(Layer::Rival, on_board(rival));
        }
    }
}

impl Algorithm for Planner {
    fn tactics(&self) -> &'static [Phrase] {
        TACTICS
    }

    /// It plays only moves that the tiles allow, so it cannot crash. If the itinerary offers none, or has
    /// brought no meal in time, it follows one tour until it eats, so it cannot stall.
    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        if board.snake().length() != self.length {
            (self.length, self.hungry) = (board.snake().length(), 0);
            (self.itinerary, self.sweep) = (Itinerary::default(), None);
        }
        self.hungry += 1;
        let is_patient = self.sweep.is_none() && self.hungry <= PATIENT_LAPS * board.grid().cells();
        let planned = if is_patient {
            self.planned(board)
        } else {
            None
        };
        let tiles = &self.context.tiles;
        let Some(cell) = planned else {
            let tour = self.sweep.get_or_insert_with(|| Tour::new(tiles, board));
            if let Some(sketch) = sketch {
                sketch.add(Layer::Tour, tour.cells(board.snake().head()));
            }
            let direction = tiles.direction(board, tour.step(tiles, board));
            return Decision::new(direction, SWEEP_BOARD, &SWEEP, &[]).with_guarantee();
        };
        if let Some(sketch) = sketch {
            self.draw(board, cell, sketch);
        }
        let tactic = if self.itinerary.ends_in_meal {
            FOLLOW
        } else {
            APPROACH
        };
        let (phrase, numbers) = self.itinerary.reason();
        self.itinerary.advance();
        Decision::new(tiles.direction(board, cell), tactic, phrase, &numbers).with_guarantee()
    }
}
