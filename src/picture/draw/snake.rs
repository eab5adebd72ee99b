//! The snake and its ghost.

use super::Snake;
use super::path::{locate, step_between, step_of, trace_snake};
use super::pen::Pen;
use crate::game::Jump;
use crate::picture::look::LOOK;

impl Snake {
    /// How far it has slid, when the board has come to `slide`. A crash or a flip is shown at once.
    pub fn slide(&self, slide: f64) -> f64 {
        match self.pose.crashed || self.pose.has_flipped {
            true => 1.0,
            false => slide,
        }
    }

    pub fn jump_into(&self, behind: usize) -> Option<&Jump> {
        self.pose.jumps.iter().find(|jump| jump.behind == behind)
    }
}

pub fn body(pen: &mut Pen, snake: &Snake, slide: f64) {
    let (look, grid, pixel) = (&LOOK.body, pen.layout.grid, pen.layout.pixel());
    let (head, span) = (1.0 - slide, (snake.cells.len() - 2) as f64);
    let taper = look.taper_cells.min(span * look.taper_share);
    // A whole number of pixels on each side keeps the edges sharp.
    let gap = ((1.0 - look.girth) / 2.0 / pixel).round().max(0.5);
    let girth = (1.0 - 2.0 * pixel * gap).max(0.5);
    let mut band = |from: f64, to: f64, width: f64| {
        let path = trace_snake(grid, snake, head + from, (head + to).min(span + 1.0));
        pen.stroke(&path, pen.palette.shade(from / span), width, &[]);
    };
    let (trunk, bands) = (span - taper, f64::from(look.taper_bands));
    for share in (1..=look.taper_bands).rev().map(|at| f64::from(at) / bands) {
        let width = girth * (1.0 - share * share * (1.0 - look.tail_girth / look.girth));
        let from = trunk + taper * (share - 1.0 / bands);
        band(from, trunk + taper * share, width);
    }
    let bands = (look.shades as f64 * trunk / span).ceil();
    for at in (1..=bands as u32).rev().map(f64::from) {
        band(trunk * (at - 1.0) / bands, trunk * at / bands, girth);
    }
    if let Some(pattern) = &pen.palette.outfit.snake().pattern {
        pen.ink(
            &trace_snake(grid, snake, head, head + span - taper / 4.0),
            pattern,
        );
    }
}

/// The sleeping face of a tail that a meal will make the head.
pub fn tail(pen: &mut Pen, snake: &Snake, slide: f64) {
    let (grid, cells, last) = (pen.layout.grid, &snake.cells, snake.cells.len() - 2);
    let step_into = |behind: usize| match snake.jump_into(behind) {
        Some(jump) => step_of(jump.direction),
        None => step_between(cells[behind + 1], cells[behind], grid),
    };
    let lag = snake.jump_into(last).map_or(slide - 1.0, |_| 0.0);
    let place = locate(cells[last], grid) + step_into(last) * lag;
    pen.stamp_facing(&LOOK.flip.tail, place, step_into(last - 1), 1.0);
}

pub fn head(pen: &mut Pen, snake: &Snake, slide: f64) {
    let (look, pose, step) = (&LOOK.head, &snake.pose, step_of(snake.pose.facing));
    let [head, neck] = [0, 1].map(|at| locate(snake.cells[at], pen.layout.grid));
    let (face, ahead) = match pose.crashed {
        true => (&look.crashed, look.crash_depth),
        false => (&look.alive, slide - 1.0),
    };
    // On a big board the head outgrows its cell, so that it can still be found.
    let scale = pen.at_least(1.0, look.least_points);
    // While it passes through a joined edge or a portal, it shows on both sides.
    let faces = match snake.jump_into(0) {
        Some(_) if slide < 1.0 => vec![
            (head + step * (ahead / 2.0), slide),
            (neck + step * (slide / 2.0), 1.0 - slide),
        ],
        _ if slide < 1.0 && neck + step != head => {
            vec![(head + step * ahead, 1.0), (neck + step * slide, 1.0)]
        }
        _ => vec![(head + step * ahead, 1.0)],
    };
    if pose.has_flipped {
        pen.stamp_facing(&LOOK.flip.head, head, step, scale);
    }
    for (place, size) in faces {
        pen.stamp_facing(face, place, step, scale * size);
        pen.stamp_facing(
            &pen.palette.outfit.snake().shapes,
            place,
            step,
            scale * size,
        );
    }
}

/// The snake that is being raced.
pub fn ghost(pen: &mut Pen, snake: &Snake, slide: f64) {
    let (look, grid, step) = (&LOOK.ghost, pen.layout.grid, step_of(snake.pose.facing));
    let line = trace_snake(
        grid,
        snake,
        1.0 - slide,
        (snake.cells.len() - 1) as f64 - slide,
    );
    pen.faintly(look.opacity, |pen| pen.ink(&line, &look.ink));
    let lag = snake.jump_into(0).map_or(slide - 1.0, |_| 0.0);
    pen.stamp_facing(
        &look.face,
        locate(snake.cells[0], grid) + step * lag,
        step,
        1.0,
    );
}
