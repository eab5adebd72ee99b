//! The designs that Undo and Redo lead to.

use std::collections::VecDeque;

use super::Design;

pub(super) const MOST_UNDOS: usize = 500;

#[derive(Debug, Default)]
pub(super) struct Trail {
    past: VecDeque<Design>,
    future: Vec<Design>,
}

impl Trail {
    /// Notes the design that a change has replaced.
    pub fn note(&mut self, replaced: Design) {
        if self.past.len() == MOST_UNDOS {
            self.past.pop_front();
        }
        self.past.push_back(replaced);
        self.future.clear();
    }

    pub fn undo(&mut self, present: &Design) -> Option<Design> {
        let earlier = self.past.pop_back()?;
        self.future.push(present.clone());
        Some(earlier)
    }

    pub fn redo(&mut self, present: &Design) -> Option<Design> {
        let later = self.future.pop()?;
        self.past.push_back(present.clone());
        Some(later)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
