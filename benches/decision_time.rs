//! The p99 decision time on 128x128, where a whole game by `layered` or `lookahead` is too long for
//! `coil bench`: `cargo bench --bench decision_time`.
//!
//! Each takes over from `shortcut` at every tenth of the fill, and plays two boards' worth of moves.

use coil_snake::Error;
use coil_snake::game::{Game, Outcome, Settings};
use coil_snake::solver::Pilot;
use cpu_time::ThreadTime;

const SEED: u64 = 1_000_000;

fn p99_millis(solver: &str, mut game: Game) -> Result<f64, Error> {
    let mut pilot = Pilot::new(solver.parse()?, game.board());
    let mut times = Vec::new();
    while times.len() < 2 * game.board().open_cells() && game.outcome() == Outcome::Playing {
        let asked = ThreadTime::now();
        let decision = pilot.decide(game.board()).expect("a stall takes longer");
        times.push(asked.elapsed());
        game.step(decision.direction)?;
    }
    times.sort_unstable();
    Ok(times[times.len() * 99 / 100].as_secs_f64() * 1e3)
}

fn main() -> Result<(), Error> {
    let mut game = Game::new(Settings::new("128x128".parse()?, SEED.into()));
    let mut filler = Pilot::new("shortcut".parse()?, game.board());
    println!("| Fill | layered p99 ms | lookahead p99 ms |\n|--:|--:|--:|");
    for percent in (0..100).step_by(10) {
        while 100 * game.board().snake().length() < percent * game.board().open_cells() {
            let decision = filler.decide(game.board()).expect("it always wins");
            game.step(decision.direction)?;
        }
        let layered = p99_millis("layered", game.clone())?;
        let lookahead = p99_millis("lookahead", game.clone())?;
        println!("| {percent}% | {layered:.3} | {lookahead:.3} |");
    }
    Ok(())
}
