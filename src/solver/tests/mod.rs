//! What every solver owes, whatever its idea.

mod hand_over;
mod levels;
mod oracle;
mod searches;
pub(super) mod view;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::testing::{new_game, play_on, wander};
use super::tour::tests::{every_small_game, scrambled, win};
use super::{Pilot, Strategy};
use crate::game::{Mode, Outcome};

#[test]
fn every_solver_eats_on_the_largest_and_the_thinnest_boards() {
    for solver in Strategy::every() {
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

/// The planner's own tests give it a small budget, and do the same.
#[test]
fn the_tile_solvers_win_on_every_small_size_from_the_start_and_from_a_tangle() {
    for game in every_small_game(13).chain(every_small_game(9).map(scrambled)) {
        for name in ["cycle", "shortcut", "loops"] {
            let strategy: Strategy = name.parse().unwrap();
            let mut solver = (strategy.kind().start)(game.board(), strategy);
            win(&mut *solver, game.clone());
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
        for solver in Strategy::every() {
            let mut guaranteed = false;
            let end = play_on(solver.name(), game.clone(), |_, decision| {
                assert!(decision.guaranteed || !guaranteed, "{solver} withdrew its word");
                guaranteed = decision.guaranteed;
            });
            prop_assert!(!guaranteed || end.outcome() == Outcome::Won, "{solver}");
        }
    }
}
