//! From a drawing to a position, and what stands in the way.

use std::cmp::Reverse;

use super::{Level, LevelFault, LevelFaultKind as Kind, Mark};
use crate::game::{Board, Cell, Direction, Foods, Grid, Mode, Snake};

impl Level {
    /// All that keeps it from being played in `mode`. An editor can ask after every stroke.
    pub fn faults(&self, mode: Mode) -> Vec<LevelFault> {
        let grid = Grid::new(self.size, mode);
        let walls = self.cells_with(|mark| mark == Mark::Wall);
        let foods = self.cells_with(|mark| mark == Mark::Food);
        let mut faults = Vec::new();
        match self.body(grid) {
            Err(fault) => faults.push(fault),
            Ok(body) if body.len() + walls.len() == grid.cell_count() => {
                faults.push(LevelFault::new(Kind::NoRoom, Vec::new(), &[]));
            }
            Ok(_) => {}
        }
        if mode == Mode::Invincible {
            faults.extend(forbid(Kind::WallInInvincible, grid, &walls).err());
        }
        let extra_foods = foods.get(Foods::MAX..).unwrap_or_default();
        faults.extend(forbid(Kind::ExtraFood, grid, extra_foods).err());
        faults.extend(forbid(Kind::SealedOff, grid, &self.sealed_cells(grid)).err());
        (faults.into_iter().map(|fault| fault.among(&self.lines))).collect()
    }

    /// The position drawn. Only the snake is checked, and there must be no more food than fits.
    pub(in crate::game) fn board(&self, mode: Mode) -> Result<Board, LevelFault> {
        let grid = Grid::new(self.size, mode);
        let walls = self.cells_with(|mark| mark == Mark::Wall);
        let mut board = Board::new(grid, mode, &self.body(grid)?, &walls);
        for food in self.cells_with(|mark| mark == Mark::Food) {
            board.place_food(food);
        }
        Ok(board)
    }

    /// The starting snake, from its tail to its head.
    fn body(&self, grid: Grid) -> Result<Vec<Cell>, LevelFault> {
        let heads = self.cells_with(|mark| mark == Mark::Head);
        let arrows = self.cells_with(|mark| matches!(mark, Mark::Arrow(_)));
        let Some((&head, extra_heads)) = heads.split_first() else {
            forbid(Kind::NoHead, grid, &self.loose_ends_first(grid, arrows))?;
            let usual = Snake::usual_start(grid).to_vec();
            let mut blocked = usual.clone();
            blocked.retain(|&cell| self.mark(cell) != Mark::Empty);
            return forbid(Kind::BlockedStart, grid, &blocked).map(|()| usual);
        };
        forbid(Kind::ExtraHead, grid, extra_heads)?;
        if arrows.is_empty() {
            forbid(Kind::NoBody, grid, &heads)?;
        }

        let (mut body, mut is_body) = (Vec::new(), vec![false; grid.cell_count()]);
        let mut next = Some(head);
        while let Some(cell) = next {
            body.push(cell);
            is_body[cell.index()] = true;
            let mut behind = Direction::ALL.into_iter().filter_map(|direction| {
                let from = grid.neighbour(cell, direction.reverse())?;
                (self.mark(from) == Mark::Arrow(direction)).then_some(from)
            });
            next = behind.next();
            if next.is_some() && behind.next().is_some() {
                forbid(Kind::Fork, grid, &[cell])?;
            }
        }
        let mut strays = arrows;
        strays.retain(|arrow| !is_body[arrow.index()]);
        let strays = self.loose_ends_first(grid, strays);
        forbid(Kind::BrokenSnake, grid, &strays)?;
        body.reverse();
        Ok(body)
    }

    /// A line is broken at the arrow that points to no other, so that is the one to name.
    fn loose_ends_first(&self, grid: Grid, mut arrows: Vec<Cell>) -> Vec<Cell> {
        let leads_on = |&cell: &Cell| match self.mark(cell) {
            Mark::Arrow(direction) => (grid.neighbour(cell, direction))
                .is_some_and(|next| matches!(self.mark(next), Mark::Arrow(_))),
            _ => false,
        };
        if let Some(loose_end) = arrows.iter().position(|arrow| !leads_on(arrow)) {
            arrows.swap(0, loose_end);
        }
        arrows
    }

    /// The open cells outside the largest region.
    fn sealed_cells(&self, grid: Grid) -> Vec<Cell> {
        let mut is_reached = vec![false; grid.cell_count()];
        let open = self.cells_with(|mark| mark != Mark::Wall);
        let size_of = |&first: &Cell| Reverse(self.flood(grid, first, &mut is_reached));
        let largest = open.into_iter().min_by_key(size_of);
        largest.map_or_else(Vec::new, |first| self.cut_off_from(grid, first))
    }

    /// The open cells that walls keep from `first`.
    pub(crate) fn cut_off_from(&self, grid: Grid, first: Cell) -> Vec<Cell> {
        let mut is_reached = vec![false; grid.cell_count()];
        self.flood(grid, first, &mut is_reached);
        let mut open = self.cells_with(|mark| mark != Mark::Wall);
        open.retain(|cell| !is_reached[cell.index()]);
        open
    }

    /// Reaches all that is open around `first`, and gives how many cells that adds.
    fn flood(&self, grid: Grid, first: Cell, is_reached: &mut [bool]) -> usize {
        let (mut waiting, mut size) = (vec![first], 0);
        while let Some(cell) = waiting.pop() {
            if !is_reached[cell.index()] && self.mark(cell) != Mark::Wall {
                is_reached[cell.index()] = true;
                size += 1;
                let sides = Direction::ALL.into_iter();
                waiting.extend(sides.filter_map(|side| grid.neighbour(cell, side)));
            }
        }
        size
    }
}

/// A fault of this kind, unless there are no `cells`.
fn forbid(kind: Kind, grid: Grid, cells: &[Cell]) -> Result<(), LevelFault> {
    let places: Vec<_> = cells.iter().map(|&cell| grid.xy(cell)).collect();
    match places.is_empty() {
        true => Ok(()),
        false => Err(LevelFault::new(kind, places, &[])),
    }
}
