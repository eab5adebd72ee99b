//! Adds up the value of a position: for the body, for a step of a route, and for a whole route.

use super::Context;
use super::lanes::{NEAR, PAIR_KINDS};
use super::outlook::{MEASURES, Outlook};
use super::table::Table;
use super::trail::{Pocket, Segment, Trail};
use super::value::{self, Amounts, CURVE_FEATURES, KINDS, RISKS, SHAPES, add_product};

#[derive(Default)]
pub(super) struct Judge {
    /// The length for which the weights were last mixed.
    era: usize,
    /// The height of every curve at each time.
    curves: Table<[Amounts; KINDS]>,
    risks: [f32; RISKS],
    outlook_weights: [Amounts; MEASURES],
    outlook: Outlook,
    /// For each stamp, the amounts of the body's terms that it times.
    body: Table<[Amounts; KINDS]>,
    /// The pockets that the body walls off.
    pockets: Table<Pocket>,
    /// The value of each kind of pair for each gap, were its newer cell to come free at time `age`.
    pairs: Table<[f32; PAIR_KINDS]>,
    age: usize,
}

fn total(sum: Amounts) -> f32 {
    (sum[0] + sum[2]) + (sum[1] + sum[3])
}

impl Judge {
    /// Takes up the position on a trail that has no route.
    pub fn reset(&mut self, context: &Context, trail: &Trail) {
        let (length, cells) = (trail.length + 1, context.lanes.open_cells);
        // The weights change slowly with the length, so several meals can share the curves.
        let era = length.next_multiple_of(1 + length.min(cells - length) / 32);
        if era != self.era {
            self.mix(context, era);
        }
        self.body.refill(trail.line.len(), Default::default());
        self.pockets.clear();
        self.age = usize::MAX;
        for (stamp, segment) in trail.line.iter().enumerate().skip(1) {
            value::terms(
                &context.lanes,
                &context.scales,
                trail,
                segment.vertex,
                stamp,
                |kind, stamp, amounts| {
                    add_product(&mut self.body[stamp][kind], amounts, &[1.0; 4]);
                },
            );
            if segment.pocket.opens > 0 {
                self.pockets.push(segment.pocket);
            }
        }
    }

    fn mix(&mut self, context: &Context, era: usize) {
        let weights = super::weights::at_fill(&context.weights, era, context.lanes.open_cells);
        let (curve_weights, rest) = weights.split_at(CURVE_FEATURES);
        let (risks, outlook) = rest.split_at(RISKS);
        self.era = era;
        self.risks.copy_from_slice(risks);
        (self.outlook_weights.as_flattened_mut()).copy_from_slice(outlook);
        self.curves.refill(era + 1, Default::default());
        for (curves, heights) in self.curves.iter_mut().zip(&context.scales.shapes) {
            for (at, weights) in curve_weights.as_chunks().0.iter().enumerate() {
                add_product(
                    &mut curves[at / SHAPES],
                    weights,
                    &[heights[at % SHAPES]; 4],
                );
            }
        }
    }

    /// A pocket is never a gain, whatever the weights make of one unlike any in their training.
    fn pocket(&self, context: &Context, trail: &Trail, pocket: Pocket, gone: usize) -> f32 {
        let risks = value::risks(&context.lanes, trail.length, pocket, gone);
        let terms = risks.iter().zip(&self.risks);
        terms
            .map(|(risk, weight)| risk * weight)
            .sum::<f32>()
            .max(0.0)
    }

    /// Prepares [`Self::estimate`] for steps that will come free `age` moves after the meal.
    pub fn set_age(&mut self, context: &Context, age: usize) {
        if std::mem::replace(&mut self.age, age) == age {
            return;
        }
        self.pairs.refill(age + 1, [0.0; PAIR_KINDS]);
        for gap in 1..age {
            for kind in 0..PAIR_KINDS {
                let mut sum = [0.0; 4];
                add_product(
                    &mut sum,
                    &self.curves[age - gap][kind],
                    &context.scales.gaps[gap],
                );
                self.pairs[gap][kind] = total(sum);
            }
        }
    }

    /// Nearly the value that `segment` adds with `stamp`, at a quarter of the cost of the exact
    /// one.
    pub fn estimate(
        &self,
        context: &Context,
        trail: &Trail,
        segment: &Segment,
        stamp: usize,
        gone: usize,
    ) -> f32 {
        let place = context.lanes.place(segment.vertex);
        let mut sum = [0.0; 4];
        add_product(&mut sum, &self.curves[self.age][PAIR_KINDS], &place.site);
        // Spelt out: the wasm's build unrolls no loop, and one here adds 14% to its instructions.
        macro_rules! add_pairs {
            ($($at:literal)*) => {$(
                let gap = stamp - trail.stamp(place.near[$at]);
                sum[$at % 4] += self.pairs[if gap < self.age { gap } else { self.age }][NEAR[$at].0];
            )*};
        }
        add_pairs!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
        if usize::from(segment.pocket.opens) > gone {
            sum[0] += self.pocket(context, trail, segment.pocket, gone);
        }
        total(sum)
    }

    /// The value that `segment` adds with `stamp`, once the tail has made `gone` moves.
    fn step(
        &self,
        context: &Context,
        trail: &Trail,
        segment: &Segment,
        stamp: usize,
        gone: usize,
    ) -> f32 {
        let mut sum = [0.0; 4];
        value::terms(
            &context.lanes,
            &context.scales,
            trail,
            segment.vertex,
            stamp,
            #[inline(always)]
            |kind, stamp, amounts| {
                add_product(
                    &mut sum,
                    &self.curves[stamp.saturating_sub(gone)][kind],
                    amounts,
                );
            },
        );
        if usize::from(segment.pocket.opens) > gone {
            sum[0] += self.pocket(context, trail, segment.pocket, gone);
        }
        total(sum)
    }

    /// The value of what is left of today's body after a route of `moves` moves.
    pub fn body(&self, context: &Context, trail: &Trail, moves: usize) -> f32 {
        let mut sums = [[0.0; 4]; KINDS];
        for (amounts, curves) in self.body.iter().skip(moves).zip(self.curves.iter().skip(1)) {
            for kind in 0..KINDS {
                add_product(&mut sums[kind], &amounts[kind], &curves[kind]);
            }
        }
        let pockets = self
            .pockets
            .iter()
            .map(|&pocket| self.pocket(context, trail, pocket, moves - 1));
        sums.into_iter().map(total).sum::<f32>() + pockets.sum::<f32>()
    }

    /// The value of the cells of the trail's route, which ends in a meal.
    pub fn route(&self, context: &Context, trail: &Trail) -> f32 {
        let step = |stamp| self.step(context, trail, &trail.line[stamp], stamp, trail.gone());
        (trail.length + 1..trail.line.len()).map(step).sum()
    }

    /// The value of the outlook from the end of the trail's route.
    pub fn outlook(&mut self, context: &Context, trail: &Trail) -> f32 {
        let (measures, mut sum) = (self.outlook.measure(context, trail), [0.0; 4]);
        for (amounts, weights) in measures.iter().zip(&self.outlook_weights) {
            add_product(&mut sum, amounts, weights);
        }
        total(sum)
    }
}
