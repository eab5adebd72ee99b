//! The part of a sketch that is on the board: the layers that were chosen, and a search as far as
//! the reader has stepped through it.

use serde::Serialize;

use super::Explanation;
use crate::figure::{Layers, ShownLayer};
use crate::game::Cell;
use crate::session::Session;
use crate::solver::{Layer, Opening, SearchOrder, Sketch, Visit};

/// What a solver knows before its search is done.
const KNOWN_AT_FIRST: [Layer; 5] = [
    Layer::Target,
    Layer::Goal,
    Layer::Tour,
    Layer::Spare,
    Layer::Tiles,
];

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownMark {
    pub layer: ShownLayer,
    pub cells: Vec<Cell>,
}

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

impl Session {
    pub(in crate::session) fn show_visits(&mut self, visits: u32) {
        let (moves, visits) = (self.shown.moves(), visits.max(1));
        self.thinking.stepped = Some(Stepped { moves, visits });
    }

    /// How many of a search's visits the reader has stepped through.
    pub(in crate::session) fn visits_shown(&self) -> Option<u32> {
        self.thinking.stepped.map(|stepped| stepped.visits)
    }

    /// Once the game moves or plays on, searches show whole again.
    pub(super) fn drop_stale_step(&mut self) {
        let (moves, playing) = (self.shown.moves(), self.is_playing());
        (self.thinking.stepped).take_if(|stepped| playing || stepped.moves != moves);
    }

    /// Gives `explanation` the part of `sketch` that shows.
    pub(super) fn lay_out(&self, sketch: &Sketch, explanation: &mut Explanation) {
        // With the thinking view closed, a sketch is an escape from a crash, which shows whole.
        let layers = match self.preferences.explaining {
            true => self.preferences.layers,
            false => Layers::default(),
        };
        let has_search = layers.shows(ShownLayer::Searched) && !sketch.visits.is_empty();
        let cell_count = self.board().grid().cell_count();
        let search = (has_search && !self.is_playing())
            .then(|| Search::after(self.visits_shown(), sketch, cell_count));
        let visits = search.as_ref().map_or(&sketch.visits, |it| &it.closed);
        let is_done = visits.len() == sketch.visits.len();

        let known =
            (sketch.marks.iter()).filter(|it| is_done || KNOWN_AT_FIRST.contains(&it.layer));
        let marks = known.map(|mark| ShownMark {
            layer: ShownLayer::Sketched(mark.layer),
            cells: mark.cells.clone(),
        });
        let searched = has_search.then(|| ShownMark {
            layer: ShownLayer::Searched,
            cells: visits.iter().map(|visit| visit.cell).collect(),
        });
        let chosen = marks.filter(|mark| layers.shows(mark.layer));
        explanation.marks = chosen.chain(searched).collect();
        explanation.search = search;
    }
}
