//! The turns that a person has asked for and the snake has not yet made.

use crate::game::Direction;

/// A U-turn and one more. A longer queue would steer the snake well after the fingers stopped.
const CAPACITY: usize = 3;

#[derive(Default)]
pub(super) struct Turns(Vec<Direction>);

impl Turns {
    /// Queues `direction` if it is a turn from the heading that the snake will then have.
    pub fn ask(&mut self, direction: Direction, heading: Direction) {
        let last = self.0.last().copied().unwrap_or(heading);
        if self.0.len() < CAPACITY && direction != last && direction != last.reverse() {
            self.0.push(direction);
        }
    }

    pub fn peek(&self) -> Option<Direction> {
        self.0.first().copied()
    }

    pub fn take(&mut self) -> Option<Direction> {
        (!self.0.is_empty()).then(|| self.0.remove(0))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
