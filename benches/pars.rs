//! Finds a par for each level of the ladder, and sets it beside the one in the level's file.
//! `cargo bench --bench pars -- NAME` also prints that level's `par:` lines.
//!
//! The strongest solver plays with a person's hands. It takes a move or two to notice new food, and
//! is sometimes late for the second of two quick turns. The par is the lower quartile of its wins.

use coil_snake::game::{Board, Direction, Game, Outcome, Setup, Step, Twist};
use coil_snake::internal::ladder;
use coil_snake::solver::{Answer, Builtin, Solver, Strategy};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

const TRIES: u8 = 40;
const LATE_TURNS: f64 = 1.0 / 3.0;
const RUNS_A_LINE: usize = 30;

fn main() {
    let names = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    println!("| Level | Par | Found | Wins of {TRIES} |\n|---|--:|--:|--:|");
    for rung in ladder::all() {
        let is_named = names.iter().any(|name| name == rung.name());
        if !is_named && !names.is_empty() {
            continue;
        }
        let mut wins = Vec::from_iter((0..TRIES).filter_map(|number| play(rung.setup(), number)));
        wins.sort_by_key(Vec::len);
        let found = wins.get(wins.len() / 4).expect("some try wins");
        let (name, par) = (rung.name(), rung.par());
        println!("| {name} | {par} | {} | {} |", found.len(), wins.len());
        if is_named {
            print_par(found);
        }
    }
}

/// The moves of one try, if it wins.
fn play(setup: &Setup, number: u8) -> Option<Vec<Direction>> {
    let mut dice = TestRng::from_seed(RngAlgorithm::ChaCha, &[number; 32]);
    let mut game = Game::new(setup.clone());
    let mut solver = Builtin::new(Strategy::strongest_for(setup.twists()), game.board());
    let (mut moves, mut unaware, mut has_turned) = (Vec::new(), 0_u32, false);
    while game.outcome() == Outcome::Playing && game.moves() < game.board().patience() {
        let (board, heading) = (game.board(), game.board().snake().heading());
        let Answer::Plan(plan) = solver.answer(board) else {
            return None;
        };
        let is_late = unaware > 0 || (has_turned && dice.random_bool(LATE_TURNS));
        let direction = match is_late && can_drift(board) {
            true => heading,
            false => plan.moves[0],
        };
        (unaware, has_turned) = (unaware.saturating_sub(1), direction != heading);
        // After a flip the game stands for long enough to look round.
        if game.step(direction).ok()? == Step::Ate && !setup.twists().has(Twist::Flip) {
            unaware = dice.random_range(1..=2);
        }
        moves.push(direction);
    }
    (game.outcome() == Outcome::Won).then_some(moves)
}

/// Nobody drifts into a wall or a dead end, and on a crowded board every move has their attention.
fn can_drift(board: &Board) -> bool {
    let (snake, heading) = (board.snake(), board.snake().heading());
    let leads_on = |cell| {
        let mut beyond =
            (heading.onward().into_iter()).filter_map(|way| board.neighbour(cell, way));
        beyond.any(|next| !snake.covers(next))
    };
    3 * snake.length() < board.open_cells() && board.target(heading).is_some_and(leads_on)
}

fn print_par(moves: &[Direction]) {
    let runs = moves.chunk_by(|one, other| one == other);
    let runs = Vec::from_iter(runs.map(|run| format!("{}{}", run[0].letter(), run.len())));
    for line in runs.chunks(RUNS_A_LINE) {
        println!("par: {}", line.join(" "));
    }
}
