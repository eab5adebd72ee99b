//! The strict parser: what clean parameters mean. It guesses nothing.

use super::params::Params;
use super::seal::Seal;
use super::{Link, read_level};
use crate::Error;
use crate::game::versus::Terms;
use crate::game::{Seed, Settings, Setup, Twists};
use crate::options::SolverOption;
use crate::phrases::levels::OTHER_SIZE;
use crate::phrases::links::{BAD_AT, BAD_GOAL, NEWER, NO_LEVEL};
use crate::replay::loader::Recording;
use crate::replay::{Label, MAX_MOVES, damaged};
use crate::text::tidy;

const NEWEST_VERSION: u32 = Twists::VERSION;

pub(super) fn link(mut params: Params) -> Result<Link, Error> {
    let mut link = if is_a_round(&params) {
        let (setup, payload) = unseal(&params)?;
        Link {
            round: Some(payload),
            ..sealed(&setup)
        }
    } else if let Some(recording) = recording(&params)? {
        let board = sealed(recording.setup());
        Link {
            player: Some(recording.last_player().clone()),
            recording: Some(recording),
            ..board
        }
    } else {
        seed_link(&params)?
    };
    link.at = params.read("t", at)?;
    params.remove("moves");
    link.params = params;
    Ok(link)
}

fn is_a_round(params: &Params) -> bool {
    params.read("v", str::parse) == Ok(Some(Terms::VERSION))
}

fn seed_link(params: &Params) -> Result<Link, Error> {
    let mut link = board(params)?;
    link.seed = params.read("seed", str::parse)?;
    for option in SolverOption::all() {
        let value = params.read(option.name, |text| option.read(text))?;
        link.options.extend(value.map(|value| (option.name, value)));
    }
    link.set_player(params.read("player", str::parse)?)?;
    link.rivals = params.read("rivals", rivals)?.unwrap_or_default();
    Ok(link)
}

/// The parameters of a setup, but for the seed.
fn board(params: &Params) -> Result<Link, Error> {
    let mut link = Link {
        size: params.read("size", str::parse)?,
        mode: params.read("mode", str::parse)?,
        foods: params.read("foods", str::parse)?,
        ..Link::default()
    };
    // To version 1 and to versus, these two are parameters like any other that is not known.
    if params.get("v") != Some("1") && !is_a_round(params) {
        link.level = params.read("level", read_level)?;
        link.goal = params.read("goal", goal)?;
    }
    // So is this one, to every earlier version.
    if !matches!(params.read("v", str::parse), Ok(Some(..Twists::VERSION))) {
        link.twists = params.read("twists", str::parse)?;
    }
    if let Some(drawn) = link.level.as_ref().map(|level| level.size())
        && let Some(stated) = link.size.replace(drawn).filter(|&stated| stated != drawn)
    {
        return Err(Error::new(&OTHER_SIZE, &[&drawn, &stated]));
    }
    Ok(link)
}

/// What a replay's checksum covers, but for its moves.
fn sealed(setup: &Setup) -> Link {
    let Settings {
        size,
        mode,
        foods,
        seed,
    } = setup.settings().clone();
    Link {
        size: Some(size),
        mode: Some(mode),
        foods: Some(foods),
        seed: Some(seed),
        level: setup.level().cloned(),
        goal: setup.goal(),
        twists: setup.twists().if_any(),
        ..Link::default()
    }
}

/// `None` for a seed link.
fn recording(params: &Params) -> Result<Option<Recording>, Error> {
    let version = params.read("v", str::parse::<u32>).map_err(|_| damaged())?;
    match version {
        None if params.get("moves").is_none() => Ok(None),
        Some(version) if version > NEWEST_VERSION => {
            Err(Error::new(&NEWER, &[&version, &NEWEST_VERSION]))
        }
        Some(2) if params.get("level").or(params.get("goal")).is_none() => {
            Err(Error::new(&NO_LEVEL, &[]))
        }
        Some(Twists::VERSION) if params.get("twists").is_none() => Err(damaged()),
        Some(0) => Err(damaged()),
        _ => {
            let (setup, payload) = unseal(params)?;
            Recording::read(setup, &payload).map(Some)
        }
    }
}

/// A replay's setup and payload, if its checksum holds.
fn unseal(params: &Params) -> Result<(Setup, Vec<u8>), Error> {
    let moves = params.get("moves").ok_or_else(damaged)?;
    let seed = params.get("seed").and_then(|seed| seed.parse().ok());
    let (setup, seal) = sealed_setup(params, seed.ok_or_else(damaged)?)?;
    Ok((setup, seal.open(moves).ok_or_else(damaged)?))
}

/// The setup that `params` give with this seed, and the seal that its moves must have.
pub(super) fn sealed_setup(params: &Params, seed: Seed) -> Result<(Setup, Seal), Error> {
    let setup = board(params)?.setup(seed)?;
    let seal = match is_a_round(params) {
        true => Seal::for_round(setup.settings()),
        false => Seal::for_moves(&setup),
    };
    Ok((setup, seal))
}

pub(super) fn at(text: &str) -> Result<u32, Error> {
    let at = text.parse().ok().filter(|&at| at <= MAX_MOVES);
    at.ok_or_else(|| Error::new(&BAD_AT, &[&text]))
}

/// Names, with commas or spaces between them.
pub(super) fn rivals(text: &str) -> Result<Vec<Label>, Error> {
    let text = tidy(text);
    let names = text.split(|letter: char| letter.is_whitespace() || matches!(letter, ',' | '、'));
    names
        .filter(|name| !name.is_empty())
        .map(str::parse)
        .collect()
}

/// Only the board can say whether it is in range.
pub(super) fn goal(text: &str) -> Result<usize, Error> {
    (tidy(text).parse()).map_err(|_| Error::new(&BAD_GOAL, &[&text]))
}
