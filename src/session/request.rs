//! The game that a link and an element's attributes ask for, until it is ready to show.

use super::{Clock, Session};
use crate::Error;
use crate::game::{Seed, Settings};
use crate::replay::{Link, Loader};
use crate::solver::Player;

/// Moves decoded between two looks at the clock.
const SLICE: u32 = 4_096;

pub struct Request {
    pub link: Link,
    loader: Option<Loader>,
}

impl Request {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let link = Link::parse(text)?;
        Ok(Self {
            loader: link.loader(),
            link,
        })
    }

    /// Takes an attribute's value, which counts only where the link is silent. `player` must come
    /// before its options.
    pub fn offer(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let link = &mut self.link;
        let silent = link.param(name).is_none();
        match (name, &mut link.player) {
            ("size", _) => link.size = link.size.or(Some(value.parse()?)),
            ("mode", _) => link.mode = link.mode.or(Some(value.parse()?)),
            ("foods", _) => link.foods = link.foods.or(Some(value.parse()?)),
            ("seed", _) => link.seed = link.seed.take().or(Some(value.parse()?)),
            ("player", player) => *player = player.or(Some(value.parse()?)),
            ("effort", Some(Player::Solver(strategy))) if silent => {
                strategy.effort = value.parse()?;
            }
            ("bold", Some(Player::Solver(strategy))) if silent => strategy.bold = true,
            _ => {}
        }
        Ok(())
    }

    /// Works for as long as `clock` allows, and gives the session once it is whole.
    pub fn advance(&mut self, spare_seed: Seed, clock: Clock) -> Result<Option<Session>, Error> {
        let Some(loader) = &mut self.loader else {
            let settings = Settings {
                size: self.link.size.unwrap_or_default(),
                mode: self.link.mode.unwrap_or_default(),
                foods: self.link.foods.unwrap_or_default(),
                seed: self.link.seed.clone().unwrap_or(spare_seed),
            };
            let player = self.link.player.unwrap_or_default();
            return Ok(Some(Session::new(settings, player)));
        };
        loop {
            let history = loader.advance(SLICE)?;
            if history.is_some() || !clock() {
                return Ok(history.map(Session::replay));
            }
        }
    }

    /// The share of a replay that is decoded, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.loader.as_ref().map_or(1.0, Loader::progress)
    }
}
