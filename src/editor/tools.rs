//! What each tool makes of a stroke. A stroke is applied whole to the drawing as it was before it,
//! so going back along one gives back what it covered.

use super::drawing::{Drawing, is_snake};
use super::stroke::{Point, Stroke, Tool};
use crate::game::{Cell, Mark};

pub(super) fn apply(drawing: &mut Drawing, stroke: &Stroke) {
    match stroke.brush.tool {
        Tool::Wall => wall(drawing, stroke),
        Tool::Snake => snake(drawing, stroke),
        Tool::Food => food(drawing, stroke),
        Tool::Erase => erase(drawing, stroke),
    }
}

fn wall(drawing: &mut Drawing, stroke: &Stroke) {
    let cells = stroke.covered(drawing.grid());
    match stroke.is_tap() && drawing[stroke.first()] == Mark::Wall {
        true => drawing.replace(&cells, |mark| mark == Mark::Wall, Mark::Empty),
        false => drawing.replace(&cells, |mark| !is_snake(mark), Mark::Wall),
    }
}

/// A drag carries one food along, and leaves it on the last free cell.
fn food(drawing: &mut Drawing, stroke: &Stroke) {
    let grid = drawing.grid();
    let images = |cell| stroke.brush.images(cell, grid);
    if drawing[stroke.first()] == Mark::Food {
        drawing.replace(
            &images(stroke.first()),
            |mark| mark == Mark::Food,
            Mark::Empty,
        );
        if stroke.is_tap() {
            return;
        }
    }
    let mut path = stroke.path().iter();
    if let Some(&place) = path.rfind(|&&cell| drawing[cell] == Mark::Empty) {
        drawing.replace(&images(place), |mark| mark == Mark::Empty, Mark::Food);
    }
}

/// The snake stays in one piece: the first stretch from its head that the stroke has missed.
fn erase(drawing: &mut Drawing, stroke: &Stroke) {
    let (grid, whole) = (drawing.grid(), drawing.snake());
    drawing.replace(&stroke.covered(grid), |mark| !is_snake(mark), Mark::Empty);
    drawing.fill(&stroke.touched(grid), Mark::Empty);
    let mut stretches = whole.split(|&cell| drawing[cell] == Mark::Empty);
    let kept = stretches
        .find(|cells| !cells.is_empty())
        .unwrap_or_default();
    if kept.len() < whole.len() {
        drawing.fill(&whole, Mark::Empty);
        if kept.len() > 1 {
            drawing.lay_snake(kept);
        }
    }
}

/// A stroke that starts on the snake or beside its head goes on from there. Any other starts a new one.
fn snake(drawing: &mut Drawing, stroke: &Stroke) {
    let (grid, first, drawn) = (drawing.grid(), stroke.first(), drawing.snake());
    if drawing[first] == Mark::Wall {
        return;
    }
    let old = match drawn.is_empty() {
        true => drawing.usual_snake(),
        false => drawn.clone(),
    };
    let is_by_the_head = (old.first()).is_some_and(|&head| grid.direction(head, first).is_some());
    let place = old.iter().position(|&cell| cell == first);
    let (replaced, cells) = match place.or(is_by_the_head.then_some(0)) {
        Some(tail) if tail > 0 && tail == old.len() - 1 => (drawn, lead(drawing, old, stroke)),
        Some(head) => (drawn, lead_by_the_head(drawing, &old[head..], stroke)),
        None => (
            drawing.cells_with(is_snake),
            lead_by_the_head(drawing, &[first], stroke),
        ),
    };
    drawing.fill(&replaced, Mark::Empty);
    drawing.lay_snake(&cells);
}

fn lead_by_the_head(drawing: &Drawing, snake: &[Cell], stroke: &Stroke) -> Vec<Cell> {
    let mut cells = lead(drawing, snake.iter().rev().copied().collect(), stroke);
    cells.reverse();
    cells
}

/// Leads the last of `cells` along the stroke. Walls and the line itself stop it, and it catches up
/// where it can.
fn lead(drawing: &Drawing, mut cells: Vec<Cell>, stroke: &Stroke) -> Vec<Cell> {
    let grid = drawing.grid();
    let mut is_taken = vec![false; grid.cell_count()];
    for cell in &cells {
        is_taken[cell.index()] = true;
    }
    for &target in stroke.path() {
        if let [.., before, end] = cells[..]
            && before == target
        {
            is_taken[end.index()] = false;
            cells.pop();
        }
        while let Some(next) = steps_toward(drawing, cells[cells.len() - 1], target)
            .into_iter()
            .find(|&cell| drawing[cell] != Mark::Wall && !is_taken[cell.index()])
        {
            is_taken[next.index()] = true;
            cells.push(next);
        }
    }
    cells
}

/// The step across, then the step down. Where there is no way to go, the step stays on `from`. Only a
/// neighbour is reached over a joined edge, since a pointer far away has not crossed it.
fn steps_toward(drawing: &Drawing, from: Cell, to: Cell) -> [Cell; 2] {
    let grid = drawing.grid();
    if grid.direction(from, to).is_some() {
        return [to, to];
    }
    let (Point(x, y), Point(to_x, to_y)) = (Point::of(from, grid), Point::of(to, grid));
    let steps = [
        Point(x + (to_x - x).signum(), y),
        Point(x, y + (to_y - y).signum()),
    ];
    steps.map(|step| step.cell(grid))
}
