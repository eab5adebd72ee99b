//! Estimates when a route can end in a meal, from how far it has come and where it is.
//!
//! The way to a food shortens as the tail recedes. So the guide measures it for a few deadlines,
//! each time by the cells that are free in time for a meal on that move.

use super::lanes::{Lanes, Vertex};
use super::table::Table;
use super::trail::Trail;

const DEADLINES: usize = 4;
const FAR: u16 = u16::MAX / 2;

#[derive(Default)]
pub(super) struct Guide {
    deadlines: [u16; DEADLINES],
    /// For each port and deadline, the moves from there to a food.
    distances: Table<[u16; DEADLINES]>,
    queue: Table<Vertex>,
}

impl Guide {
    pub fn reset(&mut self, lanes: &Lanes, trail: &Trail, soonest: usize) {
        let slacks = [0, lanes.reach() / 3, lanes.reach(), 3 * lanes.reach()];
        self.deadlines = slacks.map(|slack| (soonest + slack) as u16);
        self.distances
            .refill(lanes.onward.len() / 2, [FAR; DEADLINES]);
        for (which, deadline) in self.deadlines.into_iter().enumerate() {
            self.queue.0.clone_from(&trail.goals);
            for &food in trail.goals.iter() {
                self.distances[food / 2][which] = 1;
            }
            let mut at = 0;
            while let Some(&vertex) = self.queue.get(at) {
                at += 1;
                let distance = self.distances[vertex / 2][which];
                for before in lanes.place(vertex).from {
                    let known = &mut self.distances[before / 2][which];
                    if *known == FAR
                        && trail.stamp(before) <= deadline.saturating_sub(distance).into()
                    {
                        *known = distance + 1;
                        self.queue.push(before);
                    }
                }
            }
        }
    }

    /// The move on which a route that is about to take `port`, after `moves` moves, could eat.
    pub fn meal(&self, port: u16, moves: usize) -> u16 {
        let mut soonest = u16::MAX;
        for which in 0..DEADLINES {
            soonest = soonest
                .min((self.distances[port][which] + moves as u16).max(self.deadlines[which]));
        }
        soonest
    }
}
