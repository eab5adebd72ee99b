//! Export and import. Merging is idempotent, and in any order it gives the same games, bests, days,
//! designs and code. Only which of two rivals keeps a contested id depends on who came first.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;
use serde_json::Value;

use super::legacy::SEEN;
use super::work::Work;
use super::{
    Best, Bot, Duel, Kept, MatchResult, OWN, OwnLevel, Records, Save, Workbench, table_and_id,
};
use crate::daily::Day;
use crate::{Error, Language};

/// Values by table and id, as an export has them.
pub type Tables = BTreeMap<String, BTreeMap<String, Value>>;

/// These belong to one device. Settings are in an export, and change only if a person asks.
const NOT_MERGED: [&str; 3] = [OWN, SEEN, "setting"];

/// What an import did.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Imported {
    /// How many values were new or better.
    pub taken: usize,
    /// The bots among them.
    pub bots: usize,
    pub unread: Vec<Unread>,
}

/// A value that this release cannot open.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Unread {
    pub table: String,
    /// A level's title, or else its id.
    pub name: String,
    /// Only for what a person has made, and so could mend.
    pub cause: Option<String>,
}

impl Unread {
    const LONGEST_NAME: usize = 60;

    fn new(table: &str, id: &str, value: &Value, cause: Option<String>) -> Self {
        let title = value["design"]["title"]
            .as_str()
            .filter(|it| !it.is_empty());
        let cut = |text: &str| text.chars().take(Self::LONGEST_NAME).collect();
        Self {
            table: cut(table),
            name: cut(title.unwrap_or(id)),
            cause: cause.filter(|_| Workbench::of_table(table).is_some()),
        }
    }
}

impl Records {
    pub fn export(&self) -> Tables {
        let mut tables = Tables::new();
        for (key, value) in &self.0 {
            let (table, id) = table_and_id(key);
            if !NOT_MERGED.contains(&table) {
                let rows = tables.entry(table.into()).or_default();
                rows.insert(id.into(), Value::clone(value));
            }
        }
        tables
    }

    /// It must hold every row.
    pub fn import(&mut self, tables: &Tables, language: Language) -> Imported {
        let before = self.clone();
        // Earlier releases gave a game that was imported twice a second id.
        let copy = |save: &Save| (save.time, save.replay().to_owned());
        let games: HashSet<_> = before.all().map(|(_, save)| copy(&save)).collect();
        let levels = before.twins_in::<OwnLevel>(tables);
        let bots = before.twins_in::<Bot>(tables);
        let is_kept = |table: &str, id: &str, value| match table {
            Save::TABLE if before.raw(table, id).is_none() => {
                Save::read(id, value).is_ok_and(|save| games.contains(&copy(&save)))
            }
            OwnLevel::TABLE => levels.contains(&id),
            Bot::TABLE => bots.contains(&id),
            _ => NOT_MERGED.contains(&table) || table.contains('/') || value.is_null(),
        };

        let mut imported = Imported::default();
        for (table, rows) in tables {
            for (id, value) in rows.iter().filter(|(id, it)| !is_kept(table, id, it)) {
                if let Err(cause) = self.merge(table, id, value) {
                    let cause = cause.map(|error| error.message(language));
                    imported.unread.push(Unread::new(table, id, value, cause));
                }
            }
        }
        for (key, value) in self.changes_since(&before) {
            let (table, id) = table_and_id(key);
            let is_taken = value.is_some_and(|value| can_read(table, id, value));
            imported.taken += usize::from(is_taken);
            imported.bots += usize::from(is_taken && table == Bot::TABLE);
        }
        imported
    }

    /// Takes in another device's value, and loses none of its own. One that it cannot read is
    /// carried along, for a release that can.
    pub(super) fn merge(
        &mut self,
        table: &str,
        id: &str,
        value: &Value,
    ) -> Result<(), Option<Error>> {
        let merged = match table {
            Save::TABLE => Save::read(id, value).map(|save| self.merge_game(id, &save, value)),
            Best::TABLE => Best::read(id, value).map(|best| self.merge_best(id, &best, value)),
            Day::TABLE => Day::read(id, value).map(|day| self.merge_day(id, day, value)),
            Duel::TABLE => Duel::read(id, value).map(|duel| self.merge_duel(duel)),
            MatchResult::TABLE => MatchResult::read(id, value).map(|it| self.merge_match(id, &it)),
            OwnLevel::TABLE => OwnLevel::read(id, value).map(|_| self.add::<OwnLevel>(id, value)),
            // A file may be anyone's, so its bots wait as those of a link do.
            Bot::TABLE => Bot::read(id, value).map(|_| {
                let mut held = value.clone();
                held["held"] = true.into();
                self.add::<Bot>(id, &held);
            }),
            _ => Err(None),
        };
        merged.inspect_err(|_| self.carry(table, id, value))
    }

    pub(super) fn carry(&mut self, table: &str, id: &str, value: &Value) {
        match self.raw(table, id) {
            None => self.put_raw(table, id, value.clone()),
            Some(held) if held != value => self.set_aside(table, id, value.clone()),
            Some(_) => {}
        }
    }

    fn merge_day(&mut self, date: &str, day: Day, value: &Value) {
        match self.get::<Day>(date) {
            Some(held) => {
                let merged = held.clone().merge(day);
                if merged != held {
                    self.put::<Day>(date, merged.to_value());
                }
            }
            None => self.put::<Day>(date, value.clone()),
        }
    }

    fn add<T: Work>(&mut self, id: &str, value: &Value) {
        self.put::<T>(&T::place(self, id), value.clone());
    }

    /// The ids of a file's levels or bots that it has already. Each of its own stands for only one,
    /// so a person's duplicates come over whichever file is first.
    fn twins_in<'a, T: Work>(&self, tables: &'a Tables) -> Vec<&'a str> {
        let rows = tables.get(T::TABLE).into_iter().flatten();
        let theirs = rows.filter_map(|(id, value)| Some((&**id, T::read(id, value).ok()?)));
        let (namesakes, others): (Vec<_>, Vec<_>) =
            theirs.partition(|(id, work)| self.get::<T>(id).is_some_and(|it| it.is_twin(work)));
        let mut own: Vec<T> = self.all().map(|(_, work)| work).collect();
        let twins = (namesakes.into_iter().chain(others)).filter_map(|(id, work)| {
            own.swap_remove(own.iter().position(|it| it.is_twin(&work))?);
            Some(id)
        });
        twins.collect()
    }
}

fn can_read(table: &str, id: &str, value: &Value) -> bool {
    match table {
        Save::TABLE => Save::read(id, value).is_ok(),
        Best::TABLE => Best::read(id, value).is_ok(),
        Day::TABLE => Day::read(id, value).is_ok(),
        Duel::TABLE => Duel::read(id, value).is_ok(),
        MatchResult::TABLE => MatchResult::read(id, value).is_ok(),
        OwnLevel::TABLE => OwnLevel::read(id, value).is_ok(),
        Bot::TABLE => Bot::read(id, value).is_ok(),
        _ => false,
    }
}
