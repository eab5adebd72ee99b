//! A browser may clear a site's data. This asks it not to, and otherwise says when to offer a backup.

use serde::{Deserialize, Serialize};

use super::records::{Best, Bot, Change, Kept, OwnLevel, Records};
use super::{Effect, Moment, Profile};
use crate::daily::Day;

const DAY: u64 = 24 * 60 * 60 * 1000;
/// A browser that has said no may say yes later, as after an install. Some ask the player.
const BETWEEN_ASKINGS: u64 = DAY;
/// Safari clears a site after a week away.
const BETWEEN_OFFERS: u64 = 7 * DAY;
/// A backup is offered once this many games have been added. A solved day or level, an own level
/// or a bot is worth as many.
const WORTH_A_BACKUP: usize = 5;

pub enum Persistence {
    Unknown,
    Granted,
    Lacking,
}

impl From<bool> for Persistence {
    fn from(granted: bool) -> Self {
        match granted {
            true => Self::Granted,
            false => Self::Lacking,
        }
    }
}

/// When something was last done, and what the records were worth then.
#[derive(Serialize, Deserialize)]
struct Milestone {
    time: u64,
    worth: usize,
}

impl Kept for Milestone {
    const TABLE: &str = super::records::OWN;
}

const ASKED: &str = "persist";
const BACKED_UP: &str = "backup";

impl Profile {
    /// Some browsers put the question to the player, so it waits until no game is under way.
    pub(super) fn seek_persistence(&mut self, now: Moment, effects: &mut Vec<Effect>) {
        if !self.may_be_cleared() || self.tab.is_mid_game() {
            return;
        }
        let records = self.keeper.records();
        let asked = records.get::<Milestone>(ASKED);
        if asked.is_none_or(|asked| now.time >= asked.time + BETWEEN_ASKINGS) && worth(records) > 0
        {
            effects.push(Effect::Persist);
            self.reach(ASKED, now);
        }
    }

    pub(super) fn may_be_cleared(&self) -> bool {
        matches!(self.persistence, Persistence::Lacking) && self.keeper.is_loaded()
    }

    pub(super) fn is_backup_due(&self, now: Moment) -> bool {
        let records = self.keeper.records();
        let last = records.get::<Milestone>(BACKED_UP);
        let (due, covered) = last.map_or((0, 0), |last| (last.time + BETWEEN_OFFERS, last.worth));
        self.may_be_cleared() && now.time >= due && worth(records) >= covered + WORTH_A_BACKUP
    }

    pub(super) fn settle_backup(&mut self, now: Moment) {
        self.reach(BACKED_UP, now);
    }

    fn reach(&mut self, id: &str, now: Moment) {
        let milestone = Milestone {
            time: now.time,
            worth: worth(self.keeper.records()),
        };
        let (id, value) = (id.into(), milestone.to_value());
        self.keeper.change(Change::Remember { id, value });
    }
}

fn worth(records: &Records) -> usize {
    let days = records.all::<Day>().filter(|(_, day)| day.result.is_some());
    let levels_won = records.starting::<Best>(Best::LADDER);
    let made = records.all::<OwnLevel>().count() + records.all::<Bot>().count();
    records.game_count() + WORTH_A_BACKUP * (days.count() + levels_won.count() + made)
}
