//! `loops`: ride the tiles' rings, and splice on an empty tile whenever it lies toward the food.
//!
//! The tiles under the body form a tree, and so one closed tour. A tile drops out of the tree when
//! the tail leaves it. The solver looks no further than the next tile, so a move takes constant
//! time.

use std::collections::VecDeque;

use super::shortcut::on_tour;
use crate::game::{Board, Cell, Direction};
use crate::phrases::loops::{
    EAT, FOLLOW_TOUR, RETURN, SPLICE, SPLICE_TILE_TOWARD, STAY, SUMMARY, SWEEP, SWEEP_WHOLE_BOARD,
};
use crate::solver::toolkit::route::toward;
use crate::solver::tour::recovery::{self, Heirs};
use crate::solver::tour::{Tiles, Tour};
use crate::solver::{Algorithm, Decision, Kind, Layer, Sketch};
use crate::text::Phrase;

pub(super) const KIND: Kind = Kind {
    name: "loops",
    summary: SUMMARY,
    options: &[],
    start: |board, strategy| {
        let on_tiles = |board: &Board, _| Box::new(Loops::new(board)) as _;
        recovery::start(board, strategy, Heirs { on_tiles, on_tour })
    },
};

const TACTICS: &[Phrase] = &[SPLICE_TILE_TOWARD, FOLLOW_TOUR, SWEEP_WHOLE_BOARD];

#[derive(Clone)]
pub(super) struct Loops {
    tiles: Tiles,
    /// The food that it is after. It keeps a target until that is eaten.
    target: Cell,
    /// Where there are walls, the steps round them from each cell to the corner of the target's
    /// tile.
    distances: Option<Vec<u16>>,
    /// Moves since it chose the target.
    waited: u32,
    /// The tour that it follows once splicing has taken too long.
    sweep: Option<Tour>,
}

impl Loops {
    /// Starts on any position that the tiles hold.
    pub fn new(board: &Board) -> Self {
        Self {
            tiles: Tiles::under(board).expect("the tiles hold the snake"),
            target: board.snake().head(),
            distances: None,
            waited: 0,
            sweep: None,
        }
    }

    /// The cell to enter, with its tactic and its reason.
    fn choose(&mut self, board: &Board) -> (Cell, u8, &'static Phrase) {
        self.waited += 1;
        if self.waited as usize > board.open_cells() {
            let tour = (self.sweep).get_or_insert_with(|| Tour::new(&self.tiles, board));
            return (tour.step(board), 2, &SWEEP);
        }
        let [stay, leave] = self.tiles.ways(board.snake().head());
        let at_twins = self.tiles.twins() == Some([stay, leave]);
        let twin_has_food = || board.foods().contains(&leave) && self.tiles.allow(board, leave);
        if !self.tiles.allow(board, stay) {
            (leave, 1, if at_twins { &STAY } else { &RETURN })
        } else if at_twins && twin_has_food() {
            (leave, 1, &EAT)
        } else if stay != self.target && self.should_splice(board, leave) {
            (leave, 0, &SPLICE)
        } else {
            (stay, 1, if stay == self.target { &EAT } else { &STAY })
        }
    }

    /// Whether `beyond` is in an empty tile toward the target. With no walls, it goes sideways
    /// first, and then up or down.
    fn should_splice(&self, board: &Board, beyond: Cell) -> bool {
        let (grid, head) = (board.grid(), board.snake().head());
        if !self.tiles.is_empty(board, beyond) {
            return false;
        }
        let [top_left, bottom_right] = self.tiles.corners(head);
        if let Some(distances) = &self.distances {
            return distances[self.tiles.corners(beyond)[0].index()] < distances[top_left.index()];
        }
        let (right, down) = grid.offset(top_left, self.tiles.corners(self.target)[0]);
        let sideways_is_open = || {
            let beside = match right {
                0 => None,
                1.. => grid.neighbour(bottom_right, Direction::Right),
                _ => grid.neighbour(top_left, Direction::Left),
            };
            beside.is_some_and(|cell| self.tiles.is_empty(board, cell))
        };
        match toward(board, beyond) {
            Direction::Right => right > 0,
            Direction::Left => right < 0,
            Direction::Down => down > 0 && !sideways_is_open(),
            Direction::Up => down < 0 && !sideways_is_open(),
        }
    }

    /// The cells from the head to the target, found by playing on.
    fn route(&self, board: &Board) -> Vec<Cell> {
        let (mut solver, mut ahead) = (self.clone(), board.clone());
        let mut route = vec![board.snake().head()];
        while ahead.foods().contains(&self.target) && !ahead.is_won() {
            let (cell, ..) = solver.choose(&ahead);
            ahead.advance(toward(&ahead, cell));
            route.push(cell);
        }
        route
    }
}

/// The steps from each cell to `end`, past the walls but over the body.
fn distances_to(board: &Board, end: Cell) -> Vec<u16> {
    let mut distances = vec![u16::MAX; board.grid().cell_count()];
    let mut queue = VecDeque::from([(end, 0)]);
    while let Some((cell, steps)) = queue.pop_front() {
        if steps < distances[cell.index()] {
            distances[cell.index()] = steps;
            let neighbours = Direction::ALL
                .into_iter()
                .filter_map(|way| board.neighbour(cell, way));
            queue.extend(neighbours.map(|next| (next, steps + 1)));
        }
    }
    distances
}

impl Algorithm for Loops {
    fn tactics(&self) -> &'static [Phrase] {
        TACTICS
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        let distance = |food| board.grid().distance(board.snake().head(), food);
        if !board.foods().contains(&self.target) {
            let nearest = board.foods().iter().min_by_key(|&&food| distance(food));
            self.target = *nearest.expect("a board that is not won has food");
            (self.waited, self.sweep) = (0, None);
            let [corner, _] = self.tiles.corners(self.target);
            self.distances = board.has_walls().then(|| distances_to(board, corner));
        }
        let route = sketch.is_some().then(|| self.route(board));
        let (cell, tactic, phrase) = self.choose(board);
        if let Some((sketch, route)) = sketch.zip(route) {
            let tour =
                (self.sweep.clone()).unwrap_or_else(|| Tour::along(&self.tiles, board, &route));
            self.tiles.draw(board, &tour, &route, sketch);
            sketch.add(Layer::Target, [self.target]);
        }
        Decision::new(toward(board, cell), tactic, phrase, &[]).with_guarantee()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::solver::tour::tests::{game, win};
    use crate::text::Language;

    #[test]
    fn it_wins_on_large_and_thin_boards() {
        for (width, height, mode, foods) in [
            (48, 48, Mode::Classic, 3),
            (47, 49, Mode::Wrap, 1),
            (128, 5, Mode::Classic, 1),
            (4, 127, Mode::Wrap, 2),
            (127, 127, Mode::Classic, 16),
        ] {
            let game = game(width, height, mode, foods, 1);
            win(&mut Loops::new(game.board()), game);
        }
    }

    #[test]
    fn it_splices_sideways_first_and_says_so() {
        let board = Board::from_diagram(
            Mode::Classic,
            "> > > @ . .
             . . . . . .
             . . . . . .
             . . . . . *",
        );
        let mut sketch = Sketch::default();
        let decision = Loops::new(&board).decide(&board, Some(&mut sketch));
        assert_eq!(decision.direction, Direction::Right);
        assert!(decision.sentence(Language::English).contains("splicing"));
        assert_eq!(sketch.indices(Layer::Route), [[3, 4, 5, 11, 17, 23]]);
        assert_eq!(sketch.indices(Layer::Target), [[23]]);
        assert_eq!(sketch.indices(Layer::Tiles), [[4, 11, 16, 23, 2, 9, 0, 7]]);
        assert_eq!(sketch.indices(Layer::Tour)[0].len(), 16);
    }
}
