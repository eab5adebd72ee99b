//! What the solvers' tests share: asking for one move, and playing whole games.

use std::collections::HashSet;

use super::toolkit::search::legal_moves;
use super::{Decision, Layer, Pilot, Progress, Sketch};
use crate::Language;
use crate::game::{
    Board, Cell, Direction, Foods, Game, Mode, Outcome, Settings, Step, Twists, splitmix64,
};

/// The food is two steps up a dead end.
pub const BAIT: &str = "
    * v < < < <
    . v . . . ^
    @ < . . . ^
    . . . . . .";

/// The head is cut off from its tail, but the wall opens before the pocket is used up.
pub const POCKET: &str = "
    . . v < < .
    . . v . ^ .
    . . v . . .
    . @ < . . *";

/// The same pocket, with a tail too long to wait for.
pub const SEALED: &str = "
    . . v < < v
    . . v > ^ v
    . . v ^ < <
    . @ < . . *";

pub fn classic(diagram: &str) -> Board {
    Board::from_diagram(Mode::Classic, diagram)
}

pub fn pilot(solver: &str, board: &Board) -> Pilot {
    Pilot::new(solver.parse().unwrap(), board)
}

/// One decision and its sketch.
pub struct Thought {
    pub decision: Decision,
    pub sketch: Sketch,
}

impl Thought {
    pub fn of(pilot: &mut Pilot, board: &Board) -> Self {
        let mut sketch = Sketch::default();
        let Progress::Move(decision) = pilot.poll_and_sketch(board, Some(&mut sketch)) else {
            panic!("no move on\n{board}");
        };
        Self { decision, sketch }
    }

    /// The move and its tactic.
    pub fn choice(&self) -> (Direction, u8) {
        (self.decision.direction, self.decision.tactic)
    }

    pub fn sentence(&self) -> String {
        self.decision.sentence(Language::English)
    }

    pub fn marks(&self, layer: Layer) -> Vec<Vec<u16>> {
        self.sketch.indices(layer)
    }
}

pub fn think(solver: &str, board: &Board) -> Thought {
    Thought::of(&mut pilot(solver, board), board)
}

/// The solver's first `moves` thoughts, with no new food.
pub fn think_on(solver: &str, mut board: Board, moves: usize) -> Vec<Thought> {
    let mut pilot = pilot(solver, &board);
    let next = |_| {
        let thought = Thought::of(&mut pilot, &board);
        board.advance(thought.decision.direction);
        thought
    };
    (0..moves).map(next).collect()
}

pub fn new_game(size: &str, mode: Mode, foods: usize, seed: u64) -> Game {
    Game::new(Settings {
        mode,
        foods: Foods::new(foods).unwrap(),
        ..Settings::new(size.parse().unwrap(), seed.into())
    })
}

pub fn twisted_game(size: &str, mode: Mode, foods: usize, seed: u64, twists: Twists) -> Game {
    let setup = new_game(size, mode, foods, seed).setup().clone();
    Game::new(setup.with_twists(twists).unwrap())
}

/// Plays until the game ends or the solver stalls. `watch` sees each decision before it is played.
pub fn play_on(solver: &str, mut game: Game, mut watch: impl FnMut(&Game, Decision)) -> Game {
    let mut pilot = pilot(solver, game.board());
    while game.outcome() == Outcome::Playing {
        let Some(decision) = pilot.decide(game.board()) else {
            break;
        };
        watch(&game, decision);
        game.step(decision.direction).unwrap();
    }
    game
}

/// A whole game, as it stood before each move.
pub fn history(solver: &str, game: Game) -> Vec<Game> {
    let mut history = Vec::new();
    play_on(solver, game, |game, _| history.push(game.clone()));
    history
}

/// A position that a person might leave: some good play, then some moves at random, short of a
/// crash.
pub fn wander(game: Game) -> Game {
    let seed = game.settings().seed.number();
    let mut games = history("lookahead", game);
    let mut game = games.swap_remove(splitmix64(seed, 0) as usize % games.len());
    for count in 1..splitmix64(seed, 1) % 20 {
        let moves: Vec<_> = legal_moves(game.board()).collect();
        if moves.is_empty() || game.board().snake().length() + 1 == game.board().goal() {
            break;
        }
        let lot = splitmix64(seed, count) as usize;
        game.step(moves[lot % moves.len()]).unwrap();
    }
    game
}

/// Plays to the next meal, then tries the next food on each empty cell in turn, and so on from
/// every body not yet `seen`.
pub fn win_against_all_food(mut pilot: Pilot, mut board: Board, seen: &mut HashSet<Vec<Cell>>) {
    while !board.foods().is_empty() && !board.is_won() {
        let decision = pilot.decide(&board).expect("it does not stall");
        assert_ne!(
            board.advance(decision.direction),
            Step::Crashed,
            "\n{board}"
        );
    }
    if !seen.insert(board.snake().body().collect()) || board.is_won() {
        return;
    }
    let cells = (0..board.grid().cell_count()).map(Cell::at);
    for food in cells.filter(|&cell| board.is_empty(cell)) {
        let mut board = board.clone();
        board.place_food(food);
        win_against_all_food(pilot.clone(), board, seen);
    }
}
