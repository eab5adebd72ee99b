//! `coil play`: a solver plays one seed or a run of seeds.

use std::io::{self, BufWriter, Write};

use coil_snake::Language;
use coil_snake::game::{Game, Outcome, Seed, Size};
use coil_snake::solver::{Pilot, Strategy};

use crate::Failure;
use crate::flags::{GameFlags, parse_games, solver_names};
use crate::record::Record;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, default_value_t, help = solver_names())]
    player: Strategy,
    /// WIDTHxHEIGHT, each 4 to 128
    #[arg(long, default_value_t)]
    size: Size,
    #[command(flatten)]
    game: GameFlags,
    /// Any text up to 200 bytes [default: random]
    #[arg(long)]
    seed: Option<Seed>,
    /// Play this many games, on seeds S, S+1, ...
    #[arg(long, default_value = "1", value_parser = parse_games)]
    games: u64,
    /// Print a game record a line
    #[arg(long)]
    json: bool,
    /// Print the reason for each move, a line a move
    #[arg(long, conflicts_with = "json")]
    explain: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    let strategy = args.game.with_options(args.player);
    let first_seed = match &args.seed {
        Some(seed) => seed.clone(),
        None => u64::from(getrandom::u32().map_err(|error| error.to_string())?).into(),
    };
    let (mut wins, mut winning_moves) = (0, 0);
    for number in 0..args.games {
        let mut game = Game::new(args.game.settings(args.size, first_seed.plus(number)));
        let mut pilot = Pilot::new(strategy, game.board());
        let mut moves = String::new();
        while game.outcome() == Outcome::Playing
            && let Some(decision) = pilot.decide(game.board())
        {
            game.step(decision.direction)?;
            let letter = decision.direction.letter();
            moves.push(letter);
            if args.explain {
                let reason = decision.sentence(Language::English);
                writeln!(out, "{} {letter} {reason}", game.moves())?;
            }
        }
        if game.outcome() == Outcome::Won {
            wins += 1;
            winning_moves += u64::from(game.moves());
        }
        let record = Record::of_solver(&game, moves, strategy);
        if args.json {
            record.write_json(&mut out)?;
        } else {
            if number + 1 == args.games {
                write!(out, "{}", game.board())?;
            }
            record.write_summary(&mut out)?;
        }
        out.flush()?;
    }
    if args.games > 1 && !args.json {
        write!(out, "{strategy} won {wins} of {} games", args.games)?;
        if wins > 0 {
            let mean = winning_moves as f64 / f64::from(wins);
            write!(out, ", in a mean of {mean:.1} moves")?;
        }
        writeln!(out)?;
    }
    Ok(out.flush()?)
}
