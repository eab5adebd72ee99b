//! The strict parser: what clean parameters mean. It guesses nothing.

use super::params::Params;
use super::seal::Seal;
use super::{Link, read_level};
use crate::Error;
use crate::game::versus::Terms;
use crate::game::{Seed, Settings, Setup};
use crate::options::SolverOption;
use crate::phrases::levels::OTHER_SIZE;
use crate::phrases::links::{BAD_AT, BAD_GOAL, NEWER, NO_LEVEL};
use crate::phrases::versus::NOT_SOLO;
use crate::replay::loader::Recording;
use crate::replay::{MAX_MOVES, damaged};
use crate::text::tidy;

const NEWEST_VERSION: u32 = Terms::VERSION;

pub(super) fn link(params: Params) -> Result<Link, Error> {
    let link = match recording(&params)? {
        Some(recording) => replay(recording),
        None => seed_link(&params)?,
    };
    with_the_rest(link, params)
}

/// A match's settings, its payload and the link's other parameters. `None` for another version.
pub(super) fn versus(params: Params) -> Result<Option<(Settings, Vec<u8>, Link)>, Error> {
    if !is_a_match(&params) {
        return Ok(None);
    }
    let (setup, payload) = unseal(&params)?;
    let link = with_the_rest(Link::default(), params)?;
    Ok(Some((setup.settings().clone(), payload, link)))
}

fn is_a_match(params: &Params) -> bool {
    params.read("v", str::parse) == Ok(Some(Terms::VERSION))
}

fn with_the_rest(mut link: Link, mut params: Params) -> Result<Link, Error> {
    link.at = params.read("t", at)?;
    params.remove("moves");
    link.params = params;
    Ok(link)
}

fn seed_link(params: &Params) -> Result<Link, Error> {
    let mut link = board(params)?;
    link.seed = params.read("seed", str::parse)?;
    for option in SolverOption::all() {
        let value = params.read(option.name, |text| option.read(text))?;
        link.options.extend(value.map(|value| (option.name, value)));
    }
    link.set_player(params.read("player", str::parse)?)?;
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
    if params.get("v") != Some("1") && !is_a_match(params) {
        link.level = params.read("level", read_level)?;
        link.goal = params.read("goal", goal)?;
    }
    if let Some(drawn) = link.level.as_ref().map(|level| level.size())
        && let Some(stated) = link.size.replace(drawn).filter(|&stated| stated != drawn)
    {
        return Err(Error::new(&OTHER_SIZE, &[&drawn, &stated]));
    }
    Ok(link)
}

fn replay(recording: Recording) -> Link {
    let setup = recording.setup();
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
        player: Some(recording.last_player().clone()),
        recording: Some(recording),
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
        Some(Terms::VERSION) => Err(Error::new(&NOT_SOLO, &[])),
        Some(2) if params.get("level").or(params.get("goal")).is_none() => {
            Err(Error::new(&NO_LEVEL, &[]))
        }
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
    let seal = match is_a_match(params) {
        true => Seal::for_match(setup.settings()),
        false => Seal::for_moves(&setup),
    };
    Ok((setup, seal))
}

pub(super) fn at(text: &str) -> Result<u32, Error> {
    let at = text.parse().ok().filter(|&at| at <= MAX_MOVES);
    at.ok_or_else(|| Error::new(&BAD_AT, &[&text]))
}

/// Only the board can say whether it is in range.
pub(super) fn goal(text: &str) -> Result<usize, Error> {
    (tidy(text).parse()).map_err(|_| Error::new(&BAD_GOAL, &[&text]))
}
