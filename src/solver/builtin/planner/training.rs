//! Self-play for `benches/fit`. It is built only with the `fit` feature.

pub use super::value::FEATURES;
pub use super::weights::{KNOTS, SETS, Weights, encode, knot, stored};

use super::flood::Flood;
use super::outlook::{MEASURES, Outlook};
use super::spare::Spare;
use super::trail::Trail;
use super::value::{self, Amounts, CURVE_FEATURES, RISKS, SHAPES, add_product};
use super::{Context, Effort, Planner};
use crate::game::{Cell, Game, Outcome, Step, splitmix64};
use crate::solver::Algorithm;

pub const LUCKS: usize = 8;
/// Good play never meets the positions that it avoids, and would forget why it avoids them. So one
/// meal in this many is careless.
const CARELESS_MEALS: u64 = 64;
const NO_WEIGHTS: Weights = [[0.0; FEATURES]; KNOTS];

/// The position after a meal, and what the next meal cost.
pub struct Sample {
    pub length: usize,
    pub features: [f32; FEATURES],
    pub moves: f32,
    /// Measures of how much farther the next food fell than the average empty cell. Their means are
    /// zero, so whatever they explain is noise that the fit can leave out.
    pub luck: [f32; LUCKS],
    /// Whether the next meal was taken by the shortest route, and so says nothing about the value.
    pub is_careless: bool,
}

/// Plays one game, and gives a sample for each meal but the last.
pub fn play(mut game: Game, weights: &Weights) -> Vec<Sample> {
    let lots = !game.settings().seed.number();
    let budget = super::budget(game.board(), Effort::Fast);
    let mut planner = Planner::with(game.board(), weights, budget);
    let careful = planner.context.clone();
    let careless = Planner::with(game.board(), &NO_WEIGHTS, budget).context;
    let (mut samples, mut trail) = (Vec::<Sample>::new(), Trail::default());
    let mut foods = game.board().foods().to_vec();
    while game.outcome() == Outcome::Playing {
        let step = game.step(planner.decide(game.board(), None).direction);
        if let Some(sample) = samples.last_mut() {
            sample.moves += 1.0;
        }
        if step != Ok(Step::Ate) || game.outcome() != Outcome::Playing {
            continue;
        }
        let board = game.board();
        trail.reset(&careful.lanes, board, Spare::of(&planner.tiles, board));
        // The value is that of the position before the new food falls.
        let new_food = (board.foods().iter().copied()).find(|food| !foods.contains(food));
        trail.foods.retain(|&food| Some(food) != new_food);
        board.foods().clone_into(&mut foods);
        let outlook = Outlook::default().measure(&careful, &trail);

        let is_careless = splitmix64(lots, samples.len() as u64).is_multiple_of(CARELESS_MEALS);
        if is_careless || samples.last().is_some_and(|sample| sample.is_careless) {
            planner.context = if is_careless { &careless } else { &careful }.clone();
            planner.beam = Default::default();
        }
        samples.push(Sample {
            length: trail.length,
            features: features(&careful, &trail, &outlook),
            moves: 0.0,
            luck: new_food.map_or([0.0; LUCKS], |food| luck(&careful, &trail, &outlook, food)),
            is_careless,
        });
    }
    samples
}

/// What each weight is multiplied by in the value of the position just after a meal.
fn features(context: &Context, trail: &Trail, outlook: &[Amounts; MEASURES]) -> [f32; FEATURES] {
    let Context { lanes, scales, .. } = context;
    let mut features = [0.0; FEATURES];
    let (curves, rest) = features.split_at_mut(CURVE_FEATURES);
    let (risks, measures) = rest.split_at_mut(RISKS);
    measures.copy_from_slice(outlook.as_flattened());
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

/// The lags to the next meal and to `new_food`, less what the outlook expected of them.
fn luck(
    context: &Context,
    trail: &Trail,
    outlook: &[Amounts; MEASURES],
    new_food: Cell,
) -> [f32; LUCKS] {
    let Context { lanes, scales, .. } = context;
    let mut flood = Flood::default();
    flood.spread(lanes, trail, trail.end(), 0, &[]);
    let arrival = |&food: &Cell| flood.arrival(trail, trail.spare.entries(lanes, food));
    let time = arrival(&new_food);
    let next_meal = trail.foods.iter().map(arrival).fold(time, usize::min);
    let lags = [scales.lags[next_meal], scales.lags[time]];
    std::array::from_fn(|at| lags.as_flattened()[at] - outlook.as_flattened()[at])
}
