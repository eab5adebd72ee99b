//! Food, with its wings and its portal, and the gates where a body goes through one.

use super::Snake;
use super::path::{RIGHT, locate, step_of};
use super::pen::Pen;
use crate::figure::FoodLook;
use crate::game::Cell;
use crate::picture::look::{Ink, LOOK, Shape};

/// `growth` runs from 0 as it appears to 1.
pub fn food(pen: &mut Pen, cell: Cell, look: FoodLook, growth: f64, slide: f64) {
    let mut scale = growth * pen.at_least(1.0, LOOK.food.least_points);
    let mut place = locate(cell, pen.layout.grid);
    if let Some(flight) = look.flight {
        let step = step_of(flight.heading);
        place = place + step * if flight.has_flown { slide - 1.0 } else { 0.0 };
        pen.stamp_facing(&LOOK.wings.shapes, place, step, scale);
        scale *= LOOK.wings.fruit_size;
    }
    if let Some(pair) = look.pair {
        let portal = &LOOK.portal;
        pen.stamp_facing(
            &portal.pairs[pair.into()..=pair.into()],
            place,
            RIGHT,
            scale,
        );
        pen.stamp_facing(&portal.hole, place, RIGHT, scale);
        scale *= portal.fruit_size;
    }
    pen.stamp_facing(&pen.palette.outfit.fruit().shapes, place, RIGHT, scale);
}

pub fn gates(pen: &mut Pen, Snake { pose, cells }: &Snake, slide: f64) {
    let look = &LOOK.portal;
    // The last link is the one that the tail is leaving.
    for jump in (pose.jumps.iter()).filter(|jump| slide < 1.0 || jump.behind + 2 < cells.len()) {
        let rim = look.pairs[usize::from(jump.pair)].fill.clone();
        let gate = [Shape {
            discs: vec![look.gate],
            fill: look.hole[0].fill.clone(),
            inks: Vec::from_iter(rim.map(|colour| Ink {
                colour,
                width: look.gate_rim,
                ..Ink::default()
            })),
            ..Shape::default()
        }];
        for (side, way) in [(0, jump.direction.reverse()), (1, jump.direction)] {
            let place = locate(cells[jump.behind + side], pen.layout.grid);
            pen.stamp_facing(&gate, place, step_of(way), 1.0);
        }
    }
}
