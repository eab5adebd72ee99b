//! Length against moves, a line for each lane.

use serde::Serialize;

use super::Lane;

/// More would be finer than the pixels.
const MOST_POINTS: usize = 300;
const SHORTEST_SPAN: u32 = 100;
/// The round numbers from one power of ten to the next, in tenths.
const ROUND_TENTHS: [u64; 8] = [10, 15, 20, 30, 40, 60, 80, 100];

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Chart {
    /// The length at the top.
    goal: usize,
    /// The moves at the end of that axis. It grows in leaps, so that the lines hold still in between.
    pub span: f64,
    /// Each line's x and y in turn, as percentages from the top left.
    pub lines: Vec<Vec<f64>>,
}

impl Chart {
    pub fn new(lanes: &[Lane], goal: usize) -> Self {
        let moves = lanes.iter().map(|lane| lane.standing.moves);
        let span = round_up(moves.fold(SHORTEST_SPAN, u32::max).into()) as f64;
        let point = |(moves, length): (u32, usize)| {
            let shares = [f64::from(moves) / span, 1.0 - length as f64 / goal as f64];
            shares.map(|share| (share * 10_000.0).round() / 100.0)
        };
        let line = |Lane { standing, meals }: &Lane| {
            let lengths = standing.length.saturating_sub(meals.len())..;
            let growth = [0].iter().chain(meals).copied().zip(lengths);
            let thinned = growth.step_by(goal.div_ceil(MOST_POINTS));
            let tip = (standing.moves, standing.length);
            thinned.chain([tip]).flat_map(point).collect()
        };
        Self {
            goal,
            span,
            lines: lanes.iter().map(line).collect(),
        }
    }
}

fn round_up(moves: u64) -> u64 {
    let tenth = 10_u64.pow(moves.ilog10() - 1);
    let mut round = ROUND_TENTHS.into_iter().map(|tenths| tenths * tenth);
    round.find(|&round| round >= moves).unwrap_or(moves)
}
