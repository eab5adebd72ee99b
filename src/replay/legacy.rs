//! The calls that name a player by `Player`. They go once nothing makes them.

use std::ops::Deref;

use super::{Credit, History, Label, link};
use crate::Error;
use crate::game::{Foods, Mode, Seed, Settings, Size};
use crate::solver::{Effort, Player, Strategy};

fn credit(name: &str, effort: Effort, bold: bool) -> Credit {
    Credit {
        player: Some(name.into()),
        effort: Some(effort.to_string()),
        bold: Some(bold),
    }
}

pub(super) fn player(label: &Label) -> Player {
    if label.is_human() {
        return Player::Human;
    }
    let mut strategy: Strategy = label.name().parse().unwrap_or_default();
    let effort = label.options().find_map(|word| word.parse().ok());
    (strategy.effort, strategy.bold) = (effort.unwrap_or_default(), label.has_option("bold"));
    Player::Solver(strategy)
}

impl History {
    pub fn push_stretch(
        &mut self,
        letters: &str,
        name: &str,
        effort: Effort,
        bold: bool,
    ) -> Result<(), Error> {
        self.push_letters(letters, &credit(name, effort, bold).label()?)
    }
}

pub fn seed_link(settings: &Settings, player: Player) -> String {
    link::seed_link(&settings.clone().into(), &player.into())
}

#[derive(Debug)]
pub struct Link {
    pub size: Option<Size>,
    pub mode: Option<Mode>,
    pub foods: Option<Foods>,
    pub seed: Option<Seed>,
    pub player: Option<Player>,
    link: link::Link,
}

impl Link {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut link = link::Link::parse(text)?;
        link.prefer_player(|name| name.parse::<Player>().is_ok());
        if let Some(label) = link.player.as_ref().filter(|_| !link.is_replay()) {
            label.name().parse::<Player>()?;
        }
        Ok(Self {
            size: link.size,
            mode: link.mode,
            foods: link.foods,
            seed: link.seed.clone(),
            player: link.player.as_ref().map(player),
            link,
        })
    }
}

impl Deref for Link {
    type Target = link::Link;

    fn deref(&self) -> &link::Link {
        &self.link
    }
}
