//! A position as the numbers that the network reads. Each is about 0 to 1 on a board of any size.

use std::array::from_fn;

use super::bits::{Bits, Pair};
use super::flood::Flood;
use super::node::{Field, Fighter, Node};
use crate::game::versus::Snake;

pub const FEATURES: usize = 40;

/// In twos. Most are one measure, of the first snake and then of its rivals.
pub type Features = [[f32; 2]; FEATURES / 2];

/// Room to spare beyond this many cells is no safer.
const AMPLE: i32 = 10;

/// Also gives the steps of the flood, which are most of the work.
pub(super) fn measure<const N: usize>(field: &Field<N>, node: &Node<N>) -> (Features, u32) {
    let terrain = &field.terrain;
    let snakes @ [own, rival] = [&node.snakes[0], &node.snakes[field.nearest_rival(node)]];
    let flood = Flood::new(field, node, rival);
    let (cells, bodies) = (flood.cells, node.bodies.twice());

    let per_cell = 2.0 / terrain.grid.cell_count() as f32;
    let share = |cells: Pair<N>, of: f32| cells.counts().map(|count| count as f32 * of);
    let (room, foods) = (cells.counts(), (cells & node.foods.twice()).counts());
    let to_food: [u32; 2] = from_fn(|side| match foods[side] {
        0 => (terrain.grid.width() + terrain.grid.height()) as u32,
        _ => flood.foodless_steps.to_array()[side] as u32,
    });
    let tails = Pair::of(field.body(own)[0], field.body(rival)[0]);
    let margins = snakes.map(|snake| terrain.margins(snake.head, 4));
    let around = terrain.spread(cells | Pair::of(Bits::only(own.head), Bits::only(rival.head)));
    let spare = |side: usize| {
        let walls = (around & flood.unreached).lane(side);
        room_to_spare(field, node, snakes[side], room[side], walls)
    };
    let lead = f32::from(own.length) - f32::from(rival.length);
    let distance = terrain.distance(own.head, rival.head);
    // With no empty cell on their border, the snakes are sealed apart.
    let border = (around & (cells.swapped() | flood.ties)) - bodies;
    let [ties, border] = Pair::of(flood.ties.lane(0), border.lane(0)).counts();

    let features = [
        room.map(|room| room as f32 * per_cell),
        share(cells - bodies, per_cell),
        share(cells & terrain.rim, 2.0 * per_cell),
        from_fn(|side| (room[side] as f32 / f32::from(2 * snakes[side].length)).min(1.0)),
        from_fn(|side| spare(side) as f32 / AMPLE as f32),
        share(flood.next, 1.0 / 3.0),
        share(flood.near, 1.0 / 24.0),
        (flood.idle_steps.to_array()).map(|idle| 1.0 - fading(flood.steps - idle as u32, 8.0)),
        (cells & tails)
            .emptiness()
            .to_array()
            .map(|lacks| f32::from(lacks == 0)),
        foods.map(|foods| 1.0 - fading(foods, 2.0)),
        from_fn(|side| f32::from(foods[side] > 0) * fading(to_food[side], 4.0)),
        snakes.map(|snake| f32::from(snake.health) / f32::from(Snake::FULL_HEALTH)),
        from_fn(|side| {
            fading(
                u32::from(snakes[side].health).saturating_sub(to_food[side]),
                6.0,
            )
        }),
        margins.map(|[across, down]| fading(across.min(down).into(), 1.0)),
        margins.map(|[across, down]| f32::from(across + down) / 8.0),
        [lead.clamp(-1.0, 1.0), lead.clamp(-3.0, 3.0) / 3.0],
        [
            lead.clamp(-12.0, 12.0) / 6.0,
            f32::from(own.length + rival.length) * per_cell,
        ],
        // Heads an odd way apart cannot meet.
        [fading(distance, 4.0), (distance % 2) as f32],
        [1.0 - fading(ties, 6.0), fading(border, 2.0)],
        [
            (node.snakes.len() - 2) as f32,
            f32::from(terrain.grid.wraps()),
        ],
    ];
    (features, flood.steps)
}

/// The cells that `snake` would have left over, if it filled its `room` while it waited for one of
/// its `walls` to move away. This is what decides a round once the snakes are sealed apart.
fn room_to_spare<const N: usize>(
    field: &Field<N>,
    node: &Node<N>,
    snake: &Fighter,
    room: u32,
    walls: Bits<N>,
) -> i32 {
    let mut wait = i32::from(snake.length);
    if room as i32 - wait < AMPLE {
        for other in &node.snakes {
            if let Some(place) = field.body(other).iter().position(|cell| cell.meets(walls)) {
                wait = wait.min(place as i32 + i32::from(other.stacked));
            }
        }
    }
    (room as i32 - wait).clamp(-AMPLE, AMPLE)
}

/// 1 for a count of 0, a half at `half`, and on toward 0.
#[inline(always)]
fn fading(count: u32, half: f32) -> f32 {
    half / (half + count as f32)
}
