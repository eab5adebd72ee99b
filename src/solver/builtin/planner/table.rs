//! A `Vec` for the search's inner loops.

use std::ops::{Deref, DerefMut, Index, IndexMut};

/// It takes a vertex or a port as an index.
#[derive(Default)]
pub(super) struct Table<T>(pub Vec<T>);

impl<T: Clone> Table<T> {
    /// Becomes `count` copies of `value`.
    pub fn refill(&mut self, count: usize, value: T) {
        self.0.clear();
        self.0.resize(count, value);
    }
}

impl<T, I: Into<usize>> Index<I> for Table<T> {
    type Output = T;

    fn index(&self, index: I) -> &T {
        &self.0.as_slice()[index.into()]
    }
}

impl<T, I: Into<usize>> IndexMut<I> for Table<T> {
    fn index_mut(&mut self, index: I) -> &mut T {
        &mut self.0.as_mut_slice()[index.into()]
    }
}

impl<T> Deref for Table<T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.0
    }
}

impl<T> DerefMut for Table<T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.0
    }
}
