//! `coil versus`: opponents and bots on one board, over a run of seeds.

mod bout;
mod standings;

use std::io;
use std::num::NonZero;
use std::thread::available_parallelism;

use coil_snake::game::versus::Terms;
use coil_snake::game::{Foods, Mode, Seed, Settings, Size, Twists};
use coil_snake::opponent::{Effort, Opponent};

use crate::Failure;
use crate::bot::{Bot, BotFlag};
use crate::flags::{BaseFlag, TimeoutFlag, parse_games};
use crate::output::{warn, write_json};
use crate::series::{MAX_WARNINGS_SHOWN, play_in_order, progress_bar};
use bout::{Bout, Contestant};
use standings::Standings;

#[derive(clap::Args)]
pub struct Args {
    /// Opponents, with commas between: easy, medium, hard. With the bots they fill 2 to 4 seats
    #[arg(long, visible_alias = "players", value_delimiter = ',')]
    player: Vec<Opponent>,
    /// Your own player: a command, or a Battlesnake server at http://HOST:PORT. It may be repeated
    #[arg(long, value_name = "[NAME=]COMMAND", value_parser = BotFlag::parse)]
    bot: Vec<BotFlag>,
    /// WIDTHxHEIGHT, each 7 to 32
    #[arg(long, default_value = "11x11", value_parser = Terms::read_size)]
    size: Size,
    /// classic or wrap
    #[arg(long, default_value_t, value_parser = Terms::read_mode)]
    mode: Mode,
    /// The least foods on the board, 1 to 16
    #[arg(long, default_value_t)]
    foods: Foods,
    /// It is known only so that it can be refused with a reason.
    #[arg(long, hide = true, value_parser = refuse_twists)]
    twists: Option<Twists>,
    /// The first seed: any text up to 200 bytes
    #[arg(long, default_value = "1")]
    seed: Seed,
    /// Games to play, on seeds S, S+1, ... The players move up a seat after each
    #[arg(long, default_value = "20", value_parser = parse_games)]
    games: u64,
    /// How much hard searches: fast, normal or deep
    #[arg(long, value_name = "WORD", default_value = Effort::default().name())]
    effort: Effort,
    #[command(flatten)]
    limit: TimeoutFlag,
    /// Games to play at once [default: one a core, or with a bot as many as give each seat a core]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    #[command(flatten)]
    page: BaseFlag,
    /// Print a record a line in place of the table
    #[arg(long)]
    json: bool,
}

fn refuse_twists(text: &str) -> Result<Twists, &'static str> {
    let none = text.parse().ok().filter(Twists::is_empty);
    none.ok_or("versus has no twists: use them with coil play or coil bench")
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let settings = Settings::new(args.size, args.seed.clone());
    let settings = settings.with_mode(args.mode).with_foods(args.foods);
    let contestants = contestants(args)?;
    let terms = Terms::new(settings, contestants.len())?;
    let threads = args
        .threads
        .map_or_else(|| usual_threads(args), usize::from);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads)
        .build()?;

    let progress = progress_bar(args.games)?;
    let (mut standings, mut warnings) = (Standings::new(&contestants, &terms), 0);
    progress.set_message(standings.wins());
    let play = |number| Bout::play(&contestants, &terms, number);
    let enter = |bout: Bout| {
        for warning in bout.warnings() {
            warnings += 1;
            if warnings <= MAX_WARNINGS_SHOWN {
                progress.suspend(|| warn(warning));
            }
        }
        if args.json {
            progress.suspend(|| write_json(&mut io::stdout(), &bout.record()))?;
        }
        standings.enter(&bout);
        progress.set_message(standings.wins());
        progress.inc(1);
        Ok(())
    };
    pool.install(|| play_in_order(args.games, play, enter))?;
    drop(progress);
    if warnings > MAX_WARNINGS_SHOWN {
        warn(format_args!(
            "and {} more like these",
            warnings - MAX_WARNINGS_SHOWN
        ));
    }
    if !args.json {
        standings.write(&mut io::stdout().lock(), &args.page)?;
    }
    Ok(())
}

/// The opponents, then the bots.
fn contestants(args: &Args) -> Result<Vec<Contestant>, Failure> {
    let seats = args.player.len() + args.bot.len();
    if !(2..=Terms::MAX_SEATS).contains(&seats) {
        let advice = "give --player a list such as hard,medium, and --bot for each bot";
        return Err(format!("versus needs 2 to 4 seats, not {seats}: {advice}").into());
    }
    let bots = Bot::all(
        &args.bot,
        args.limit.timeout,
        &Opponent::ALL.map(Opponent::name),
    )?;
    let opponents = args.player.iter().map(|it| it.with_effort(args.effort));
    let opponents = opponents.map(Contestant::Builtin);
    Ok(opponents
        .chain(bots.into_iter().map(Contestant::Bot))
        .collect())
}

/// A bot thinks against the clock, so another game on its core would weaken it.
fn usual_threads(args: &Args) -> usize {
    let cores = available_parallelism().map_or(1, NonZero::get);
    match args.bot.len() {
        0 => cores,
        bots => (cores / (bots + args.player.len())).max(1),
    }
}
