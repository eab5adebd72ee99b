//! What each screen lists. A page only puts it into words and nodes.

mod charts;
mod game;
mod menu;
mod records;
mod share;

pub use charts::Judged;
#[cfg(test)]
pub use {
    game::{BestView, DayNote, GameView},
    menu::{CalendarView, MenuView, ShelfState},
    records::RecordsView,
    share::ShareView,
};

use std::cmp::Reverse;

use serde::Serialize;

use super::records::{About, Best, Bot, OwnLevel, Records};
use super::{Profile, is_bot_name};
use crate::daily::{Date, Day, Streak};
use crate::ladder::{self, Rung};

/// What a game or a best is called.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Title {
    Ladder {
        name: &'static str,
    },
    Day {
        date: Date,
    },
    Sprint,
    Board {
        mode: String,
        size: String,
    },
    /// A board with a level that is not on the ladder.
    Drawn {
        size: String,
    },
}

impl Title {
    fn of(about: &About) -> Self {
        let level = about.level.as_deref().and_then(ladder::find);
        match (level, about.day) {
            (Some(level), _) => Self::Ladder { name: level.name() },
            (None, Some(date)) => Self::Day { date },
            (None, None) => Self::Board {
                mode: about.mode.clone(),
                size: format!("{}×{}", about.width, about.height),
            },
        }
    }
}

impl Records {
    fn days(&self) -> Vec<(Date, Day)> {
        let dated = |(id, day): (&str, Day)| Some((id.parse().ok()?, day));
        self.all().filter_map(dated).collect()
    }

    fn streak(&self, today: Date) -> Streak {
        Streak::of(&self.days(), today)
    }

    /// The current streak, if the result of `date` is part of it.
    fn streak_with(&self, date: Date, today: Date) -> Option<u32> {
        let mut days = self.days();
        let with = Streak::of(&days, today).current;
        days.retain(|(other, _)| *other != date);
        (Streak::of(&days, today).current < with).then_some(with)
    }

    /// A level's quickest win, with its stars.
    fn win_on(&self, level: &Rung) -> Option<(Best, usize)> {
        let best = self.get::<Best>(&Best::id_of(level))?;
        let stars = level.stars(best.claim.moves);
        best.claim.won.then_some((best, stars))
    }

    /// For each level of the ladder.
    fn stars(&self) -> Vec<usize> {
        let stars = |level| self.win_on(level).map_or(0, |(_, stars)| stars);
        ladder::all().iter().map(stars).collect()
    }
}

impl Profile {
    /// The one changed last comes first.
    pub fn levels(&self) -> Vec<(&str, OwnLevel)> {
        let mut levels: Vec<(_, OwnLevel)> = self.keeper.records().all().collect();
        levels.sort_by_key(|(_, level)| Reverse(level.time));
        levels
    }

    /// One under a name that cannot play is only exported, and an import mends the name.
    pub fn bots(&self) -> Vec<(&str, Bot)> {
        let all = self.keeper.records().all();
        all.filter(|(name, _)| is_bot_name(name)).collect()
    }

    pub fn free_bot_name(&self, wanted: &str) -> String {
        self.keeper.records().free_bot_name(wanted)
    }
}
