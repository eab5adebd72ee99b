//! The value's weights. They depend on the kind of board, and on how full it is.
//!
//! Weights fitted on one size play up to 40% worse on a much larger one, so there are several sets.

use super::value::FEATURES;
use crate::game::{Board, Cell, Direction};

/// The fills at which weights are given. In between they are interpolated.
const FILLS: [f32; KNOTS] = [0.0, 0.25, 0.5, 0.72, 0.88, 1.0];
pub const KNOTS: usize = 6;

pub type Weights = [[f32; FEATURES]; KNOTS];

/// A stored weight is an `i16` count of these. `weights.bin` is laid out for gzip, which saves 4 kB:
/// it goes by feature, then set, then knot, and holds each change from the knot before, in zigzag
/// code. All the low bytes come before the high ones.
const UNIT: f32 = 1.0 / 64.0;
pub const SETS: usize = 14;
const COUNT: usize = SETS * KNOTS * FEATURES;
const STORED: &[u8; 2 * COUNT] = include_bytes!("weights.bin");

/// The knot below this fill, and how far the fill is toward the next.
pub fn knot(length: usize, cells: usize) -> (usize, f32) {
    let fill = length as f32 / cells as f32;
    let below = FILLS[1..KNOTS - 1]
        .iter()
        .filter(|&&knot| knot <= fill)
        .count();
    (
        below,
        (fill - FILLS[below]) / (FILLS[below + 1] - FILLS[below]),
    )
}

pub(super) fn at_fill(weights: &Weights, length: usize, cells: usize) -> [f32; FEATURES] {
    let (below, part) = knot(length, cells);
    let mut mixed = weights[below];
    for (weight, above) in mixed.iter_mut().zip(&weights[below + 1]) {
        *weight += (above - *weight) * part;
    }
    mixed
}

/// Which of the stored sets of weights plays on this board. `benches/fit` lists the boards that
/// each is fitted on.
pub(super) fn set_for(board: &Board) -> usize {
    let (grid, foods) = (board.grid(), board.foods().len());
    let (short, long) = (
        grid.width().min(grid.height()),
        grid.width().max(grid.height()),
    );
    if is_maze(board) {
        return if foods <= 2 { 12 } else { 13 };
    } else if short <= 8 && long >= 4 * short {
        return if foods <= 2 { 10 } else { 11 };
    }
    match (foods, board.open_cells()) {
        (..=1, _) if grid.wraps() => 4,
        (..=1, ..200) => 0,
        (..=1, 200..600) => 1,
        (..=1, 600..1600) => 2,
        (..=1, _) => 3,
        (2..=5, ..600) => 5,
        (_, ..600) => 6,
        _ if grid.wraps() => 9,
        (_, 600..1600) => 7,
        _ => 8,
    }
}

/// Whether it is a level that is mostly corridors one tile wide, where each cell has one closed side.
fn is_maze(board: &Board) -> bool {
    let open = (0..board.grid().cell_count())
        .map(Cell::at)
        .filter(|&cell| !board.is_wall(cell));
    let sides = open.flat_map(|cell| Direction::ALL.map(|way| board.neighbour(cell, way)));
    board.has_walls() && 4 * sides.filter(Option::is_none).count() >= 3 * board.open_cells()
}

pub fn stored(set: usize) -> Weights {
    let mut weights = [[0.0; FEATURES]; KNOTS];
    for feature in 0..FEATURES {
        let mut units = 0i16;
        for (row, at) in weights.iter_mut().zip((feature * SETS + set) * KNOTS..) {
            let code = u16::from_le_bytes([STORED[at], STORED[COUNT + at]]);
            units = units.wrapping_add((code >> 1) as i16 ^ -((code & 1) as i16));
            row[feature] = f32::from(units) * UNIT;
        }
    }
    weights
}

/// The contents of `weights.bin` for these weights.
#[cfg(any(test, feature = "fit"))]
pub fn encode(sets: &[Weights; SETS]) -> Vec<u8> {
    let (mut low, mut high) = (Vec::new(), Vec::new());
    for feature in 0..FEATURES {
        for weights in sets {
            let mut before = 0;
            for units in weights.map(|row| (row[feature] / UNIT).round() as i16) {
                let change = units.wrapping_sub(before);
                let [first, second] = ((change << 1) ^ (change >> 15)).to_le_bytes();
                low.push(first);
                high.push(second);
                before = units;
            }
        }
    }
    [low, high].concat()
}

#[test]
fn what_is_read_is_written_back_unchanged() {
    assert_eq!(encode(&std::array::from_fn(stored)), STORED);
}
