//! What the solvers' tests share: asking for one move, and playing whole games. And what every
//! solver owes the thinking view.

use super::search::legal_moves;
use super::{Decision, Layer, Pilot, Sketch, Strategy};
use crate::Language;
use crate::game::{Board, Cell, Direction, Foods, Game, Mode, Outcome, Settings, splitmix64};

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
    sketch: Sketch,
}

impl Thought {
    pub fn of(pilot: &mut Pilot, board: &Board) -> Self {
        let mut sketch = Sketch::default();
        let decision = pilot.decide_and_sketch(board, Some(&mut sketch)).unwrap();
        Self { decision, sketch }
    }

    /// The move and its rung.
    pub fn choice(&self) -> (Direction, u8) {
        (self.decision.direction, self.decision.rung)
    }

    pub fn sentence(&self) -> String {
        self.decision.sentence(Language::English)
    }

    pub fn marks(&self, layer: Layer) -> Vec<&[u16]> {
        self.sketch.marks(layer)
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

/// A position that a person might leave: some good play, then some moves at random, short of a crash.
pub fn wander(game: Game) -> Game {
    let seed = game.settings().seed.number();
    let mut games = history("lookahead", game);
    let mut game = games.swap_remove(splitmix64(seed, 0) as usize % games.len());
    for turn in 1..splitmix64(seed, 1) % 20 {
        let moves: Vec<_> = legal_moves(game.board()).collect();
        if moves.is_empty() || game.board().snake().length() + 1 == game.board().grid().cells() {
            break;
        }
        let lot = splitmix64(seed, turn) as usize;
        game.step(moves[lot % moves.len()]).unwrap();
    }
    game
}

#[test]
fn a_sketch_changes_no_move_and_every_reason_is_a_sentence_on_a_rung() {
    for (solver, seed) in Strategy::all().flat_map(|solver| (0..24).map(move |seed| (solver, seed)))
    {
        let (size, mode) = (
            ["6x6", "7x5", "5x8"][seed % 3],
            [Mode::Classic, Mode::Wrap][seed % 2],
        );
        let start = new_game(size, mode, [1, 4, 16, 1][seed % 4], seed as u64);
        let start = if seed < 8 { start } else { wander(start) };
        let mut drawing = Pilot::new(solver, start.board());
        play_on(solver.name(), start, |game, decision| {
            let (board, grid) = (game.board(), game.board().grid());
            let thought = Thought::of(&mut drawing, board);
            assert_eq!(thought.decision, decision, "{solver}\n{board}");
            let rungs = drawing.ladder(Language::English).count();
            assert!(usize::from(decision.rung) < rungs && rungs <= 8);
            assert!(thought.sentence().ends_with('.'));
            assert!(decision.sentence(Language::Chinese).ends_with('。'));
            for layer in [
                Layer::Route,
                Layer::Rejected,
                Layer::Ghost,
                Layer::TailRoute,
                Layer::Tour,
            ] {
                let mut steps = thought
                    .marks(layer)
                    .into_iter()
                    .flat_map(|mark| mark.windows(2));
                let touch = |step: &[u16]| grid.distance(Cell(step[0]), Cell(step[1])) == 1;
                assert!(steps.all(touch), "{solver} {layer:?}\n{board}");
            }
            for route in thought.marks(Layer::Route) {
                let next = grid
                    .neighbour(board.snake().head(), decision.direction)
                    .unwrap();
                assert_eq!(
                    route[..2],
                    [board.snake().head().0, next.0],
                    "{solver}\n{board}"
                );
            }
        });
    }
}
