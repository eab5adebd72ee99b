//! Who races, and on what: a link's `arena`, or else the attribute `players`.

use std::ops::RangeInclusive;

use crate::Error;
use crate::game::{Game, Seed, Setup};
use crate::phrases::race::{BAD_COUNT, BAD_SOLVER};
use crate::replay::{Label, Link, seed_link};
use crate::session::Request;
use crate::solver::Strategy;
use crate::text::tidy;

const RACERS: RangeInclusive<usize> = 2..=4;
const DEFAULT_SIZE: &str = "10x10";
/// A game's moves grow with its meals times its cells. So many of those take a minute at one move a
/// second.
const MEAL_CELLS_A_RATE: usize = 210;

pub struct Field {
    pub(in crate::runner) setup: Setup,
    pub(in crate::runner) names: Vec<String>,
    /// The seed link of each one's game.
    pub links: Vec<String>,
    /// The length that wins.
    pub(in crate::runner) goal: usize,
    open_cells: usize,
    pub(super) first_length: usize,
}

impl Field {
    /// `guests` are the names that may race besides the built-in ones.
    pub fn read(request: &Request, guests: &[String], spare_seed: Seed) -> Result<Self, Error> {
        let mut link = request.read_link()?;
        request.offer_drawn_seed(&mut link)?;
        link.offer("size", DEFAULT_SIZE)?;
        let setup = link.setup(spare_seed)?;
        let names = read_names(&link, request.offer("players"), guests)?;
        let mut links = Vec::new();
        for name in &names {
            (name.parse::<Strategy>()).map_or(Ok(()), |solver| solver.check(setup.twists()))?;
            links.push(seed_link(&setup, &Label::named(name)?));
        }
        let start = Game::new(setup.clone());
        Ok(Self {
            setup,
            names,
            links,
            goal: start.board().goal(),
            open_cells: start.board().open_cells(),
            first_length: start.board().snake().length(),
        })
    }

    pub(in crate::runner) fn is_to_fill(&self) -> bool {
        self.goal == self.open_cells
    }

    /// The moves a second that keep the race under a minute.
    pub(in crate::runner) fn least_rate(&self) -> usize {
        (self.goal * self.open_cells).div_ceil(MEAL_CELLS_A_RATE)
    }
}

fn read_names(link: &Link, players: Option<&str>, guests: &[String]) -> Result<Vec<String>, Error> {
    let mut known = Vec::from_iter(Strategy::every().map(|solver| solver.name()));
    known.extend(guests.iter().map(String::as_str));
    let players = tidy(players.unwrap_or_default());
    // A sentence may follow a link, but every word of an attribute is meant for a name.
    let (source, list) = match link.words("arena", |name| known.contains(&name)) {
        Some(list) => ("arena", list),
        None => {
            let words = players.split(|it| matches!(it, ',' | '、') || it.is_whitespace());
            let words = words.filter(|it| !it.is_empty());
            ("players", words.map(String::from).collect())
        }
    };
    let mut names = Vec::new();
    for name in &list {
        if !known.contains(&name.as_str()) {
            return Err(Error::new(&BAD_SOLVER, &[name]).listing(&known));
        }
        if !names.contains(name) {
            names.push(name.clone());
        }
    }
    match RACERS.contains(&names.len()) {
        true => Ok(names),
        false => Err(Error::new(&BAD_COUNT, &[&list.join(","), &source])),
    }
}
