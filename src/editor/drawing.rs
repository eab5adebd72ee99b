//! A level's marks while the tools change them. Whether they can be played is for the rules to say.

use std::iter::successors;
use std::ops::{Index, IndexMut};

use crate::game::{Board, Cell, Direction, Grid, Level, LevelFaultKind, Mark, Mode, Size};

/// A [`Level`] that can be written to, with the mode that says how its edges join.
#[derive(Clone, Debug)]
pub(super) struct Drawing {
    size: Size,
    mode: Mode,
    marks: Vec<Mark>,
}

pub(super) fn is_snake(mark: Mark) -> bool {
    matches!(mark, Mark::Head | Mark::Arrow(_))
}

impl Drawing {
    pub fn blank(size: Size, mode: Mode) -> Self {
        let marks = vec![Mark::Empty; Grid::new(size, mode).cell_count()];
        Self { size, mode, marks }
    }

    pub fn of(level: &Level, mode: Mode) -> Self {
        let (size, marks) = (level.size(), level.marks().to_vec());
        Self { size, mode, marks }
    }

    pub fn level(&self) -> Level {
        Level::new(self.size, self.marks.clone())
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn grid(&self) -> Grid {
        Grid::new(self.size, self.mode)
    }

    /// The cells whose mark is `wanted`, in reading order.
    pub fn cells_with(&self, wanted: impl Fn(Mark) -> bool) -> Vec<Cell> {
        let cells = (0..self.marks.len()).map(Cell::at);
        cells.filter(|&cell| wanted(self[cell])).collect()
    }

    pub fn fill(&mut self, cells: &[Cell], mark: Mark) {
        self.replace(cells, |_| true, mark);
    }

    /// Puts `mark` on those of `cells` whose own mark `gives_way`.
    pub fn replace(&mut self, cells: &[Cell], gives_way: impl Fn(Mark) -> bool, mark: Mark) {
        for &cell in cells {
            if gives_way(self[cell]) {
                self[cell] = mark;
            }
        }
    }

    /// The first head, and the arrows that lead to it in one line. Unlike the rules, it takes what
    /// there is of a faulty snake.
    pub fn snake(&self) -> Vec<Cell> {
        let head = self.marks.iter().position(|&mark| mark == Mark::Head);
        let behind = |&cell: &Cell| {
            Direction::ALL.into_iter().find_map(|direction| {
                let from = self.grid().neighbour(cell, direction.reverse())?;
                (self[from] == Mark::Arrow(direction)).then_some(from)
            })
        };
        successors(head.map(Cell::at), behind).collect()
    }

    /// The snake that the rules add while none is drawn, from its head to its tail.
    pub fn usual_snake(&self) -> Vec<Cell> {
        match self.marks.iter().copied().any(is_snake) {
            true => Vec::new(),
            false => Board::start(self.size, self.mode).snake().body().collect(),
        }
    }

    /// `cells` run from the head to the tail. The snake ends where two do not touch.
    pub fn lay_snake(&mut self, cells: &[Cell]) {
        let grid = self.grid();
        let arrow = |pair: &[Cell]| grid.direction(pair[1], pair[0]).map(Mark::Arrow);
        let arrows = cells.windows(2).map_while(arrow);
        for (&cell, mark) in cells.iter().zip([Mark::Head].into_iter().chain(arrows)) {
            self[cell] = mark;
        }
    }

    /// A head that has just left a portal has no body beside it, and could not be played.
    pub fn give_a_lone_head_a_neck(&mut self, heading: Direction) {
        let [head] = self.snake()[..] else { return };
        let mut ways = heading.onward().into_iter().chain([heading.reverse()]);
        let neck = ways.find_map(|way| {
            let behind = self.grid().neighbour(head, way.reverse())?;
            (self[behind] == Mark::Empty).then_some(behind)
        });
        self.lay_snake(&Vec::from_iter([head].into_iter().chain(neck)));
    }

    /// Adds or drops cells at the right and the bottom. The snake keeps its first stretch that fits.
    pub fn resize(&mut self, size: Size) {
        let (snake, mut resized) = (self.snake(), Self::blank(size, self.mode));
        let (old, new) = (self.grid(), resized.grid());
        let moved = |cell| {
            let (x, y) = old.xy(cell);
            new.cell_at(x, y)
        };
        self.fill(&snake, Mark::Empty);
        for cell in self.cells_with(|mark| mark != Mark::Empty) {
            if let Some(place) = moved(cell) {
                resized[place] = self[cell];
            }
        }
        resized.lay_snake(&Vec::from_iter(snake.into_iter().filter_map(moved)));
        *self = resized;
    }

    /// The cells that the rules find sealed off, if walls can fill them without covering the snake.
    pub fn hollows(&self) -> Vec<Cell> {
        let faults = self.level().faults(self.mode);
        let sealed = (faults.iter()).filter(|fault| fault.kind() == LevelFaultKind::SealedOff);
        let places = sealed.flat_map(|fault| fault.cells());
        let cells: Vec<_> = places.map(|&(x, y)| self.grid().cell(x, y)).collect();
        match cells.iter().any(|&cell| is_snake(self[cell])) {
            true => Vec::new(),
            false => cells,
        }
    }
}

impl Index<Cell> for Drawing {
    type Output = Mark;

    fn index(&self, cell: Cell) -> &Mark {
        &self.marks[cell.index()]
    }
}

impl IndexMut<Cell> for Drawing {
    fn index_mut(&mut self, cell: Cell) -> &mut Mark {
        &mut self.marks[cell.index()]
    }
}
