use super::free_play::{FreePlay, LAST_SAFE_LAP, PATIENT_LAPS};
use super::*;
use crate::game::{Cell, Direction, Mode, Outcome, Step};
use crate::phrases::recovery::{APPROACHING, RETURNING};
use crate::phrases::sprint::SPRINTING;
use crate::solver::Layer;
use crate::solver::testing::*;

const RETURN: u8 = 1;
const SEEK: u8 = 3;
const STEER: u8 = 4;
const FEED: u8 = 5;
const STAND: u8 = 6;

/// A hand-over in mid-game: the position after one move from the diagram.
fn handed_over(diagram: &str, last_move: Direction) -> Board {
    let mut board = classic(diagram);
    assert_eq!(board.advance(last_move), Step::Moved);
    board
}

/// A staircase, which follows the lanes of neither spin.
fn astray() -> Board {
    let diagram = "
        > v . . . .
        ^ > v . . .
        . . @ . . .
        . . . . . *";
    handed_over(diagram, Direction::Right)
}

fn food_in_every_lane() -> Board {
    let diagram = "
        > v . . . .
        ^ > v * . .
        . . @ . * .
        . . . * . .";
    handed_over(diagram, Direction::Right)
}

#[test]
fn a_clear_run_guarantees_the_win_and_ends_on_the_tiles() {
    let board = astray();
    let thoughts = think_on("cycle", board, 5);
    let run = thoughts[0].marks(Layer::Route)[0].len() - 1;
    assert!(thoughts[0].sentence().contains(&format!("in {run} step")));
    for (moves, thought) in thoughts.iter().enumerate() {
        assert!(thought.decision.guaranteed);
        assert_eq!(thought.marks(Layer::Tour).is_empty(), moves < run);
    }
}

#[test]
fn with_food_in_every_lane_it_steers_and_promises_nothing() {
    let board = food_in_every_lane();
    let thought = think("loops", &board);
    assert_eq!(thought.decision.tactic, STEER);
    assert!(!thought.decision.guaranteed);
    assert_eq!(thought.marks(Layer::TailRoute).len(), 1);
}

#[test]
fn out_of_patience_it_heads_for_a_tour_and_out_of_time_it_eats() {
    let board = food_in_every_lane();
    let after = |laps| {
        let mut free = FreePlay::new(&board, |_, _| unreachable!("it lies on no tour"));
        free.moves = laps * board.open_cells();
        let decision = free.decide(&board, None);
        (decision.tactic, decision.guaranteed)
    };
    assert_eq!(after(PATIENT_LAPS), (SEEK, false));
    assert_eq!(after(LAST_SAFE_LAP), (FEED, false));
}

#[test]
fn in_a_sealed_pocket_it_makes_a_last_stand() {
    let thought = think("loops", &handed_over(SEALED, Direction::Left));
    assert_eq!(thought.decision.tactic, STAND);
    assert!(!thought.decision.guaranteed);
}

#[test]
fn the_tile_solvers_win_from_where_lookahead_leaves_off() {
    let sizes = ["10x10", "9x8", "9x9", "12x7"];
    for seed in 0..32 {
        let mode = [Mode::Classic, Mode::Wrap][seed / 4 % 2];
        let game = new_game(sizes[seed % 4], mode, 1 + seed % 3, seed as u64);
        let mut games = history("lookahead", game).into_iter();
        let game = games.find(|game| game.score() == 1 + seed).unwrap();
        for solver in ["cycle", "shortcut", "loops", "planner"] {
            let end = play_on(solver, game.clone(), |_, _| {});
            assert_eq!(end.outcome(), Outcome::Won, "{solver}\n{}", game.board());
        }
    }
}

#[test]
fn too_hungry_to_be_sure_of_a_meal_in_time_it_promises_nothing() {
    let board = astray();
    let mut free = FreePlay::new(&board, |_, _| unreachable!("it has no use for a tour"));
    assert_eq!(free.clone().decide(&board, None).tactic, RETURN);
    free.moves = LAST_SAFE_LAP * board.open_cells();
    assert!(!free.decide(&board, None).guaranteed);
}

/// The proof is checked without the search. The route drawn must be legal, and bring no new food
/// before its end. It ends on the tiles, on a tour or in the win, as its sentence says.
#[test]
fn the_guarantee_is_given_exactly_on_the_moves_that_have_a_proof() {
    let (mut doubts, mut runs, mut arrivals) = (0, 0, 0);
    for seed in 0..200 {
        let mode = [Mode::Classic, Mode::Wrap][seed % 2];
        let size = ["8x8", "7x7", "9x6"][seed % 3];
        let game = wander(new_game(size, mode, 1 + seed % 5, seed as u64));
        let mut drawing = pilot("cycle", game.board());
        let mut has_arrived = false;
        play_on("cycle", game, |game, decision| {
            let mut board = game.board().clone();
            let thought = Thought::of(&mut drawing, &board);
            let has_route = thought.sentence().contains("win is certain");
            let tour = thought.marks(Layer::Tour).pop();
            assert_eq!(decision.guaranteed, has_route || tour.is_some());
            assert!(decision.guaranteed || Tiles::under(&board).is_none());
            if let Some(tour) = &tour {
                assert!(tour.len() + 1 >= board.open_cells());
                arrivals += usize::from(has_arrived);
            }
            assert!(decision.guaranteed || !has_arrived);
            let phrase = *decision.phrase;
            if has_route {
                let is_all_food =
                    board.snake().length() + board.foods().len() == board.open_cells();
                let mut step = Step::Moved;
                for &cell in &thought.marks(Layer::Route)[0][1..] {
                    assert!(step == Step::Moved || is_all_food);
                    let direction = board.grid().direction(board.snake().head(), Cell(cell));
                    step = board.advance(direction.unwrap());
                    assert_ne!(step, Step::Crashed);
                }
                assert_eq!(phrase == SPRINTING, board.is_won());
                assert!(phrase != RETURNING || Tiles::under(&board).is_some());
            }
            has_arrived = phrase == APPROACHING;
            doubts += usize::from(!decision.guaranteed);
            runs += usize::from(phrase == RETURNING);
        });
    }
    assert!(
        doubts > 500 && runs > 500 && arrivals > 10,
        "{doubts} doubts, {runs} runs, {arrivals} arrivals"
    );
}

#[test]
fn no_food_sequence_breaks_a_guarantee_given_after_a_hand_over() {
    let mut checked = 0;
    for seed in 0..120 {
        let mode = [Mode::Classic, Mode::Wrap][seed % 2];
        let size = ["4x4", "5x4", "5x5"][seed % 3];
        let mut game = wander(new_game(size, mode, 1, seed as u64));
        let mut pilot = pilot(["cycle", "shortcut"][seed / 6 % 2], game.board());
        let was_astray = Tiles::under(game.board()).is_none();
        while was_astray && game.outcome() == Outcome::Playing {
            let before = pilot.clone();
            let Some(decision) = pilot.decide(game.board()) else {
                break;
            };
            if decision.guaranteed {
                win_against_all_food(before, game.board().clone(), &mut Default::default());
                checked += 1;
                break;
            }
            game.step(decision.direction).unwrap();
        }
    }
    assert!(checked > 40, "{checked}");
}
