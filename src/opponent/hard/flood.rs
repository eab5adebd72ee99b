//! Who reaches each cell first: both sides spread from their heads a step at a time, while the tails
//! recede. It is [`Territory`](crate::opponent::Territory) on bits, with all the rivals as one side.

use wide::u64x2;

use super::bits::{Bits, Pair};
use super::node::{Field, Fighter, Node};

/// The steps that count as near.
const NEAR: u32 = 4;

pub(super) struct Flood<const N: usize> {
    /// What each side reaches first.
    pub cells: Pair<N>,
    /// Those of the first step.
    pub next: Pair<N>,
    pub near: Pair<N>,
    /// The cells that both sides reach on one step, in both lanes.
    pub ties: Pair<N>,
    /// In both lanes.
    pub unreached: Pair<N>,
    /// Those on which either side reached a cell.
    pub steps: u32,
    /// Those on which a side reached none.
    pub idle_steps: u64x2,
    /// Those that ended before a side had reached a food.
    pub foodless_steps: u64x2,
}

impl<const N: usize> Flood<N> {
    /// A tie goes by the lengths of the first snake and `rival`.
    pub fn new(field: &Field<N>, node: &Node<N>, rival: &Fighter) -> Self {
        let (terrain, foods) = (&field.terrain, node.foods.twice());
        let (own, rivals) = node.snakes.split_first().expect("a node has snakes");
        let yields = [own.length <= rival.length, rival.length <= own.length];
        let ceded = Pair::repeat(u64x2::from_array(yields.map(|it| u64::MAX * u64::from(it))));
        let mut flood = Self {
            cells: Pair::NONE,
            next: Pair::NONE,
            near: Pair::NONE,
            ties: Pair::NONE,
            unreached: terrain.cells,
            steps: 0,
            idle_steps: u64x2::ZERO,
            foodless_steps: u64x2::ZERO,
        };
        let mut front = Pair::of(
            Bits::only(own.head),
            rivals.iter().map(|it| it.head).collect(),
        );
        let mut bodies = node.bodies.twice();
        let body = |snake: &Fighter| (field.body(snake), u32::from(snake.stacked));
        let (duellists, others) = ([body(own), body(&rivals[0])], &rivals[1..]);
        loop {
            let mut recede = |(body, stacked): (&[Bits<N>], u32)| {
                if let Some(cell) = body.get(flood.steps.wrapping_sub(stacked) as usize) {
                    bodies = bodies - cell.twice();
                }
            };
            recede(duellists[0]);
            recede(duellists[1]);
            others.iter().map(body).for_each(recede);

            let reached = terrain.spread(front) & (flood.unreached - bodies);
            let (either, both) = (reached | reached.swapped(), reached & reached.swapped());
            if either.folded().to_array()[0] == 0 {
                return flood;
            }
            front = reached - (both & ceded);
            flood.cells = flood.cells | front;
            (flood.unreached, flood.ties) = (flood.unreached - either, flood.ties | both);
            flood.steps += 1;
            flood.idle_steps += front.emptiness();
            flood.foodless_steps += (flood.cells & foods).emptiness();
            if flood.steps <= NEAR {
                flood.near = flood.cells;
                if flood.steps == 1 {
                    flood.next = flood.cells;
                }
            }
        }
    }
}
