//! The database's rows, and the rules by which each table takes in a change.
//!
//! A row is JSON under the key `TABLE/ID`. It stays as it came, so one that this release cannot read
//! is passed over, and is still exported. Applying a change a second time changes nothing.

mod best;
mod change;
mod duel;
mod first_save;
mod game;
mod legacy;
mod matches;
mod merge;
mod span;
mod work;

pub use best::Best;
pub use change::Change;
pub use duel::Duel;
pub use game::{About, Occasion, Save, Scene};
pub use legacy::{Keys, Legacy};
pub use matches::{MatchResult, Rivalry, seat_and_rivals};
pub use merge::{Imported, Tables};
pub use span::{List, Row, Span};
pub use work::{Bot, OwnLevel, Workbench, is_bot_name};

use std::collections::BTreeMap;
use std::ops::Bound;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Error;
use crate::daily::{Date, Day};

/// The table of this device's own bookkeeping, which is never exported.
pub const OWN: &str = "own";
/// The table of values that could not be read, and whose key was needed.
const UNREAD: &str = "unread";

/// What a table holds.
pub trait Kept: Serialize + DeserializeOwned {
    const TABLE: &str;

    /// An error if it has the right shape, and still cannot be opened.
    fn check(&self, _id: &str) -> Result<(), Error> {
        Ok(())
    }

    /// With no error, it has another shape.
    fn read(id: &str, value: &Value) -> Result<Self, Option<Error>> {
        let kept = Self::deserialize(value).map_err(|_| None)?;
        kept.check(id)?;
        Ok(kept)
    }

    fn to_value(&self) -> Value {
        serde_json::to_value(self).expect("it is plain data")
    }
}

impl Kept for Day {
    const TABLE: &str = "daily";

    fn check(&self, id: &str) -> Result<(), Error> {
        id.parse::<Date>().map(drop)
    }
}

/// Tells one version of a value from another. It is stored, so it never changes: 64-bit FNV-1a.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Digest(String);

impl Digest {
    pub fn of(text: &str) -> Self {
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, mix);
        Self(format!("{hash:016x}"))
    }

    /// A `Value` writes its keys in order.
    pub fn of_value(value: &Value) -> Self {
        Self::of(&value.to_string())
    }
}

pub fn key(table: &str, id: &str) -> String {
    format!("{table}/{id}")
}

pub fn table_and_id(key: &str) -> (&str, &str) {
    key.split_once('/').unwrap_or((key, ""))
}

/// Some or all of the rows. A copy shares their values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records(BTreeMap<String, Rc<Value>>);

impl Records {
    pub fn get<T: Kept>(&self, id: &str) -> Option<T> {
        T::read(id, self.raw(T::TABLE, id)?).ok()
    }

    pub fn all<T: Kept>(&self) -> impl Iterator<Item = (&str, T)> {
        self.starting("")
    }

    /// Those whose id starts with `prefix`.
    pub fn starting<'a, T: Kept>(
        &'a self,
        prefix: &str,
    ) -> impl Iterator<Item = (&'a str, T)> + use<'a, T> {
        let prefix = key(T::TABLE, prefix);
        let rows = (self.0).range::<str, _>((Bound::Included(&*prefix), Bound::Unbounded));
        rows.take_while(move |(key, _)| key.starts_with(&prefix))
            .map(|(key, value)| (table_and_id(key).1, value))
            .filter_map(|(id, value)| Some((id, T::read(id, value).ok()?)))
    }

    /// The key of each row that `earlier` has otherwise, and its value unless it is gone.
    pub fn changes_since<'a>(
        &'a self,
        earlier: &'a Self,
    ) -> impl Iterator<Item = (&'a str, Option<&'a Value>)> {
        let is_same = |one: &Rc<Value>, other| Rc::ptr_eq(one, other) || one == other;
        let written = (self.0.iter())
            .filter(move |&(key, value)| !earlier.0.get(key).is_some_and(|it| is_same(it, value)))
            .map(|(key, value)| (key.as_str(), Some(&**value)));
        let gone = earlier.0.keys().filter(|&key| !self.0.contains_key(key));
        written.chain(gone.map(|key| (key.as_str(), None)))
    }

    /// Takes `fresh` in place of all that it has under `prefixes`.
    pub fn refresh(&mut self, prefixes: &[String], fresh: Self) {
        (self.0).retain(|key, _| !prefixes.iter().any(|prefix| key.starts_with(prefix)));
        self.0.extend(fresh.0);
    }

    fn raw(&self, table: &str, id: &str) -> Option<&Value> {
        self.0.get(&key(table, id)).map(Rc::as_ref)
    }

    fn put_raw(&mut self, table: &str, id: &str, value: Value) {
        self.0.insert(key(table, id), value.into());
    }

    /// What the key holds is set aside if it cannot be read.
    fn put<T: Kept>(&mut self, id: &str, value: Value) {
        if let Some(held) = self.raw(T::TABLE, id)
            && T::read(id, held).is_err()
        {
            self.set_aside(T::TABLE, id, held.clone());
        }
        self.put_raw(T::TABLE, id, value);
    }

    fn remove<T: Kept>(&mut self, id: &str) {
        self.0.remove(&key(T::TABLE, id));
    }

    fn set_aside(&mut self, table: &str, id: &str, value: Value) {
        let Digest(digest) = Digest::of_value(&value);
        self.put_raw(UNREAD, &format!("{table}.{id}.{digest}"), value);
    }

    /// The first of `wanted` and its numbered forms that no row has.
    fn free_id<T: Kept>(&self, wanted: &str, numbered: impl Fn(u32) -> String) -> String {
        let mut ids = [wanted.to_owned()].into_iter().chain((2..).map(numbered));
        let free = ids.find(|id| self.raw(T::TABLE, id).is_none());
        free.expect("there are more numbers than rows")
    }
}

impl FromIterator<Row> for Records {
    fn from_iter<Rows: IntoIterator<Item = Row>>(rows: Rows) -> Self {
        let rows = rows.into_iter().map(|row| (row.key, row.value.into()));
        Self(rows.collect())
    }
}
