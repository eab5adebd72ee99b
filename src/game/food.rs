//! Where food falls. The generator is part of the rules, so it cannot come from a crate.

use super::{Board, Cell, Flight, Grid, Settings, Twist};

/// Output number `index` of SplitMix64 started from `state`.
pub(crate) fn splitmix64(state: u64, index: u64) -> u64 {
    let z = state.wrapping_add((index + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15));
    let z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

/// The first of the tries from `key` that `fits`. Some cell must.
pub(super) fn draw_cell(key: u64, grid: Grid, fits: &dyn Fn(Cell) -> bool) -> Cell {
    (0..)
        .map(|attempt| Cell::at((splitmix64(key, attempt) % grid.cell_count() as u64) as usize))
        .find(|&cell| fits(cell))
        .expect("the tries never end")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FoodSupply {
    pub seed: u64,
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
        let wanted = match board.twists().has(Twist::Portal) {
            true => 2 * self.at_once,
            false => self.at_once,
        };
        while board.foods().len() < wanted.min(room) {
            let flight = (board.twists().has(Twist::Wings)).then(|| Flight::of(self.key()));
            board.flights[board.foods().len()] = flight;
            board.place_food(self.draw(board.grid(), |cell| board.is_empty(cell)));
        }
    }

    /// Where the next food falls. Some cell must be empty.
    pub fn draw(&mut self, grid: Grid, is_empty: impl Fn(Cell) -> bool) -> Cell {
        let cell = draw_cell(self.key(), grid, &is_empty);
        self.placed += 1;
        cell
    }

    /// That of the next food.
    fn key(&self) -> u64 {
        splitmix64(self.seed, self.placed)
    }
}
