//! A beam search over routes to a food. It grows all its routes by one move at a time, and keeps a
//! fixed number of them, so its work is known in advance.

use super::Ground;
use super::flood::Flood;
use super::guide::Guide;
use super::judge::Judge;
use super::plan::{Plan, Route};
use super::table::Table;
use super::tree::{Tree, Twig};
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
struct Bud {
    twig: Twig,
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
    twig: u32,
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
    /// The routes in the beam. They are the last twigs of the tree.
    tips: Table<Bud>,
    buds: Table<Bud>,
    meals: Table<Bud>,
    /// The least value of any bud at each port.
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
    pub fn search(&mut self, ground: &Ground, board: &Board, budget: usize) -> Plan {
        let lanes = &ground.lanes;
        self.tree.reset(lanes, board);
        let trail = &self.tree.trail;
        self.judge.reset(ground, trail);
        let soonest = self.flood.spread(lanes, trail, &trail.foods);
        self.guide.reset(lanes, trail, soonest);
        self.finishes.clear();
        self.leaders.resize(lanes.onward.len() / 2, f32::MAX);
        self.tips.clear();
        self.tips.push(Bud::default());

        let unfinished = self.grow(ground, soonest, budget);
        let route = |finish: &Finish| Route {
            cells: self.tree.route(lanes, finish.twig, finish.moves),
            price: finish.price,
        };
        match self
            .finishes
            .iter()
            .reduce(|best, next| if next.price < best.price { next } else { best })
        {
            Some(best) => Plan::choose(route(best), &mut self.finishes.iter().map(route)),
            None => Plan::approach(route(&unfinished)),
        }
    }

    /// Grows routes until the best meal is well behind. Tells the most promising route that has not eaten.
    fn grow(&mut self, ground: &Ground, soonest: usize, budget: usize) -> Finish {
        let (side, length) = (ground.lanes.side, self.tree.trail.length);
        // A longer route may leave a better position, so it searches this far past the best so far.
        let patience = 3 * side / 2 + 4;
        let expected = soonest + side / 3;
        let full_width = (budget / (expected + patience)).clamp(1, u16::MAX as usize / 2);
        let (mut least, mut end) = (f32::MAX, 2 * expected + 4 * side);
        let (mut moves, mut next_pricing, mut work_left) = (0, 0, budget * 4 / 3);
        let mut unfinished = Finish {
            twig: 0,
            moves,
            price: least,
        };
        while moves < end && !self.tips.is_empty() && (work_left > 0 || self.finishes.is_empty()) {
            moves += 1;
            // The moves still to come, to the nearest few, so that the judge's table seldom changes.
            let stride = expected / 4 + 1;
            let to_come = (expected.saturating_sub(moves) + stride / 2) / stride * stride;
            self.judge
                .set_age(ground, (length + 1).saturating_sub(to_come));
            let mut work = self.sprout(ground, moves, moves.max(expected) - 1, moves.max(soonest));
            // A search that runs long narrows, so that its work lasts.
            let width = full_width.min(work_left / patience).max(1);
            if moves >= next_pricing && !self.meals.is_empty() {
                let price = self.finish(ground, moves, width / 128 + 2);
                if price < least {
                    (least, end) = (price, moves + patience);
                }
                // A price takes time in step with the body, so a large board gets fewer.
                work += length / 8 + self.meals.len() * moves / 2;
                next_pricing = moves + side / 12;
            }
            work_left = work_left.saturating_sub(work);
            self.rank();
            keep_best(&mut self.buds, width);
            std::mem::swap(&mut self.tips, &mut self.buds);
            let mut best_rank = f32::MAX;
            for tip in self.tips.iter() {
                if tip.rank < best_rank {
                    best_rank = tip.rank;
                    (unfinished.twig, unfinished.moves) = (self.tree.twigs.len() as u32, moves);
                }
                self.tree.twigs.push(tip.twig);
            }
        }
        unfinished
    }

    /// Tries both ways on from every tip, as move number `moves`. Tells the work done.
    #[inline(never)]
    fn sprout(&mut self, ground: &Ground, moves: usize, gone: usize, soonest: usize) -> usize {
        let lanes = &ground.lanes;
        self.buds.clear();
        self.meals.clear();
        self.tree.set_depth(moves - 1);
        let first = (self.tree.twigs.len() - self.tips.len()) as u32;
        let mut looks = 0;
        for (parent, tip) in (first..).zip(self.tips.iter()) {
            looks += self.tree.show(parent);
            let trail = &self.tree.trail;
            let stay = lanes.onward[trail.end()];
            for way in 0..2 {
                let node = stay ^ way as u16;
                // A route never comes back to its own cells, so a node needs only one stamp.
                if trail.stamp(node) > moves.min(trail.length) {
                    continue;
                }
                let link = trail.link(lanes, node, way, moves, &mut looks);
                let step = self
                    .judge
                    .estimate(ground, trail, &link, trail.length + moves, gone);
                let port = lanes.onward[node] / 2;
                let delay = self.guide.meal(port, moves).saturating_sub(soonest as u16);
                let bud = Bud {
                    twig: Twig { link, parent },
                    value: tip.value + step,
                    rank: tip.value + step,
                    port,
                    delay: delay.min(2 * CLASSES as u16 - 1),
                };
                if trail.is_meal(lanes, node, moves) {
                    self.meals.push(bud);
                } else {
                    self.buds.push(bud);
                }
            }
        }
        // On a large board, swapping routes and tracing the rim can take longer than the steps.
        self.tips.len().max(looks / 14)
    }

    /// Prices the best `count` of the routes that have just eaten, and tells the least price.
    #[inline(never)]
    fn finish(&mut self, ground: &Ground, moves: usize, count: usize) -> f32 {
        let mut least = f32::MAX;
        keep_best(&mut self.meals, count);
        let shared = moves as f32 + self.judge.body(ground, &self.tree.trail, moves);
        self.tree.set_depth(moves);
        for meal in self.meals.iter() {
            let twig = self.tree.twigs.len() as u32;
            self.tree.twigs.push(meal.twig);
            self.tree.show(twig);
            let price = shared + self.judge.route(ground, &self.tree.trail);
            self.finishes.push(Finish { twig, moves, price });
            least = least.min(price);
        }
        least
    }

    /// Ranks the buds so that the beam stays varied. A route that dawdles along the body looks better
    /// than one that has already crossed open ground, so each is compared mainly with those that will
    /// eat as soon. And one that trails another at the same port has little to add.
    #[inline(never)]
    fn rank(&mut self) {
        let mut classes = [f32::MAX; CLASSES];
        let lower =
            |least: &mut f32, value: f32| *least = if value < *least { value } else { *least };
        for bud in self.buds.iter() {
            lower(&mut classes[usize::from(bud.delay / 2)], bud.value);
            lower(&mut self.leaders[bud.port], bud.value);
        }
        for bud in self.buds.iter_mut() {
            let behind = bud.value - self.leaders[bud.port];
            bud.rank += DELAY_COST * f32::from(bud.delay)
                - CLASS_CREDIT * classes[usize::from(bud.delay / 2)];
            bud.rank += TRAILING_COST * behind + SECOND_COST * f32::from(behind > 0.0);
        }
        for bud in self.buds.iter() {
            self.leaders[bud.port] = f32::MAX;
        }
    }
}

/// Keeps `count` buds of low rank, in their order. A histogram finds the cut without a sort.
fn keep_best(buds: &mut Table<Bud>, count: usize) {
    if buds.len() <= count {
        return;
    }
    let least = (buds.iter()).fold(
        f32::MAX,
        |least, bud| if bud.rank < least { bud.rank } else { least },
    );
    let grade = |bud: &Bud| usize::from(((bud.rank - least).sqrt() * 16.0) as u8);
    let mut counts = [0u16; 256];
    for bud in buds.iter() {
        counts[grade(bud)] += 1;
    }
    let (mut last, mut room) = (0, count);
    while usize::from(counts[last]) < room {
        room -= usize::from(counts[last]);
        last += 1;
    }
    let mut kept = 0;
    for at in 0..buds.len() {
        let bud = buds[at];
        let just_fits = (grade(&bud) == last) & (room > 0);
        room -= usize::from(just_fits);
        buds[kept] = bud;
        kept += usize::from((grade(&bud) < last) | just_fits);
    }
    buds.truncate(kept);
}
