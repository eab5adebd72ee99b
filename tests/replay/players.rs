//! Games to record, for the tests and for `benches/replay.rs`.

use coil_snake::game::{Board, Cell, Direction, Outcome, Settings};
use coil_snake::replay::{History, Label};
use coil_snake::solver::{Pilot, Strategy};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

pub fn settings(size: &str, mode: &str, foods: usize, seed: &str) -> Settings {
    Settings::new(size.parse().unwrap(), seed.parse().unwrap())
        .with_mode(mode.parse().unwrap())
        .with_foods(foods.to_string().parse().unwrap())
}

/// Lets `strategy` play on until the game ends, stalls or has `moves` moves.
pub fn solve(history: &mut History, strategy: Strategy, moves: u32) {
    let label = Label::from(strategy);
    let mut pilot = Pilot::new(strategy, history.game().board());
    while history.game().outcome() == Outcome::Playing
        && history.game().moves() < moves
        && let Some(decision) = pilot.decide(history.game().board())
    {
        (history.push(decision.direction, &label)).unwrap();
    }
}

/// A stand-in for a person, who plays on until the game is won or has `moves` moves. It heads for
/// food and avoids pockets, but it also overshoots, cuts corners at random, and on `whim` percent
/// of moves goes any safe way at all. When trapped it takes moves back, so that it lasts.
pub fn play_like_a_person(history: &mut History, moves: u32, whim: u32) {
    let seed = history.game().settings().seed.number().to_le_bytes();
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &seed.repeat(4));
    let (start, mut setback) = (history.game().moves(), 0);
    while history.game().outcome() == Outcome::Playing && history.game().moves() < moves {
        let board = history.game().board();
        let mut ways: Vec<(Direction, Cell)> = (board.snake().heading().onward().into_iter())
            .filter_map(|way| Some((way, board.target(way)?)))
            .collect();
        let Some(most_room) = ways.iter().map(|way| room(board, way.1)).max() else {
            setback = setback % 200 + 20;
            history.truncate(start.max(history.game().moves().saturating_sub(setback)));
            continue;
        };
        ways.retain(|way| room(board, way.1) == most_room);

        let hunger = |cell| {
            let foods = board.foods().iter();
            foods.map(|&food| board.grid().distance(cell, food)).min()
        };
        let mut nearer = ways.clone();
        nearer.retain(|way| hunger(way.1) < hunger(board.snake().head()));
        let mut happens = |percent| random.random_ratio(percent, 100);
        let (direction, _) = if happens(whim) {
            ways[random.random_range(0..ways.len())]
        } else if nearer.is_empty() || happens(15) {
            ways[0]
        } else {
            nearer[if happens(20) { nearer.len() - 1 } else { 0 }]
        };
        history.push(direction, Label::human()).unwrap();
    }
}

/// The empty cells within reach of `from`, counted up to the snake's length.
fn room(board: &Board, from: Cell) -> usize {
    let mut seen = vec![false; board.grid().cell_count()];
    seen[from.index()] = true;
    let (mut open, mut count) = (vec![from], 0);
    while count < board.snake().length()
        && let Some(cell) = open.pop()
    {
        count += 1;
        for way in Direction::ALL {
            if let Some(next) = board.neighbour(cell, way)
                && !board.snake().covers(next)
                && !std::mem::replace(&mut seen[next.index()], true)
            {
                open.push(next);
            }
        }
    }
    count
}
