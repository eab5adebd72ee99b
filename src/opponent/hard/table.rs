//! The best move that the search has found at each point, by a hash of the position. Two orders of
//! moves seldom leave the same bodies, so a score would seldom be met again, and none is kept.

use super::node::{Field, Node};
use crate::game::Cell;

/// 2 MB.
const MAX_ENTRIES: usize = 1 << 18;

pub(super) struct Table(Vec<Entry>);

#[derive(Clone, Copy, Default)]
struct Entry {
    check: u32,
    rank: u8,
    /// The place of the best move among the node's moves.
    best: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Key {
    hash: u64,
    /// Higher nearer the root. An entry never gives way to a lower one, so the root's is never lost.
    rank: u8,
}

impl Key {
    pub fn of<const N: usize>(field: &Field<N>, node: &Node<N>) -> Self {
        let heads = node.snakes.iter().map(|snake| snake.head.index() as u64);
        let bodies = node.bodies.0.into_iter().take(field.terrain.words);
        let hash = bodies.fold(node.turns.into(), mix);
        Self {
            hash: heads.fold(hash, mix),
            rank: u8::MAX - 2 * node.turns,
        }
    }

    /// For the rivals' choice, once the first snake has chosen `cell`.
    pub fn after(self, cell: Cell) -> Self {
        Self {
            hash: mix(self.hash, cell.index() as u64),
            rank: self.rank - 1,
        }
    }
}

impl Table {
    pub fn new(entries: usize) -> Self {
        Self(vec![
            Entry::default();
            entries.next_power_of_two().min(MAX_ENTRIES)
        ])
    }

    pub fn best(&self, key: Key) -> Option<usize> {
        let entry = self.0[self.slot(key)];
        (entry.check == key.hash as u32 && entry.rank == key.rank).then_some(entry.best.into())
    }

    pub fn put(&mut self, key: Key, best: usize) {
        let slot = self.slot(key);
        if key.rank >= self.0[slot].rank {
            self.0[slot] = Entry {
                check: key.hash as u32,
                rank: key.rank,
                best: best as u8,
            };
        }
    }

    fn slot(&self, key: Key) -> usize {
        (key.hash >> 40) as usize & (self.0.len() - 1)
    }
}

fn mix(hash: u64, word: u64) -> u64 {
    (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}
