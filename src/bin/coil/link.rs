//! `coil link`: turns game records into replay links.

use std::io::{self, BufReader, Write};

use coil_snake::replay::MAX_BYTES;
use encoding_rs_io::DecodeReaderBytes;

use crate::Failure;
use crate::flags::BaseFlag;
use crate::import::for_each_game;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    page: BaseFlag,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let input = BufReader::new(DecodeReaderBytes::new(io::stdin()));
    for_each_game(input, |game| {
        let link = args.page.link(&game.link());
        if link.len() >= MAX_BYTES {
            return Err("a game's link is too big: the limit is 16 MB".into());
        }
        Ok(writeln!(io::stdout(), "{link}")?)
    })
}
