//! What a page paints and says.

use serde::Serialize;

use super::drawing::{Drawing, is_snake};
use super::trail::Trail;
use super::{Design, Point, Verdict};
use crate::figure::Scenery;
use crate::game::{Cell, Direction, Grid, LevelFaultKind, Mark, Mode};
use crate::{Error, Language};

/// The level on screen, with the stroke under way.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub pieces: Pieces,
    /// Where the snake starts if none is drawn.
    pub usual_snake: Option<DrawnSnake>,
    pub verdict: Verdict,
    /// The cells at fault, but for the snake's, whose arrows must stay legible.
    pub hatched: Vec<Cell>,
    pub can_wall_in: bool,
    pub can_undo: bool,
    pub can_redo: bool,
}

/// A drawing's marks, sorted for the painters.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pieces {
    pub width: usize,
    pub height: usize,
    pub mode: Mode,
    pub wraps: bool,
    pub walls: Scenery,
    pub foods: Vec<Cell>,
    /// The snake, and after it any other head.
    pub snakes: Vec<DrawnSnake>,
    /// The arrows that are no part of the snake.
    pub strays: Vec<(Cell, Direction)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DrawnSnake {
    /// From the head to the tail.
    pub cells: Vec<Cell>,
    pub facing: Direction,
}

/// A cell, as a screen reader hears it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Spot {
    pub at: Point,
    /// The key of a phrase.
    #[cfg_attr(test, ts(type = "'empty' | 'wall' | 'food' | 'head' | 'snake'"))]
    pub holds: &'static str,
    pub is_at_fault: bool,
}

impl View {
    pub(super) fn of(
        design: &Design,
        drawing: &Drawing,
        trail: &Trail,
        has_stroke: bool,
        language: Language,
    ) -> Self {
        let mut verdict = Verdict::of(design, drawing, language);
        if has_stroke {
            // Every snake is a lone head as its stroke begins, which is no fault yet.
            (verdict.problems).retain(|problem| problem.kind != Some(LevelFaultKind::NoBody));
        }
        let at_fault = verdict.problems.iter().flat_map(|problem| &problem.cells);
        let hatched: Vec<_> = at_fault
            .copied()
            .filter(|&cell| !is_snake(drawing[cell]))
            .collect();
        Self {
            pieces: drawing.into(),
            usual_snake: DrawnSnake::of(drawing.usual_snake(), drawing.grid()),
            verdict,
            can_wall_in: !hatched.is_empty() && !drawing.hollows().is_empty(),
            hatched,
            can_undo: trail.can_undo(),
            can_redo: trail.can_redo(),
        }
    }
}

impl Pieces {
    pub fn of(design: &Design) -> Result<Self, Error> {
        Ok((&design.read()?).into())
    }
}

impl From<&Drawing> for Pieces {
    fn from(drawing: &Drawing) -> Self {
        let (grid, snake, mut rest) = (drawing.grid(), drawing.snake(), drawing.clone());
        rest.fill(&snake, Mark::Empty);
        let mut snakes = Vec::from_iter(DrawnSnake::of(snake, grid));
        let mut strays = Vec::new();
        for cell in rest.cells_with(is_snake) {
            match rest[cell] {
                Mark::Arrow(direction) => strays.push((cell, direction)),
                _ => snakes.extend(DrawnSnake::of(vec![cell], grid)),
            }
        }
        Self {
            width: grid.width(),
            height: grid.height(),
            mode: drawing.mode(),
            wraps: grid.wraps(),
            walls: Scenery::new(grid, drawing.cells_with(|mark| mark == Mark::Wall)),
            foods: drawing.cells_with(|mark| mark == Mark::Food),
            snakes,
            strays,
        }
    }
}

impl DrawnSnake {
    fn of(cells: Vec<Cell>, grid: Grid) -> Option<Self> {
        let facing = match cells[..] {
            [] => return None,
            [_] => Direction::Right,
            [head, neck, ..] => grid.direction(neck, head)?,
        };
        Some(Self { cells, facing })
    }
}

impl Spot {
    pub(super) fn of(drawing: &Drawing, cell: Cell) -> Self {
        let usual = drawing.usual_snake();
        let holds = match drawing[cell] {
            Mark::Empty if usual.first() == Some(&cell) => "head",
            Mark::Empty if usual.contains(&cell) => "snake",
            Mark::Empty => "empty",
            Mark::Wall => "wall",
            Mark::Food => "food",
            Mark::Head => "head",
            Mark::Arrow(_) => "snake",
        };
        let (grid, faults) = (drawing.grid(), drawing.level().faults(drawing.mode()));
        Self {
            at: Point::of(cell, grid),
            holds,
            is_at_fault: (faults.iter()).any(|fault| fault.cells().contains(&grid.xy(cell))),
        }
    }
}
