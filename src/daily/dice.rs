use std::ops::RangeInclusive;

use crate::game::splitmix64;

/// A day's random choices, which are the same on every platform.
pub(super) struct Dice {
    state: u64,
    rolls: u64,
}

impl Dice {
    pub fn new(state: u64) -> Self {
        Self { state, rolls: 0 }
    }

    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        let sides = (range.end() - range.start() + 1) as u64;
        self.rolls += 1;
        range.start() + (splitmix64(self.state, self.rolls) % sides) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.roll(1..=count) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() - 1)]
    }
}
