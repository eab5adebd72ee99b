//! The strict parser: what clean parameters mean. It guesses nothing.

use super::params::Params;
use super::seal::Seal;
use super::{Link, read_level};
use crate::Error;
use crate::game::{Seed, Settings, Setup};
use crate::options::SolverOption;
use crate::phrases::levels::OTHER_SIZE;
use crate::phrases::links::{BAD_AT, BAD_GOAL, NEWER, NO_LEVEL};
use crate::replay::loader::Recording;
use crate::replay::{MAX_MOVES, damaged};
use crate::text::tidy;

const NEWEST_VERSION: u32 = 2;

pub(super) fn link(mut params: Params) -> Result<Link, Error> {
    let mut link = match recording(&params)? {
        Some(recording) => replay(recording),
        None => seed_link(&params)?,
    };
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
    // To version 1 these two are parameters like any other that it does not know.
    if params.get("v") != Some("1") {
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
    let moves = match (version, params.get("moves")) {
        (None, None) => return Ok(None),
        (Some(version), _) if version > NEWEST_VERSION => {
            return Err(Error::new(&NEWER, &[&version, &NEWEST_VERSION]));
        }
        (Some(2), _) if params.get("level").or(params.get("goal")).is_none() => {
            return Err(Error::new(&NO_LEVEL, &[]));
        }
        (Some(0), _) | (_, None) => return Err(damaged()),
        (_, Some(moves)) => moves,
    };
    let seed = params.get("seed").and_then(|seed| seed.parse().ok());
    let setup = setup(params, seed.ok_or_else(damaged)?)?;
    let payload = Seal::for_moves(&setup).open(moves).ok_or_else(damaged)?;
    Recording::read(setup, &payload).map(Some)
}

/// The setup that `params` give, with this seed.
pub(super) fn setup(params: &Params, seed: Seed) -> Result<Setup, Error> {
    board(params)?.setup(seed)
}

pub(super) fn at(text: &str) -> Result<u32, Error> {
    let at = text.parse().ok().filter(|&at| at <= MAX_MOVES);
    at.ok_or_else(|| Error::new(&BAD_AT, &[&text]))
}

/// Only the board can say whether it is in range.
pub(super) fn goal(text: &str) -> Result<usize, Error> {
    (tidy(text).parse()).map_err(|_| Error::new(&BAD_GOAL, &[&text]))
}
