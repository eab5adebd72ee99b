//! A position as a level, and the edits that the rules allow to it.

use serde::Serialize;

use crate::game::{Board, Cell, Grid, Level, Mark, Mode};

/// Why an edit was not made. Each is the key of the element's phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Refusal {
    OnSnake,
    OnFood,
    OnWall,
    /// The wall would cut off cells with no food among them.
    Seals,
    /// The wall would leave fewer open cells than the goal.
    Crowds,
    Invincible,
    /// The snake crosses itself or goes through a portal, which a level cannot draw.
    Tangled,
    Finished,
    NotSolo,
    /// No edit, but a move: the rules allow no game while cells are cut off.
    Unplayable,
}

pub(super) struct Canvas {
    pub level: Level,
    pub grid: Grid,
    mode: Mode,
    head: Cell,
    goal: Option<usize>,
}

impl Canvas {
    pub fn of(board: &Board, goal: Option<usize>) -> Result<Self, Refusal> {
        let level = Level::from(board);
        let links = level.cells_with(|mark| matches!(mark, Mark::Arrow(_)));
        if links.len() + 1 < board.snake().length() {
            return Err(Refusal::Tangled);
        }
        Ok(Self {
            level,
            grid: board.grid(),
            mode: board.mode(),
            head: board.snake().head(),
            goal,
        })
    }

    pub fn move_food(&mut self, from: Cell, to: Cell) -> Result<(), Refusal> {
        self.check_empty(to)?;
        self.level = (self.level.with_mark(from, Mark::Empty)).with_mark(to, Mark::Food);
        Ok(())
    }

    /// Raises a wall, or with any other mark takes one away. A cell that is so already stays.
    pub fn paint(&mut self, cell: Cell, mark: Mark) -> Result<(), Refusal> {
        match (self.level.mark(cell), mark) {
            (Mark::Wall, _) => self.level = self.level.with_mark(cell, mark),
            (_, Mark::Wall) => self.level = self.with_wall(cell)?,
            _ => {}
        }
        Ok(())
    }

    /// Walling a food off is how a reader sees a search fail, so that one seal is allowed.
    fn with_wall(&self, cell: Cell) -> Result<Level, Refusal> {
        self.check_empty(cell)?;
        let walled = self.level.with_mark(cell, Mark::Wall);
        let sealed_before = self.level.cut_off_from(self.grid, self.head);
        let mut sealed = walled.cut_off_from(self.grid, self.head);
        sealed.retain(|cell| sealed_before.binary_search(cell).is_err());
        let has_food = sealed.iter().any(|&cell| walled.mark(cell) == Mark::Food);
        let open_cells = walled.cells_with(|mark| mark != Mark::Wall).len();
        if self.mode == Mode::Invincible {
            Err(Refusal::Invincible)
        } else if !sealed.is_empty() && !has_food {
            Err(Refusal::Seals)
        } else if Some(open_cells) < self.goal {
            Err(Refusal::Crowds)
        } else {
            Ok(walled)
        }
    }

    fn check_empty(&self, cell: Cell) -> Result<(), Refusal> {
        match self.level.mark(cell) {
            Mark::Empty => Ok(()),
            Mark::Wall => Err(Refusal::OnWall),
            Mark::Food => Err(Refusal::OnFood),
            Mark::Head | Mark::Arrow(_) => Err(Refusal::OnSnake),
        }
    }
}
