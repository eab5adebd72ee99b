//! What a player keeps, and which game a tab shows. Happenings go in and effects come out, so a page
//! decides nothing, and every path is tested natively.
//!
//! - `records` are the rows of the database, and the rules by which each takes in a change.
//! - `keeper` carries changes to the database, and holds them for as long as it refuses.
//! - `tab` follows the game on screen, with its entry in the tab's history.
//! - `view` answers what a screen asks.

mod backup;
mod boards;
mod challenge;
mod happening;
mod ids;
mod keeper;
mod prizes;
mod records;
mod stake;
mod tab;
#[cfg(test)]
mod tests;
mod view;

pub use boards::{named_size, sprint_link, versus_size};
pub use happening::{Effect, Happening, Moment, Timer};
pub use records::is_bot_name;
pub use stake::{Claim, Stake, category};

use std::collections::BTreeMap;

use serde_json::Value;

use backup::Persistence;
use ids::Ids;
use keeper::Keeper;
use tab::{Context, Tab};
use view::Judged;

/// One page's hold on all that is kept.
pub struct Profile {
    keeper: Keeper,
    tab: Tab,
    persistence: Persistence,
    ids: Ids,
    judged: Judged,
}

impl Profile {
    /// `salt` is random, and tells this page's ids from any other's. `notes` are the values that
    /// [`Effect::Note`] has left in this tab.
    pub fn new(now: Moment, salt: u32, notes: BTreeMap<String, Value>) -> Self {
        let mut ids = Ids::new(salt);
        Self {
            keeper: Keeper::new(&ids.next(now)),
            tab: Tab::new(notes),
            persistence: Persistence::Unknown,
            ids,
            judged: Judged::default(),
        }
    }

    pub fn handle(&mut self, happening: Happening, now: Moment) -> Vec<Effect> {
        let mut effects = Vec::new();
        let context = &mut Context {
            keeper: &mut self.keeper,
            ids: &mut self.ids,
            effects: &mut effects,
            now,
        };
        match happening {
            Happening::Tab(happening) => self.tab.handle(happening, context),
            Happening::Storage(happening) => {
                context.keeper.handle(happening, context.effects);
                self.tab.catch_up(context);
            }
            Happening::Due(Timer::Retry) => self.keeper.retry(),
            Happening::Due(Timer::Keep) => self.tab.rested(context),
            Happening::Due(Timer::History) => self.tab.place_again(context),
            Happening::Persistent(granted) => self.persistence = granted.into(),
            Happening::BackupDeclined => self.settle_backup(now),
        }
        if (effects.iter()).any(|it| matches!(it, Effect::Exported { whole: true, .. })) {
            self.settle_backup(now);
        }
        self.seek_persistence(now, &mut effects);
        self.keeper.watch(self.tab.games_wanted(now.today));
        self.keeper.act(&mut effects);
        effects
    }

    /// An id that no game or level has had.
    pub fn new_id(&mut self, now: Moment) -> String {
        self.ids.next(now)
    }
}
