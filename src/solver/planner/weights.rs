//! The value's weights, which vary with how full the board is.

use super::value::FEATURES;

/// Weights are given at this many fills, evenly spaced from empty to full.
pub const KNOTS: usize = 6;

pub type Weights = [[f32; FEATURES]; KNOTS];

/// The knot below this fill, and how far the fill is toward the next.
pub fn knot(length: usize, cells: usize) -> (usize, f32) {
    let position = length * (KNOTS - 1);
    (position / cells, (position % cells) as f32 / cells as f32)
}

pub(super) fn at_fill(weights: &Weights, length: usize, cells: usize) -> [f32; FEATURES] {
    let (below, part) = knot(length, cells);
    std::array::from_fn(|at| weights[below][at] * (1.0 - part) + weights[below + 1][at] * part)
}

pub(super) fn fitted(_grid: crate::game::Grid) -> Weights {
    let mut weights = [[0.0; FEATURES]; KNOTS];
    for (weight, bytes) in weights.as_flattened_mut().iter_mut().zip(include_bytes!("weights.bin").as_chunks().0) {
        *weight = f32::from_le_bytes(*bytes);
    }
    weights
}
