//! A breadth-first search over the lanes, with the tail receding as it goes. It lets the head wait
//! for a cell to come free, which a real snake can only do by a detour, so its times are lower
//! bounds.

use super::lanes::{Lanes, Vertex};
use super::table::Table;
use super::trail::Trail;

#[derive(Default)]
pub(super) struct Flood {
    queue: Table<Vertex>,
    /// The first move on which the head can pass each port, or 0 if the search has not reached it.
    pub passes: Table<u16>,
}

impl Flood {
    /// Spreads from the head until it can enter one of `goals`, and tells on which move. The trail
    /// must have no route.
    pub fn spread(&mut self, lanes: &Lanes, trail: &Trail, goals: &[Vertex]) -> usize {
        self.queue.clear();
        self.passes.refill(lanes.onward.len() / 2, 0);
        self.enter(lanes, trail.end(), 0);
        let (mut done, mut now) = (0, 1);
        while now <= trail.length || done < self.queue.len() {
            if goals.iter().any(|&goal| self.has_passed(goal, now)) {
                break;
            }
            for at in std::mem::replace(&mut done, self.queue.len())..done {
                for vertex in [self.queue[at], self.queue[at] ^ 1] {
                    if trail.stamp(vertex) <= now {
                        self.enter(lanes, vertex, now);
                    }
                }
            }
            // The cell that the tail leaves now, if the head has been waiting for it.
            if let Some(freed) = trail.line.get(now)
                && self.has_passed(freed.vertex, now)
            {
                self.enter(lanes, freed.vertex, now);
            }
            now += 1;
        }
        now
    }

    fn has_passed(&self, vertex: Vertex, now: usize) -> bool {
        (1..=now).contains(&self.passes[vertex / 2].into())
    }

    fn enter(&mut self, lanes: &Lanes, vertex: Vertex, now: usize) {
        let next = lanes.onward[vertex];
        let pass = &mut self.passes[next / 2];
        if *pass == 0 {
            *pass = now as u16 + 1;
            self.queue.push(next);
        }
    }
}
