//! Fits the weights of the opponent `hard` by self-play, from random ones.
//!
//! Each generation plays rounds with the network so far, and then teaches it what the search and the
//! later turns made of each position. Nothing depends on the time or the threads, so it writes
//! `src/opponent/hard/weights.bin` again byte for byte, until the engine changes.
//!
//!     cargo bench --features fit --bench tune
//!
//! That takes about 10 minutes on two cores. After a change, write the weights elsewhere with `--out`,
//! and let them play the stored ones in `benches/hard.rs`.

mod learner;

use std::collections::VecDeque;
use std::path::PathBuf;

use clap::Parser;
use coil_snake::Error;
use coil_snake::game::versus::{Round, Terms};
use coil_snake::game::{Foods, Mode, Settings};
use coil_snake::internal::sparring::{Engine, Sample, play};
use learner::Learner;
use rayon::prelude::*;

/// The boards, each with its mode, foods and seats, and the rounds that a generation plays on it.
const BOARDS: [(&str, Mode, usize, usize, usize); 7] = [
    ("11x11", Mode::Classic, 1, 2, 62),
    ("11x11", Mode::Wrap, 1, 2, 6),
    ("11x11", Mode::Classic, 1, 4, 6),
    ("9x9", Mode::Classic, 3, 2, 6),
    ("12x10", Mode::Classic, 2, 2, 5),
    ("17x15", Mode::Classic, 3, 3, 2),
    ("9x8", Mode::Wrap, 2, 3, 3),
];
const GENERATIONS: u32 = 200;
/// Far from the seeds on which results are reported.
const FIRST_SEED: u64 = 5_000_000_000;
/// The most generations whose samples are kept.
const MEMORY: u32 = 16;
/// How often a sample is learnt from, on average.
const PASSES: usize = 4;

#[derive(Parser)]
#[command(about = "Fit the weights of the opponent hard by self-play")]
struct Args {
    #[arg(long, default_value = concat!(env!("CARGO_MANIFEST_DIR"), "/src/opponent/hard/weights.bin"))]
    out: PathBuf,
    /// `cargo bench` passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn rounds(seeds: &mut impl Iterator<Item = u64>) -> Result<Vec<Round>, Error> {
    let mut rounds = Vec::new();
    for (size, mode, foods, seats, count) in BOARDS {
        for seed in seeds.take(count) {
            let settings = Settings::new(size.parse()?, seed.into());
            let settings = settings.with_mode(mode).with_foods(Foods::new(foods)?);
            rounds.push(Round::new(Terms::new(settings, seats)?));
        }
    }
    Ok(rounds)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args = Args::parse();
    let (mut learner, mut seeds) = (Learner::new(), FIRST_SEED..);
    let (mut samples, mut counts) = (Vec::<Sample>::new(), VecDeque::new());
    for generation in 0..GENERATIONS {
        // A poor network gains little from a deep search, and its samples are soon forgotten.
        let (network, steps) = (&learner.network, 1500 + 25 * generation);
        let games = rounds(&mut seeds)?.into_par_iter().with_max_len(1);
        let new: Vec<_> = games
            .flat_map_iter(|game| play(game, Engine { network, steps }))
            .collect();
        let count = new.len();
        samples.extend(new);
        counts.push_back(count);
        if counts.len() as u32 > MEMORY.min(1 + generation / 4) {
            samples.drain(..counts.pop_front().unwrap_or_default());
        }
        let rate = 0.004 * (GENERATIONS - generation) as f32 / GENERATIONS as f32;
        let error = learner.learn(&samples, PASSES * count, rate);
        println!("generation {generation}: {count} samples, error {error:.4}");
    }
    Ok(std::fs::write(args.out, learner.network.encode())?)
}
