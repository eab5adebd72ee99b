//! What the position after a meal will cost in moves still to come, up to a constant.
//!
//! Every term looks a time up on a *curve*, and each curve is a weighted sum of a few fixed shapes.
//! So the value is linear in the weights, which makes them easy to fit, and yet a term costs one
//! look-up. The terms are written once, against [`Tally`]: the search sums them, and fitting counts them.

use super::flood::Flood;
use super::lanes::{Lanes, PAIR_KINDS};
use super::trail::Trail;

/// For each kind of pair, the moves between the times that its two cells come free.
const GAP: usize = 0;
/// For each kind of pair, the time that its older cell comes free.
const OLDER: usize = 4;
/// For the three outermost rings and the rest, the time that a cell comes free.
const RING: usize = 8;
/// The same time, counted by the cell's squared distance from the middle.
const OUTWARD: usize = 11;
/// The time that the head needs to reach an empty cell.
pub(super) const REACH: usize = 12;
/// The time that it needs to reach the last of them.
const LAST: usize = 13;
pub(super) const CURVES: usize = 14;
pub(super) const SHAPES: usize = 4;
const HORIZONS: usize = 4;
pub(super) const SCALARS: usize = 3 * HORIZONS;
pub const FEATURES: usize = CURVES * SHAPES + SCALARS;

pub(super) trait Tally {
    fn curve(&mut self, curve: usize, time: usize, amount: f32);
    fn scalar(&mut self, scalar: usize, amount: f32);
}

/// Each shape's height at each time. All rise from 0, and they level off at different times.
pub(super) fn shapes(lanes: &Lanes) -> Vec<[f32; SHAPES]> {
    let (side, cells) = (lanes.side as f32, lanes.grid.cells() as f32);
    let heights = |time: usize| {
        let time = time as f32;
        [time / (time + 4.0), time / (time + side), time / (time + 5.0 * side), time / cells]
    };
    (0..2 * lanes.grid.cells() + 2).map(heights).collect()
}

/// Sums over the cells that are still body at each horizon: count, x, y, and x² + y².
pub(super) type Moments = [[i32; 4]; HORIZONS];

fn horizons(lanes: &Lanes, length: usize) -> [usize; HORIZONS] {
    [0, (lanes.side * 3 / 2).min(length / 4), length / 2, length * 3 / 4]
}

/// The terms for the cells that bear `stamps`, once the tail has made `gone` moves. Each cell pairs
/// only with older ones, so the body's share does not depend on where the route goes.
#[inline]
pub(super) fn lay(
    lanes: &Lanes,
    trail: &Trail,
    stamps: std::ops::Range<usize>,
    gone: usize,
    moments: &mut Moments,
    tally: &mut impl Tally,
) {
    let horizons = horizons(lanes, trail.length);
    let per_area = 1.0 / lanes.grid.cells() as f32;
    for stamp in stamps.start.max(gone + 1)..stamps.end {
        let place = &lanes.places[usize::from(trail.line[stamp])];
        let time = stamp - gone;
        for (near, kind) in place.near.into_iter().zip(PAIR_KINDS) {
            let other = trail.stamp(near).wrapping_sub(gone);
            let older = if other < time { other } else { 0 };
            tally.curve(GAP + kind, time - older, 1.0);
            tally.curve(OLDER + kind, older, 1.0);
        }
        let ring = usize::from(place.depth).min(2);
        tally.curve(RING + ring, time, f32::from(place.depth < 4));
        let [x, y] = place.xy.map(i32::from);
        tally.curve(OUTWARD, time, (x * x + y * y) as f32 * per_area);
        for (sums, horizon) in moments.iter_mut().zip(horizons) {
            if time > horizon {
                *sums = [sums[0] + 1, sums[1] + x, sums[2] + y, sums[3] + x * x + y * y];
            }
        }
    }
}

/// The terms for how the empty cells will lie at each horizon: their spread, and how far their
/// middle is from the head and from the tail.
pub(super) fn spread(lanes: &Lanes, trail: &Trail, moments: &Moments, tally: &mut impl Tally) {
    let (width, height) = (lanes.grid.width() as i32, lanes.grid.height() as i32);
    let cells = width * height;
    let all_squares = if lanes.grid.wraps() { 0 } else { cells * (width * width + height * height - 2) / 3 };
    let xy = |node: u16| lanes.places[usize::from(node)].xy.map(f32::from);
    let distance = |a: [f32; 2], b: [f32; 2]| ((a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1])).sqrt();
    let head = xy(trail.end());
    for (at, (sums, horizon)) in moments.iter().zip(horizons(lanes, trail.length)).enumerate() {
        let empty = (cells - sums[0]).max(1) as f32;
        let middle = [-sums[1] as f32 / empty, -sums[2] as f32 / empty];
        let variance = (all_squares - sums[3]) as f32 / empty - middle[0] * middle[0] - middle[1] * middle[1];
        let tail = xy(trail.line[trail.moves() + horizon]);
        tally.scalar(3 * at, variance.max(0.0).sqrt());
        tally.scalar(3 * at + 1, distance(head, middle));
        tally.scalar(3 * at + 2, distance(head, tail));
    }
}

/// The terms for the way to the next food. Returns the work done.
#[inline]
pub(super) fn reach(lanes: &Lanes, trail: &Trail, flood: &mut Flood, tally: &mut impl Tally) -> usize {
    let mut left = lanes.grid.cells() - trail.length - 1;
    let share = lanes.side as f32 / left.max(1) as f32;
    let mut last = 0;
    let work = flood.spread(lanes, trail, trail.moves() - 1, |time, empty, _| {
        tally.curve(REACH, time, empty as f32 * share);
        left -= empty;
        last = time;
        left > 0
    });
    tally.curve(LAST, last, lanes.side as f32);
    work
}
