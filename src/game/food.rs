//! Where food falls. The generator is part of the rules, so it cannot come from a crate.

use super::{Board, Cell, Grid, Settings};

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
        let room = board.open_cells() - board.snake().length();
        while board.foods().len() < self.at_once.min(room) {
            board.place_food(self.draw(board.grid(), |cell| board.is_empty(cell)));
        }
    }

    /// Where the next food falls. Some cell must be empty.
    pub fn draw(&mut self, grid: Grid, is_empty: impl Fn(Cell) -> bool) -> Cell {
        let (key, cells) = (splitmix64(self.seed, self.placed), grid.cell_count() as u64);
        self.placed += 1;
        (0..)
            .map(|attempt| Cell::at((splitmix64(key, attempt) % cells) as usize))
            .find(|&cell| is_empty(cell))
            .expect("the tries never end")
    }
}
