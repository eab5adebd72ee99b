//! Self-play for `benches/fit`. It is built only with the `fit` feature, and is no part of the API.

pub use super::value::FEATURES;
pub use super::weights::{KNOTS, SETS, Weights, encode, knot, stored};

use super::flood::Flood;
use super::trail::Trail;
use super::value::{self, CURVE_FEATURES, SHAPES, add_product};
use super::{Context, Planner};
use crate::game::{Board, Cell, Game, Outcome, Settings, Step, splitmix64};
use crate::solver::{Algorithm, Effort};

pub const LUCKS: usize = SHAPES;
/// Good play never meets the positions that it avoids, and would forget why it avoids them. So one
/// meal in this many is careless.
const CARELESS_MEALS: u64 = 64;
const NO_WEIGHTS: Weights = [[0.0; FEATURES]; KNOTS];

/// The position after a meal, and what the next meal cost.
pub struct Sample {
    pub features: [f32; FEATURES],
    pub moves: f32,
    /// Measures of how much farther the next food fell than the average empty cell. Their means are
    /// zero, so whatever they explain is noise that the fit can leave out.
    pub luck: [f32; LUCKS],
    /// Whether the next meal was taken by the shortest route, and so says nothing about the value.
    pub is_careless: bool,
}

/// Plays one game, and gives a sample for each meal but the last.
pub fn play(settings: Settings, weights: &Weights) -> Vec<Sample> {
    let lots = !settings.seed.number();
    let mut game = Game::new(settings);
    let budget = super::budget(game.board(), Effort::Fast);
    let mut planners =
        [weights, &NO_WEIGHTS].map(|weights| Planner::with(game.board(), weights, budget));
    let context = planners[0].context.clone();
    let (mut samples, mut trail) = (Vec::<Sample>::new(), Trail::default());
    while game.outcome() == Outcome::Playing {
        let is_careless = samples.last().is_some_and(|sample| sample.is_careless);
        let decision = planners[usize::from(is_careless)].decide(game.board(), None);
        let step = game.step(decision.direction);
        if let Some(sample) = samples.last_mut() {
            sample.moves += 1.0;
        }
        if step == Ok(Step::Ate) && game.outcome() == Outcome::Playing {
            trail.reset(&context.lanes, game.board());
            let lot = splitmix64(lots, samples.len() as u64);
            samples.push(Sample {
                features: features(&context, &trail),
                moves: 0.0,
                luck: luck(&context, &trail, game.board()),
                is_careless: lot.is_multiple_of(CARELESS_MEALS),
            });
        }
    }
    samples
}

/// What each weight is multiplied by in the value of the position just after a meal.
fn features(context: &Context, trail: &Trail) -> [f32; FEATURES] {
    let Context { lanes, scales, .. } = context;
    let mut features = [0.0; FEATURES];
    let (curves, risks) = features.split_at_mut(CURVE_FEATURES);
    let curves = curves.as_chunks_mut().0;
    for (stamp, segment) in trail.line.iter().enumerate().skip(1) {
        value::terms(
            lanes,
            scales,
            trail,
            segment.vertex,
            stamp,
            |kind, time, amounts| {
                for (sum, height) in curves[kind * SHAPES..].iter_mut().zip(scales.shapes[time]) {
                    add_product(sum, amounts, &[height; 4]);
                }
            },
        );
        if segment.pocket.opens > 0 {
            for (sum, risk) in
                risks
                    .iter_mut()
                    .zip(value::risks(lanes, trail.length - 1, segment.pocket, 0))
            {
                *sum += risk;
            }
        }
    }
    features
}

fn luck(context: &Context, trail: &Trail, board: &Board) -> [f32; LUCKS] {
    let mut flood = Flood::default();
    flood.spread(&context.lanes, trail, &[]);
    let heights = |cell| {
        let vertex = context.lanes.vertex(cell);
        let time = usize::from(flood.passes[usize::from(vertex / 2)]).max(trail.stamp(vertex));
        context.scales.shapes[time]
    };
    let cells = (0..board.grid().cell_count()).map(Cell::at);
    let share = -1.0 / (cells.len() - trail.length) as f32;
    let mut luck = heights(board.foods()[0]);
    for cell in cells.filter(|&cell| !board.snake().covers(cell)) {
        add_product(&mut luck, &heights(cell), &[share; 4]);
    }
    luck
}
