//! What each screen lists. A page only puts it into words and nodes.

mod challenge;
mod charts;
mod game;
mod menu;
mod records;
mod share;

pub use charts::Judged;
#[cfg(test)]
pub use {
    challenge::{ChallengeView, Who},
    game::{BestView, DayNote, GameView, MainAction},
    menu::{CalendarView, MenuView, ShelfState},
    records::RecordsView,
    share::ShareView,
};

use std::cmp::Reverse;

use serde::Serialize;

use super::boards::is_sprint;
use super::records::{Bot, OwnLevel, Records, Save, seat_and_rivals};
use super::{Profile, is_bot_name};
use crate::daily::{Date, Day, Streak};
use crate::game::{Setup, Twists};
use crate::ladder;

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
        twists: Twists,
    },
    /// All the players but the first person.
    Versus {
        rivals: Vec<String>,
    },
    /// A board with a level that is not on the ladder.
    Drawn {
        size: String,
        twists: Twists,
    },
}

impl Title {
    /// `day` is the date whose puzzle it is.
    fn new(setup: &Setup, day: Option<Date>) -> Self {
        let (settings, twists) = (setup.settings(), setup.twists());
        let size = format!("{}×{}", settings.size.width(), settings.size.height());
        match (ladder::recognise(setup), day) {
            (Some(level), _) => Self::Ladder { name: level.name() },
            (None, Some(date)) => Self::Day { date },
            _ if is_sprint(setup) => Self::Sprint,
            _ if setup.level().is_some() => Self::Drawn { size, twists },
            _ => Self::Board {
                mode: settings.mode.to_string(),
                size,
                twists,
            },
        }
    }

    fn of(save: &Save) -> Self {
        let about = &save.about;
        if !about.seats.is_empty() {
            let (_, rivals) = seat_and_rivals(&about.seats);
            return Self::Versus { rivals };
        }
        let unread = || Self::Board {
            mode: about.mode.clone(),
            size: format!("{}×{}", about.width, about.height),
            twists: Twists::default(),
        };
        (save.setup()).map_or_else(unread, |setup| Self::new(&setup, about.day))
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

    pub fn locked_looks(&self) -> Vec<&'static str> {
        self.keeper.records().locked_looks()
    }

    pub fn free_bot_name(&self, wanted: &str) -> String {
        self.keeper.records().free_bot_name(wanted)
    }
}
