//! Where food falls. The generator is part of the rules, so it cannot come from a crate.

use super::{Board, Cell, Settings};

/// Output number `index` of SplitMix64 started from `state`.
pub(crate) fn splitmix64(state: u64, index: u64) -> u64 {
    let z = state.wrapping_add((index + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    let z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FoodSupply {
    seed: u64,
    at_once: usize,
    placed: u64,
}

impl FoodSupply {
    pub fn new(settings: &Settings) -> Self {
        Self {
            seed: settings.seed.number(),
            at_once: settings.foods.count(),
            placed: 0,
        }
    }

    pub fn top_up(&mut self, board: &mut Board) {
        let cells = board.grid().cell_count();
        let room = board.open_cells() - board.snake().length();
        while board.foods().len() < self.at_once.min(room) {
            let key = splitmix64(self.seed, self.placed);
            let cell = (0..)
                .map(|attempt| Cell::at((splitmix64(key, attempt) % cells as u64) as usize))
                .find(|&cell| board.is_empty(cell))
                .expect("the tries never end");
            board.place_food(cell);
            self.placed += 1;
        }
    }
}
