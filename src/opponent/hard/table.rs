//! The best move that the search has found at each point, by a hash of the position. Two orders of
//! moves seldom leave the same bodies, so a score would seldom be met again, and none is kept.

use super::node::Node;
use crate::game::Cell;

#[derive(Clone, Copy, Default)]
struct Entry {
    check: u32,
    /// The place of the best move among the node's moves.
    best: u8,
}

pub(super) struct Table(Vec<Entry>);

#[derive(Clone, Copy)]
pub(super) struct Key(u64);

impl Key {
    pub fn of<const N: usize>(node: &Node<N>) -> Self {
        let key = node
            .bodies
            .0
            .into_iter()
            .fold(Self(node.turns.into()), Self::mixed);
        (node.snakes.iter()).fold(key, |key, snake| key.after(snake.head))
    }

    /// For the rivals' choice, once the first snake has chosen `cell`.
    pub fn after(self, cell: Cell) -> Self {
        self.mixed(cell.index() as u64)
    }

    fn mixed(self, word: u64) -> Self {
        Self((self.0.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }
}

impl Table {
    pub fn new(entries: usize) -> Self {
        Self(vec![Entry::default(); entries.next_power_of_two()])
    }

    pub fn best(&self, key: Key) -> Option<usize> {
        let entry = self.0[self.slot(key)];
        (entry.check == key.0 as u32).then_some(entry.best.into())
    }

    pub fn put(&mut self, key: Key, best: usize) {
        let slot = self.slot(key);
        self.0[slot] = Entry {
            check: key.0 as u32,
            best: best as u8,
        };
    }

    fn slot(&self, key: Key) -> usize {
        (key.0 >> 40) as usize & (self.0.len() - 1)
    }
}
