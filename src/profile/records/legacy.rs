//! Brings over what earlier releases keep in local storage, also as their tabs go on writing there.
//!
//! Version 2's games are moved, since they fill that storage. All else is copied and stays as it is, so
//! that an old tab goes on working. A row of `seen` tells what each key held, and where that went.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::first_save::FirstSave;
use super::{Best, Digest, Kept, Records, Save, Span, Workbench, key};
use crate::profile::category;

pub(super) const SEEN: &str = "seen";
/// Version 2's tables that stay where they are.
const STAYING: [&str; 4] = ["setting", "entry", "discarded", "workshop"];

/// One value of an earlier release, in today's form.
#[derive(Clone, Debug)]
pub struct Legacy {
    /// The id of its row in `seen`. One that is moved needs none.
    origin: Option<String>,
    table: String,
    id: String,
    /// `null` if it was deleted.
    value: Value,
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
    /// The values under a key of local storage. `has_key` tells which other keys it has.
    pub fn read(key: &str, value: Value, has_key: impl Fn(&str) -> bool) -> Vec<Self> {
        if let Some(name) = key.strip_prefix("coil.v2.") {
            return Self::of_version_2(name, value).into_iter().collect();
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
                let is_known = has_key(&format!("coil.v2.game.{id}-{}", save.time));
                let mut legacy = Self::copied(key, Save::TABLE, id, save.to_value());
                legacy.origin = Some(format!("{key}/{id}-{}", save.time));
                if is_known {
                    legacy.value = Value::Null;
                }
                Some(legacy)
            }))
            .collect(),
            _ => Vec::new(),
        }
    }

    fn of_version_2(name: &str, value: Value) -> Option<Self> {
        let (table, id) = name.split_once('.')?;
        let mut legacy = Self::copied("coil.v2", table, id, value);
        if table == Save::TABLE {
            legacy.origin = None;
        }
        let is_empty = legacy.origin.is_none() && legacy.value.is_null();
        (!is_empty && !STAYING.contains(&table)).then_some(legacy)
    }

    fn copied(source: &str, table: &str, id: &str, value: Value) -> Self {
        Self {
            origin: Some(format!("{source}/{}", key(table, id))),
            table: table.into(),
            id: id.into(),
            value,
        }
    }

    /// Whether its key is removed once it is in the database.
    pub fn is_moved(&self) -> bool {
        self.origin.is_none()
    }

    pub(super) fn spans(&self) -> Vec<Span> {
        let rows = match Workbench::of_table(&self.table) {
            Some(bench) => bench.span(),
            None if self.table == Save::TABLE => Save::branches(&self.id),
            None => Span::under(key(&self.table, &self.id)),
        };
        let seen = self.origin.as_deref().map(Span::of::<Seen>);
        seen.into_iter().chain([rows]).collect()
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
    /// Whether it is yet to be brought over. A game of version 1 is brought once, whatever becomes of it.
    pub fn lacks(&self, legacy: &Legacy) -> bool {
        let seen = legacy.origin.as_ref().and_then(|id| self.get::<Seen>(id));
        seen.is_none_or(|seen| {
            legacy.table != Save::TABLE && seen.digest != Digest::of_value(&legacy.value)
        })
    }

    pub(super) fn inherit(&mut self, legacy: &Legacy) {
        if !self.lacks(legacy) {
            return;
        }
        let Legacy { table, value, .. } = legacy;
        let seen = legacy.origin.as_ref().and_then(|id| self.get::<Seen>(id));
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
        if let Some(origin) = &legacy.origin {
            let digest = Digest::of_value(value);
            self.put_raw(SEEN, origin, Seen { digest, id }.to_value());
        }
    }
}
