//! `coil bench`: solvers against sizes, over a run of seeds.

use std::io::{self, Write};
use std::sync::Mutex;
use std::time::Instant;

use coil_snake::game::{Game, Outcome, Seed, Settings, Size};
use coil_snake::solver::{Pilot, Strategy};
use cpu_time::ThreadTime;
use hdrhistogram::Histogram;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde::Serialize;

use crate::Failure;
use crate::flags::{GameFlags, parse_games, solver_names};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, visible_alias = "players", value_delimiter = ',',
        help = format!("Solvers, with commas between [default: {}]", solver_names()))]
    player: Vec<Strategy>,
    /// Sizes, with commas between
    #[arg(
        long,
        visible_alias = "sizes",
        value_delimiter = ',',
        default_value = "10x10"
    )]
    size: Vec<Size>,
    #[command(flatten)]
    game: GameFlags,
    /// The first seed
    #[arg(long, default_value = "1")]
    seed: Seed,
    /// Games for each solver and size, on seeds S, S+1, ...
    #[arg(long, default_value = "100", value_parser = parse_games)]
    games: u64,
    /// Threads to use [default: all cores]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Print a JSON object a line in place of the table
    #[arg(long)]
    json: bool,
}

/// One solver on one size. Only the last three figures depend on the machine.
#[derive(Serialize)]
struct Row {
    player: &'static str,
    size: String,
    mode: String,
    foods: usize,
    effort: String,
    bold: bool,
    seed: String,
    games: u64,
    won: usize,
    crashed: usize,
    stalled: usize,
    win_rate: f64,
    mean_fill: f64,
    /// Over the games won: a loss would make a solver look quick.
    mean_moves: Option<f64>,
    standard_error: Option<f64>,
    cpu_seconds_per_game: f64,
    p99_decision_ms: f64,
    max_decision_ms: f64,
}

struct Played {
    outcome: Outcome,
    moves: u32,
    fill: f64,
    cpu_seconds: f64,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let solvers = match args.player.as_slice() {
        [] => Strategy::all().collect(),
        chosen => chosen.to_vec(),
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.map_or(0, usize::from))
        .build()?;
    let style = ProgressStyle::with_template("{msg:20} {wide_bar} {pos}/{len} games")?;
    let total = (solvers.len() * args.size.len()) as u64 * args.games;
    let progress = ProgressBar::new(total).with_style(style);
    let mut rows = Vec::new();
    for &size in &args.size {
        for &solver in &solvers {
            progress.set_message(format!("{solver} {size}"));
            let strategy = args.game.with_options(solver);
            rows.push(pool.install(|| measure(args, strategy, size, &progress))?);
        }
    }
    progress.finish_and_clear();
    let mut out = io::stdout().lock();
    if !args.json {
        return Ok(write_table(&mut out, &rows)?);
    }
    for row in rows {
        writeln!(out, "{}", serde_json::to_string(&row)?)?;
    }
    Ok(())
}

fn measure(
    args: &Args,
    strategy: Strategy,
    size: Size,
    progress: &ProgressBar,
) -> Result<Row, Failure> {
    let all_nanos = Mutex::new(Histogram::<u64>::new(2)?);
    let play_number = |number| {
        let mut nanos = Histogram::new(2)?;
        let settings = args.game.settings(size, args.seed.plus(number));
        let played = play(settings, strategy, &mut nanos)?;
        all_nanos.lock().expect("no thread panicked").add(nanos)?;
        progress.inc(1);
        Ok(played)
    };
    // Collected in seed order, so the sums below do not depend on the thread count.
    let games = (0..args.games).into_par_iter().map(play_number);
    let games = games.collect::<Result<Vec<_>, Failure>>()?;
    let nanos = all_nanos.into_inner()?;

    let ended = |outcome| games.iter().filter(move |game| game.outcome == outcome);
    let mean =
        |figure: fn(&Played) -> f64| games.iter().map(figure).sum::<f64>() / games.len() as f64;
    let wins: Vec<f64> = ended(Outcome::Won).map(|game| game.moves.into()).collect();
    let (mean_moves, standard_error) = mean_and_error(&wins);
    Ok(Row {
        player: strategy.name(),
        size: size.to_string(),
        mode: args.game.mode.to_string(),
        foods: args.game.foods.count(),
        effort: strategy.effort.to_string(),
        bold: strategy.bold,
        seed: args.seed.to_string(),
        games: args.games,
        won: wins.len(),
        crashed: ended(Outcome::Crashed).count(),
        stalled: ended(Outcome::Playing).count(),
        win_rate: wins.len() as f64 / games.len() as f64,
        mean_fill: mean(|game| game.fill),
        mean_moves,
        standard_error,
        cpu_seconds_per_game: mean(|game| game.cpu_seconds),
        p99_decision_ms: nanos.value_at_quantile(0.99) as f64 / 1e6,
        max_decision_ms: nanos.max() as f64 / 1e6,
    })
}

fn play(
    settings: Settings,
    strategy: Strategy,
    decision_nanos: &mut Histogram<u64>,
) -> Result<Played, Failure> {
    let cpu = ThreadTime::now();
    let mut game = Game::new(settings);
    let mut pilot = Pilot::new(strategy, game.board());
    while game.outcome() == Outcome::Playing {
        let asked = Instant::now();
        let Some(decision) = pilot.decide(game.board()) else {
            break;
        };
        decision_nanos.record(asked.elapsed().as_nanos() as u64)?;
        game.step(decision.direction)?;
    }
    Ok(Played {
        outcome: game.outcome(),
        moves: game.moves(),
        fill: game.board().snake().length() as f64 / game.board().grid().cells() as f64,
        cpu_seconds: cpu.elapsed().as_secs_f64(),
    })
}

/// The mean, which needs one sample, and its standard error, which needs two.
fn mean_and_error(samples: &[f64]) -> (Option<f64>, Option<f64>) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    let error = (squares / (count - 1.0) / count).sqrt();
    (
        (count > 0.0).then_some(mean),
        (count > 1.0).then_some(error),
    )
}

fn write_table(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    writeln!(
        out,
        "| Solver | Board | Games | Won | Mean fill | Mean moves to win | CPU s a game | p99 decision ms |\n\
         |---|---|--:|--:|--:|--:|--:|--:|"
    )?;
    for row in rows {
        let moves = match (row.mean_moves, row.standard_error) {
            (Some(mean), Some(error)) => format!("{mean:.1} ± {error:.1}"),
            (Some(mean), None) => format!("{mean:.1}"),
            (None, _) => "-".into(),
        };
        writeln!(
            out,
            "| {} | {} | {} | {:.1}% | {:.1}% | {moves} | {:.4} | {:.4} |",
            row.player,
            row.size,
            row.games,
            row.win_rate * 100.0,
            row.mean_fill * 100.0,
            row.cpu_seconds_per_game,
            row.p99_decision_ms,
        )?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::mean_and_error;

    #[test]
    fn the_standard_error_is_that_of_a_sample() {
        assert_eq!(mean_and_error(&[]), (None, None));
        assert_eq!(mean_and_error(&[5.0]), (Some(5.0), None));
        assert_eq!(mean_and_error(&[4.0, 8.0]), (Some(6.0), Some(2.0)));
    }
}
