//! What a solver looked at for one move, as data that the page draws.

use serde::Serialize;

use crate::game::{Cell, Grid};

/// A kind of mark. Routes start at the cell that they leave from; each cell touches the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Layer {
    /// The chosen food.
    Target,
    /// The planned route, from the head.
    Route,
    /// The cell that a search or a route aims at, when that is no food.
    Goal,
    /// A route that was tried and turned down.
    Rejected,
    /// The snake, head first, as it would lie trapped at the end of a rejected route.
    Trapped,
    /// Cells judged unsafe to enter.
    Unsafe,
    /// The way to the tail, from the end of the route.
    TailRoute,
    /// How a copy went on after the meal, from where that left its head.
    Onward,
    /// A closed tour, each cell once.
    Tour,
    /// The cell that a tour leaves out, on a board with an odd number.
    Spare,
    /// Tiles, each as its top left and bottom right cell.
    Tiles,
    /// The best route that lost to the chosen one.
    Rival,
    /// All that a search could reach, when it found no food.
    Reach,
    /// Cells that a guest points out.
    Marked,
    /// In versus, the cells that one seat reaches first.
    Territory,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub layer: Layer,
    pub cells: Vec<Cell>,
}

/// A cell that a search expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Visit {
    pub cell: Cell,
    /// The steps from the head.
    pub g: u32,
    /// The estimate of the steps left, which is 0 in any search but A*.
    pub h: u32,
}

/// A cell as it joins a search's frontier. A* adds it again if it finds a shorter way there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Opening {
    /// How many visits had been made by then.
    pub after: u32,
    pub cell: Cell,
    pub g: u32,
    pub h: u32,
}

/// How a search picks the next cell from its frontier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum SearchOrder {
    /// The least g + h.
    #[default]
    Astar,
    /// The oldest.
    BreadthFirst,
    /// The newest.
    DepthFirst,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Sketch {
    /// A layer may have several.
    pub marks: Vec<Mark>,
    /// The search that chose the move, in order, if one did. It ends on the target or the goal,
    /// unless it found neither.
    pub visits: Vec<Visit>,
    /// What those visits added to the frontier, in order. A cell leaves it when it is visited.
    pub openings: Vec<Opening>,
    pub order: SearchOrder,
}

impl Sketch {
    pub fn clear(&mut self) {
        self.marks.clear();
        self.visits.clear();
        self.openings.clear();
    }

    /// Adds a mark, unless it would have no cells.
    pub fn add(&mut self, layer: Layer, cells: impl IntoIterator<Item = Cell>) {
        let cells: Vec<Cell> = cells.into_iter().collect();
        if !cells.is_empty() {
            self.marks.push(Mark { layer, cells });
        }
    }

    /// Adds what a guest gave. A line can only be drawn through cells that touch.
    pub fn add_guests(&mut self, grid: Grid, route: &[Cell], marks: &[Cell]) {
        let mut marks = marks.to_vec();
        for run in route.chunk_by(|&a, &b| grid.distance(a, b) == 1) {
            match run {
                [alone] => marks.push(*alone),
                _ => self.add(Layer::Route, run.iter().copied()),
            }
        }
        self.add(Layer::Marked, marks);
    }

    /// The cells of each mark on `layer`, by number.
    #[cfg(test)]
    pub(super) fn indices(&self, layer: Layer) -> Vec<Vec<u16>> {
        let marks = self.marks.iter().filter(|mark| mark.layer == layer);
        marks
            .map(|mark| mark.cells.iter().map(|cell| cell.0).collect())
            .collect()
    }
}
