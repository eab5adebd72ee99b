//! Draws boards for a date until the pacer wins one.

use serde::Serialize;

use super::dice::Dice;
use super::walls::{Spot, Walls};
use super::{Date, Family, pacer};
use crate::game::{Direction, Foods, Game, Level, Mark, Mode, Settings, Setup, Size};
use crate::replay::LinkWriter;
use crate::replay::{Label, seed_link};
use crate::session::Speed;

/// The pace that the puzzles are made for. A result at any other is marked.
pub const PACE: Speed = Speed::Fixed(7.0);

/// The snake's, on every puzzle.
pub(super) const FIRST_LENGTH: usize = 3;
/// Upright, like a phone.
const SIZES: [(usize, usize); 6] = [(10, 14), (10, 16), (11, 15), (11, 17), (12, 16), (13, 17)];
/// How many boards are drawn for one choice of edges and foods, which may suit none.
const BOARDS: usize = 24;
/// The goal is the pacer's first round length after this many moves.
const LEAST_MOVES: u32 = 390;
/// Goals and pars are multiples of this.
const ROUND: u32 = 5;
/// The par, against the pacer's moves: a person misses a turn now and then.
const PAR_PERCENT: u32 = 110;
/// The most of the open cells that a goal may fill.
const FULLEST_PERCENT: usize = 36;
/// The snake and the open cells ahead of it at the start.
const RUNWAY: usize = 7;

/// One date's game.
#[derive(Clone, Debug)]
pub struct Puzzle {
    date: Date,
    setup: Setup,
    proof: Vec<Direction>,
}

/// What a page tells of a puzzle.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Outline {
    pub date: Date,
    pub family: Family,
    pub par: u32,
}

impl Puzzle {
    pub fn of(date: Date) -> Self {
        let (mut dice, family) = (Dice::new(date.number().into()), Family::of(date));
        loop {
            let settings = choose_settings(date, family, &mut dice);
            for _ in 0..BOARDS {
                let size = dice.pick(&SIZES);
                let walls = family.build(size, settings.mode == Mode::Wrap, &mut dice);
                let level = walls.and_then(|walls| furnish(&walls, &mut dice));
                if let Some((setup, proof)) = level.and_then(|level| prove(&settings, level)) {
                    return Self { date, setup, proof };
                }
            }
        }
    }

    /// The puzzle that this game is, if it is one in every detail.
    pub fn recognise(setup: &Setup) -> Option<Self> {
        let date = setup
            .level()
            .and(setup.settings().seed.as_str().parse().ok())?;
        Some(Self::of(date)).filter(|puzzle| puzzle.setup == *setup)
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Moves that win it within par.
    pub fn proof(&self) -> &[Direction] {
        &self.proof
    }

    /// In moves.
    pub fn par(&self) -> u32 {
        (self.proof.len() as u32 * PAR_PERCENT / 100).next_multiple_of(ROUND)
    }

    pub fn outline(&self) -> Outline {
        Outline {
            date: self.date,
            family: Family::of(self.date),
            par: self.par(),
        }
    }

    /// The link that plays it.
    pub fn link(&self, pace: Speed) -> String {
        let link = seed_link(&self.setup, &Label::human());
        LinkWriter::from(&*link).with("speed", pace).to_string()
    }
}

/// The level will give the size.
fn choose_settings(date: Date, family: Family, dice: &mut Dice) -> Settings {
    let wraps = family == Family::Portals || (family != Family::Gem && dice.one_in(14));
    let (mode, foods) = match wraps {
        true => (Mode::Wrap, 1),
        false => (Mode::Classic, dice.pick(&[1, 1, 1, 2, 2, 3])),
    };
    Settings {
        size: Size::default(),
        mode,
        foods: Foods::new(foods).expect("the count is allowed"),
        seed: date.to_string().parse().expect("a date is short"),
    }
}

/// Adds the snake, which heads up from the lower half, and two symmetric sets of first foods.
fn furnish(walls: &Walls, dice: &mut Dice) -> Option<Level> {
    let runway = |(x, tail): Spot| (0..RUNWAY).map(move |ahead| (x, tail - ahead));
    let is_start = |&spot: &Spot| {
        spot.1 >= RUNWAY.max(walls.height * 2 / 3) && !runway(spot).any(|each| walls.has(each))
    };
    let starts: Vec<_> = walls.spots().filter(is_start).collect();
    let start = (!starts.is_empty()).then(|| dice.pick(&starts))?;
    let body: Vec<_> = runway(start).take(FIRST_LENGTH).collect();
    let is_free = |spot: &Spot| !walls.has(*spot) && !body.contains(spot);
    let places = (walls.spots()).filter(|&spot| walls.images(spot).iter().all(is_free));
    let places: Vec<_> = places.collect();
    let foods = [(); 2].map(|()| walls.images(dice.pick(&places))).concat();
    let mark = |spot| match spot {
        _ if walls.has(spot) => Mark::Wall,
        _ if spot == body[2] => Mark::Head,
        _ if body.contains(&spot) => Mark::Arrow(Direction::Up),
        _ if foods.contains(&spot) => Mark::Food,
        _ => Mark::Empty,
    };
    let size = Size::new(walls.width, walls.height).ok()?;
    Some(Level::new(size, walls.spots().map(mark).collect()))
}

/// Lets the pacer set the goal. `None` if it gets stuck, or the board gets crowded first.
fn prove(settings: &Settings, level: Level) -> Option<(Setup, Vec<Direction>)> {
    let with_goal = |goal| Setup::new(settings.clone(), Some(level.clone()), goal).ok();
    let (mut game, mut proof) = (Game::new(with_goal(None)?), Vec::new());
    loop {
        proof.extend(pacer::eat(&mut game)?);
        let length = game.board().snake().length();
        if 100 * length > FULLEST_PERCENT * game.board().open_cells() {
            return None;
        }
        if game.moves() >= LEAST_MOVES && length.is_multiple_of(ROUND as usize) {
            return Some((with_goal(Some(length))?, proof));
        }
    }
}
