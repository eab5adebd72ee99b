//! The spare cell of a board with both sides odd: the link of the chain that no door has.
//!
//! A search sees each door as one vertex. Which link the head takes there is settled afterwards,
//! here. Food in the spare cell can be eaten at the door on either side of it, once the tail has
//! left that door. So where there is a choice, the spare goes toward the door that is free sooner.

use super::lanes::{Lanes, Vertex};
use super::trail::Trail;
use crate::game::{Board, Cell};
use crate::solver::tour::Tiles;

/// The number of the link. Each door before it has its first link, and each other door its second.
#[derive(Clone, Copy, Default)]
pub(super) struct Spare(usize);

impl Spare {
    /// Any empty link beside the twins could be the spare. One with food is best, as two doors then
    /// lead to it.
    pub fn of(tiles: &Tiles, board: &Board) -> Self {
        let (before, after) = (tiles.chain().links()).split_at(match tiles.twins() {
            Some(_) => tiles.chain().twinned() + 1,
            None => return Self::default(),
        });
        let is_empty = |link: &&Cell| !board.snake().covers(**link);
        let first = before.len() - before.iter().rev().take_while(is_empty).count();
        let end = before.len() + after.iter().take_while(is_empty).count();
        let has_food = |&link: &usize| board.foods().contains(&tiles.chain().links()[link]);
        Self((first..end).find(has_food).unwrap_or(first))
    }

    pub fn cell(self, lanes: &Lanes) -> Option<Cell> {
        lanes.links.get(self.0).copied()
    }

    /// The vertices at which the head can enter `cell`. They differ only for the spare cell.
    pub fn entries(self, lanes: &Lanes, cell: Cell) -> [Vertex; 2] {
        let vertex = lanes.vertex(cell);
        let Some(door) = lanes.place(vertex).door.map(usize::from) else {
            return [vertex; 2];
        };
        let link = door + usize::from(cell != lanes.links[door]);
        let doors = [link >= self.0, link > self.0].map(|is_second| {
            link.saturating_sub(is_second.into())
                .min(lanes.doors.len() - 1)
        });
        doors.map(|door| lanes.doors[door])
    }

    /// The cell that the trail's route enters with `stamp`. The steps before it must have been taken.
    pub fn step(&mut self, lanes: &Lanes, trail: &Trail, stamp: usize) -> Cell {
        let vertex = trail.line[stamp].vertex;
        let Some(door) = lanes.place(vertex).door.map(usize::from) else {
            return lanes.place(vertex).cell;
        };
        let moves = stamp - trail.length;
        let is_meal = trail.is_meal(lanes, vertex, moves);
        let has_food = |link: usize| trail.foods.contains(&lanes.links[link]);
        // How long the door has to wait for the tail. Beyond the last door, that is for ever.
        let wait = |door: usize| match lanes.doors.get(door) {
            Some(&vertex) => (trail.stamp_before(vertex, stamp) + 1).saturating_sub(moves),
            None => usize::MAX,
        };
        let (near, far) = if door < self.0 {
            (door + 1, door)
        } else {
            (door, door + 1)
        };
        // Moving it past a food would change the doors that lead there, under the rest of the route.
        let can_cross = has_food(near) == is_meal
            && (near.min(self.0)..near.max(self.0)).all(|door| wait(door) == 0)
            && (is_meal || !(far.min(self.0)..far.max(self.0) + 1).any(has_food));
        if can_cross {
            // Of two free doors, it prefers the one with more doors beyond it.
            let merits = [
                (wait(door.wrapping_sub(1)), lanes.doors.len() - door),
                (wait(door + 1), door + 1),
            ];
            let is_wanted = merits[far - door] < merits[near - door] || has_food(far) != is_meal;
            self.0 = if is_wanted { far } else { near };
        }
        lanes.links[door + usize::from(door >= self.0)]
    }
}
