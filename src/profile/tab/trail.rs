//! The tab's history. An entry carries its whole game, so a reload, Back and Forward depend on no other tab.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Context;
use crate::profile::records::Scene;
use crate::profile::{Effect, Timer};

const NOTE: &str = "coil.v2.entry.";
const RETRY_MILLISECONDS: u32 = 1000;

/// Tabs keep these through an update, so no field may change its meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "HistoryEntry"))]
pub struct Entry {
    pub key: String,
    /// That of its game among the stored ones.
    pub id: String,
    /// The menu's entry has none.
    pub scene: Option<Scene>,
    /// Whether its game has been stored.
    #[serde(default)]
    pub stored: bool,
    #[cfg_attr(test, ts(type = "number"))]
    pub time: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Placing {
    #[serde(rename = "pushState")]
    Push,
    #[serde(rename = "replaceState")]
    Replace,
}

/// One write to the history.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    /// None writes over the entry's older self.
    pub how: Option<Placing>,
    pub entry: Entry,
    /// The parameters that the address is to have.
    pub address: String,
}

pub struct Trail {
    /// An entry cannot be written once the tab has begun to leave it, so its last state waits here.
    left: BTreeMap<String, Entry>,
    /// The newest step.
    last: Option<Step>,
    /// Whether the browser has refused that.
    is_owed: bool,
}

impl Entry {
    pub fn new(key: String) -> Self {
        Self {
            id: key.clone(),
            key,
            scene: None,
            stored: false,
            time: 0,
        }
    }
}

/// The notes under `prefix`, by the rest of their key.
pub fn read_notes<'a, T: Deserialize<'a>>(
    notes: &'a BTreeMap<String, Value>,
    prefix: &str,
) -> BTreeMap<String, T> {
    let read = |(key, value): (&String, &'a Value)| {
        Some((
            key.strip_prefix(prefix)?.into(),
            T::deserialize(value).ok()?,
        ))
    };
    notes.iter().filter_map(read).collect()
}

impl Trail {
    pub fn new(notes: &BTreeMap<String, Value>) -> Self {
        Self {
            left: read_notes(notes, NOTE),
            last: None,
            is_owed: false,
        }
    }

    /// The last state of the entry that the tab has come to.
    pub fn arrive(&mut self, state: &Value) -> Option<Entry> {
        (self.last, self.is_owed) = (None, false);
        let entry = Entry::deserialize(state).ok()?;
        let later = self.left.get(&entry.key).filter(|it| it.time >= entry.time);
        Some(later.cloned().unwrap_or(entry))
    }

    /// Puts an entry into the history.
    pub fn place(&mut self, entry: Entry, address: String, how: Placing, context: &mut Context) {
        let how = Some(how);
        self.take(
            Step {
                how,
                entry,
                address,
            },
            context,
        );
    }

    /// Writes the newest entry's new state. `is_there` tells whether the tab is still at it.
    pub fn update(&mut self, entry: Entry, address: String, is_there: bool, context: &mut Context) {
        let last = self.last.as_ref();
        let how = last.filter(|_| self.is_owed).and_then(|step| step.how);
        let is_written = |step: &Step| step.entry == entry && step.address == address;
        if last.is_some_and(is_written) {
            return;
        }
        if is_there || how.is_some() {
            self.take(
                Step {
                    how,
                    entry,
                    address,
                },
                context,
            );
        } else {
            self.note(entry, context);
        }
    }

    /// Keeps an entry's last state beside the history.
    pub fn note(&mut self, mut entry: Entry, context: &mut Context) {
        entry.time = context.now.time;
        context.effects.push(Effect::Note {
            key: format!("{NOTE}{}", entry.key),
            value: serde_json::json!(entry),
        });
        self.left.insert(entry.key.clone(), entry);
    }

    /// Safari allows only so many writes in a while, and another entry may come before the next try.
    pub fn refused(&mut self, step: Step, context: &mut Context) {
        self.is_owed = (self.last.as_ref()).is_some_and(|last| last.entry.key == step.entry.key);
        self.note(step.entry, context);
        context.effects.push(Effect::Wait {
            timer: Timer::History,
            milliseconds: RETRY_MILLISECONDS,
        });
    }

    pub fn place_again(&mut self, context: &mut Context) {
        if let Some(step) = self.last.take_if(|_| self.is_owed) {
            self.take(step, context);
        }
    }

    fn take(&mut self, step: Step, context: &mut Context) {
        // A page that is unloading may still be asked to write, and then does nothing.
        if step.how.is_some() && self.left.remove(&step.entry.key).is_some() {
            let (key, value) = (format!("{NOTE}{}", step.entry.key), Value::Null);
            context.effects.push(Effect::Note { key, value });
        }
        let mut stamped = Box::new(step.clone());
        stamped.entry.time = context.now.time;
        context.effects.push(Effect::Place { step: stamped });
        (self.last, self.is_owed) = (Some(step), false);
    }
}
