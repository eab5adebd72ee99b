//! What a class should see when it compares the three plain searches.

use crate::game::{Game, Mode};
use crate::solver::testing::{classic, history, new_game, think, think_on};
use crate::solver::{Layer, Strategy};

const ROUND_A_WALL: &str = "
    . . . . . . . .
    . . . . # . . .
    > > @ . # . * .
    . . . . # . . .
    . . . . . . . .
    . . . . . . . .";

#[test]
fn astar_finds_as_short_a_route_as_bfs_in_fewer_visits_and_dfs_a_longer_one() {
    let [bfs, dfs, astar] = ["bfs", "dfs", "astar"].map(|name| {
        let thought = think(name, &classic(ROUND_A_WALL));
        (
            thought.marks(Layer::Route)[0].len() - 1,
            thought.sketch.visits.len(),
        )
    });
    assert_eq!((bfs.0, astar.0), (8, 8));
    assert!(astar.1 < bfs.1 && dfs.0 > 8, "{bfs:?} {dfs:?} {astar:?}");
}

#[test]
fn dfs_plays_out_the_route_that_it_found() {
    let board = classic(ROUND_A_WALL);
    let route = think("dfs", &board).marks(Layer::Route).remove(0);
    for (moves, thought) in think_on("dfs", board, route.len() - 1).iter().enumerate() {
        assert_eq!(thought.marks(Layer::Route), [&route[moves..]]);
    }
}

#[test]
fn astar_plays_as_greedy_under_its_own_name() {
    let play = |name| -> Vec<Game> { history(name, new_game("10x10", Mode::Wrap, 3, 1)) };
    assert_eq!(play("astar"), play("greedy"));
    assert_eq!("astar".parse::<Strategy>().unwrap().to_string(), "astar");
}
