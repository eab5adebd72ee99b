//! One fixed Hamiltonian cycle: a closed tour through every cell, followed whatever the food does.
//!
//! The body trails along the tour, so the cell ahead is always empty or the leaving tail, and each
//! lap passes every food. Once on it the snake cannot lose, and it could hardly be slower.

use crate::game::{Board, Cell};
pub(super) use crate::phrases::cycle::FOLLOW;
use crate::phrases::cycle::{FOLLOWING, SUMMARY};
use crate::solver::toolkit::route::toward;
use crate::solver::tour::recovery::{self, Heirs};
use crate::solver::tour::{Tiles, Tour};
use crate::solver::{Algorithm, Decision, Kind, Layer, Sketch};
use crate::text::Phrase;

pub(super) const KIND: Kind = Kind {
    name: "cycle",
    summary: SUMMARY,
    options: &[],
    start: |board, strategy| {
        let heirs = Heirs {
            on_tiles: |board, _| Box::new(Cycle::new(board)),
            on_tour: |board, tour| Box::new(Cycle::along(board, tour)),
        };
        recovery::start(board, strategy, heirs)
    },
};

/// A tour of the whole board, with its cells numbered.
#[derive(Clone)]
pub(super) struct Cycle {
    /// The tiles that it is spliced from, if it is.
    tiles: Option<Tiles>,
    tour: Tour,
    /// Each cell's number. The twins of an odd board share one.
    places: Vec<u16>,
    lap: u32,
}

impl Cycle {
    /// Starts on any position that the tiles hold.
    pub fn new(board: &Board) -> Self {
        let tiles = Tiles::under(board).expect("the tiles hold the snake");
        let cycle = Self::along(board, Tour::new(&tiles, board));
        Self {
            tiles: Some(tiles),
            ..cycle
        }
    }

    /// Starts on a tour through every open cell.
    pub fn along(board: &Board, tour: Tour) -> Self {
        let mut places = vec![0; board.grid().cell_count()];
        let mut lap = 0;
        for cell in tour.cells(board.snake().head()) {
            places[cell.index()] = lap;
            lap += 1;
        }
        if let Some([first, second]) = tour.twins() {
            places[second.index()] = places[first.index()];
        }
        Self {
            tiles: None,
            tour,
            places,
            lap: lap.into(),
        }
    }

    pub fn lap(&self) -> u32 {
        self.lap
    }

    /// The steps along the cycle from one cell to another: a whole lap if they share a place.
    pub fn steps(&self, from: Cell, to: Cell) -> u32 {
        let [from, to] = [from, to].map(|cell| u32::from(self.places[cell.index()]));
        if to > from {
            to - from
        } else {
            to + self.lap - from
        }
    }

    pub fn is_twin(&self, cell: Cell) -> bool {
        (self.tour.twins()).is_some_and(|twins| twins.contains(&cell))
    }

    /// The cell ahead of the head.
    pub fn next(&self, board: &Board) -> Cell {
        self.tour.step(board)
    }

    /// The steps to the first food along the cycle, and that food.
    pub fn first_food(&self, board: &Board) -> (u32, Cell) {
        let along = |&food: &Cell| (self.steps(board.snake().head(), food), food);
        let first = board.foods().iter().map(along).min();
        first.expect("a board that is not won has food")
    }

    /// The move to `cell`, which is certain to win.
    pub fn enter(
        &self,
        board: &Board,
        cell: Cell,
        tactic: u8,
        reason: &'static Phrase,
        numbers: &[u32],
    ) -> Decision {
        Decision::new(toward(board, cell), tactic, reason, numbers).with_guarantee()
    }

    /// Draws the cycle, its tiles, and the route to the first food that `choose` takes.
    pub fn draw(&self, board: &Board, choose: impl Fn(&Board) -> Cell, sketch: &mut Sketch) {
        let (_, food) = self.first_food(board);
        let (mut ahead, mut route) = (board.clone(), vec![board.snake().head()]);
        let end = loop {
            let cell = choose(&ahead);
            ahead.advance(toward(&ahead, cell));
            route.push(cell);
            if self.places[cell.index()] == self.places[food.index()] {
                break cell;
            }
        };
        // It may eat in the other twin, or have to pass the food by through it.
        let food = if board.foods().contains(&end) {
            end
        } else {
            food
        };
        match &self.tiles {
            Some(tiles) => tiles.draw(board, &self.tour, &route, sketch),
            None => self.tour.draw(board, &route, sketch),
        }
        sketch.add(Layer::Target, [food]);
    }
}

impl Algorithm for Cycle {
    fn tactics(&self) -> &'static [Phrase] {
        &[FOLLOW]
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        if let Some(sketch) = sketch {
            self.draw(board, |ahead| self.next(ahead), sketch);
        }
        let (steps, _) = self.first_food(board);
        self.enter(board, self.next(board), 0, &FOLLOWING, &[steps])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Direction::Right;
    use crate::game::{Game, Mode};
    use crate::solver::testing::{classic, history, new_game, think};

    #[test]
    fn it_passes_food_that_is_one_step_off_its_cycle() {
        let board = classic(
            "> > @ . . .
             . . * . . .
             . . . . . .
             . . . . . .",
        );
        let thought = think("cycle", &board);
        assert_eq!(thought.choice(), (Right, 0));
        assert!(thought.sentence().starts_with("Food is 7 steps along"));
        assert_eq!(thought.marks(Layer::Route), [[2, 3, 4, 5, 11, 10, 9, 8]]);
        assert_eq!(thought.marks(Layer::Tour)[0].len(), 24);
        assert_eq!(thought.marks(Layer::Tiles)[0].len(), 2 * 6);
    }

    #[test]
    fn the_spare_cell_is_the_one_that_the_drawn_tour_leaves_out() {
        let games = history("cycle", new_game("5x5", Mode::Classic, 1, 1));
        let spare_of = |game: &Game| {
            let thought = think("cycle", game.board());
            let (tour, spare) = (thought.marks(Layer::Tour), thought.marks(Layer::Spare));
            assert!(tour[0].len() == 24 && !tour[0].contains(&spare[0][0]));
            spare[0][0]
        };
        let spares: Vec<_> = games[..games.len() - 1].iter().map(spare_of).collect();
        // The article shows the start, where it is 3,3.
        assert_eq!(spares[0], 3 * 5 + 3);
        assert!(spares.contains(&(4 * 5 + 4)));
    }
}
