//! Lines along cells.

use super::Snake;
use crate::game::{Cell, Direction, Grid, Jump};
use crate::picture::look::LOOK;
use crate::picture::svg::{Path, Point, point};

pub const RIGHT: Point = point(1.0, 0.0);

pub fn locate(cell: Cell, grid: Grid) -> Point {
    let (x, y) = grid.xy(cell);
    point(x as f64, y as f64)
}

pub fn step_of(direction: Direction) -> Point {
    match direction {
        Direction::Up => point(0.0, -1.0),
        Direction::Right => RIGHT,
        Direction::Down => point(0.0, 1.0),
        Direction::Left => point(-1.0, 0.0),
    }
}

/// The step that leads from a cell to its neighbour, which may lie across a joined edge.
pub fn step_between(from: Cell, to: Cell, grid: Grid) -> Point {
    grid.direction(from, to).map(step_of).unwrap_or_default()
}

/// A line along `cells`, between two places that may be fractions.
pub fn trace(grid: Grid, cells: &[Cell], from: f64, to: f64) -> Path {
    let mut path = Path::default();
    add_run(&mut path, grid, cells, from, to);
    path
}

/// The same along a snake. It breaks at each portal, with a stub into the gate on either side.
pub fn trace_snake(grid: Grid, Snake { pose, cells }: &Snake, from: f64, to: f64) -> Path {
    let (mut path, mut start) = (Path::default(), from);
    let is_within = |jump: &&Jump| from < jump.behind as f64 + 1.0 && (jump.behind as f64) < to;
    for jump in pose.jumps.iter().filter(is_within) {
        let (link, stub) = (
            jump.behind as f64,
            step_of(jump.direction) * LOOK.portal.stub,
        );
        if start < link {
            add_run(&mut path, grid, cells, start, link);
        }
        for (side, is_shown, way) in [(0, from < link + 0.5, -1.0), (1, to > link + 0.5, 1.0)] {
            if is_shown {
                let centre = locate(cells[jump.behind + side], grid);
                path.move_to(centre);
                path.line_to(centre + stub * way);
            }
        }
        start = link + 1.0;
    }
    if start < to {
        add_run(&mut path, grid, cells, start, to);
    }
    path
}

/// Only corners become points.
fn add_run(path: &mut Path, grid: Grid, cells: &[Cell], from: f64, to: f64) {
    let (mut end, mut last_step) = (None, None);
    for at in from as usize..to.ceil() as usize {
        let (here, next) = (locate(cells[at], grid), locate(cells[at + 1], grid));
        let step = step_between(cells[at], cells[at + 1], grid);
        let (start, stop) = ((from - at as f64).max(0.0), (to - at as f64).min(1.0));
        if last_step.is_none() {
            path.move_to(here + step * start);
        } else if last_step != Some(step) {
            path.line_to(here);
        }
        if here + step != next {
            path.line_to(here + step * stop);
            path.move_to(next + step * (start - 1.0));
        }
        (end, last_step) = (Some(next + step * (stop - 1.0)), Some(step));
    }
    if let Some(end) = end {
        path.line_to(end);
    }
}
