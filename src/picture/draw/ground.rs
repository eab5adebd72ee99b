//! What never moves: the floor, a level's walls, and the rim.

use super::path::{RIGHT, locate};
use super::pen::Pen;
use crate::figure::Scenery;
use crate::game::{Board, Cell};
use crate::picture::look::{Coat, LOOK};
use crate::picture::svg::{Path, Point, point};

/// The board's top left corner.
const CORNER: Point = point(-0.5, -0.5);

pub fn floor(pen: &mut Pen) {
    let grid = pen.layout.grid;
    let (width, height) = (grid.width() as f64, grid.height() as f64);
    let mut lawn = Path::default();
    lawn.add_rect(point(-1.0, -1.0), point(width + 1.0, height + 1.0));
    pen.fill(&lawn, "board");
    // Rows are wound against columns, so the cells where they cross stay empty.
    let mut stripes = Path::default();
    for x in (0..grid.width()).step_by(2) {
        stripes.add_rect(CORNER + point(x as f64, 0.0), point(1.0, height));
    }
    for y in (1..grid.height()).step_by(2) {
        stripes.add_rect(CORNER + point(0.0, y as f64 + 1.0), point(width, -1.0));
    }
    pen.fill(&stripes, "checker");
}

/// Hedges, stones and ponds.
pub fn walls(pen: &mut Pen, board: &Board) {
    let (look, grid) = (&LOOK.walls, board.grid());
    let Scenery { hedge, stone, pond } = Scenery::of(board);
    for (wall, cells) in [
        (&look.hedge, hedge),
        (&look.stone, stone),
        (&look.pond, pond),
    ] {
        for coat in &wall.coats {
            let mut path = Path::default();
            for &cell in &cells {
                add_block(&mut path, board, cell, coat);
            }
            pen.fill(&path, &coat.colour);
        }
        if pen.layout.cell < look.least_points {
            continue;
        }
        for (index, trim) in wall.trims.iter().enumerate() {
            let bears_it = |&&cell: &&Cell| scatter(grid.xy(cell)) % wall.trims.len() == index;
            let places = cells.iter().filter(bears_it).map(|&it| locate(it, grid));
            pen.stamp(trim, &Vec::from_iter(places));
        }
    }
}

/// Looks random, and is the same on the canvas.
fn scatter((x, y): (usize, usize)) -> usize {
    3 * x + 11 * y + x * y / 2
}

/// A rounded block that joins its neighbours.
fn add_block(path: &mut Path, board: &Board, cell: Cell, look: &Coat) {
    let grid = board.grid();
    let ((x, y), centre) = (grid.xy(cell), locate(cell, grid));
    // Past the edge counts as wall, so that a wall meets the rim.
    let is_solid = |dx, dy| {
        let next = grid.cell_at(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
        next.is_none_or(|next| board.is_wall(next))
    };
    let span = |centre: f64, step: isize, lift: f64| match step {
        0 => (centre - look.reach, 2.0 * look.reach - lift),
        _ => (centre + step.min(0) as f64, 1.0),
    };
    let corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)];
    let joined = corners.map(|(dx, dy)| is_solid(dx, 0) || is_solid(0, dy));
    let radii = joined.map(|joined| if joined { 0.0 } else { look.rounding });
    // Bridges run from centre to centre, and the cell at their top left lays them.
    for dy in -isize::from(y == 0)..=1 {
        for dx in -isize::from(x == 0)..=1 {
            if is_solid(dx, 0) && is_solid(0, dy) && is_solid(dx, dy) {
                let (left, width) = span(centre.x, dx, 0.0);
                let (top, height) = span(centre.y, dy, look.lift);
                let radii = if (dx, dy) == (0, 0) { radii } else { [0.0; 4] };
                path.add_box(point(left, top), point(width, height), radii);
            }
        }
    }
}

/// The paper around the board, which hides whatever reaches past its edge, and the rim on it. They
/// are measured in pixels.
pub fn rim(pen: &mut Pen) {
    let (layout, grid, rims) = (pen.layout, pen.layout.grid, &LOOK.rim);
    let board = point(grid.width() as f64, grid.height() as f64) * layout.cell;
    let rim = match grid.wraps() {
        true => &rims.open,
        false => &rims.closed,
    };
    let mut paper = Path::default();
    // It runs past the picture's edge, which rounding could otherwise leave see-through.
    let beyond = point(1.0, 1.0) * (layout.margin + 2.0);
    paper.add_rect(beyond * -1.0, board + beyond * 2.0);
    paper.add_rect(point(0.0, board.y), point(board.x, -board.y));
    // With no margin, the inner half of the line shows.
    let offset = rim.offset.min(layout.margin);
    let (mut line, offset) = (Path::default(), point(offset, offset));
    line.add_box(offset * -1.0, board + offset * 2.0, [rim.rounding; 4]);
    pen.facing(CORNER, RIGHT, layout.pixel(), |pen| {
        pen.fill(&paper, "paper");
        pen.ink(&line, &rim.ink);
    });
}
