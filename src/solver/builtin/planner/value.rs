//! What the position after a meal will cost in moves still to come, up to a constant.
//!
//! Most of the value is a sum over the body's cells, so a search can add it up step by step. A cell brings
//! *terms*: one for each body cell near it, and one for its place on the board. A term has a kind,
//! a time and four amounts, and each amount is multiplied by the height of its own curve at that
//! time. A curve is a weighted sum of four fixed shapes. A step that walls off a pocket adds its
//! risks. The [outlook](super::outlook) from the head comes last.
//!
//! So the value is linear in its weights, which makes them easy to fit. A small neural network
//! that prices the finalists saves only 0.3% of the moves on 10x10, at four times the CPU time.

use wide::f32x4;

use super::lanes::{Lanes, NEAR, PAIR_KINDS, Vertex};
use super::outlook::MEASURES;
use super::table::Table;
use super::trail::{Pocket, Trail};

/// The kinds of pair, and then the kind for a cell's place.
pub(super) const KINDS: usize = PAIR_KINDS + 1;
pub(super) const SHAPES: usize = 4;
pub(super) const RISKS: usize = 8;
/// The weights of each kind, shape and amount come first, then those of the risks, and then the
/// outlook's.
pub(super) const CURVE_FEATURES: usize = KINDS * SHAPES * 4;
pub const FEATURES: usize = CURVE_FEATURES + RISKS + 4 * MEASURES;

pub(super) type Amounts = [f32; 4];

/// Tables for one size of board.
pub(super) struct Scales {
    /// Each shape's height at each time. All rise from 0, and they level off at different times.
    pub shapes: Vec<[f32; SHAPES]>,
    /// The amounts of a pair whose cells come free this many moves apart.
    pub gaps: Table<Amounts>,
    /// The amounts of a food that is this many moves away. Three level off, since the longer the
    /// wait, the more of it goes on other meals.
    pub lags: Table<Amounts>,
}

impl Scales {
    pub fn new(lanes: &Lanes) -> Self {
        let (pace, cells) = (lanes.pace as f32, lanes.open_cells as f32);
        let (mut shapes, mut gaps, mut lags) = (Vec::new(), Vec::new(), Vec::new());
        for time in 0..2 * lanes.open_cells + 2 {
            let time = time as f32;
            let level_off = |half: f32| time / (time + half);
            let (soon, later, late) = (level_off(4.0), level_off(pace), level_off(5.0 * pace));
            shapes.push([soon, later, late, time / cells]);
            let [a, b, c] = [0.5, 2.0, 8.0].map(|paces| paces * pace * level_off(paces * pace));
            lags.push([a, b, c, time]);
            gaps.push([1.0, 1.0 - soon, 1.0 - later, 1.0 - late]);
        }
        Self {
            shapes,
            gaps: Table(gaps),
            lags: Table(lags),
        }
    }
}

/// Tells `term` the kind and amounts of each term that `vertex` brings with `stamp`, and the stamp
/// that times it. A cell pairs only with older ones, so its terms do not depend on where the route
/// goes next. An empty neighbour gives stamp 0, where every curve is 0.
pub(super) fn terms(
    lanes: &Lanes,
    scales: &Scales,
    trail: &Trail,
    vertex: Vertex,
    stamp: usize,
    mut term: impl FnMut(usize, usize, &Amounts),
) {
    let place = lanes.place(vertex);
    for (&near, (kind, _)) in place.near.iter().zip(&NEAR) {
        let other = trail.stamp(near);
        let older = if other < stamp { other } else { 0 };
        term(*kind, older, &scales.gaps[stamp - older]);
    }
    term(PAIR_KINDS, stamp, &place.site);
}

/// Measures of the harm that `pocket` may do to a snake of `length` whose tail has made `gone`
/// moves.
///
/// Food that falls in it costs a wait. The chance of that grows with the pocket's share of the
/// empty cells, and with the meals before it opens.
pub(super) fn risks(lanes: &Lanes, length: usize, pocket: Pocket, gone: usize) -> [f32; RISKS] {
    let wait = usize::from(pocket.opens).saturating_sub(gone) as f32;
    let pace = lanes.pace as f32;
    let share = (f32::from(pocket.cells) / (lanes.open_cells - length) as f32).min(1.0);
    let meals = wait / pace;
    let (hits, lasts) = (share * meals, meals / (meals + 1.0));
    let cuts = f32::from(pocket.cells == 0);
    [
        wait * hits / (hits + 1.0),
        wait * hits / (hits + 8.0),
        wait * share,
        pace * hits / (hits + 0.25),
        (1.0 - cuts) * lasts,
        (1.0 - cuts) * meals,
        cuts * pace * lasts,
        cuts * wait,
    ]
}

/// As one vector, which makes the planner a tenth quicker in the wasm.
#[inline(always)]
pub(super) fn add_product(sum: &mut Amounts, a: &Amounts, b: &Amounts) {
    *sum = (f32x4::from_array(*sum) + f32x4::from_array(*a) * f32x4::from_array(*b)).to_array();
}
