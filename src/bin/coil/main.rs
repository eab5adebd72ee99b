//! The `coil` command.

mod bench;
mod bot;
mod entrant;
mod flags;
mod import;
mod input;
mod link;
mod markdown;
mod output;
mod picture;
mod play;
mod replay;
mod series;
mod setup;
mod versus;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use clap::Parser;

/// Why a command stopped: bad input, or a stream that failed.
type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Snake, with solvers that fill the board and say why they move as they do.
#[derive(Parser)]
#[command(name = "coil", version)]
enum Command {
    /// Let a solver or your own bot play, then print the last board and a summary
    #[command(allow_negative_numbers = true)]
    Play(play::Args),
    /// Check a replay link or a saved game, then print its last board and a summary
    Replay(replay::Args),
    /// Read game records on standard input, and print a replay link for each
    Link(link::Args),
    /// Measure solvers and bots over many seeds, on all cores
    #[command(allow_negative_numbers = true)]
    Bench(bench::Args),
    /// Let two to four opponents and bots fight on one board, and count who wins
    #[command(allow_negative_numbers = true)]
    Versus(versus::Args),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Play(args) => play::run(&args),
        Command::Replay(args) => replay::run(&args),
        Command::Link(args) => link::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Versus(args) => versus::run(&args),
    };
    match result {
        Err(failure) if !reader_left(&failure) => {
            output::warn(format_args!("error: {failure}"));
            ExitCode::from(2)
        }
        _ => ExitCode::SUCCESS,
    }
}

/// `coil play | head` is no failure.
fn reader_left(failure: &Failure) -> bool {
    let error = failure.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
