//! The changes that the database does not have yet, in order.
//!
//! While they are in danger, the page's own are also stashed where the next page finds them. Any page
//! takes up any stash, since a change that comes twice loses nothing.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value;

use crate::profile::Effect;
use crate::profile::records::{Change, Keys, Legacy, Records, Span};

const STASH: &str = "coil.v3.unsaved.";

/// Where else a change is kept.
#[derive(PartialEq)]
pub enum Source {
    /// Nowhere, unless this page stashes it.
    Page,
    /// Under this key, which goes once the database has all that it holds.
    Moved(String),
    /// Under a key that stays.
    Copied,
}

struct Parcel {
    change: Change,
    source: Source,
    /// What the transaction under way has of it. The change may have grown since.
    sent: Option<Change>,
    has_grown: bool,
}

pub struct Outbox {
    parcels: Vec<Parcel>,
    /// The key of this page's stash.
    key: String,
    stash: Stash,
    keys: Keys,
}

#[derive(PartialEq)]
enum Stash {
    Absent,
    Current,
    Outdated,
}

impl Outbox {
    pub fn new(page: &str) -> Self {
        Self {
            parcels: Vec::new(),
            key: format!("{STASH}{page}"),
            stash: Stash::Absent,
            keys: Keys::default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.parcels.is_empty()
    }

    pub fn add(&mut self, change: Change, source: Source) {
        if source == Source::Page {
            self.outdate_stash();
            let spans = change.spans();
            let last = self
                .parcels
                .iter_mut()
                .rev()
                .find(|it| it.change.spans() == spans);
            if let Some(parcel) = last.filter(|parcel| parcel.source == Source::Page)
                && parcel.change.absorb(&change)
            {
                parcel.has_grown = true;
                return;
            }
        }
        self.parcels.push(Parcel {
            change,
            source,
            sent: None,
            has_grown: false,
        });
    }

    /// Takes up earlier releases' values and other pages' stashes. A key's new value replaces its old.
    pub fn take_up(&mut self, mut found: BTreeMap<String, Value>, records: &Records) {
        found.remove(&self.key);
        self.keys.note(found.keys());
        self.withdraw(|key| found.contains_key(key));
        for (key, value) in found {
            if key.starts_with(STASH) {
                for change in Vec::deserialize(&value).unwrap_or_default() {
                    self.add(change, Source::Moved(key.clone()));
                }
                continue;
            }
            let all = Legacy::read(&key, value, &self.keys).into_iter();
            for legacy in all.filter(|legacy| legacy.is_moved() || records.lacks(legacy)) {
                let source = match legacy.is_moved() {
                    true => Source::Moved(key.clone()),
                    false => Source::Copied,
                };
                self.add(Change::Inherit(legacy), source);
            }
        }
    }

    /// Drops what was to be moved from these keys. Another page has seen to it, or it is out of date.
    pub fn withdraw(&mut self, is_source: impl Fn(&str) -> bool) {
        self.parcels.retain(|parcel| match &parcel.source {
            Source::Moved(key) => parcel.sent.is_some() || !is_source(key),
            Source::Page | Source::Copied => true,
        });
    }

    /// Takes out what other pages have stored while this one was frozen: its key is no longer `found`.
    /// Sent again, it could undo what they have done since.
    pub fn take_stored_elsewhere(&mut self, found: &BTreeMap<String, Value>) -> Vec<Change> {
        let is_stash_taken = self.stash == Stash::Current && !found.contains_key(&self.key);
        if is_stash_taken {
            self.stash = Stash::Absent;
        }
        let is_stored = |parcel: &mut Parcel| match &parcel.source {
            Source::Page => is_stash_taken,
            Source::Moved(key) => !found.contains_key(key),
            Source::Copied => false,
        };
        let stored = self.parcels.extract_if(.., is_stored);
        stored.map(|parcel| parcel.change).collect()
    }

    pub fn apply_to(&self, records: &mut Records) {
        (self.parcels.iter()).for_each(|parcel| records.apply(&parcel.change));
    }

    pub fn apply_sent_to(&self, records: &mut Records) {
        let sent = self.parcels.iter().flat_map(|parcel| &parcel.sent);
        sent.for_each(|change| records.apply(change));
    }

    /// The stored games that its changes meet.
    pub fn games(&self) -> impl Iterator<Item = Span> {
        let spans = self.parcels.iter().flat_map(|parcel| parcel.change.spans());
        spans.filter(|span| span.prefix.starts_with(&super::all_games()))
    }

    pub fn at_stake(&self) -> impl Iterator<Item = String> {
        (self.parcels.iter()).filter_map(|parcel| parcel.change.at_stake())
    }

    /// Hands all to a transaction, and gives the rows that it must read.
    pub fn send(&mut self) -> Vec<Span> {
        for parcel in &mut self.parcels {
            (parcel.sent, parcel.has_grown) = (Some(parcel.change.clone()), false);
        }
        let spans = self.parcels.iter().flat_map(|parcel| parcel.change.spans());
        spans.collect()
    }

    /// The transaction has failed.
    pub fn recall(&mut self) {
        (self.parcels.iter_mut()).for_each(|parcel| parcel.sent = None);
    }

    /// The transaction has committed. Gives the prefixes of the rows that it met.
    pub fn settle(&mut self, effects: &mut Vec<Effect>) -> impl Iterator<Item = String> + use<> {
        let is_done = |parcel: &mut Parcel| parcel.sent.take().is_some() && !parcel.has_grown;
        let done: Vec<_> = self.parcels.extract_if(.., is_done).collect();
        let moved = |parcels: &[Parcel]| -> BTreeSet<String> {
            let keys = parcels.iter().filter_map(|parcel| match &parcel.source {
                Source::Moved(key) => Some(key.clone()),
                _ => None,
            });
            keys.collect()
        };
        let keys = &moved(&done) - &moved(&self.parcels);
        effects.extend(keys.into_iter().map(|key| Effect::Forget { key }));
        self.outdate_stash();
        let spans = done.into_iter().flat_map(|parcel| parcel.change.spans());
        spans.map(|span| span.prefix)
    }

    /// Brings the stash up to date, if there is one or the changes are in danger.
    pub fn stash(&mut self, in_danger: bool) -> Option<Effect> {
        if self.stash == Stash::Current || (self.stash == Stash::Absent && !in_danger) {
            return None;
        }
        let own = self.parcels.iter().filter(|it| it.source == Source::Page);
        let changes: Vec<_> = own.map(|parcel| &parcel.change).collect();
        let (value, stash) = match changes.is_empty() {
            true if self.stash == Stash::Absent => return None,
            true => (Value::Null, Stash::Absent),
            false => (serde_json::json!(changes), Stash::Current),
        };
        self.stash = stash;
        let key = self.key.clone();
        Some(Effect::Stash { key, value })
    }

    fn outdate_stash(&mut self) {
        if self.stash == Stash::Current {
            self.stash = Stash::Outdated;
        }
    }
}
