//! A beam search over routes to a food. It grows all its routes by one move at a time, and keeps a
//! fixed number of them, so its work is known in advance.
//!
//! The wasm is built for size. Five functions of the inner loop are marked `#[inline(always)]`,
//! which saves 6% of its instructions there.

use super::Context;
use super::flood::Flood;
use super::guide::Guide;
use super::itinerary::{Itinerary, Route};
use super::judge::Judge;
use super::lanes::Lanes;
use super::spare::Spare;
use super::table::Table;
use super::tree::{Node, Tree};
use crate::game::Board;

/// Routes are grouped by how late they will eat, in this many classes of two moves each.
const CLASSES: usize = 128;
/// The terms of a rank, found by trial. For each move of delay:
const DELAY_COST: f32 = 0.6;
/// The share of its class's least value that a route is let off.
const CLASS_CREDIT: f32 = 0.8;
/// For trailing another route at the same port, and for each move of value by which it trails.
const SECOND_COST: f32 = 10.0;
const TRAILING_COST: f32 = 7.0;

/// A route that competes for a place in the beam.
#[derive(Clone, Copy, Default)]
struct Candidate {
    node: Node,
    /// The value of its cells, were the meal to come when expected.
    value: f32,
    /// The lowest are kept.
    rank: f32,
    /// The port that it takes next.
    port: u16,
    /// How many moves later than the soonest possible it can eat.
    delay: u16,
}

/// A route that has left the beam.
#[derive(Clone, Copy)]
struct Finish {
    node: u32,
    moves: usize,
    price: f32,
}

/// Only buffers, which every search fills anew.
#[derive(Default)]
pub(super) struct Beam {
    tree: Tree,
    flood: Flood,
    guide: Guide,
    judge: Judge,
    /// The routes in the beam. They are the last nodes of the tree.
    frontier: Table<Candidate>,
    candidates: Table<Candidate>,
    meals: Table<Candidate>,
    /// The least value of any candidate at each port.
    leaders: Table<f32>,
    finishes: Vec<Finish>,
}

impl Clone for Beam {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Beam {
    /// The best route that it finds by trying about `budget` steps, and its rivals.
    pub fn search(
        &mut self,
        context: &Context,
        board: &Board,
        spare: Spare,
        budget: usize,
    ) -> Itinerary {
        let lanes = &context.lanes;
        self.tree.reset(lanes, board, spare);
        let trail = &self.tree.trail;
        self.judge.reset(context, trail);
        let soonest = self
            .flood
            .spread(lanes, trail, trail.end(), 0, &trail.goals);
        self.guide.reset(lanes, trail, soonest);
        self.finishes.clear();
        self.leaders.resize(lanes.onward.len() / 2, f32::MAX);
        self.frontier.clear();
        self.frontier.push(Candidate::default());

        let unfinished = self.grow(context, soonest, budget);
        let mut route = |finish: &Finish| Route {
            cells: self
                .tree
                .route(lanes, board.snake().head(), finish.node, finish.moves),
            price: finish.price,
        };
        match self
            .finishes
            .iter()
            .reduce(|best, next| if next.price < best.price { next } else { best })
        {
            Some(best) => Itinerary::choose(route(best), self.finishes.iter().map(route)),
            None => Itinerary::approach(route(&unfinished)),
        }
    }

    /// Grows routes until the best meal is well behind. Tells the most promising route that has not
    /// eaten.
    fn grow(&mut self, context: &Context, soonest: usize, budget: usize) -> Finish {
        let (reach, length) = (context.lanes.reach(), self.tree.trail.length);
        // A longer route may leave a better position, so it searches this far past the best so far.
        let patience = 3 * reach / 2 + 4;
        let expected = soonest + reach / 3;
        let full_width = (budget / (expected + patience)).clamp(1, u16::MAX as usize / 2);
        let (mut least, mut end) = (f32::MAX, 2 * expected + 4 * reach);
        let (mut moves, mut next_pricing, mut work_left) = (0, 0, budget * 4 / 3);
        let mut unfinished = Finish {
            node: 0,
            moves,
            price: least,
        };
        while moves < end
            && !self.frontier.is_empty()
            && (work_left > 0 || self.finishes.is_empty())
        {
            moves += 1;
            // The moves still to come, to the nearest few, so that the judge's table seldom
            // changes.
            let stride = expected / 4 + 1;
            let to_come = (expected.saturating_sub(moves) + stride / 2) / stride * stride;
            self.judge
                .set_age(context, (length + 1).saturating_sub(to_come));
            let mut work = self.expand(context, moves, moves.max(expected) - 1, moves.max(soonest));
            // A search that runs long narrows, so that its work lasts.
            let width = full_width.min(work_left / patience).max(1);
            if moves >= next_pricing && !self.meals.is_empty() {
                let price = self.finish(context, moves, width / 128 + 2);
                if price < least {
                    (least, end) = (price, moves + patience);
                }
                // A price takes time in step with the body, so a large board gets fewer.
                work += length / 8 + self.meals.len() * (moves / 2 + flood_work(&context.lanes));
                next_pricing = moves + context.lanes.side / 12;
            }
            work_left = work_left.saturating_sub(work);
            self.rank();
            keep_best(&mut self.candidates, width);
            std::mem::swap(&mut self.frontier, &mut self.candidates);
            let mut best_rank = f32::MAX;
            for kept in self.frontier.iter() {
                if kept.rank < best_rank {
                    best_rank = kept.rank;
                    (unfinished.node, unfinished.moves) = (self.tree.nodes.len() as u32, moves);
                }
                self.tree.nodes.push(kept.node);
            }
        }
        unfinished
    }

    /// Tries both ways on from every route in the beam, as move number `moves`. Tells the work
    /// done.
    fn expand(&mut self, context: &Context, moves: usize, gone: usize, soonest: usize) -> usize {
        let lanes = &context.lanes;
        self.candidates.clear();
        self.meals.clear();
        self.tree.set_depth(moves - 1);
        let first = (self.tree.nodes.len() - self.frontier.len()) as u32;
        let length = self.tree.trail.length;
        // A route never comes back to its own cells, so a vertex needs only one stamp. A snake of
        // two has left its cells at once, but to enter them so soon it would have to reverse.
        let last_free = if length == 2 && moves <= 2 {
            0
        } else {
            moves.min(length)
        };
        let mut looks = 0;
        for (parent, from) in (first..).zip(self.frontier.iter()) {
            looks += self.tree.show(parent);
            let trail = &self.tree.trail;
            let stay = lanes.onward[trail.end()];
            for way in 0..2 {
                let vertex = stay ^ way as u16;
                if trail.stamp(vertex) > last_free {
                    continue;
                }
                let segment = trail.segment(lanes, vertex, way, moves, &mut looks);
                let step =
                    self.judge
                        .estimate(context, trail, &segment, trail.length + moves, gone);
                let port = lanes.onward[vertex] / 2;
                let delay = self.guide.meal(port, moves).saturating_sub(soonest as u16);
                let candidate = Candidate {
                    node: Node { segment, parent },
                    value: from.value + step,
                    rank: from.value + step,
                    port,
                    delay: delay.min(2 * CLASSES as u16 - 1),
                };
                if trail.is_meal(lanes, vertex, moves) {
                    self.meals.push(candidate);
                } else {
                    self.candidates.push(candidate);
                }
            }
        }
        // On a large board, swapping routes and tracing the rim can take longer than the steps.
        self.frontier.len().max(looks / 14)
    }

    /// Prices the best `count` of the routes that have just eaten, and tells the least price.
    fn finish(&mut self, context: &Context, moves: usize, count: usize) -> f32 {
        let mut least = f32::MAX;
        keep_best(&mut self.meals, count);
        let shared = moves as f32 + self.judge.body(context, &self.tree.trail, moves);
        self.tree.set_depth(moves);
        for meal in self.meals.iter() {
            let node = self.tree.nodes.len() as u32;
            self.tree.nodes.push(meal.node);
            self.tree.show(node);
            let trail = &self.tree.trail;
            let price =
                shared + self.judge.route(context, trail) + self.judge.outlook(context, trail);
            self.finishes.push(Finish { node, moves, price });
            least = least.min(price);
        }
        least
    }

    /// Ranks the candidates so that the beam stays varied. A route that dawdles along the body
    /// looks better than one that has already crossed open ground, so each is compared mainly with
    /// those that will eat as soon. And one that trails another at the same port has little to add.
    fn rank(&mut self) {
        let mut classes = [f32::MAX; CLASSES];
        let lower =
            |least: &mut f32, value: f32| *least = if value < *least { value } else { *least };
        for candidate in self.candidates.iter() {
            lower(
                &mut classes[usize::from(candidate.delay / 2)],
                candidate.value,
            );
            lower(&mut self.leaders[candidate.port], candidate.value);
        }
        for candidate in self.candidates.iter_mut() {
            let behind = candidate.value - self.leaders[candidate.port];
            candidate.rank += DELAY_COST * f32::from(candidate.delay)
                - CLASS_CREDIT * classes[usize::from(candidate.delay / 2)];
            candidate.rank += TRAILING_COST * behind + SECOND_COST * f32::from(behind > 0.0);
        }
        for candidate in self.candidates.iter() {
            self.leaders[candidate.port] = f32::MAX;
        }
    }
}

/// The steps that a finalist's floods are charged: one flood, or two with several foods. Only on a
/// large board could they outlast a frame.
fn flood_work(lanes: &Lanes) -> usize {
    match lanes.open_cells {
        ..1600 => 0,
        cells => lanes.foods.min(2) * cells / 28,
    }
}

/// Keeps `count` candidates of low rank, in their order. A histogram finds the cut without a sort.
fn keep_best(candidates: &mut Table<Candidate>, count: usize) {
    if candidates.len() <= count {
        return;
    }
    let least = (candidates.iter()).fold(f32::MAX, |least, candidate| {
        if candidate.rank < least {
            candidate.rank
        } else {
            least
        }
    });
    let grade = |candidate: &Candidate| usize::from(((candidate.rank - least).sqrt() * 16.0) as u8);
    let mut counts = [0u16; 256];
    for candidate in candidates.iter() {
        counts[grade(candidate)] += 1;
    }
    let (mut last, mut room) = (0, count);
    while usize::from(counts[last]) < room {
        room -= usize::from(counts[last]);
        last += 1;
    }
    let mut kept = 0;
    for at in 0..candidates.len() {
        let candidate = candidates[at];
        let just_fits = (grade(&candidate) == last) & (room > 0);
        room -= usize::from(just_fits);
        candidates[kept] = candidate;
        kept += usize::from((grade(&candidate) < last) | just_fits);
    }
    candidates.truncate(kept);
}
