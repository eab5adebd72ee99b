//! In a file of its own, because counting replaces the allocator. The wasm has its own.
#![cfg(not(target_arch = "wasm32"))]

use coil_snake::game::{Game, Outcome, Settings};
use coil_snake::solver::Pilot;

#[test]
fn a_move_allocates_nothing_even_on_a_copied_game() {
    let mut game = Game::new(Settings::new("8x8".parse().unwrap(), 1.into())).clone();
    let mut pilot = Pilot::new("loops".parse().unwrap(), game.board());
    while let Some(decision) = pilot.decide(game.board()) {
        let allocations = allocation_counter::measure(|| {
            game.step(decision.direction).unwrap();
        });
        assert_eq!(allocations.count_total, 0);
    }
    assert_eq!(game.outcome(), Outcome::Won);
}
