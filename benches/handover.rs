//! How often a solver wins when it takes over from `lookahead`.
//!
//! Each seed gives one position. The positions are spread evenly over the lengths in a range of
//! fills, and are taken at any point between two meals.
//!
//!     cargo bench --bench handover -- --player planner --fill 0 50

use clap::Parser;
use coil_snake::game::{Foods, Game, Mode, Outcome, Settings, Size, Snake};
use coil_snake::solver::{Pilot, Strategy};
use rayon::prelude::*;

#[derive(Parser)]
#[command(about = "How often a solver wins when it takes over from lookahead")]
struct Args {
    /// The solver that takes over
    #[arg(long, default_value_t)]
    player: Strategy,
    #[arg(long, default_value = "normal", value_parser = ["fast", "normal", "deep"])]
    effort: String,
    #[arg(long, default_value_t)]
    size: Size,
    #[arg(long, default_value_t)]
    mode: Mode,
    #[arg(long, default_value_t)]
    foods: Foods,
    /// The least and the greatest fill at the hand-over, in percent
    #[arg(long, num_args = 2, default_values_t = [0, 50], value_parser = clap::value_parser!(u8).range(..100))]
    fill: Vec<u8>,
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u32).range(1..))]
    positions: u32,
    /// The first seed
    #[arg(long, default_value_t = 1_000_000)]
    seed: u32,
    /// `cargo bench` passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

struct Played {
    outcome: Outcome,
    /// The moves that it made.
    moves: u32,
    /// The moves that it made before it said that the win was certain.
    moves_in_doubt: Option<u32>,
}

/// The last moves of `lookahead` before it outgrows `length`, one of which `seed` picks.
fn position(args: &Args, seed: u64, length: usize) -> Game {
    let mut game = Game::new(
        Settings::new(args.size, seed.into())
            .with_mode(args.mode)
            .with_foods(args.foods),
    );
    let mut pilot = Pilot::new("lookahead".parse().expect("it is a solver"), game.board());
    let mut at_length = Vec::new();
    while game.board().snake().length() <= length {
        if game.board().snake().length() == length {
            at_length.push(game.clone());
        }
        let Some(decision) = pilot.decide(game.board()) else {
            return game;
        };
        game.step(decision.direction).expect("its move is legal");
    }
    at_length.swap_remove(seed as usize % at_length.len())
}

fn take_over(strategy: Strategy, mut game: Game) -> Played {
    let mut pilot = Pilot::new(strategy, game.board());
    let (handed_at, mut moves_in_doubt) = (game.moves(), None);
    while game.outcome() == Outcome::Playing
        && let Some(decision) = pilot.decide(game.board())
    {
        if decision.guaranteed {
            moves_in_doubt.get_or_insert(game.moves() - handed_at);
        }
        game.step(decision.direction).expect("its move is legal");
    }
    Played {
        outcome: game.outcome(),
        moves: game.moves() - handed_at,
        moves_in_doubt,
    }
}

fn main() {
    let args = Args::parse();
    let mut strategy = args.player;
    strategy
        .set("effort", &args.effort)
        .expect("it is an effort");
    let length_at = |percent: usize| (args.size.cells() * percent / 100).max(Snake::START_LENGTH);
    let [one, other] = [0, 1].map(|end| length_at(args.fill[end].into()));
    let play_number = |number: u32| {
        let share = (one.abs_diff(other) + 1) * number as usize / args.positions as usize;
        let seed = u64::from(args.seed) + u64::from(number);
        take_over(strategy, position(&args, seed, one.min(other) + share))
    };
    let games: Vec<Played> = (0..args.positions)
        .into_par_iter()
        .map(play_number)
        .collect();

    let ended = |outcome| games.iter().filter(move |game| game.outcome == outcome);
    let [won, crashed, stalled] =
        [Outcome::Won, Outcome::Crashed, Outcome::Playing].map(|outcome| ended(outcome).count());
    println!(
        "{strategy} won {won} of {}: {crashed} crashed, {stalled} stalled",
        games.len()
    );
    let moves: u64 = ended(Outcome::Won).map(|game| u64::from(game.moves)).sum();
    if let Some(mean) = moves.checked_div(won as u64) {
        println!("a win took a mean of {mean} moves");
    }
    let mut doubts: Vec<u32> = games
        .iter()
        .filter_map(|game| game.moves_in_doubt)
        .collect();
    doubts.sort_unstable();
    if let Some(most) = doubts.last() {
        let kept = ended(Outcome::Won).filter(|game| game.moves_in_doubt.is_some());
        println!(
            "it guaranteed {} and won {} of those, after a median of {} moves and at most {most}",
            doubts.len(),
            kept.count(),
            doubts[doubts.len() / 2],
        );
    }
}
