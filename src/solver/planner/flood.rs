//! Breadth-first searches over the lanes, with the tail receding as they go. They let the head wait
//! for a cell to come free, which a real snake can only do by a detour.

use super::lanes::{Lanes, Node};
use super::trail::Trail;

pub(super) const FAR: u16 = u16::MAX;

#[derive(Clone, Default)]
pub(super) struct Flood {
    queue: Vec<Node>,
    /// Whether the head has reached each port.
    reached: Vec<bool>,
}

impl Flood {
    /// Spreads from the end of the trail, once the tail has made `gone` moves. For each move it tells
    /// `arrive` how many empty cells are first reached, and which ports are by then, until that says stop.
    #[inline]
    pub fn spread(
        &mut self,
        lanes: &Lanes,
        trail: &Trail,
        gone: usize,
        mut arrive: impl FnMut(usize, usize, &[bool]) -> bool,
    ) -> usize {
        let count = lanes.onward.len();
        self.queue.resize(count / 2 + 2, 0);
        self.reached.clear();
        self.reached.resize(count / 2, false);
        let (queue, reached) = (&mut self.queue[..], &mut self.reached[..]);
        let stamps = trail.stamps.as_chunks::<2>().0;
        let onward = &lanes.onward.as_chunks::<2>().0[..stamps.len()];
        queue[0] = lanes.onward[usize::from(trail.end())] / 2;
        reached[usize::from(queue[0])] = true;
        let (mut first, mut last) = (0, 1);
        for now in gone + 1..trail.line.len() + lanes.grid.cells() {
            let ports = first..last;
            first = last;
            // The cell that the tail leaves now, if the head has been waiting for it.
            if let Some(&freed) = trail.line.get(now) {
                let next = lanes.onward[usize::from(freed)] / 2;
                let is_new = reached[usize::from(freed / 2)] & !reached[usize::from(next)];
                queue[last] = next;
                last += usize::from(is_new);
                reached[usize::from(next)] |= is_new;
            }
            let mut empty = 0;
            for at in ports {
                let port = usize::from(queue[at]);
                for (stamp, next) in stamps[port].into_iter().zip(onward[port]) {
                    let next = next / 2;
                    let is_new = (usize::from(stamp) <= now) & !reached[usize::from(next)];
                    queue[last] = next;
                    last += usize::from(is_new);
                    reached[usize::from(next)] |= is_new;
                    empty += usize::from(usize::from(stamp) <= gone);
                }
            }
            if !arrive(now - gone, empty, reached) {
                return last + 2 * (now - gone);
            }
        }
        last
    }

    /// The fewest moves to a food, were waiting allowed. The trail must have no route.
    pub fn soonest_meal(&mut self, lanes: &Lanes, trail: &Trail) -> usize {
        let mut soonest = 0;
        self.spread(lanes, trail, 0, |moves, _, reached| {
            soonest = moves + 1;
            !(trail.foods.iter()).any(|&food| reached[usize::from(food / 2)])
        });
        soonest
    }

    /// Each node's distance to a food, by cells that are free in time for a meal on move `deadline`.
    pub fn guide(&mut self, lanes: &Lanes, trail: &Trail, deadline: usize, guide: &mut Vec<u16>) {
        guide.clear();
        guide.resize(lanes.onward.len(), FAR);
        self.queue.clone_from(&trail.foods);
        for &food in &trail.foods {
            guide[usize::from(food)] = 0;
        }
        let mut at = 0;
        while let Some(&node) = self.queue.get(at) {
            at += 1;
            let distance = guide[usize::from(node)] + 1;
            for before in lanes.inward[usize::from(node / 2)] {
                let stamp = usize::from(trail.body_stamps[usize::from(before)]);
                let is_open = stamp <= deadline.saturating_sub(distance.into());
                if is_open && guide[usize::from(before)] == FAR {
                    guide[usize::from(before)] = distance;
                    self.queue.push(before);
                }
            }
        }
    }
}
