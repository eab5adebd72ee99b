//! A search part of the way through: closed cells are shaded, the frontier is dashed, and each cell
//! bears its costs if there is room to read them.

use super::path::locate;
use super::pen::{Pen, Type};
use crate::picture::look::{Corner, Cost, LOOK};
use crate::picture::svg::point;
use crate::session::Search;
use crate::solver::{SearchOrder, Visit};

pub fn search(pen: &mut Pen, search: &Search) {
    let (look, grid) = (&LOOK.search, pen.layout.grid);
    let places = |visits: &[Visit]| -> Vec<_> {
        let place = |visit: &Visit| locate(visit.cell, grid);
        visits.iter().map(place).collect()
    };
    let closed = places(&search.closed);
    pen.faintly(look.shade, |pen| pen.stamp(&look.closed, &closed));
    pen.stamp(&look.frontier, &places(&search.frontier));
    if pen.layout.cell >= look.costs.least_points {
        let corners = match search.order {
            SearchOrder::Astar => &look.costs.guided,
            _ => &look.costs.blind,
        };
        for corner in corners {
            costs(pen, search, corner);
        }
    }
    if let (true, Some(&last)) = (search.stepped, closed.last()) {
        pen.stamp(&look.inspected, &[last]);
    }
}

fn costs(pen: &mut Pen, search: &Search, corner: &Corner) {
    let (look, grid, [x, y]) = (&LOOK.search.costs, pen.layout.grid, corner.at);
    let text = |visit: &Visit| {
        let cost = match corner.cost {
            Cost::G => visit.g,
            Cost::H => visit.h,
            Cost::F => visit.g + visit.h,
        };
        (locate(visit.cell, grid) + point(x, y), cost.to_string())
    };
    let texts = search.closed.iter().chain(&search.frontier).map(text);
    let (short, long): (Vec<_>, Vec<_>) = texts.partition(|(_, it)| it.len() <= look.digits);
    for (texts, length) in [(short, None), (long, Some(look.widest))] {
        let style = Type {
            size: look.size,
            weight: corner.weight,
            colour: "text",
            flush_right: x > 0.0,
            length,
            halo: Some(&look.halo),
        };
        if !texts.is_empty() {
            pen.write(&texts, &style);
        }
    }
}
