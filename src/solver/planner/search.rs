//! Simulated annealing over routes to a food.

use super::judge::Judge;
use super::lanes::{Lanes, Node};
use super::trail::Trail;
use crate::game::splitmix64;

#[derive(Clone, Default)]
pub(super) struct Plan {
    pub route: Vec<Node>,
    pub price: f32,
    pub reach: f32,
}

#[derive(Clone, Default)]
pub(super) struct Search {
    pub trail: Trail,
    pub judge: Judge,
    pub best: Plan,
    current: Plan,
    /// The move on which the current route enters each node, or 0.
    visits: Vec<u16>,
    guide: Vec<u16>,
    draws: u64,
}

impl Search {
    fn random(&mut self) -> u64 {
        self.draws += 1;
        splitmix64(0, self.draws)
    }

    pub fn begin(&mut self, lanes: &Lanes) {
        self.visits.clear();
        self.visits.resize(lanes.onward.len(), 0);
        self.current.route.clear();
        self.best.route.clear();
        self.best.price = f32::MAX;
        let soonest = self.judge.flood.soonest_meal(lanes, &self.trail);
        for slack in [0, lanes.side / 2, 2 * lanes.side] {
            self.judge.flood.guide(lanes, &self.trail, soonest + slack, &mut self.guide);
            for care in [0, 256, 256, 240] {
                self.trail.cut(0);
                if self.walk(lanes, 0, care, lanes.grid.cells()) {
                    let reach = self.judge.reach(lanes, &self.trail);
                    let price = self.judge.shape(lanes, &self.trail) + reach;
                    if price < self.best.price {
                        self.best = Plan { route: self.trail.route().to_vec(), price, reach };
                    }
                }
            }
        }
    }

    fn adopt(&mut self, shared: usize) {
        for &node in &self.current.route[shared..] {
            self.visits[usize::from(node)] = 0;
        }
        self.current.route.truncate(shared);
        for &node in &self.trail.route()[shared..] {
            self.current.route.push(node);
            self.visits[usize::from(node)] = self.current.route.len() as u16;
        }
    }

    /// Improves the best route beyond its first `played` moves.
    pub fn improve(&mut self, lanes: &Lanes, played: usize, budget: usize, heat: f32) {
        self.trail.follow(&self.best.route, 0);
        self.adopt(0);
        (self.current.price, self.current.reach) = (self.best.price, self.best.reach);
        self.judge.flood.guide(lanes, &self.trail, self.best.route.len(), &mut self.guide);
        self.judge.work = 0;
        let mut least_reach = self.best.reach;
        while self.judge.work < budget {
            self.judge.work += 4;
            let bits = self.random();
            let moves = self.current.route.len();
            let fork = played + (((bits & 0xffff) as usize * (moves - played)) >> 16);
            let other = self.current.route[fork] ^ 1;
            let stamp = self.trail.stamp(other);
            let is_later = stamp > self.trail.length + fork;
            let stamp = if is_later { self.trail.body_stamps[usize::from(other)].into() } else { stamp };
            if stamp > (fork + 1).min(self.trail.length) {
                continue;
            }
            self.trail.cut(fork);
            self.trail.push(other);
            let wander = ((bits >> 16) as u32 | 1 << 20).trailing_zeros() * 2 + (bits >> 40 & 1) as u32;
            let care = if (bits >> 41 & 7) < 2 { 0 } else { 240 };
            if self.walk(lanes, wander, care, moves + lanes.side * 2) {
                let cooling = 1.0 - self.judge.work as f32 / budget as f32;
                let luck = (bits >> 48) as f32 / 65536.0;
                let limit = self.current.price + heat * cooling * luck * luck;
                let shape = self.judge.shape(lanes, &self.trail);
                if shape + least_reach - 3.0 < limit {
                    let reach = self.judge.reach(lanes, &self.trail);
                    least_reach = least_reach.min(reach);
                    if shape + reach < limit {
                        self.adopt(fork);
                        (self.current.price, self.current.reach) = (shape + reach, reach);
                        if self.current.price < self.best.price {
                            self.best.clone_from(&self.current);
                        }
                        continue;
                    }
                }
            }
            self.trail.follow(&self.current.route, fork);
        }
    }

    /// Extends the trail to a food, if it can within `limit` moves.
    fn walk(&mut self, lanes: &Lanes, mut wander: u32, care: u64, limit: usize) -> bool {
        let start = self.trail.moves();
        let mut at = self.trail.end();
        while !self.trail.is_food[usize::from(at)] {
            let now = self.trail.moves() + 1;
            let first = lanes.onward[usize::from(at)];
            let is_open = |node| self.trail.stamp(node) <= now.min(self.trail.length);
            self.judge.work += 2;
            at = match (is_open(first), is_open(first + 1)) {
                _ if now > limit => return false,
                (false, false) => return false,
                (true, false) => first,
                (false, true) => first + 1,
                (true, true) => {
                    let pair = |list: &[u16]| [list[usize::from(first)], list[usize::from(first + 1)]];
                    let (visits, guide) = (pair(&self.visits), pair(&self.guide));
                    let visit = self.visits[usize::from(at)];
                    if wander == 0 && usize::from(visits[0].max(visits[1])) >= start.max(1) {
                        let second = if visit > 0 && visits[0] == visit + 1 { false } else { visit > 0 && visits[1] == visit + 1 || visits[1] > visits[0] };
                        first + u16::from(second)
                    } else {
                        let bits = self.random();
                        let mut way = if wander > 0 || guide[0] == guide[1] { bits as usize & 1 } else { usize::from(guide[1] < guide[0]) };
                        wander = wander.saturating_sub(1);
                        let ahead = lanes.places[usize::from(at)].loop_ahead;
                        let seals = |way: usize| ahead[way].iter().any(|&node| self.trail.stamp(node) > now + 4);
                        if (bits >> 8 & 255) < care && seals(way) && !seals(1 - way) {
                            way = 1 - way;
                        }
                        first + way as u16
                    }
                }
            };
            self.trail.push(at);
        }
        true
    }
}
