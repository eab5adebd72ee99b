use std::collections::VecDeque;

use super::*;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::{Mode, Outcome};
use crate::solver::testing::{classic, new_game};
use crate::solver::{Layer, Plan};

const OPEN: &str = "
    > > @ . * .
    . . . . . .
    . . . . . .
    . . . . . *";

/// Gives its answers in turn, and fails the test if it is asked for more.
struct Script(VecDeque<Answer>);

impl Solver for Script {
    fn answer(&mut self, _: &Board) -> Answer {
        self.0.pop_front().expect("it is not asked again")
    }
}

fn scripted<const N: usize>(answers: [Answer; N]) -> (Pilot<Script>, Board) {
    let board = classic(OPEN);
    (Pilot::with(Script(answers.into()), &board), board)
}

fn play(pilot: &mut Pilot<impl Solver>, board: &mut Board) -> (Direction, Sketch) {
    let mut sketch = Sketch::default();
    let Progress::Move(decision) = pilot.poll_and_sketch(board, Some(&mut sketch)) else {
        panic!("no move on\n{board}");
    };
    board.advance(decision.direction);
    (decision.direction, sketch)
}

#[test]
fn a_plan_lasts_until_it_runs_out_or_brings_a_meal() {
    let (mut pilot, mut board) = scripted([
        Plan::new([Right, Right, Right]).with_reason("east").into(),
        Plan::new([Down, Down]).into(),
        Left.into(),
    ]);
    for (direction, reason) in [
        (Right, Some("east")),
        (Right, Some("east")),
        (Down, None),
        (Down, None),
        (Left, None),
    ] {
        assert_eq!(play(&mut pilot, &mut board).0, direction);
        assert_eq!(pilot.reason(), reason);
    }
}

#[test]
fn a_guest_is_asked_until_it_answers_and_then_no_more() {
    let (mut pilot, board) = scripted([Answer::Pending, Answer::Pending, Down.into()]);
    assert_eq!(pilot.poll(&board), Progress::Pending);
    assert_eq!(pilot.poll(&board), Progress::Pending);
    let progress = pilot.poll(&board);
    assert!(matches!(progress, Progress::Move(made) if made.direction == Down && !made.guaranteed));
    assert_eq!(pilot.poll(&board), progress);
    assert!(pilot.tactics().is_empty());
}

#[test]
fn a_fault_comes_on_its_own_move_and_is_final() {
    for (answer, moves, cause) in [
        (Fault::new("it broke").into(), 0, "it broke"),
        (Plan::default().into(), 0, "no move"),
        (Left.into(), 0, "L would reverse"),
        (Plan::new([Down, Up]).into(), 1, "U would reverse"),
    ] {
        let (mut pilot, mut board) = scripted([answer]);
        for _ in 0..moves {
            play(&mut pilot, &mut board);
        }
        let Progress::Fault(fault) = pilot.poll(&board) else {
            panic!("no fault: {cause}");
        };
        assert!(fault.to_string().contains(cause), "{fault}");
        assert_eq!(pilot.poll(&board), Progress::Fault(fault));
    }
}

#[test]
fn a_guest_that_circles_stalls_and_waiting_does_not_count() {
    let lap = [Down, Left, Up, Right];
    let endless = Plan::new(lap.into_iter().cycle().take(1000));
    let (mut pilot, mut board) = scripted([Answer::Pending, endless.into()]);
    assert_eq!(pilot.poll(&board), Progress::Pending);
    for _ in 0..20 * 24 {
        play(&mut pilot, &mut board);
    }
    assert_eq!(pilot.poll(&board), Progress::Stalled);
}

#[test]
fn a_route_shortens_as_it_is_played_and_stray_cells_become_marks() {
    let cells = |indices: &[usize]| indices.iter().copied().map(Cell::at).collect::<Vec<_>>();
    let plan = Plan::new([Down, Down]).with_route(cells(&[8, 14, 15, 23, 999]));
    let (mut pilot, mut board) = scripted([
        plan.with_marks(cells(&[5])).into(),
        Plan::new([Right, Up]).into(),
    ]);
    let (_, sketch) = play(&mut pilot, &mut board);
    assert_eq!(sketch.indices(Layer::Route), [[2, 8, 14, 15]]);
    assert_eq!(sketch.indices(Layer::Marked), [[5, 23]]);
    assert_eq!(
        play(&mut pilot, &mut board).1.indices(Layer::Route),
        [[8, 14, 15]]
    );
    assert_eq!(
        play(&mut pilot, &mut board).1.indices(Layer::Route),
        [[14, 15, 9]]
    );
}

#[test]
fn a_builtin_decides_the_same_behind_a_dyn() {
    for strategy in Strategy::all() {
        let mut game = new_game("6x6", Mode::Classic, 1, 1);
        let mut plain = Pilot::new(strategy, game.board());
        let solver: Box<dyn Solver> = Box::new(Builtin::new(strategy, game.board()));
        let mut boxed = Pilot::with(solver, game.board());
        while game.outcome() == Outcome::Playing
            && let Some(decision) = plain.decide(game.board())
        {
            assert!(
                matches!(boxed.poll(game.board()), Progress::Move(made) if made.direction == decision.direction && made.guaranteed == decision.guaranteed)
            );
            game.step(decision.direction).unwrap();
        }
        assert_eq!(
            boxed.poll(game.board()) == Progress::Finished,
            game.outcome() == Outcome::Won
        );
    }
}

#[test]
fn a_builtin_gives_legal_advice_to_a_guest_that_does_not_always_take_it() {
    for strategy in Strategy::all() {
        let mut game = new_game("8x8", Mode::Classic, 2, 1);
        let mut adviser = Builtin::new(strategy, game.board());
        let mut other = Builtin::new("lookahead".parse().unwrap(), game.board());
        while game.score() < 8 {
            let [advice, own] =
                [&mut adviser, &mut other].map(|solver| match solver.answer(game.board()) {
                    Answer::Plan(plan) => plan.moves[0],
                    other => panic!("{other:?}"),
                });
            assert!(
                game.board().target(advice).is_some(),
                "{strategy}\n{}",
                game.board()
            );
            game.step(own).unwrap();
        }
    }
}
