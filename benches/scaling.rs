//! How the planner's time and memory grow with the board. It counts CPU time, so other load on the
//! machine does not make a decision look slow.
//!
//!     cargo bench --bench scaling -- --size 30x30,48x48,64x64,96x96

use std::time::Duration;

use clap::Parser;
use coil_snake::game::{Foods, Game, Mode, Outcome, Settings, Size};
use coil_snake::solver::{Pilot, Strategy};
use cpu_time::ThreadTime;

#[derive(Parser)]
#[command(about = "The planner's time and memory for one game on each size")]
struct Args {
    #[arg(long, value_delimiter = ',', default_value = "30x30,48x48,64x64,96x96")]
    size: Vec<Size>,
    #[arg(long, default_value = "normal", value_parser = ["fast", "normal", "deep"])]
    effort: String,
    #[arg(long, default_value_t)]
    mode: Mode,
    #[arg(long, default_value_t)]
    foods: Foods,
    #[arg(long, default_value_t = 2_000_000)]
    seed: u64,
    /// `cargo bench` passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

/// Plays to the end, and tells the time of the slowest decision.
fn play(game: &mut Game, strategy: Strategy) -> Duration {
    let mut pilot = Pilot::new(strategy, game.board());
    let mut slowest = Duration::ZERO;
    let mut asked = ThreadTime::now();
    while let Some(decision) = pilot.decide(game.board()) {
        game.step(decision.direction).expect("its move is legal");
        let before = std::mem::replace(&mut asked, ThreadTime::now());
        slowest = slowest.max(asked.duration_since(before));
    }
    assert_eq!(game.outcome(), Outcome::Won);
    slowest
}

fn main() {
    let args = Args::parse();
    let mut strategy: Strategy = "planner".parse().expect("it is a solver");
    strategy
        .set("effort", &args.effort)
        .expect("it is an effort");
    println!(
        "| Board | Moves | CPU s | Slowest decision, ms | Peak heap, MB |\n|---|--:|--:|--:|--:|"
    );
    for size in args.size {
        let mut game = Game::new(
            Settings::new(size, args.seed.into())
                .with_mode(args.mode)
                .with_foods(args.foods),
        );
        let (start, mut slowest) = (ThreadTime::now(), Duration::ZERO);
        let heap = allocation_counter::measure(|| slowest = play(&mut game, strategy));
        println!(
            "| {size} | {} | {:.1} | {:.1} | {:.1} |",
            game.moves(),
            start.elapsed().as_secs_f64(),
            slowest.as_secs_f64() * 1e3,
            heap.bytes_max as f64 / 1e6,
        );
    }
}
