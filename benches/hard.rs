//! The speed of the opponent `hard`, and its strength against another version of itself.
//!
//!     cargo bench --features fit --bench hard
//!     cargo bench --features fit --bench hard -- --games 400 --steps 50000 --weights other.bin
//!
//! The first counts positions a second. With `--games`, a challenger plays the stored engine, from
//! both seats of each seed.

use std::error::Error;
use std::path::PathBuf;

use clap::Parser;
use coil_snake::game::versus::{Position, Round, Terms};
use coil_snake::game::{Direction, Mode, Settings};
use coil_snake::internal::runner::Score;
use coil_snake::internal::sparring::{Engine, Network};
use coil_snake::opponent::Effort;
use cpu_time::ThreadTime;
use rayon::prelude::*;

/// Each with its mode and seats.
const BOARDS: [(&str, Mode, usize); 6] = [
    ("11x11", Mode::Classic, 2),
    ("11x11", Mode::Wrap, 2),
    ("11x11", Mode::Classic, 4),
    ("17x15", Mode::Classic, 2),
    ("17x15", Mode::Classic, 4),
    ("32x32", Mode::Classic, 2),
];
const FIRST_SEED: u64 = 1_000_000;
/// The moves that are timed on each board, and the turns between two of them.
const TIMED: usize = 200;
const STRIDE: u32 = 5;

#[derive(Parser)]
#[command(about = "Measure the opponent hard")]
struct Args {
    /// Duels on 11x11 between the challenger and the stored engine
    #[arg(long)]
    games: Option<u64>,
    /// The stored engine's steps a move
    #[arg(long, default_value_t = Engine::at(Effort::Fast).steps)]
    steps: u32,
    /// The challenger's [default: the same]
    #[arg(long)]
    challenger_steps: Option<u32>,
    /// The challenger's, from `benches/tune` [default: the stored ones]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// `cargo bench` passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn start((size, mode, seats): (&str, Mode, usize), seed: u64) -> Round {
    let settings = Settings::new(size.parse().expect("it is a size"), seed.into());
    Round::new(Terms::new(settings.with_mode(mode), seats).expect("they are in range"))
}

/// Shows `watch` the position before each turn, and gives the last.
fn play_out(mut game: Round, engines: &[Engine], mut watch: impl FnMut(&Position)) -> Position {
    while !game.position().is_over() {
        watch(game.position());
        let mut moves = vec![Direction::Up; engines.len()];
        for (seat, _) in game.position().living() {
            moves[seat] = engines[seat].think(game.position(), seat).choice.direction;
        }
        game.step(&moves).expect("it is not over");
    }
    game.position().clone()
}

fn speed() {
    println!("| Board | Seats | Positions a second | CPU ms a move |\n|---|--:|--:|--:|");
    for board @ (size, mode, seats) in BOARDS {
        let (mut positions, mut seeds) = (Vec::new(), FIRST_SEED..);
        while let Some(seed) = seeds.next().filter(|_| positions.len() < TIMED) {
            play_out(
                start(board, seed),
                &vec![Engine::at(Effort::Fast); seats],
                |position| {
                    if position.turns() % STRIDE == 0 && position.living().count() == seats {
                        positions.push(position.clone());
                    }
                },
            );
        }
        let (engine, asked) = (Engine::at(Effort::Normal), ThreadTime::now());
        let searches = positions.iter().map(|position| engine.think(position, 0));
        let reached: u64 = searches.map(|thought| thought.positions).sum();
        let seconds = asked.elapsed().as_secs_f64();
        let (rate, millis) = (
            reached as f64 / seconds,
            1e3 * seconds / positions.len() as f64,
        );
        println!("| {size} {mode} | {seats} | {rate:.0} | {millis:.1} |");
    }
}

fn strength(stored: Engine, challenger: Engine, games: u64) {
    let play = |game: u64| {
        let (seat, mut engines) = ((game % 2) as usize, [stored; 2]);
        engines[seat] = challenger;
        (
            play_out(start(BOARDS[0], FIRST_SEED + game / 2), &engines, |_| {}),
            seat,
        )
    };
    let mut score = Score::default();
    for (end, seat) in (0..games).into_par_iter().map(play).collect::<Vec<_>>() {
        score.count(&end, seat);
    }
    let share = score.share().map_or("none".into(), |it| it.to_string());
    let (won, drawn, lost) = (score.won, score.drawn, score.lost());
    println!("The challenger won {won}, drew {drawn} and lost {lost}: {share} of those decided");
}

fn main() -> Result<(), Box<dyn Error>> {
    let args = Args::parse();
    let Some(games) = args.games else {
        speed();
        return Ok(());
    };
    let (network, steps) = (Network::stored(), args.steps);
    let weights = args.weights.map(std::fs::read).transpose()?;
    let other = weights
        .map(|bytes| Network::decode(&bytes).ok_or("the weights are for another network"))
        .transpose()?;
    let challenger = Engine {
        network: other.as_ref().unwrap_or(network),
        steps: args.challenger_steps.unwrap_or(steps),
    };
    strength(Engine { network, steps }, challenger, games);
    Ok(())
}
