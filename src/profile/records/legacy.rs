//! Brings over what earlier releases keep in local storage, also as their tabs go on writing there.
//!
//! Values are copied and stay as they are, so that an old tab goes on working. A row of `seen` tells
//! what each key held, and where that went. Only version 2's games are moved, once they are many: they
//! would fill that storage, and every page would have to read them all.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::first_save::FirstSave;
use super::{Best, Digest, Kept, Records, Save, Span, Workbench, key};
use crate::profile::category;

pub(super) const SEEN: &str = "seen";
/// Version 2's tables that stay where they are.
const STAYING: [&str; 4] = ["setting", "entry", "discarded", "workshop"];
const GAMES: &str = "coil.v2.game.";
/// The most of version 2's games that stay there.
const MOST_STAYING: usize = 200;

/// What matters of the keys that a page has seen in local storage: the ids of version 2's games.
#[derive(Default)]
pub struct Keys {
    games: BTreeSet<String>,
}

impl Keys {
    pub fn note<'a>(&mut self, keys: impl Iterator<Item = &'a String>) {
        let games = keys.filter_map(|key| key.strip_prefix(GAMES));
        self.games.extend(games.map(Into::into));
    }
}

/// One value of an earlier release, in today's form.
#[derive(Clone, Debug)]
pub struct Legacy {
    /// The id of its row in `seen`.
    origin: String,
    passage: Passage,
    table: String,
    id: String,
    /// `null` if it was deleted.
    value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Passage {
    /// Whenever it changes.
    Copied,
    /// Whatever then becomes of it.
    CopiedOnce,
    /// Its key is removed once it is in the database.
    Moved,
}

#[derive(Serialize, Deserialize)]
struct Seen {
    digest: Digest,
    id: String,
}

impl Kept for Seen {
    const TABLE: &str = SEEN;
}

impl Legacy {
    /// The values under a key of local storage.
    pub fn read(key: &str, value: Value, keys: &Keys) -> Vec<Self> {
        if let Some(name) = key.strip_prefix("coil.v2.") {
            return Self::of_version_2(name, value, keys).into_iter().collect();
        }
        let entries = value.as_object().into_iter().flatten();
        // Version 1 went on to `NAME.spare` wherever it could not read a key.
        match key.trim_end_matches(".spare") {
            "coil.v1.bests" => (entries.flat_map(|(id, best)| first_bests(id, best)))
                .map(|(id, best)| Self::copied(key, Best::TABLE, &id, best))
                .collect(),
            "coil.v1.games" => (entries.filter_map(|(id, save)| {
                let save = FirstSave::deserialize(save).ok()?.upgrade().ok()?;
                // Version 2 has brought it over, and since then it may have been discarded.
                let is_known = keys.games.contains(&format!("{id}-{}", save.time));
                let mut legacy = Self::copied(key, Save::TABLE, id, save.to_value());
                legacy.origin = format!("{key}/{id}-{}", save.time);
                legacy.passage = Passage::CopiedOnce;
                if is_known {
                    legacy.value = Value::Null;
                }
                Some(legacy)
            }))
            .collect(),
            _ => Vec::new(),
        }
    }

    fn of_version_2(name: &str, value: Value, keys: &Keys) -> Option<Self> {
        let (table, id) = name.split_once('.')?;
        let mut legacy = Self::copied("coil.v2", table, id, value);
        if table == Save::TABLE && keys.games.len() > MOST_STAYING {
            legacy.passage = Passage::Moved;
        }
        let is_empty = table == Save::TABLE && legacy.value.is_null();
        (!is_empty && !STAYING.contains(&table)).then_some(legacy)
    }

    fn copied(source: &str, table: &str, id: &str, value: Value) -> Self {
        Self {
            origin: format!("{source}/{}", key(table, id)),
            passage: Passage::Copied,
            table: table.into(),
            id: id.into(),
            value,
        }
    }

    pub fn is_moved(&self) -> bool {
        self.passage == Passage::Moved
    }

    pub(super) fn spans(&self) -> Vec<Span> {
        let rows = match Workbench::of_table(&self.table) {
            Some(bench) => bench.span(),
            None if self.table == Save::TABLE => Save::branches(&self.id),
            None => Span::under(key(&self.table, &self.id)),
        };
        vec![Span::of::<Seen>(&self.origin), rows]
    }

    pub fn seen_prefix() -> String {
        key(SEEN, "")
    }
}

/// Version 1's best, under its own category and under the one that its board has now.
fn first_bests(id: &str, old: &Value) -> Vec<(String, Value)> {
    let mut value = old.clone();
    if let Some(fields) = value.as_object_mut() {
        fields.insert("won".into(), false.into());
    }
    let Ok(best) = Best::read(id, &value) else {
        return Vec::new();
    };
    let pace = id.rsplit('/').next().and_then(|pace| pace.parse().ok());
    let today = (best.setup().zip(pace)).map(|(setup, pace)| category(&setup, pace));
    let ids = today.filter(|today| today != id).into_iter();
    (ids.chain([id.into()]).map(|id| (id, value.clone()))).collect()
}

impl Records {
    /// Whether it is yet to be brought over.
    pub fn lacks(&self, legacy: &Legacy) -> bool {
        let seen = self.get::<Seen>(&legacy.origin);
        seen.is_none_or(|seen| {
            legacy.passage != Passage::CopiedOnce && seen.digest != Digest::of_value(&legacy.value)
        })
    }

    pub(super) fn inherit(&mut self, legacy: &Legacy) {
        if !self.lacks(legacy) {
            return;
        }
        let Legacy { table, value, .. } = legacy;
        let seen = self.get::<Seen>(&legacy.origin);
        let (mut id, over) = match seen {
            Some(seen) => (seen.id, vec![seen.digest]),
            None => (legacy.id.clone(), Vec::new()),
        };
        match Workbench::of_table(table) {
            Some(bench) => id = self.edit(bench, &id, value, &over),
            // What cannot be read is carried along, which is all that there is to do.
            None if !value.is_null() => drop(self.merge(table, &id, value)),
            None => {}
        }
        if !legacy.is_moved() {
            let digest = Digest::of_value(value);
            self.put_raw(SEEN, &legacy.origin, Seen { digest, id }.to_value());
        }
    }
}
