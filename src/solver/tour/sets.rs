use crate::game::Cell;

/// Which cells share a tour, as a union-find forest.
pub(super) struct DisjointSets(Vec<u16>);

impl DisjointSets {
    /// Each of `count` cells on its own.
    pub fn new(count: usize) -> Self {
        Self((0..count as u16).collect())
    }

    pub fn root(&mut self, cell: Cell) -> usize {
        let mut at = cell.index();
        while usize::from(self.0[at]) != at {
            self.0[at] = self.0[usize::from(self.0[at])];
            at = self.0[at].into();
        }
        at
    }

    /// Joins the tours of two cells, and tells whether they were apart.
    pub fn join(&mut self, a: Cell, b: Cell) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a] = b as u16;
        a != b
    }
}
