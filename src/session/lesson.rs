//! "Where did I go wrong?": the last position before a crash that had a way out.

use crate::game::{Cell, Direction, Game, Step};
use crate::replay::History;
use crate::solver::{ESCAPE_BUDGET, Layer, Sketch, find_escape};

/// Bounds the cost of rebuilding positions, which the search budget does not count.
const FARTHEST_BACK: usize = 2_000;

pub(super) struct Lesson {
    /// The number of moves made before the escape.
    pub start: u32,
    pub escape: Vec<Direction>,
    /// The head's cell at the start and after each move of the escape.
    route: Vec<Cell>,
}

impl Lesson {
    pub fn find(history: &History) -> Option<Self> {
        let mut budget = ESCAPE_BUDGET;
        for start in (0..history.game().moves()).rev().take(FARTHEST_BACK) {
            let game = history.game_at(start);
            if let Some(escape) = find_escape(game.board(), &mut budget)
                && let Some(lesson) = Self::tried(game, escape.moves)
            {
                return Some(lesson);
            }
            if budget == 0 {
                break;
            }
        }
        None
    }

    /// The search cannot see food that falls on the way, so its escape is played out first.
    fn tried(mut game: Game, escape: Vec<Direction>) -> Option<Self> {
        let start = game.moves();
        let mut route = vec![game.board().snake().head()];
        for &direction in &escape {
            (game.step(direction).ok()).filter(|&step| step != Step::Crashed)?;
            route.push(game.board().snake().head());
        }
        Some(Self {
            start,
            escape,
            route,
        })
    }

    /// What is left of the escape after `moves` moves of the game.
    pub fn sketch(&self, moves: u32) -> Sketch {
        let mut sketch = Sketch::default();
        let ahead = &self.route[(moves - self.start) as usize..];
        sketch.add(Layer::Route, ahead.iter().copied());
        sketch
    }
}
