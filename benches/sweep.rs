//! Looks for a setting in which a simpler solver needs fewer moves than the planner.
//!
//! It crosses sizes and levels of whole tiles with both modes and several numbers of foods. Each
//! setting gets more games until its result is clear, and the command fails if the planner trails
//! in any by over 3% and two standard errors.
//!
//!     cargo bench --bench sweep
//!
//! That takes about 7 minutes on two cores.

mod boards;

use std::process::ExitCode;

use boards::Setting;
use clap::Parser;
use coil_snake::game::{Foods, Game, Mode, Outcome};
use coil_snake::solver::{Pilot, Strategy};
use rayon::prelude::*;

const RIVALS: [&str; 3] = ["cycle", "shortcut", "loops"];
const ALLOWANCE: f64 = 1.03;
const FIRST_GAMES: u64 = 6;
/// No setting gets more games once it has had this many meals.
const MOST_MEALS: usize = 30_000;

const SIZES: &str = "4x4,4x5,5x4,5x5,4x6,6x4,5x6,6x6,7x4,7x5,5x7,7x7,4x8,8x5,8x8,9x4,9x5,9x9,\
    10x10,4x12,13x5,12x6,7x13,11x11,16x4,5x17,16x16,17x15,4x24,25x5,24x6,7x25,20x20,32x4,33x5,\
    6x32,32x8,10x32,4x64,64x4,5x63,64x6,7x63,64x10,4x128,128x4,127x5,5x128,6x128,128x7,8x128,6x96,9x64,12x72";

/// Levels, with one character for each 2x2 tile.
const LEVELS: [(&str, &str); 8] = [
    ("ring", "......|.####.|.####.|......"),
    ("islands", ".......|.#.#.#.|.......|.#.#.#.|......."),
    ("rooms", "...#...|...#...|.......|...#...|#.###.#|......."),
    ("comb", ".........|.#.#.#.#.|.#.#.#.#.|.#.#.#.#."),
    ("spiral", ".......|######.|.....#.|.#####.|......."),
    (
        "corner",
        "............|............|..##########|..##########|..##########|..##########|..##########",
    ),
    (
        "moat",
        "............|............|..########..|..########..|..########..|............|............",
    ),
    (
        "yard",
        "...#############|...#############|...#############|################",
    ),
];

#[derive(Parser)]
#[command(about = "Look for a setting in which a simpler solver beats the planner")]
struct Args {
    /// Sizes, and names of the levels in this program; all of them if left out
    #[arg(long, value_delimiter = ',')]
    boards: Vec<String>,
    #[arg(long, value_delimiter = ',', default_value = "classic,wrap")]
    modes: Vec<Mode>,
    #[arg(long, value_delimiter = ',', default_value = "1,2,3,5,8,16")]
    foods: Vec<Foods>,
    #[arg(long, default_value = "normal", value_parser = ["fast", "normal", "deep"])]
    effort: String,
    /// The first seed
    #[arg(long, default_value_t = 1_000_000)]
    seed: u32,
    /// Lists the settings in which the planner takes more than this share of the best rival's moves
    #[arg(long, default_value_t = 1.0)]
    over: f64,
    /// `cargo bench` passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

fn moves_to_win(strategy: Strategy, mut game: Game) -> f64 {
    let mut pilot = Pilot::new(strategy, game.board());
    while let Some(decision) = pilot.decide(game.board()) {
        game.step(decision.direction).expect("its move is legal");
    }
    assert_eq!(
        game.outcome(),
        Outcome::Won,
        "{strategy} {:?}",
        game.setup()
    );
    game.moves().into()
}

/// The mean, and its standard error as a share of it.
fn mean(moves: &[f64]) -> (f64, f64) {
    let count = moves.len() as f64;
    let mean = moves.iter().sum::<f64>() / count;
    let squares: f64 = moves.iter().map(|moves| (moves - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0) / count).sqrt() / mean)
}

struct Verdict {
    /// The planner's moves for each of the best rival's, and the standard error of that.
    ratio: f64,
    error: f64,
    line: String,
}

fn compare(args: &Args, board: &str, setting: Setting) -> Verdict {
    let cells = setting.game(0).board().open_cells();
    let (mut moves, mut games) = ([const { Vec::new() }; 1 + RIVALS.len()], FIRST_GAMES);
    loop {
        for (moves, name) in moves.iter_mut().zip(RIVALS.iter().chain(&["planner"])) {
            let mut strategy: Strategy = name.parse().expect("it is a solver");
            strategy
                .set("effort", &args.effort)
                .expect("it is an effort");
            let seeds = (moves.len() as u64..games).map(|game| game + u64::from(args.seed));
            moves.extend(seeds.map(|seed| moves_to_win(strategy, setting.game(seed))));
        }
        let [rivals @ .., (planner, planner_error)] = moves.each_ref().map(|moves| mean(moves));
        let best = (rivals.into_iter().zip(RIVALS)).min_by(|a, b| a.0.0.total_cmp(&b.0.0));
        let ((rival, rival_error), name) = best.expect("there are rivals");
        let ratio = planner / rival;
        let error = ratio * planner_error.hypot(rival_error);
        if (ratio - ALLOWANCE).abs() > 4.0 * error || games as usize * cells >= MOST_MEALS {
            let Setting { mode, foods, .. } = setting;
            let line = format!(
                "{ratio:.3} ± {error:.3}  {board} {mode}, {foods} foods: planner {planner:.1}, {name} {rival:.1}, {games} games"
            );
            return Verdict { ratio, error, line };
        }
        games *= 2;
    }
}

fn main() -> ExitCode {
    let args = Args::parse();
    let mut boards: Vec<&str> = args.boards.iter().map(String::as_str).collect();
    if boards.is_empty() {
        boards.extend(SIZES.split(',').chain(LEVELS.map(|(name, _)| name)));
    }
    let mut settings = Vec::new();
    for name in boards {
        let level = LEVELS.iter().find(|level| level.0 == name);
        let board = level.map_or(name, |level| level.1);
        for &mode in &args.modes {
            settings.extend(
                args.foods
                    .iter()
                    .map(|&foods| (name, Setting { board, mode, foods })),
            );
        }
    }
    let verdicts = settings.into_par_iter().with_max_len(1);
    let mut verdicts: Vec<Verdict> = verdicts
        .map(|(name, setting)| compare(&args, name, setting))
        .collect();
    verdicts.sort_by(|a, b| b.ratio.total_cmp(&a.ratio));
    for verdict in verdicts.iter().filter(|verdict| verdict.ratio > args.over) {
        println!("{}", verdict.line);
    }
    let trails = |verdict: &&Verdict| verdict.ratio - 2.0 * verdict.error > ALLOWANCE;
    let losses = verdicts.iter().filter(trails).count();
    println!(
        "The planner trails by over 3% in {losses} of {} settings. It takes a median of {:.3} of the best rival's moves, and at most {:.3}.",
        verdicts.len(),
        verdicts[verdicts.len() / 2].ratio,
        verdicts[0].ratio
    );
    ExitCode::from(u8::from(losses > 0))
}
