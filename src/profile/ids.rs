//! Names for games, levels and history entries. They sort in the order of their making.

use super::Moment;

pub struct Ids {
    /// Starts at a random number.
    count: u32,
}

impl Ids {
    pub fn new(salt: u32) -> Self {
        Self { count: salt }
    }

    pub fn next(&mut self, now: Moment) -> String {
        self.count = self.count.wrapping_add(1);
        in_base_36(now.time, 8) + &in_base_36(self.count.into(), 7)
    }
}

fn in_base_36(number: u64, digits: u32) -> String {
    let digit = |place| char::from_digit((number / 36_u64.pow(place) % 36) as u32, 36);
    (0..digits).rev().filter_map(digit).collect()
}
