//! Prices routes: the moves that one takes, plus the value of the position that it leaves.

use super::flood::Flood;
use super::lanes::Lanes;
use super::trail::Trail;
use super::value::{self, CURVES, FEATURES, Moments, SCALARS, SHAPES, Tally};

#[derive(Clone, Default)]
pub(super) struct Judge {
    /// The height of every curve at each time.
    curves: Vec<[f32; 16]>,
    scalars: [f32; SCALARS],
    /// The body's share of the price, for each length of route that has been tried.
    bodies: Vec<Option<(f32, Moments)>>,
    pub flood: Flood,
    pub work: usize,
}

struct Sum<'a> {
    curves: &'a [[f32; 16]],
    scalars: &'a [f32; SCALARS],
    /// One for each curve, so that the additions need not wait for each other.
    totals: [f32; CURVES],
}

impl Tally for Sum<'_> {
    #[inline(always)]
    fn curve(&mut self, curve: usize, time: usize, amount: f32) {
        self.totals[curve] += self.curves[time][curve] * amount;
    }

    fn scalar(&mut self, scalar: usize, amount: f32) {
        self.totals[0] += self.scalars[scalar] * amount;
    }
}

impl Judge {
    pub fn reset(&mut self, shapes: &[[f32; SHAPES]], weights: &[f32; FEATURES]) {
        let mut by_shape = [[0.0; 16]; SHAPES];
        for (at, &weight) in weights[..CURVES * SHAPES].iter().enumerate() {
            by_shape[at % SHAPES][at / SHAPES] = weight;
        }
        self.curves.clear();
        self.curves.extend(shapes.iter().map(|heights| {
            let mut curves = [0.0; 16];
            for (weights, height) in by_shape.iter().zip(heights) {
                for (curve, weight) in curves.iter_mut().zip(weights) {
                    *curve += weight * height;
                }
            }
            curves
        }));
        self.scalars.copy_from_slice(&weights[CURVES * SHAPES..]);
        self.bodies.clear();
    }

    /// The route's moves, and the part of the value that the body's shape gives.
    pub fn shape(&mut self, lanes: &Lanes, trail: &Trail) -> f32 {
        let (gone, head) = (trail.moves() - 1, trail.length + 1);
        if self.bodies.len() <= gone {
            self.bodies.resize(gone + 1, None);
        }
        let (body, mut moments) = self.bodies[gone].unwrap_or_else(|| {
            let mut moments = Moments::default();
            (self.lay(lanes, trail, 1..head, &mut moments), moments)
        });
        self.bodies[gone] = Some((body, moments));
        let route = self.lay(lanes, trail, head..trail.line.len(), &mut moments);
        let mut sum = Sum { curves: &self.curves, scalars: &self.scalars, totals: [0.0; CURVES] };
        value::spread(lanes, trail, &moments, &mut sum);
        trail.moves() as f32 + body + route + sum.totals[0]
    }

    fn lay(&mut self, lanes: &Lanes, trail: &Trail, stamps: std::ops::Range<usize>, moments: &mut Moments) -> f32 {
        self.work += 4 * stamps.len() + 10;
        let mut sum = Sum { curves: &self.curves, scalars: &self.scalars, totals: [0.0; CURVES] };
        value::lay(lanes, trail, stamps, trail.moves() - 1, moments, &mut sum);
        sum.totals.iter().sum()
    }

    /// The part of the value that the way to the next food gives. It is the dearer to find.
    pub fn reach(&mut self, lanes: &Lanes, trail: &Trail) -> f32 {
        let mut sum = Sum { curves: &self.curves, scalars: &self.scalars, totals: [0.0; CURVES] };
        self.work += value::reach(lanes, trail, &mut self.flood, &mut sum);
        sum.totals.iter().sum()
    }
}
