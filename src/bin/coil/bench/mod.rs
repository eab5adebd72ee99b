//! `coil bench`: solvers and bots against sizes, over a run of seeds.

mod heat;
mod records;
mod report;
mod stopwatch;

use std::io;
use std::path::PathBuf;

use coil_snake::game::{Seed, Size, Twists};
use coil_snake::solver::Strategy;

use crate::Failure;
use crate::bot::{Bot, BotFlag};
use crate::entrant::Entrant;
use crate::flags::{BaseFlag, OptionFlags, TimeoutFlag, names, parse_games, parse_solver};
use crate::output::write_json;
use crate::series::progress_bar;
use crate::setup::{Defaults, GameFlags};
use heat::Heat;
use records::Records;
use report::{Row, write_table};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, visible_alias = "players", value_delimiter = ',', value_parser = parse_solver, help = format!(
        "Solvers, with commas between [default without --bot: {}; with twists greedy, scout]", names(Strategy::all())))]
    player: Vec<Strategy>,
    /// Your own player: a command, or a Battlesnake server at http://HOST:PORT. It may be repeated
    #[arg(long, value_name = "[NAME=]COMMAND", value_parser = BotFlag::parse)]
    bot: Vec<BotFlag>,
    /// Sizes, with commas between [default: 10x10]
    #[arg(long, visible_alias = "sizes", value_delimiter = ',')]
    size: Vec<Size>,
    #[command(flatten)]
    game: GameFlags,
    /// The first seed [default: 1]
    #[arg(long)]
    seed: Option<Seed>,
    /// Games for each player and size, on seeds S, S+1, ...
    #[arg(long, default_value = "100", value_parser = parse_games)]
    games: u64,
    #[command(flatten)]
    options: OptionFlags,
    #[command(flatten)]
    limit: TimeoutFlag,
    /// Games to play at once [default: one a core]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Write every game to this file, a record a line
    #[arg(long, value_name = "FILE")]
    records: Option<PathBuf>,
    #[command(flatten)]
    page: BaseFlag,
    /// Print a JSON object a line in place of the table
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let defaults = Defaults {
        size: Size::new(10, 10)?,
        seed: 1.into(),
    };
    let setups = (args.game).setups(&args.size, args.seed.as_ref(), &defaults)?;
    let entrants = entrants(args, setups[0].twists())?;
    let mut records = args.records.clone().map(Records::new);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.map_or(0, usize::from))
        .build()?;
    let progress = progress_bar((entrants.len() * setups.len()) as u64 * args.games)?;
    let mut rows = Vec::new();
    for setup in &setups {
        for entrant in &entrants {
            let size = setup.settings().size;
            progress.set_message(format!("{} {size}", entrant.label().name()));
            let heat = Heat {
                entrant,
                setup,
                progress: &progress,
            };
            let measured = pool.install(|| heat.measure(args.games, records.as_mut()))?;
            rows.push(Row::new(entrant, setup, measured, &args.page));
        }
    }
    drop(progress);
    let mut out = io::stdout().lock();
    match args.json {
        true => rows.iter().try_for_each(|row| write_json(&mut out, row))?,
        false => write_table(&mut out, &rows)?,
    }
    Ok(())
}

/// Bots come first, so that one which cannot start is found out at once.
fn entrants(args: &Args, twists: Twists) -> Result<Vec<Entrant>, Failure> {
    let bots = Bot::all(&args.bot, args.limit.timeout, &[])?;
    let solvers = match args.player.as_slice() {
        [] if bots.is_empty() => Strategy::all_for(twists).collect(),
        chosen => chosen.to_vec(),
    };
    let mut entrants: Vec<_> = bots.into_iter().map(Entrant::Bot).collect();
    for solver in solvers {
        solver.check(twists)?;
        entrants.push(Entrant::Builtin(args.options.apply(solver)?));
    }
    Ok(entrants)
}
