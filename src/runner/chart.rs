//! Length against moves, a line for each lane of a race.

use serde::{Deserialize, Serialize};

/// More would be finer than the pixels.
const MOST_POINTS: usize = 300;
const SHORTEST_SPAN: u32 = 100;
/// The round numbers from one power of ten to the next, in tenths.
const ROUND_TENTHS: [u64; 8] = [10, 15, 20, 30, 40, 60, 80, 100];

/// The move of each lane's every meal.
#[derive(Default)]
pub struct Growth(Vec<Vec<u32>>);

/// Where a lane's line ends.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tip {
    length: usize,
    moves: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chart {
    /// The moves at the end of that axis. It grows in leaps, so that the lines hold still in between.
    span: f64,
    /// Each line's x and y in turn, as percentages from the top left.
    lines: Vec<Vec<f64>>,
}

impl Growth {
    pub fn note_meal(&mut self, lane: usize, moves: u32) {
        self.0.resize(self.0.len().max(lane + 1), Vec::new());
        self.0[lane].push(moves);
    }

    /// `tips` has one for each lane.
    pub fn chart(&self, tips: &[Tip], goal: usize) -> Chart {
        let moves = tips.iter().map(|tip| tip.moves);
        let span = round_up(moves.fold(SHORTEST_SPAN, u32::max).into()) as f64;
        let point = |(moves, length): (u32, usize)| {
            let shares = [f64::from(moves) / span, 1.0 - length as f64 / goal as f64];
            shares.map(|share| (share * 10_000.0).round() / 100.0)
        };
        let line = |(lane, tip): (usize, &Tip)| {
            let meals = self.0.get(lane).map_or(&[][..], Vec::as_slice);
            let lengths = tip.length.saturating_sub(meals.len())..;
            let growth = [0].iter().chain(meals).copied().zip(lengths);
            let thinned = growth.step_by(goal.div_ceil(MOST_POINTS));
            thinned
                .chain([(tip.moves, tip.length)])
                .flat_map(point)
                .collect()
        };
        Chart {
            span,
            lines: tips.iter().enumerate().map(line).collect(),
        }
    }
}

fn round_up(moves: u64) -> u64 {
    let tenth = 10_u64.pow(moves.ilog10() - 1);
    let mut round = ROUND_TENTHS.into_iter().map(|tenths| tenths * tenth);
    round.find(|&round| round >= moves).unwrap_or(moves)
}

#[test]
fn the_chart_spans_a_round_number_of_moves_and_thins_a_long_line() {
    let mut growth = Growth::default();
    (1..=500).for_each(|meal| growth.note_meal(0, 4 * meal));
    let tips = [(503, 2100), (3, 30)].map(|(length, moves)| Tip { length, moves });
    let chart = growth.chart(&tips, 1000);
    assert_eq!(chart.span, 3000.0);
    assert_eq!(chart.lines[1], [0.0, 99.7, 1.0, 99.7]);
    assert_eq!(chart.lines[0].len(), 2 * (1 + 500 / 4 + 1));
    assert!(chart.lines[0].ends_with(&[66.67, 49.7, 70.0, 49.7]));
}
