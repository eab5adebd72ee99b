//! A breadth-first search over the lanes, with the tail receding as it goes. It lets the head wait
//! for a cell to come free, which a real snake can only do by a detour, so its times are lower
//! bounds.

use super::lanes::{Lanes, Vertex};
use super::table::Table;
use super::trail::Trail;

#[derive(Default)]
pub(super) struct Flood {
    /// One of the two vertices beyond each port, in the order that they were reached.
    queue: Table<Vertex>,
    /// The first move on which the head can pass each port, or 0 if the search has not reached it.
    passes: Table<u16>,
    /// The moves that the tail had made when it began.
    gone: usize,
}

impl Flood {
    /// Spreads from a head at `from`, whose tail has made `gone` moves, until it can enter one of
    /// `goals`. Tells on which move.
    pub fn spread(
        &mut self,
        lanes: &Lanes,
        trail: &Trail,
        from: Vertex,
        gone: usize,
        goals: &[Vertex],
    ) -> usize {
        self.gone = gone;
        self.queue.clear();
        self.passes.refill(lanes.onward.len() / 2, 0);
        self.enter(lanes, from, 0);
        let (mut done, mut now) = (0, 1);
        while gone + now < trail.line.len() || done < self.queue.len() {
            if goals.iter().any(|&goal| self.has_passed(goal, now)) {
                break;
            }
            for at in std::mem::replace(&mut done, self.queue.len())..done {
                for vertex in [self.queue[at], self.queue[at] ^ 1] {
                    if trail.stamp(vertex) <= gone + now {
                        self.enter(lanes, vertex, now);
                    }
                }
            }
            // The cell that the tail leaves now, if the head has been waiting for it.
            if let Some(freed) = trail.line.get(gone + now)
                && trail.stamp(freed.vertex) == gone + now
                && self.has_passed(freed.vertex, now)
            {
                self.enter(lanes, freed.vertex, now);
            }
            now += 1;
        }
        now
    }

    /// The first move on which the head can enter one of `entries`. It must have spread everywhere.
    pub fn arrival(&self, trail: &Trail, entries: [Vertex; 2]) -> usize {
        let [one, other] = entries.map(|vertex| {
            let free = trail.stamp(vertex).saturating_sub(self.gone);
            free.max(self.passes[vertex / 2].into())
        });
        one.min(other)
    }

    /// A vertex beyond each port that the head can pass, and on which move.
    pub fn ports(&self) -> impl Iterator<Item = (Vertex, usize)> {
        (self.queue.iter()).map(|&vertex| (vertex, self.passes[vertex / 2].into()))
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
