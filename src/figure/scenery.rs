//! What a level's walls look like. It goes by the shape of each group, and is no part of the rules.

use serde::Serialize;

use crate::game::{Board, Cell, Direction, Grid};

/// A smaller patch, however round, is a flower bed.
const LEAST_POND: usize = 12;

/// The cells of each kind of wall.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Scenery {
    pub hedge: Vec<Cell>,
    /// Groups that stand free, and fit two cells each way.
    pub stone: Vec<Cell>,
    /// Large groups that stand free, and are three cells thick somewhere.
    pub pond: Vec<Cell>,
}

impl Scenery {
    pub fn new(grid: Grid, walls: impl IntoIterator<Item = Cell>) -> Self {
        let (mut scenery, mut is_left) = (Self::default(), vec![false; grid.cell_count()]);
        let walls = Vec::from_iter(walls);
        walls.iter().for_each(|cell| is_left[cell.index()] = true);
        let is_wall = is_left.clone();
        let mut take = |cell: &Cell| std::mem::take(&mut is_left[cell.index()]);
        for first in walls {
            let (mut group, mut done) = (Vec::from_iter(Some(first).filter(&mut take)), 0);
            while let Some(&cell) = group.get(done) {
                let around = Direction::ALL.map(|way| grid.neighbour(cell, way));
                group.extend(around.into_iter().flatten().filter(&mut take));
                done += 1;
            }
            scenery.kind_of(&group, grid, &is_wall).extend(group);
        }
        scenery
    }

    pub fn of(board: &Board) -> Self {
        Self::new(board.grid(), board.walls())
    }

    fn kind_of(&mut self, group: &[Cell], grid: Grid, is_wall: &[bool]) -> &mut Vec<Cell> {
        let places = || group.iter().map(|&cell| grid.xy(cell));
        let is_inland = |(x, y)| x > 0 && y > 0 && x + 1 < grid.width() && y + 1 < grid.height();
        let is_near = |(x, y): (usize, usize)| {
            places().all(|other| x.abs_diff(other.0) <= 1 && y.abs_diff(other.1) <= 1)
        };
        let has = |x, y| (grid.cell_at(x, y)).is_some_and(|it| is_wall[it.index()]);
        let starts_a_block = |(x, y)| (0..9).all(|at| has(x + at % 3, y + at / 3));
        if !places().all(is_inland) {
            &mut self.hedge
        } else if places().all(is_near) {
            &mut self.stone
        } else if group.len() >= LEAST_POND && places().any(starts_a_block) {
            &mut self.pond
        } else {
            &mut self.hedge
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::game::Mode;

    #[test]
    fn a_groups_shape_says_what_it_is() {
        const KINDS: &str = "
            h . . . . . . . . . . .
            . . p p p p . h h h . .
            . p p p p p . h h h . .
            . . p p p . . h h h . .
            . . . . . . . . . . . .
            . s . s s . h h h . . .
            . . . s s . . . . . . .
            . . . . . . . . . > @ .";
        let board = Board::from_diagram(Mode::Classic, &KINDS.replace(['h', 's', 'p'], "#"));
        let cells = |kind| {
            let marks = KINDS.split_whitespace().enumerate();
            BTreeSet::from_iter(marks.filter_map(|(at, mark)| (mark == kind).then_some(at)))
        };
        let indices = |cells: Vec<Cell>| BTreeSet::from_iter(cells.iter().map(|it| it.index()));
        let Scenery { hedge, stone, pond } = Scenery::of(&board);
        assert_eq!(indices(pond), cells("p"));
        assert_eq!(indices(stone), cells("s"));
        assert_eq!(indices(hedge), cells("h"));
    }
}
