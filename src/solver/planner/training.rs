//! Self-play for `examples/fit.rs`. Nothing in the wasm calls it.

pub use super::value::FEATURES;
pub use super::weights::{KNOTS, Weights, knot};

use super::value::{self, CURVES, Moments, SHAPES, Tally};
use super::{Ground, Planner};
use crate::game::{Game, Outcome, Settings, Step};
use crate::solver::Solver;

/// The position after a meal, and what the next meal cost.
pub struct Sample {
    pub features: [f32; FEATURES],
    pub moves: f32,
    /// How much farther the next food fell than the average empty cell. Its mean is zero, so taking
    /// it off the moves removes noise and adds no bias.
    pub bad_luck: f32,
}

struct Count<'a> {
    shapes: &'a [[f32; SHAPES]],
    features: [f32; FEATURES],
}

impl Tally for Count<'_> {
    fn curve(&mut self, curve: usize, time: usize, amount: f32) {
        for (feature, height) in self.features[curve * SHAPES..].iter_mut().zip(self.shapes[time]) {
            *feature += height * amount;
        }
    }

    fn scalar(&mut self, scalar: usize, amount: f32) {
        self.features[CURVES * SHAPES + scalar] += amount;
    }
}

/// Plays one game, and returns its moves and a sample for each length from 4 to one short of full.
pub fn play(settings: Settings, weights: &Weights, budget: usize) -> (u32, Vec<Sample>) {
    let mut game = Game::new(settings);
    let mut planner = Planner::with(game.board(), *weights, budget);
    let ground = planner.ground.clone();
    let Ground { lanes, shapes, .. } = &*ground;
    let (mut trail, mut flood) = (super::trail::Trail::default(), super::flood::Flood::default());
    let mut samples: Vec<Sample> = Vec::new();
    while game.outcome() == Outcome::Playing {
        let direction = planner.decide(game.board(), None).direction;
        let step = game.step(direction).expect("the planner never reverses");
        if let Some(sample) = samples.last_mut() {
            sample.moves += 1.0;
        }
        if step != Step::Ate || game.outcome() == Outcome::Won {
            continue;
        }
        trail.reset(lanes, game.board());
        let empty = lanes.grid.cells() - trail.length;
        let (mut left, mut total) = (empty, 0);
        flood.spread(lanes, &trail, 0, |time, found, _| {
            total += time * found;
            left -= found;
            left > 0
        });
        let soonest = flood.soonest_meal(lanes, &trail);
        let is_next = lanes.onward[usize::from(trail.end())] == trail.foods[0] & !1;
        let bad_luck = if is_next { 1.0 } else { soonest as f32 } - total as f32 / empty as f32;
        // The same line, read as a route of one move that has just eaten.
        trail.length -= 1;
        let mut count = Count { shapes, features: [0.0; FEATURES] };
        let mut moments = Moments::default();
        value::lay(lanes, &trail, 1..trail.line.len(), 0, &mut moments, &mut count);
        value::spread(lanes, &trail, &moments, &mut count);
        value::reach(lanes, &trail, &mut flood, &mut count);
        samples.push(Sample {
            features: count.features,
            moves: 0.0,
            bad_luck,
        });
    }
    (game.moves(), samples)
}
