//! Carries changes to the database, one transaction at a time, and reads what a page shows.
//!
//! A change counts on screen at once. It waits in the outbox until a transaction has read the rows
//! that it meets, applied it to them and committed. So tabs need no lock, and never write over each other.

mod outbox;
mod visit;

pub use visit::Write;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use serde::Deserialize;
use serde_json::Value;

use super::records::{
    Best, Bot, Change, Duel, Kept, Legacy, MatchResult, OWN, OwnLevel, Records, Row, Save, Span,
    Tables, Workbench, key, table_and_id,
};
use super::{Effect, Timer};
use crate::Language;
use crate::daily::Day;
use crate::solver::Strategy;
use outbox::{Outbox, Source};
use visit::{Errand, Visit};

const RETRY_MILLISECONDS: u32 = 3000;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum StorageHappening {
    /// Values in local or session storage, by key: all at first, and then those that change.
    Found(#[cfg_attr(test, ts(type = "Record<string, unknown>"))] BTreeMap<String, Value>),
    /// This key is gone, which deletes nothing that has come of it.
    Vanished(String),
    Read(Vec<Row>),
    Committed,
    Refused,
    /// Another tab has written under these prefixes.
    Announced(Vec<String>),
    /// Whether the page is out of sight, where it may be closed at any time.
    Away(bool),
    /// The tab goes to another page, and the browser may freeze this one.
    Left,
    /// Back has thawed it, and these are all the values that can now be found.
    Returned(#[cfg_attr(test, ts(type = "Record<string, unknown>"))] BTreeMap<String, Value>),
    /// A level or a bot was changed, or with `null` deleted.
    Edited {
        bench: Workbench,
        id: String,
        #[cfg_attr(test, ts(type = "unknown"))]
        value: Value,
    },
    /// A bot is to have another name.
    Renamed {
        from: String,
        to: String,
    },
    Export,
    Import {
        #[cfg_attr(test, ts(type = "Record<string, Record<string, unknown>>"))]
        tables: Tables,
        lang: String,
    },
}

pub struct Keeper {
    /// All of the small tables, and the games that are watched, as they were last read.
    stored: Records,
    /// The same, with the outbox applied.
    records: Records,
    /// What the page was last told to show.
    shown: Records,
    outbox: Outbox,
    /// The prefixes under which `stored` is out of date.
    stale: BTreeSet<String>,
    watched: Vec<Span>,
    /// The games that `stored` holds. None until the first reading is over.
    held: Option<Vec<Span>>,
    /// What was found before that.
    found: BTreeMap<String, Value>,
    errands: VecDeque<Errand>,
    visit: Option<Visit>,
    health: Health,
    /// Whether the last reading failed.
    is_blind: bool,
    is_away: bool,
    /// It then holds no transaction: a frozen page never ends one, and WebKit lets all others wait for it.
    has_left: bool,
}

enum Health {
    Sound,
    Refusing {
        /// Whether it waits for the timer before it tries again.
        resting: bool,
        /// All that has been warned of.
        warned: BTreeSet<String>,
    },
}

/// Every page holds these whole.
fn small_tables() -> impl Iterator<Item = String> {
    let tables = [
        Best::TABLE,
        Day::TABLE,
        Duel::TABLE,
        MatchResult::TABLE,
        OwnLevel::TABLE,
        Bot::TABLE,
        OWN,
    ];
    (tables.into_iter().map(|table| key(table, ""))).chain([Legacy::seen_prefix()])
}

fn all_games() -> String {
    key(Save::TABLE, "")
}

impl Keeper {
    pub fn new(page: &str) -> Self {
        Self {
            stored: Records::default(),
            records: Records::default(),
            shown: Records::default(),
            outbox: Outbox::new(page),
            stale: small_tables().collect(),
            watched: Vec::new(),
            held: None,
            found: BTreeMap::new(),
            errands: VecDeque::new(),
            visit: None,
            health: Health::Sound,
            is_blind: false,
            is_away: false,
            has_left: false,
        }
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    pub fn is_loaded(&self) -> bool {
        self.held.is_some()
    }

    /// Whether [`Keeper::records`] has all that can be had of these games.
    pub fn holds(&self, games: &[Span]) -> bool {
        let held = self.held.as_ref();
        held.is_some_and(|held| games.iter().all(|span| held.contains(span)))
    }

    pub fn change(&mut self, change: Change) {
        self.records.apply(&change);
        self.outbox.add(change, Source::Page);
        self.retry();
    }

    /// Says which games [`Keeper::records`] is to hold.
    pub fn watch(&mut self, games: Vec<Span>) {
        if games != self.watched {
            self.watched = games;
            self.stale.insert(all_games());
            self.retry();
        }
    }

    pub fn retry(&mut self) {
        if let Health::Refusing { resting, .. } = &mut self.health {
            *resting = false;
        }
    }

    pub fn handle(&mut self, happening: StorageHappening, effects: &mut Vec<Effect>) {
        match happening {
            StorageHappening::Found(found) => self.found.extend(found),
            StorageHappening::Vanished(key) => {
                self.found.remove(&key);
                self.outbox.withdraw(|source| source == key);
            }
            StorageHappening::Read(rows) => self.read(rows, effects),
            StorageHappening::Committed => self.end_visit(true, effects),
            StorageHappening::Refused => self.end_visit(false, effects),
            StorageHappening::Announced(prefixes) => self.outdate(prefixes),
            StorageHappening::Away(is_away) => {
                self.is_away = is_away;
                // A page that was frozen has heard of nothing.
                if !is_away {
                    self.outdate(vec![String::new()]);
                }
            }
            StorageHappening::Left => {
                self.has_left = true;
                self.release(effects);
            }
            StorageHappening::Returned(found) => {
                self.has_left = false;
                // Until the rows have been read again, this stands for them.
                for change in self.outbox.take_stored_elsewhere(&found) {
                    self.stored.apply(&change);
                }
                self.found = found;
                self.outdate(vec![String::new()]);
            }
            StorageHappening::Edited { bench, id, value } => {
                let over = self.records.version(bench, &id).into_iter().collect();
                self.change(Change::Edit {
                    bench,
                    id,
                    value,
                    over,
                });
            }
            StorageHappening::Renamed { from, to } => self.rename_bot(from, to),
            StorageHappening::Export => self.errands.push_back(Errand::Export {
                is_second_try: false,
            }),
            StorageHappening::Import { tables, lang } => {
                (self.errands).push_back(Errand::Import(tables, Language::from_tag(&lang)));
            }
        }
        if self.is_loaded() && !self.found.is_empty() {
            let found = std::mem::take(&mut self.found);
            self.outbox.take_up(found, &self.records);
            self.overlay();
        }
        // A bot may be older than the solver that now has its name. Renaming mends the name.
        for name in Strategy::every().map(Strategy::name) {
            self.rename_bot(name.into(), name.into());
        }
    }

    fn rename_bot(&mut self, from: String, to: String) {
        if let Some(seen) = self.records.version(Workbench::Bot, &from) {
            self.change(Change::Rename { from, to, seen });
        }
    }

    /// Does what is now due.
    pub fn act(&mut self, effects: &mut Vec<Effect>) {
        let is_refusing = matches!(self.health, Health::Refusing { .. });
        let in_danger = is_refusing || self.is_away || self.has_left;
        effects.extend(self.outbox.stash(in_danger));
        let changed = self.records.changes_since(&self.shown);
        let tables: BTreeSet<_> = changed.map(|(key, _)| table_and_id(key).0.into()).collect();
        if !tables.is_empty() {
            self.shown = self.records.clone();
            let tables = tables.into_iter().collect();
            effects.push(Effect::Show { tables });
        }
        if self.visit.is_none() && !self.has_left {
            self.begin_visit(effects);
        }
    }

    fn outdate(&mut self, prefixes: Vec<String>) {
        for prefix in prefixes {
            if prefix.is_empty() {
                self.stale.extend(small_tables().chain([all_games()]));
            } else if prefix.starts_with(&all_games()) {
                self.stale.insert(all_games());
            } else if small_tables().any(|table| prefix.starts_with(&table)) {
                self.stale.insert(prefix);
            }
        }
    }

    fn overlay(&mut self) {
        self.records = self.stored.clone();
        self.outbox.apply_to(&mut self.records);
    }

    fn note_refusal(&mut self, effects: &mut Vec<Effect>) {
        let at_stake: BTreeSet<_> = self.outbox.at_stake().collect();
        let is_news = match &self.health {
            Health::Sound => true,
            Health::Refusing { warned, .. } => !at_stake.is_subset(warned),
        };
        self.health = Health::Refusing {
            resting: true,
            warned: at_stake,
        };
        effects.extend(self.outbox.stash(true));
        effects.extend(is_news.then_some(Effect::Warn { refused: true }));
        effects.push(Effect::Wait {
            timer: Timer::Retry,
            milliseconds: RETRY_MILLISECONDS,
        });
    }

    fn note_recovery(&mut self, effects: &mut Vec<Effect>) {
        if matches!(self.health, Health::Refusing { .. }) {
            self.health = Health::Sound;
            effects.push(Effect::Warn { refused: false });
        }
    }
}
