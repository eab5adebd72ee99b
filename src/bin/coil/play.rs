//! `coil play`: a solver or a bot plays one seed or a run of seeds.

use std::io::{self, BufWriter, Write};

use coil_snake::Language;
use coil_snake::bench::Tally;
use coil_snake::game::{Game, Seed, Size};
use coil_snake::internal::runner::{Watcher, nth_game};
use coil_snake::replay::{History, Link};
use coil_snake::solver::{Decision, Strategy};

use crate::Failure;
use crate::bot::{Bot, BotFlag};
use crate::entrant::Entrant;
use crate::flags::{OptionFlags, TimeoutFlag, names, parse_games, parse_solver};
use crate::output::{describe_misses, summary, warn, write_json};
use crate::picture::PictureFlags;
use crate::setup::{Defaults, GameFlags, random_seed};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_parser = parse_solver, help = format!(
        "{} [default: planner, or with twists scout]", names(Strategy::every())))]
    player: Option<Strategy>,
    /// Your own player: a command, or a Battlesnake server at http://HOST:PORT
    #[arg(long, value_name = "[NAME=]COMMAND", value_parser = BotFlag::parse,
        conflicts_with = "player")]
    bot: Option<BotFlag>,
    /// WIDTHxHEIGHT, each 4 to 128 [default: 20x20]
    #[arg(long)]
    size: Option<Size>,
    #[command(flatten)]
    game: GameFlags,
    /// Any text up to 200 bytes [default: random]
    #[arg(long)]
    seed: Option<Seed>,
    /// Play this many games, on seeds S, S+1, ...
    #[arg(long, default_value = "1", value_parser = parse_games)]
    games: u64,
    #[command(flatten)]
    options: OptionFlags,
    #[command(flatten)]
    limit: TimeoutFlag,
    /// Print a game record a line
    #[arg(long)]
    json: bool,
    /// Print the reason for each move, a line a move
    #[arg(long, conflicts_with = "json")]
    explain: bool,
    #[command(flatten)]
    picture: PictureFlags,
}

/// Keeps a game's moves, and explains each to `out` if there is one.
struct Scribe<W> {
    letters: String,
    out: Option<W>,
}

impl<W: Write> Watcher for Scribe<W> {
    type Error = io::Error;

    fn see(&mut self, game: &Game, decision: &Decision, reason: Option<&str>) -> io::Result<()> {
        let letter = decision.direction.letter();
        self.letters.push(letter);
        let Some(out) = &mut self.out else {
            return Ok(());
        };
        let reason = reason.map_or_else(|| decision.sentence(Language::English), str::to_owned);
        writeln!(out, "{} {letter} {reason}", game.moves() + 1)
    }
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let defaults = Defaults {
        size: Size::default(),
        seed: random_seed()?,
    };
    let setups = (args.game).setups(args.size.as_slice(), args.seed.as_ref(), &defaults)?;
    let setup = &setups[0];
    let entrant = match Bot::all(args.bot.as_slice(), args.limit.timeout, &[])?.pop() {
        Some(bot) => Entrant::Bot(bot),
        None => {
            let player = args
                .player
                .unwrap_or(Strategy::strongest_for(setup.twists()));
            player.check(setup.twists())?;
            Entrant::Builtin(args.options.apply(player)?)
        }
    };
    let grid = Game::new(setup.clone()).board().grid();
    let mut picture = args.picture.plan(grid, &Link::default())?;
    if picture.is_some() && args.games > 1 {
        return Err("--picture draws one game: leave out --games".into());
    }
    // Unbuffered, a bot's reasons keep their place among the lines that it logs.
    let buffer = if args.bot.is_some() { 0 } else { 8192 };
    let mut out = BufWriter::with_capacity(buffer, io::stdout().lock());
    let (mut played, mut missed_moves) = (Vec::new(), 0);
    for number in 0..args.games {
        let mut scribe = Scribe {
            letters: String::new(),
            out: args.explain.then_some(&mut out),
        };
        let run = entrant.play(nth_game(setup, number), &mut scribe)?;
        played.push(run.played);
        missed_moves += run.missed_moves;
        let whole = entrant.record(&run, scribe.letters);
        if args.json {
            write_json(&mut out, &whole)?;
        } else {
            if number + 1 == args.games {
                write!(out, "{}", run.game.board())?;
            }
            write!(out, "{}", summary(&whole.record, run.game.board()))?;
            end_summary(&mut out, run.missed_moves)?;
        }
        out.flush()?;
        if let Some(warning) = &run.warning {
            warn(warning);
        }
        if let Some(picture) = picture.take() {
            let mut history = History::new(setup.clone());
            history.push_letters(&whole.record.game.moves, &entrant.label())?;
            picture.write(history.link())?;
        }
    }
    if args.games > 1 && !args.json {
        let (label, tally) = (entrant.label(), Tally::of(&played));
        let (name, won, games) = (label.name(), tally.won, tally.games);
        write!(out, "{name} won {won} of {games} games")?;
        if let Some(mean) = tally.mean_moves {
            write!(out, ", in a mean of {mean:.1} moves")?;
        }
        end_summary(&mut out, missed_moves)?;
    }
    Ok(out.flush()?)
}

fn end_summary(out: &mut impl Write, missed_moves: u64) -> io::Result<()> {
    match describe_misses(missed_moves) {
        Some(misses) => writeln!(out, "; {misses}"),
        None => writeln!(out),
    }
}
