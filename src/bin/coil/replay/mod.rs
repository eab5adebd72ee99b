//! `coil replay`: checks a replay link or a saved game, and prints it.

mod print;

use std::io::{self, BufWriter};
use std::path::Path;

use coil_snake::game::Game;
use coil_snake::opponent::Opponent;
use coil_snake::replay::{Link, MAX_BYTES, seed_link};
use coil_snake::solver::Player;

use crate::Failure;
use crate::import::{Recorded, for_each_game};
use crate::input::read_text;
use crate::picture::PictureFlags;
use crate::setup::random_seed;
use print::print_game;

#[derive(clap::Args)]
pub struct Args {
    /// A replay link in quotes, a file of links or game records, or - for standard input.
    /// --picture takes a seed link too
    #[arg(value_name = "LINK_OR_FILE")]
    source: String,
    /// Print a game record a line
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    picture: PictureFlags,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut text = read_source(&args.source)?;
    let mut out = BufWriter::new(io::stdout().lock());
    if text.contains("\"moves\"") && !text.contains("moves=") {
        if !args.picture.is_wanted() {
            let print = |game: &Recorded| print_game(game, None, args.json, &mut out);
            return for_each_game(text.as_bytes(), print);
        }
        text = links_of(&text)?;
    }
    // A shell ends a command at the first `&`.
    let lost_its_quotes =
        text == args.source && ["v=1", "v=2", "v=3"].iter().any(|end| text.ends_with(end));
    let mut links = split_links(&text);
    // A message may give a game's seed link beside its replay.
    let is_seed_link = |text| Link::parse(text).is_ok_and(|link| !link.is_replay());
    if links.len() > 1 && !links.iter().all(|&(_, text)| is_seed_link(text)) {
        links.retain(|&(_, text)| !is_seed_link(text));
    }
    if args.picture.is_wanted() && links.len() > 1 {
        return Err(format!("--picture draws one game, and here are {}", links.len()).into());
    }
    for &(line, text) in &links {
        if args.picture.is_wanted()
            && !args.json
            && let Ok(link) = Link::parse(text)
            && !(link.is_replay() || link.is_empty())
        {
            return draw_afresh(link, &args.picture);
        }
        let (link, game) = load(text).map_err(|error| match links.len() {
            _ if lost_its_quotes => "the link is cut short at its first &: put it in quotes".into(),
            1 => error.to_string(),
            _ => format!("line {line}: {error}"),
        })?;
        draw(&game, &link, &args.picture)?;
        print_game(&game, link.at, args.json, &mut out)?;
    }
    Ok(())
}

fn links_of(records: &str) -> Result<String, Failure> {
    let mut links = Vec::new();
    for_each_game(records.as_bytes(), |game| {
        links.push(format!("#{}", game.link()));
        Ok(())
    })?;
    Ok(links.join("\n"))
}

fn draw(game: &Recorded, link: &Link, flags: &PictureFlags) -> Result<(), Failure> {
    let grid = match game {
        Recorded::Solo(history) => history.game().board().grid(),
        Recorded::Versus(history) => history.game().position().grid(),
    };
    (flags.plan(grid, link)?).map_or(Ok(()), |picture| picture.write(game.link()))
}

/// A seed link's solver plays only as far as the picture needs, so there is no game to print.
fn draw_afresh(mut link: Link, flags: &PictureFlags) -> Result<(), Failure> {
    link.prefer_player(|name| name.parse::<Player>().is_ok() || name.parse::<Opponent>().is_ok());
    let (grid, game) = if link.is_versus() {
        let round = link.start_round(random_seed()?)?;
        (round.game().position().grid(), round.seed_link())
    } else {
        let (setup, player) = (link.setup(random_seed()?)?, link.player.clone());
        let game = seed_link(&setup, &player.unwrap_or_default());
        (Game::new(setup).board().grid(), game)
    };
    (flags.plan(grid, &link)?).map_or(Ok(()), |picture| picture.write(game))
}

/// Each link with the number of its first line. A link may be wrapped, so it runs up to the next.
fn split_links(text: &str) -> Vec<(usize, &str)> {
    const OPENINGS: [&str; 8] = [
        "v=1&", "v=2&", "v=3&", "v%3D1%26", "v%3D2%26", "v%3D3%26", "#v=", "#size=",
    ];
    let (mut links, mut start, mut end, mut first_line) = (Vec::new(), 0, 0, None);
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    for (number, line) in (1..).zip(text.split_inclusive(line_end)) {
        if OPENINGS.iter().any(|opening| line.contains(opening))
            && let Some(first_line) = first_line.replace(number)
        {
            links.push((first_line, &text[start..end]));
            start = end;
        }
        end += line.len();
    }
    links.push((first_line.unwrap_or(1), &text[start..]));
    links
}

fn load(text: &str) -> Result<(Link, Recorded), coil_snake::Error> {
    let link = Link::parse(text)?;
    let game = match link.is_versus() {
        true => Recorded::Versus(link.load_round()?),
        false => Recorded::Solo(link.load()?.into()),
    };
    Ok((link, game))
}

fn read_source(source: &str) -> Result<String, Failure> {
    let is_link = source.contains(['=', '%']) || source.contains("://");
    match is_link && !Path::new(source).exists() {
        true => Ok(source.into()),
        false => read_text(source, MAX_BYTES),
    }
}
