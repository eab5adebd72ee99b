use super::*;
use crate::solver::tiles::tests::{every_small_game, scrambled, win};

#[test]
fn it_wins_from_any_position_that_the_tiles_hold() {
    for game in every_small_game(9).map(scrambled) {
        let weights = weights::fitted(game.board().grid());
        win(&mut Planner::with(game.board(), weights, 2_000), game);
    }
}
