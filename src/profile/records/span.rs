//! How rows are found. No screen reads every game: each stands in lists, which run from the newest.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Digest, Kept, Save, key, table_and_id};
use crate::daily::Date;
use crate::game::Setup;
use crate::profile::category;
use crate::session::Speed;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Row {
    pub key: String,
    #[cfg_attr(test, ts(type = "unknown"))]
    pub value: Value,
    /// Its place in each list, which the database indexes.
    #[serde(skip_deserializing)]
    pub places: Vec<String>,
}

/// The first rows whose key, or whose place in a list, starts with `prefix`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Span {
    pub prefix: String,
    pub by_place: bool,
    pub limit: Option<usize>,
}

pub enum List<'a> {
    Unfinished,
    Ended,
    /// A person's unfinished games on this board and seed.
    Board(&'a Setup),
    /// The same on a day's puzzle.
    Day(Date),
}

impl Row {
    pub fn new(key: &str, value: &Value) -> Self {
        let (table, id) = table_and_id(key);
        let save = (table == Save::TABLE).then(|| Save::read(id, value).ok());
        Self {
            key: key.into(),
            value: value.clone(),
            places: save.flatten().as_ref().map(places).unwrap_or_default(),
        }
    }
}

impl Span {
    pub fn under(prefix: String) -> Self {
        Self {
            prefix,
            by_place: false,
            limit: None,
        }
    }

    pub fn of<T: Kept>(id_prefix: &str) -> Self {
        Self::under(key(T::TABLE, id_prefix))
    }

    pub fn everything() -> Self {
        Self::under(String::new())
    }
}

impl List<'_> {
    pub fn newest(&self, count: usize) -> Span {
        Span {
            prefix: self.prefix(),
            by_place: true,
            limit: Some(count),
        }
    }

    pub(super) fn holds(&self, save: &Save) -> bool {
        let is_a_persons = !save.about.ended && save.about.player.is_none();
        match *self {
            Self::Unfinished => !save.about.ended,
            Self::Ended => save.about.ended,
            Self::Board(setup) => is_a_persons && save.board().as_ref() == Some(setup),
            Self::Day(date) => is_a_persons && save.about.day == Some(date),
        }
    }

    /// Places are stored, so their spelling never changes.
    fn prefix(&self) -> String {
        match self {
            Self::Unfinished => "unfinished/".into(),
            Self::Ended => "ended/".into(),
            Self::Board(setup) => {
                let (board, seed) = (category(setup, Speed::Rising), &setup.settings().seed);
                format!("board/{}/", Digest::of(&format!("{board}/{seed}")).0)
            }
            Self::Day(date) => format!("day/{date}/"),
        }
    }
}

fn places(save: &Save) -> Vec<String> {
    let setup = (!save.about.ended).then(|| save.board()).flatten();
    let mut lists = vec![List::Unfinished, List::Ended];
    lists.extend(setup.as_ref().map(List::Board));
    lists.extend(save.about.day.map(List::Day));
    let age = Save::LATEST - save.time;
    let place = |list: &List| format!("{}{age:014x}", list.prefix());
    let lists = lists.iter().filter(|list| list.holds(save));
    lists.map(place).collect()
}
