//! `planner`: search the routes to the food for the one that leaves the best position.

mod flood;
mod judge;
mod lanes;
mod search;
mod trail;
pub mod training;
mod value;
mod weights;

use std::sync::Arc;

use super::tiles::{Tiles, Tour};
use super::{Decision, Effort, Kind, Layer, Sketch, Solver};
use crate::game::{Board, Cell};
use crate::text::Phrase;
use lanes::Lanes;
use search::Search;
use weights::Weights;

pub(super) const KIND: Kind = Kind {
    summary: Phrase {
        en: "Picks the route that leaves the best position. Always wins, in the fewest moves.",
        zh: "挑选能留下最佳局面的路线。必胜，且步数最少。",
    },
    start: |board, strategy| {
        super::recovery::start(board, strategy, |board, strategy| {
            Box::new(Planner::new(board, strategy.effort))
        })
    },
};

const LADDER: &[Phrase] = &[
    Phrase {
        en: "Follow the best route",
        zh: "走最佳路线",
    },
    Phrase {
        en: "Sweep the whole board",
        zh: "扫过整个棋盘",
    },
];

const ONLY: Phrase = Phrase {
    en: "I am taking the best route that I found to the food, {0 step} long.",
    zh: "我走的是找到的最佳路线，{0} 步吃到食物。",
};
const SWEEP: Phrase = Phrase {
    en: "I have found no route to the food, so I am following a tour of the whole board.",
    zh: "我没有找到通向食物的路线，所以改走遍历整个棋盘的回路。",
};

/// What stays the same all game.
struct Ground {
    tiles: Tiles,
    lanes: Lanes,
    shapes: Vec<[f32; value::SHAPES]>,
    weights: Weights,
}

#[derive(Clone)]
pub(super) struct Planner {
    ground: Arc<Ground>,
    budget: usize,
    search: Search,
    /// Moves since the last meal.
    played: usize,
    sweep: Option<Tour>,
}

impl Planner {
    /// Starts on any position that the tiles hold.
    pub fn new(board: &Board, effort: Effort) -> Self {
        let budget = [60_000, 300_000, 2_400_000][effort as usize];
        Self::with(board, weights::fitted(board.grid()), budget)
    }

    fn with(board: &Board, weights: Weights, budget: usize) -> Self {
        let tiles = Tiles::under(board).expect("the tiles hold the snake");
        let lanes = Lanes::new(&tiles, board.grid());
        let shapes = value::shapes(&lanes);
        Self {
            ground: Arc::new(Ground { tiles, lanes, shapes, weights }),
            budget,
            search: Search::default(),
            played: 0,
            sweep: None,
        }
    }

    fn plan(&mut self, board: &Board) {
        let Ground { lanes, shapes, weights, .. } = &*self.ground;
        (self.played, self.sweep) = (0, None);
        self.search.trail.reset(lanes, board);
        let weights = weights::at_fill(weights, board.snake().length(), board.grid().cells());
        self.search.judge.reset(shapes, &weights);
        self.search.begin(lanes);
        if !self.search.best.route.is_empty() {
            self.search.improve(lanes, 0, self.budget, 12.0);
        }
    }
}

impl Solver for Planner {
    fn ladder(&self) -> &'static [Phrase] {
        LADDER
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        if board.snake().length() != self.search.trail.length {
            self.plan(board);
        }
        let Ground { tiles, lanes, .. } = &*self.ground;
        let route = self.search.best.route.get(self.played..).unwrap_or_default();
        self.played += 1;
        // The guarantee rests on this check and on the sweep, and on nothing that the search does.
        let planned = route.first().map(|&node| lanes.cell(node));
        let planned = planned.filter(|&cell| self.sweep.is_none() && tiles.moves(board).any(|allowed| allowed == cell));
        let Some(cell) = planned else {
            let tour = self.sweep.get_or_insert_with(|| Tour::new(tiles, board));
            let direction = tiles.direction(board, tour.step(tiles, board));
            return Decision::new(direction, 1, &SWEEP, &[]).with_guarantee();
        };
        if let Some(sketch) = sketch {
            let onward = route.iter().map(|&node| lanes.cell(node));
            let cells: Vec<Cell> = [board.snake().head()].into_iter().chain(onward).collect();
            tiles.draw(board, &cells, sketch);
            sketch.add(Layer::Target, cells.last().copied());
        }
        Decision::new(tiles.direction(board, cell), 0, &ONLY, &[route.len() as u32]).with_guarantee()
    }
}

#[cfg(test)]
mod tests;
