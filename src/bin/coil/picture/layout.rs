//! Where a board lies in a picture.

use coil_snake::game::Grid;
use tiny_skia::Transform;

use super::look::LOOK;
use crate::Failure;

pub const LONGEST_SIDE: u32 = 4096;

/// Its measures are in pixels.
#[derive(Clone, Copy)]
pub struct Layout {
    pub grid: Grid,
    pub width: u32,
    pub height: u32,
    pub cell: f32,
    /// Between the picture's edge and the board's.
    pub margin: f32,
}

impl Layout {
    /// With no `width`, the longer side has the look's length.
    pub fn of(grid: Grid, width: Option<u32>) -> Result<Self, Failure> {
        let (columns, rows, rims) = (grid.width() as f32, grid.height() as f32, 2 * LOOK.rim.room);
        let usual = (LOOK.film.side - rims) as f32 * (columns / rows).min(1.0);
        let width = width.unwrap_or(usual as u32 + rims);
        let widest = (width - rims) as f32 / columns;
        // Cells of whole pixels are sharp, but may waste too much of the room.
        let is_sharp = widest.floor() >= widest * LOOK.least_sharp_fill;
        let cell = if is_sharp { widest.floor() } else { widest };
        let margin = ((width - (cell * columns).round() as u32) / 2) as f32;
        let height = (width as f32 + cell * (rows - columns)).round() as u32;
        if height > LONGEST_SIDE {
            let size = format!("the picture would be {width}x{height}");
            return Err(format!("{size}, and the limit is {LONGEST_SIDE}: lower --width").into());
        }
        Ok(Self {
            grid,
            width,
            height,
            cell,
            margin,
        })
    }

    /// From cells to pixels. The centre of cell (x, y) is the point (x, y).
    pub fn cells(self) -> Transform {
        let origin = self.margin + self.cell / 2.0;
        Transform::from_row(self.cell, 0.0, 0.0, self.cell, origin, origin)
    }

    /// A pixel, in cells.
    pub fn pixel(self) -> f32 {
        self.cell.recip()
    }
}
