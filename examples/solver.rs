//! A solver in Rust, ranked among the built-in ones: `cargo run --release --example solver`

use coil_snake::bench;
use coil_snake::game::{Board, Cell, Settings};
use coil_snake::solver::{Answer, Builtin, Plan, Solver, Strategy};

/// Heads for the food, but not into a dead end one cell deep.
pub struct Wary;

impl Solver for Wary {
    fn answer(&mut self, board: &Board) -> Answer {
        let (grid, snake) = (board.grid(), board.snake());
        let is_free = |cell: Cell| snake.frees_in(cell) <= 2;
        let choices = snake.heading().onward().into_iter().filter_map(|way| {
            let cell = board.target(way)?;
            let mut exits = way
                .onward()
                .into_iter()
                .flat_map(|on| board.neighbour(cell, on));
            let steps = board.foods().iter().map(|&food| grid.distance(cell, food));
            Some((!exits.any(is_free), steps.min()?, way))
        });
        match choices.min_by_key(|&(is_dead_end, steps, _)| (is_dead_end, steps)) {
            Some((_, steps, way)) => Plan::new([way]).with_reason(format!("{steps} to go.")),
            None => Plan::new([snake.heading()]).with_reason("I am trapped."),
        }
        .into()
    }
}

pub fn main() -> Result<(), coil_snake::Error> {
    let setup = Settings::new("8x8".parse()?, "1".parse()?).into();
    let mut table = vec![("wary", bench::run(&setup, 20, |_| Wary))];
    for strategy in Strategy::all() {
        let tally = bench::run(&setup, 20, |board| Builtin::new(strategy, board));
        table.push((strategy.name(), tally));
    }
    table.sort_by(|(_, a), (_, b)| a.rank(b));
    for (name, tally) in table {
        let (won, fill) = (tally.won, 100.0 * tally.mean_fill);
        println!("{name:10} won {won:2} of 20, and filled {fill:.0}%");
    }
    Ok(())
}
