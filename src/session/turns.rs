//! The turns that a person has asked for and the snake has not yet made.

use crate::game::Direction;

/// A U-turn and one more. A longer queue would steer the snake well after the fingers stopped.
const CAPACITY: usize = 3;

#[derive(Default)]
pub(super) struct Turns {
    queue: Vec<Direction>,
    was_reversed: bool,
    is_given: bool,
}

impl Turns {
    /// Queues `direction` if it is a turn from the heading that the snake will then have.
    pub fn ask(&mut self, direction: Direction, heading: Direction) {
        let last = self.queue.last().copied().unwrap_or(heading);
        self.was_reversed = direction == last.reverse();
        self.is_given |= !self.was_reversed;
        if self.queue.len() < CAPACITY && direction != last && !self.was_reversed {
            self.queue.push(direction);
        }
    }

    /// Whether the last that was asked for led back into the neck.
    pub fn was_reversed(&self) -> bool {
        self.was_reversed
    }

    /// Whether the next move has been asked for, be it only straight on.
    pub fn is_given(&self) -> bool {
        self.is_given
    }

    pub fn peek(&self) -> Option<Direction> {
        self.queue.first().copied()
    }

    pub fn take(&mut self) -> Option<Direction> {
        self.is_given = self.queue.len() > 1;
        (!self.queue.is_empty()).then(|| self.queue.remove(0))
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }
}
