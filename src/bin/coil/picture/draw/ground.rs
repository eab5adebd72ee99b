//! What never moves: the floor, a level's walls, and the rim.

use coil_snake::game::{Board, Cell};
use tiny_skia::PathBuilder;

use super::path::{add_box, locate};
use super::pen::Pen;
use crate::picture::look::LOOK;

const SQUARE: [f32; 4] = [0.0; 4];

pub fn floor(pen: &mut Pen) {
    let grid = pen.layout.grid;
    let (width, height) = (grid.width() as f32, grid.height() as f32);
    let mut path = PathBuilder::new();
    add_box(&mut path, [-1.0, -1.0, width + 1.0, height + 1.0], SQUARE);
    pen.fill(&path, "board");
    // Rows are wound against columns, so the cells where they cross stay empty.
    path.clear();
    for x in (0..grid.width()).step_by(2) {
        add_box(&mut path, [x as f32 - 0.5, -0.5, 1.0, height], SQUARE);
    }
    for y in (1..grid.height()).step_by(2) {
        add_box(&mut path, [-0.5, y as f32 + 0.5, width, -1.0], SQUARE);
    }
    pen.fill(&path, "checker");
}

/// Rounded blocks that join their neighbours, with a darker side that gives them height.
pub fn walls(pen: &mut Pen, board: &Board) {
    for (colour, lift) in [("wallSide", 0.0), ("wall", LOOK.walls.side)] {
        let mut path = PathBuilder::new();
        for cell in board.walls() {
            add_wall(&mut path, board, cell, lift);
        }
        pen.fill(&path, colour);
    }
}

fn add_wall(path: &mut PathBuilder, board: &Board, cell: Cell, lift: f32) {
    let (grid, look) = (board.grid(), &LOOK.walls);
    let ((x, y), centre) = (grid.xy(cell), locate(cell, grid));
    // Past the edge counts as wall, so that a wall meets the rim.
    let is_solid = |dx, dy| {
        let next = grid.cell_at(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
        next.is_none_or(|next| board.is_wall(next))
    };
    let span = |centre: f32, step: isize, lift: f32| match step {
        0 => (centre - look.reach, 2.0 * look.reach - lift),
        _ => (centre + step.min(0) as f32, 1.0),
    };
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
    let joined = corners.map(|(dx, dy)| is_solid(dx, 0) || is_solid(0, dy));
    let radii = joined.map(|joined| if joined { 0.0 } else { look.rounding });
    // Bridges run from centre to centre, and the cell at their top left lays them.
    for dy in -isize::from(y == 0)..=1 {
        for dx in -isize::from(x == 0)..=1 {
            if is_solid(dx, 0) && is_solid(0, dy) && is_solid(dx, dy) {
                let (start, width) = span(centre.x, dx, 0.0);
                let (top, height) = span(centre.y, dy, lift);
                let radii = if (dx, dy) == (0, 0) { radii } else { SQUARE };
                add_box(path, [start, top, width, height], radii);
            }
        }
    }
}

/// The paper around the board, which hides whatever reaches past its edge, and the rim on it.
pub fn rim(pen: &mut Pen) {
    let (layout, grid) = (pen.layout, pen.layout.grid);
    let (margin, cell) = (layout.margin, layout.cell);
    let [wide, high] = [grid.width(), grid.height()].map(|cells| cells as f32 * cell);
    let rims = &LOOK.rim;
    let rim = if grid.wraps() {
        &rims.open
    } else {
        &rims.closed
    };
    pen.within(layout.cells().invert().unwrap_or_default(), |pen| {
        let mut path = PathBuilder::new();
        let whole = [0.0, 0.0, layout.width as f32, layout.height as f32];
        add_box(&mut path, whole, SQUARE);
        add_box(&mut path, [margin, margin + high, wide, -high], SQUARE);
        pen.fill(&path, "paper");
        path.clear();
        let (corner, more) = (margin - rim.offset, 2.0 * rim.offset);
        let sides = [corner, corner, wide + more, high + more];
        add_box(&mut path, sides, [rim.rounding; 4]);
        pen.ink(&path, &rim.ink);
    });
}
