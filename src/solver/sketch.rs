//! What a solver looked at for one move, as a flat list that the page draws.

use crate::game::Cell;

/// A kind of mark. Routes start at the cell that they leave from; each cell touches the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// The chosen food.
    Target,
    /// The planned route, from the head.
    Route,
    /// The cells that a search expanded, in order, as `cell, g, h`.
    Searched,
    /// A route that was tried and turned down.
    Rejected,
    /// The snake, head first, as it would lie trapped at the end of a rejected route.
    Ghost,
    /// Cells judged unsafe to enter.
    Unsafe,
    /// The way to the tail, from the head or from the end of the route.
    TailRoute,
    /// A closed tour, each cell once.
    Tour,
    /// Tiles, each as its top left and bottom right cell.
    Tiles,
    /// The best route that lost to the chosen one.
    Rival,
}

/// Marks laid end to end, each as `layer, count, count words`. A layer may have several marks.
#[derive(Clone, Debug, Default)]
pub(crate) struct Sketch {
    words: Vec<u16>,
}

impl Sketch {
    pub fn clear(&mut self) {
        self.words.clear();
    }

    pub fn words(&self) -> &[u16] {
        &self.words
    }

    pub fn add(&mut self, layer: Layer, cells: impl IntoIterator<Item = Cell>) {
        let mark = self.begin(layer);
        for cell in cells {
            self.push(mark, cell.0);
        }
    }

    /// Adds a search: each expanded cell with its cost so far and its estimate of the rest.
    pub fn add_search(&mut self, visits: impl IntoIterator<Item = (Cell, u16, u16)>) {
        let mark = self.begin(Layer::Searched);
        for (cell, g, h) in visits {
            self.push(mark, cell.0);
            self.push(mark, g);
            self.push(mark, h);
        }
    }

    /// Starts an empty mark, and tells where its count is. This and `push` are not generic, so that
    /// the wasm holds one copy and not one for each caller.
    fn begin(&mut self, layer: Layer) -> usize {
        self.words.push(layer as u16);
        self.words.push(0);
        self.words.len() - 1
    }

    fn push(&mut self, mark: usize, word: u16) {
        if self.words[mark] < u16::MAX {
            self.words[mark] += 1;
            self.words.push(word);
        }
    }

    /// The words of each mark on `layer`.
    #[cfg(test)]
    pub fn marks(&self, layer: Layer) -> Vec<&[u16]> {
        let mut marks = Vec::new();
        let mut rest = self.words();
        while let [kind, count, after @ ..] = rest {
            let (mark, after) = after.split_at(usize::from(*count));
            marks.extend((*kind == layer as u16).then_some(mark));
            rest = after;
        }
        marks
    }
}
