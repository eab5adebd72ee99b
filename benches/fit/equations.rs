//! Least-squares temporal-difference learning, LSTD(λ): it finds the weights for which a position's
//! value is, on average, the moves to the next meal plus the value of the position then.

use coil_snake::internal::training::{FEATURES, KNOTS, LUCKS, Sample, Weights, knot};

/// The unknowns at each knot: the weights, and then what each measure of luck costs.
const PER_KNOT: usize = FEATURES + LUCKS;
const UNKNOWNS: usize = PER_KNOT * KNOTS;

/// How much of a meal's surprise is put down to the position a meal earlier.
const LAMBDA: f64 = 0.6;
/// How much less a move counts for each meal that it lies ahead. With more foods, meals come sooner
/// and it is a little lower.
const FORGETTING: f64 = 0.07;
/// Pulls each weight toward zero, and toward its neighbours at the next knots.
const RIDGE: f64 = 4e-4;
const SMOOTHING: f64 = 3e-3;
/// A trace has faded away below this.
const FAINT: f64 = 1e-4;

pub struct Equations {
    /// Each row's coefficients, and then its right-hand side.
    rows: Vec<[f64; UNKNOWNS + 1]>,
    /// The sum of squares of what each unknown multiplies, which sets its scale.
    squares: [f64; UNKNOWNS],
}

impl Default for Equations {
    fn default() -> Self {
        Self {
            rows: vec![[0.0; UNKNOWNS + 1]; UNKNOWNS],
            squares: [0.0; UNKNOWNS],
        }
    }
}

fn is_feature(unknown: usize) -> bool {
    unknown % PER_KNOT < FEATURES
}

/// Takes each meal's mean off its samples. Only differences between positions of one length matter,
/// and without this the fit would learn to tell a good round's games from a bad round's.
fn centre(games: &mut [Vec<Sample>]) {
    let count = games.len() as f32;
    for meal in 0..games[0].len() {
        let (mut features, mut moves) = ([0.0; FEATURES], 0.0);
        for sample in games.iter().map(|game| &game[meal]) {
            (features.iter_mut().zip(sample.features)).for_each(|(mean, x)| *mean += x / count);
            moves += sample.moves / count;
        }
        for sample in games.iter_mut().map(|game| &mut game[meal]) {
            (sample.features.iter_mut().zip(features)).for_each(|(x, mean)| *x -= mean);
            sample.moves -= moves;
        }
    }
}

/// What each unknown multiplies in the sample for `meal`. After the last, that is nothing.
fn inputs(game: &[Sample], meal: usize, cells: usize) -> [f64; UNKNOWNS] {
    let mut inputs = [0.0; UNKNOWNS];
    if let Some(sample) = game.get(meal) {
        let (below, part) = knot(sample.length, cells);
        for (at, input) in sample.features.iter().chain(&sample.luck).enumerate() {
            inputs[below * PER_KNOT + at] = f64::from(input * (1.0 - part));
            inputs[(below + 1) * PER_KNOT + at] = f64::from(input * part);
        }
    }
    inputs
}

impl Equations {
    /// Makes the games so far count for less.
    pub fn fade(&mut self, factor: f64) {
        let sums = self
            .rows
            .as_flattened_mut()
            .iter_mut()
            .chain(&mut self.squares);
        sums.for_each(|sum| *sum *= factor);
    }

    /// Adds games that one set of weights played with the same settings.
    pub fn add(&mut self, mut games: Vec<Vec<Sample>>, cells: usize, foods: usize) {
        centre(&mut games);
        // A meal's variance grows with the square of its moves.
        let samples = games.iter().flatten();
        let trust = samples.clone().count() as f64
            / samples
                .map(|sample| f64::from(sample.moves.powi(2)))
                .sum::<f64>();
        let discount = 1.0 - FORGETTING / (foods as f64).powf(0.25);
        let mut traces = vec![[0.0; UNKNOWNS]; games.len()];
        for meal in 0..games[0].len() {
            let length = games[0][meal].length;
            let (below, _) = knot(length, cells);
            let (next_below, _) = knot(length + 1, cells);
            let columns = below * PER_KNOT..(next_below + 2) * PER_KNOT;
            let mut changes = Vec::new();
            for (game, trace) in games.iter().zip(&mut traces) {
                let (now, next) = (inputs(game, meal, cells), inputs(game, meal + 1, cells));
                let mut change = [0.0; UNKNOWNS];
                for at in 0..UNKNOWNS {
                    let lasts = f64::from(is_feature(at));
                    change[at] = now[at] - lasts * discount * next[at];
                    trace[at] = now[at] + lasts * LAMBDA * trace[at];
                    self.squares[at] += trust * now[at] * now[at];
                }
                if game[meal].is_careless {
                    trace.fill(0.0);
                }
                changes.push((change, f64::from(game[meal].moves)));
            }
            for (at, row) in self.rows.iter_mut().enumerate() {
                for (trace, (change, moves)) in traces.iter().zip(&changes) {
                    let factor = trust * trace[at];
                    if trace[at].abs() > FAINT {
                        let sums = row[columns.clone()]
                            .iter_mut()
                            .zip(&change[columns.clone()]);
                        sums.for_each(|(sum, x)| *sum += factor * x);
                        row[UNKNOWNS] += factor * moves;
                    }
                }
            }
        }
    }

    pub fn solve(&self) -> Weights {
        let mut rows = self.rows.clone();
        for (at, square) in self.squares.into_iter().enumerate() {
            rows[at][at] += RIDGE * square + 1e-6;
            if let Some(above) = self.squares.get(at + PER_KNOT) {
                let pull = SMOOTHING * square.min(*above);
                for (this, other) in [(at, at + PER_KNOT), (at + PER_KNOT, at)] {
                    rows[this][this] += pull;
                    rows[this][other] -= pull;
                }
            }
        }
        eliminate(&mut rows);
        let unknown = |at: usize| (rows[at][UNKNOWNS] / rows[at][at]) as f32;
        std::array::from_fn(|knot| std::array::from_fn(|at| unknown(knot * PER_KNOT + at)))
    }
}

/// Gauss-Jordan elimination with partial pivoting, which leaves only the diagonal and the right-hand side.
fn eliminate(rows: &mut [[f64; UNKNOWNS + 1]]) {
    for column in 0..UNKNOWNS {
        let size = |row: &usize| rows[*row][column].abs();
        let largest = (column..UNKNOWNS).max_by(|a, b| size(a).total_cmp(&size(b)));
        rows.swap(column, largest.unwrap_or(column));
        let pivot = rows[column];
        for (_, row) in rows
            .iter_mut()
            .enumerate()
            .filter(|(at, row)| *at != column && row[column] != 0.0)
        {
            let factor = row[column] / pivot[column];
            (row.iter_mut().zip(&pivot)).for_each(|(x, pivot)| *x -= factor * pivot);
        }
    }
}
