//! What every solver owes, whatever its idea.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::testing::{Thought, new_game, play_on, wander};
use super::{Layer, Pilot, Strategy};
use crate::Language;
use crate::game::{Cell, Mode, Outcome};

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
            let tactics = drawing.ladder(Language::English).count();
            assert!(usize::from(decision.tactic) < tactics && tactics <= 8);
            assert!(thought.sentence().ends_with('.'));
            assert!(decision.sentence(Language::Chinese).ends_with('。'));
            for layer in [
                Layer::Route,
                Layer::Rejected,
                Layer::Trapped,
                Layer::TailRoute,
                Layer::Tour,
            ] {
                let marks = thought.marks(layer);
                let mut steps = marks.iter().flat_map(|mark| mark.windows(2));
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

#[test]
fn every_solver_plays_the_largest_and_the_thinnest_boards() {
    for solver in Strategy::all() {
        for (size, mode, foods) in [
            ("128x128", Mode::Classic, 16),
            ("127x127", Mode::Wrap, 1),
            ("128x4", Mode::Classic, 1),
            ("5x127", Mode::Wrap, 16),
            ("128x128", Mode::Invincible, 3),
        ] {
            let mut game = new_game(size, mode, foods, 1);
            let mut pilot = Pilot::new(solver, game.board());
            while game.score() < 3 {
                let decision = pilot.decide(game.board()).expect("it does not stall");
                game.step(decision.direction).unwrap();
                assert_eq!(game.outcome(), Outcome::Playing, "{solver} on {size}");
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_solver_takes_over_anywhere_and_keeps_any_guarantee(
        size in (4..10, 4..10),
        mode in proptest::sample::select(&[Mode::Classic, Mode::Wrap, Mode::Invincible]),
        foods in prop_oneof![Just(1), 1..=16_usize],
        seed in 0..1_000_000_u64,
    ) {
        let game = wander(new_game(&format!("{}x{}", size.0, size.1), mode, foods, seed));
        for solver in Strategy::all() {
            let mut guaranteed = false;
            let end = play_on(solver.name(), game.clone(), |_, decision| {
                assert!(decision.guaranteed || !guaranteed, "{solver} withdrew its word");
                guaranteed = decision.guaranteed;
            });
            prop_assert!(!guaranteed || end.outcome() == Outcome::Won, "{solver}");
        }
    }
}
