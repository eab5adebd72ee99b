//! Refits the planner's weights by self-play, starting from those that it has.
//!
//! Each round plays games, learns from them what a position costs, and moves the weights that way.
//! It rewrites `src/solver/builtin/planner/weights.bin` after every round.
//!
//!     cargo bench --features fit --bench fit
//!
//! That takes about 40 minutes on two cores. On boards of over 1,600 cells the fit does best after
//! two or three rounds, and then drifts by up to 3%. Everywhere it varies by a percent or two with
//! the games played, so compare the result with `coil bench` and `benches/sweep.rs` before keeping it.

#[path = "../boards/mod.rs"]
mod boards;
mod equations;

use boards::Setting;
use clap::Parser;
use coil_snake::internal::training::{self, SETS, Sample, Weights};
use equations::Equations;
use rayon::prelude::*;

/// The boards on which each set of weights is fitted, as a board, foods and mode. The last two may be
/// left out.
const BOARDS: [&str; SETS] = [
    "6x6 7x7 8x8 9x9 10x10 13x11 13x12",
    "15x15 17x15 16x16 20x20",
    "30x30 31x31",
    "48x48 49x47 64x64",
    "10x10/1/wrap 20x20/1/wrap 21x21/1/wrap 30x30/1/wrap",
    "10x10/2 13x11/3 17x15/5 20x20/3 20x20/3/wrap",
    "7x5/16 8x8/8 11x11/16 16x16/8/wrap 20x20/16",
    "30x30/3 31x31/2 32x32/8",
    "48x48/3 64x64/3 56x56/12",
    "30x30/3/wrap 32x32/8/wrap 40x40/2/wrap",
    "32x4 5x33/2 4x96 64x8 96x6/2 48x6/1/wrap",
    "32x4/3 5x33/8 4x64/8 96x4/16 4x128/16 64x8/5 48x6/16/wrap",
    "...........|.#.#.#.#.#.|.#.#.#.#.#. .#.#.#.|.#.#.#.|.......|.#.#.#.|.#.#.#./2 ....#...|.##.#.#.|.#....#.|.####.#.",
    "...........|.#.#.#.#.#.|.#.#.#.#.#./3 .#.#.#.|.#.#.#.|.......|.#.#.#.|.#.#.#./6 ....#...|.##.#.#.|.#....#.|.####.#./16 ..#..#..|........|#.####.#|......../8",
];

/// How much the games of one round still count in the next.
const MEMORY: f64 = 0.85;

#[derive(Parser)]
#[command(about = "Refit the planner's weights by self-play")]
struct Args {
    /// The sets of weights to refit, numbered from 0 as in this program's list of boards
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

fn setting(text: &str) -> Setting<'_> {
    let mut parts = text.split('/');
    let mut part = |default| parts.next().unwrap_or(default);
    Setting {
        board: part(""),
        foods: part("1").parse().expect("it is a number of foods"),
        mode: part("classic").parse().expect("it is a mode"),
    }
}

fn main() -> std::io::Result<()> {
    let args = Args::parse();
    let mut sets: [Weights; SETS] = std::array::from_fn(training::stored);
    let mut seed = args.seed;
    for set in args.sets.iter().copied().map(usize::from) {
        let boards: Vec<&str> = BOARDS[set].split(' ').collect();
        let mut equations = Equations::default();
        for round in 1..=args.rounds {
            equations.fade(MEMORY);
            print!("set {set}, round {round}, mean moves:");
            for board in &boards {
                let setting = setting(board);
                let cells = setting.game(0).board().open_cells();
                let count = (args.meals / boards.len() / cells).max(4) as u64;
                let play = |seed| training::play(setting.game(seed), &sets[set]);
                let games: Vec<Vec<Sample>> =
                    (seed..seed + count).into_par_iter().map(play).collect();
                seed += count;
                let moves: f32 = games.iter().flatten().map(|sample| sample.moves).sum();
                print!("  {board} {:.0}", moves / count as f32);
                equations.add(games, cells, setting.foods.count());
            }
            println!();
            // Early rounds rest on few games, so they get a small say.
            let step_size = (0.3 * round as f32).min(0.6);
            let fitted = equations.solve();
            let weights = sets[set].as_flattened_mut().iter_mut();
            for (weight, fitted) in weights.zip(fitted.as_flattened()) {
                *weight += step_size * (fitted - *weight);
            }
            std::fs::write(&args.out, training::encode(&sets))?;
        }
    }
    Ok(())
}
