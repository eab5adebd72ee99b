//! Where a board lies in a picture.

use super::Subject;
use super::look::LOOK;
use crate::game::Grid;

/// Cells of whole pixels are sharp, and are taken if they fill this much of the room.
const LEAST_SHARP_FILL: f64 = 0.9;

/// Its measures are in pixels.
#[derive(Clone, Copy)]
pub struct Layout {
    pub(super) grid: Grid,
    pub width: u32,
    pub height: u32,
    pub(super) cell: f64,
    /// Between the picture's edge and the board's.
    pub(super) margin: f64,
}

impl Layout {
    pub fn with_width(grid: Grid, width: u32) -> Self {
        let (columns, rows) = (grid.width() as f64, grid.height() as f64);
        let widest = f64::from(width - 2 * LOOK.rim.room) / columns;
        let is_sharp = widest.floor() >= widest * LEAST_SHARP_FILL;
        let cell = if is_sharp { widest.floor() } else { widest };
        Self {
            grid,
            width,
            height: (f64::from(width) + cell * (rows - columns)).round() as u32,
            cell,
            margin: f64::from((width - (cell * columns).round() as u32) / 2),
        }
    }

    /// The board from edge to edge, as a figure draws it.
    pub(super) fn bare(grid: Grid, width: u32) -> Self {
        let cell = width.div_ceil(grid.width() as u32);
        Self {
            grid,
            width: cell * grid.width() as u32,
            height: cell * grid.height() as u32,
            cell: cell.into(),
            margin: 0.0,
        }
    }

    pub fn with_longer_side(grid: Grid, side: u32) -> Self {
        let (columns, rows, rims) = (grid.width() as u32, grid.height() as u32, 2 * LOOK.rim.room);
        Self::with_width(grid, (side - rims) * columns / columns.max(rows) + rims)
    }

    /// Its longer side is `side`, or up to twice that if a search needs the room for its costs.
    pub fn for_still(subject: &Subject, side: u32) -> Self {
        let grid = subject.grid();
        let cells = grid.width().max(grid.height()) as u32;
        let legible = LOOK.search.costs.least_points as u32 * cells + 2 * LOOK.rim.room;
        let grows = (side..=2 * side).contains(&legible) && subject.moment().search.is_some();
        Self::with_longer_side(grid, if grows { legible } else { side })
    }

    /// A pixel, in cells.
    pub(super) fn pixel(self) -> f64 {
        self.cell.recip()
    }
}
