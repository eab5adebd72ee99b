//! The cells among which the twins can move, on a board with both sides odd.
//!
//! ```text
//! o A A b b c c      The cells marked o are the links.
//! A o A b b c c      A, B and C are the rest of the 3x3 tiles,
//! A A o B B d d      and each small letter is a 2x2 tile.
//! e e B o B d d
//! e e B B o C C
//! f f g g C o C
//! f f g g C C o
//! ```
//!
//! The *links* of the chain touch at their corners. Between each two is a *door*: one step of a
//! ring, which may pass through either. So there is one link more than there are doors. At one door
//! the two are twins. Each door before that one has its first link, and each after it its second.
//!
//! Wherever the twins are, the lanes are tiles like any others. Moving them over empty links changes
//! no step of the body, so tiles that held the snake still do.

use std::sync::Arc;

use super::Spin;
use super::layout::Layout;
use crate::game::{Board, Cell, Snake};

#[derive(Clone)]
pub(crate) struct Chain {
    links: Arc<[Cell]>,
    /// The cells before and after each door.
    doors: Arc<[[Cell; 2]]>,
    /// The door whose links are the twins.
    twinned: usize,
}

impl Chain {
    /// The twins are at the first door that the snake passes by its second link, or else the last.
    pub(super) fn new(board: &Board, layout: Layout, spin: Spin) -> Self {
        let (grid, snake) = (board.grid(), board.snake());
        let mut links = layout.chain();
        links.retain(|&link| !board.is_wall(link));
        let (mut doors, mut twinned) = (Vec::new(), None);
        for pair in links.windows(2) {
            let [(x, y), (next_x, next_y)] = [grid.xy(pair[0]), grid.xy(pair[1])];
            let mut sides = [grid.cell(x, next_y), grid.cell(next_x, y)];
            let ahead = grid.neighbour(sides[1], layout.ring_heading(spin, sides[1]));
            if ahead.is_some_and(|cell| pair.contains(&cell)) {
                sides.reverse();
            }
            let is_step =
                |from, to| snake.covers(from) && snake.frees_in(from) + 1 == snake.frees_in(to);
            if is_step(sides[0], pair[1]) || is_step(pair[1], sides[1]) {
                twinned.get_or_insert(doors.len());
            }
            doors.push(sides);
        }
        Self {
            twinned: twinned.unwrap_or(doors.len().saturating_sub(1)),
            links: links.into(),
            doors: doors.into(),
        }
    }

    /// Empty unless both sides are odd.
    pub fn links(&self) -> &[Cell] {
        &self.links
    }

    /// The door whose links are the twins.
    pub fn twinned(&self) -> usize {
        self.twinned
    }

    pub fn twins(&self) -> Option<[Cell; 2]> {
        self.links[self.twinned..].first_chunk().copied()
    }

    /// Moves the twins to the door that the head is about to pass, if the links that would change
    /// doors are empty. Tells whether it did.
    pub(super) fn slide(&mut self, snake: &Snake) -> bool {
        let is_ahead = |sides: &[Cell; 2]| sides[0] == snake.head();
        let Some(door) = self.doors.iter().position(is_ahead) else {
            return false;
        };
        let between = &self.links[door.min(self.twinned) + 1..door.max(self.twinned) + 1];
        let can_slide = !between.iter().any(|&link| snake.covers(link));
        if can_slide {
            self.twinned = door;
        }
        can_slide
    }

    pub(super) fn move_twins_last(&mut self) {
        self.twinned = self.doors.len().saturating_sub(1);
    }

    /// Sets the ways into and out of every link.
    pub(super) fn write_ways(&self, ways: &mut [[Cell; 2]]) {
        for (door, &[before, after]) in self.doors.iter().enumerate() {
            let through = [door > self.twinned, door >= self.twinned]
                .map(|is_second| self.links[door + usize::from(is_second)]);
            ways[before.index()] = through;
            for link in through {
                ways[link.index()] = [after; 2];
            }
        }
    }
}
