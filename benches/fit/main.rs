//! Refits the planner's weights by self-play, starting from those that it has.
//!
//! Each round plays games, learns from them what a position costs, and moves the weights that way.
//! It rewrites `src/solver/builtin/planner/weights.bin` after every round.
//!
//!     cargo bench --features fit --bench fit

mod equations;

use clap::Parser;
use coil_snake::game::{Mode, Settings, Size};
use coil_snake::solver::training::{self, SETS, Sample, Weights};
use equations::Equations;
use rayon::prelude::*;

/// The boards on which each set of weights is fitted, and the mode of those games.
const BOARDS: [(&[&str], Mode); SETS] = [
    (&["8x8", "10x10", "9x9", "13x12"], Mode::Classic),
    (&["30x30"], Mode::Classic),
    (&["48x48", "64x64"], Mode::Classic),
    (&["10x10", "20x20", "21x21", "30x30"], Mode::Wrap),
];

/// How much the games of one round still count in the next.
const MEMORY: f64 = 0.85;

#[derive(Parser)]
#[command(about = "Refit the planner's weights by self-play")]
struct Args {
    /// The sets of weights to refit: 0 small, 1 medium, 2 large, 3 joined edges
    #[arg(long, value_delimiter = ',', default_values_t = 0..SETS as u8, value_parser = clap::value_parser!(u8).range(..SETS as i64))]
    sets: Vec<u8>,
    #[arg(long, default_value_t = 8)]
    rounds: u32,
    /// Meals to play for each set in each round
    #[arg(long, default_value_t = 100_000)]
    meals: usize,
    /// The first seed
    #[arg(long, default_value_t = 5_000_000_000)]
    seed: u64,
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/builtin/planner/weights.bin"))]
    out: std::path::PathBuf,
    /// `cargo bench` passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn main() -> std::io::Result<()> {
    let args = Args::parse();
    let mut sets: [Weights; SETS] = std::array::from_fn(training::stored);
    let mut seed = args.seed;
    for set in args.sets.iter().copied().map(usize::from) {
        let (sizes, mode) = BOARDS[set];
        let mut equations = Equations::default();
        for round in 1..=args.rounds {
            equations.fade(MEMORY);
            print!("set {set}, round {round}, mean moves:");
            for size in sizes {
                let size: Size = size.parse().expect("it is a size");
                let count = (args.meals / sizes.len() / size.cells()).max(4) as u64;
                let play = |seed: u64| {
                    let settings = Settings {
                        mode,
                        ..Settings::new(size, seed.into())
                    };
                    training::play(settings, &sets[set])
                };
                let games: Vec<Vec<Sample>> =
                    (seed..seed + count).into_par_iter().map(play).collect();
                seed += count;
                let moves: f32 = games.iter().flatten().map(|sample| sample.moves).sum();
                print!("  {size} {:.0}", moves / count as f32);
                equations.add(games, size.cells());
            }
            println!();
            // Early rounds rest on few games, so they get a small say.
            let step_size = (0.15 * round as f32).min(0.6);
            let fitted = equations.solve();
            for (weight, fitted) in sets[set]
                .as_flattened_mut()
                .iter_mut()
                .zip(fitted.as_flattened())
            {
                *weight += step_size * (fitted - *weight);
            }
            std::fs::write(&args.out, training::encode(&sets))?;
        }
    }
    Ok(())
}
