//! The part of a sketch that is on the board: the layers that were chosen, and a search as far as
//! the reader has stepped through it.

use serde::Serialize;

use crate::figure::{Layers, ShownLayer};
use crate::session::solo::Solo;
use crate::session::{Explanation, ShownMark};
use crate::solver::{Layer, Opening, SearchOrder, Sketch, Visit};

/// What a solver knows before its search is done.
const KNOWN_AT_FIRST: [Layer; 5] = [
    Layer::Target,
    Layer::Goal,
    Layer::Tour,
    Layer::Spare,
    Layer::Tiles,
];

/// A search as it stood after some of its visits.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Search {
    /// Those visits, in order.
    pub closed: Vec<Visit>,
    pub frontier: Vec<Visit>,
    /// The visits of the whole search.
    pub total: usize,
    pub order: SearchOrder,
    /// Whether the reader is stepping through it, and so looks at the last closed cell.
    pub stepped: bool,
}

/// Where the reader is in the search of the position after `moves` moves.
#[derive(Clone, Copy)]
pub(super) struct Stepped {
    moves: u32,
    visits: u32,
}

impl Search {
    fn after(visits: Option<u32>, sketch: &Sketch, cell_count: usize) -> Self {
        let total = sketch.visits.len();
        let count = visits.map(|it| it as usize).filter(|&it| it <= total);
        let closed = &sketch.visits[..count.unwrap_or(total)];
        // A cell that is opened again keeps its later costs.
        let mut open = vec![None; cell_count];
        for &Opening { after, cell, g, h } in &sketch.openings {
            if after as usize <= closed.len() {
                open[cell.index()] = Some(Visit { cell, g, h });
            }
        }
        for visit in closed {
            open[visit.cell.index()] = None;
        }
        Self {
            closed: closed.into(),
            frontier: open.into_iter().flatten().collect(),
            total,
            order: sketch.order,
            stepped: count.is_some(),
        }
    }
}

impl Solo {
    pub fn show_visits(&mut self, visits: u32) {
        let (moves, visits) = (self.shown.moves(), visits.max(1));
        self.thinking.stepped = Some(Stepped { moves, visits });
    }

    /// How many of a search's visits the reader has stepped through.
    pub fn visits_shown(&self) -> Option<u32> {
        self.thinking.stepped.map(|stepped| stepped.visits)
    }

    /// Once the game moves or plays on, searches show whole again.
    pub fn drop_stale_step(&mut self, is_playing: bool) {
        let moves = self.shown.moves();
        (self.thinking.stepped).take_if(|stepped| is_playing || stepped.moves != moves);
    }

    /// The part of `sketch` that shows.
    pub(super) fn lay_out(&self, sketch: &Sketch, layers: Layers, is_playing: bool) -> Explanation {
        let has_search = layers.shows(ShownLayer::Searched) && !sketch.visits.is_empty();
        let cell_count = self.shown.board().grid().cell_count();
        let search = (has_search && !is_playing)
            .then(|| Search::after(self.visits_shown(), sketch, cell_count));
        let visits = search.as_ref().map_or(&sketch.visits, |it| &it.closed);
        let is_done = visits.len() == sketch.visits.len();

        let known =
            (sketch.marks.iter()).filter(|it| is_done || KNOWN_AT_FIRST.contains(&it.layer));
        let marks = known.map(|mark| ShownMark::new(mark.layer, mark.cells.clone()));
        let visited = || visits.iter().map(|visit| visit.cell).collect();
        let searched = has_search.then(|| ShownMark::on(ShownLayer::Searched, visited()));
        let order = (layers.shows(ShownLayer::Order)).then(|| order_of(sketch));
        let chosen = marks.filter(|mark| layers.shows(mark.layer));
        Explanation {
            marks: chosen.chain(searched).chain(order.flatten()).collect(),
            search,
            ..Explanation::default()
        }
    }
}

/// A sketch's tour starts by the head. Numbers that start at a fixed cell hold still as the snake moves.
fn order_of(sketch: &Sketch) -> Option<ShownMark> {
    let tour = &(sketch.marks.iter().find(|it| it.layer == Layer::Tour))?.cells;
    let (last, first) = tour.split_at((0..tour.len()).min_by_key(|&place| tour[place])?);
    Some(ShownMark::on(ShownLayer::Order, [first, last].concat()))
}
