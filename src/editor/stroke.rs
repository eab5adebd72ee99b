//! The way that a pointer or the cursor has come, and the cells that it covers.

use serde::{Deserialize, Serialize};

use crate::game::{Cell, Grid};

/// A place as `[x, y]` in cells, which may lie off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point(pub i32, pub i32);

impl Point {
    pub(super) fn of(cell: Cell, grid: Grid) -> Self {
        let (x, y) = grid.xy(cell);
        Self(x as i32, y as i32)
    }

    /// The nearest cell, so that a stroke past the rim runs along it.
    pub(super) fn cell(self, grid: Grid) -> Cell {
        let within = |place: i32, side: usize| (place.max(0) as usize).min(side - 1);
        grid.cell(within(self.0, grid.width()), within(self.1, grid.height()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Tool {
    Wall,
    Snake,
    Food,
    Erase,
}

/// A tool, and which of the two mirrors copy it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Brush {
    pub tool: Tool,
    pub across: bool,
    pub down: bool,
}

impl Brush {
    /// `cell`, and then its mirror images. The snake has none.
    pub(super) fn images(self, cell: Cell, grid: Grid) -> Vec<Cell> {
        let mirrored = |place: usize, side: usize, is_on: bool| {
            let image = (is_on && self.tool != Tool::Snake).then_some(side - 1 - place);
            [place].into_iter().chain(image)
        };
        let (x, y) = grid.xy(cell);
        let row = |y| mirrored(x, grid.width(), self.across).map(move |x| grid.cell(x, y));
        mirrored(y, grid.height(), self.down)
            .flat_map(row)
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stroke {
    pub brush: Brush,
    /// Whether it covers the rectangle between its ends.
    is_block: bool,
    /// Never empty.
    path: Vec<Cell>,
}

impl Stroke {
    pub fn new(brush: Brush, first: Cell, is_block: bool) -> Self {
        let path = vec![first];
        Self {
            brush,
            is_block,
            path,
        }
    }

    /// The cells passed, in order.
    pub fn path(&self) -> &[Cell] {
        &self.path
    }

    pub fn first(&self) -> Cell {
        self.path[0]
    }

    pub fn last(&self) -> Cell {
        self.path[self.path.len() - 1]
    }

    pub fn is_tap(&self) -> bool {
        self.path.len() == 1
    }

    /// Goes on to a neighbour, which may be across a joined edge.
    pub fn step_to(&mut self, cell: Cell) {
        self.path.push(cell);
    }

    /// Goes on in a straight line, each cell of which touches the last.
    pub fn line_to(&mut self, cell: Cell, grid: Grid) {
        self.path.extend(grid.line(self.last(), cell));
    }

    /// Its path, or its block.
    pub fn touched(&self, grid: Grid) -> Vec<Cell> {
        if !self.is_block {
            return self.path.clone();
        }
        let ((x0, y0), (x1, y1)) = (grid.xy(self.first()), grid.xy(self.last()));
        let row = |y| (x0.min(x1)..=x0.max(x1)).map(move |x| grid.cell(x, y));
        (y0.min(y1)..=y0.max(y1)).flat_map(row).collect()
    }

    /// What it touches, with the mirror images.
    pub fn covered(&self, grid: Grid) -> Vec<Cell> {
        let touched = self.touched(grid).into_iter();
        touched
            .flat_map(|cell| self.brush.images(cell, grid))
            .collect()
    }
}
