//! What the tabs of one browser share: the database, local storage, the clock, and word of each other.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::profile::keeper::Write;
use crate::profile::records::{Row, Span};

#[derive(Clone, Default)]
pub struct Browser(pub Rc<RefCell<Shared>>);

#[derive(Default)]
pub struct Shared {
    pub rows: BTreeMap<String, Row>,
    pub local: BTreeMap<String, Value>,
    /// Whether the database and local storage refuse writes.
    pub is_full: bool,
    /// How many of the next transactions fail before they have read.
    pub failures: usize,
    /// All that tabs are told of, each with the page that caused it.
    pub news: Vec<(u32, News)>,
    /// How many rows have been read.
    pub rows_read: usize,
    milliseconds: u64,
    days: u64,
    count: u32,
}

#[derive(Clone)]
pub enum News {
    Announced(Vec<String>),
    /// Of a key in local storage.
    Changed(String),
}

impl Shared {
    /// Time starts on 2027-03-04, and passes whenever it is asked for.
    pub fn now(&mut self) -> Moment {
        self.milliseconds += 1;
        Moment {
            time: 1_804_000_000_000 + 86_400_000 * self.days + self.milliseconds,
            today: format!("2027-03-{:02}", 4 + self.days).parse().unwrap(),
        }
    }

    pub fn next_number(&mut self) -> u32 {
        self.count += 1;
        self.count
    }

    pub fn read(&mut self, spans: &[Span]) -> Vec<Row> {
        let find = |span: &Span| {
            let places = |row: &Row| match span.by_place {
                true => row.places.clone(),
                false => vec![row.key.clone()],
            };
            let all = self.rows.values();
            let all = all.flat_map(|row| places(row).into_iter().map(move |place| (place, row)));
            let mut found: Vec<_> = all.filter(|it| it.0.starts_with(&span.prefix)).collect();
            found.sort_by(|one, other| one.0.cmp(&other.0));
            found.truncate(span.limit.unwrap_or(usize::MAX));
            found.into_iter().map(|(_, row)| row.clone())
        };
        let rows: Vec<_> = spans.iter().flat_map(find).collect();
        self.rows_read += rows.len();
        rows
    }

    pub fn write(&mut self, Write { rows, gone }: Write) {
        (self.rows).extend(rows.into_iter().map(|row| (row.key.clone(), row)));
        self.rows.retain(|key, _| !gone.contains(key));
    }

    pub fn set_local(&mut self, by: u32, key: &str, value: Option<Value>) {
        match value {
            Some(value) => self.local.insert(key.into(), value),
            None => self.local.remove(key),
        };
        self.news.push((by, News::Changed(key.into())));
    }
}

impl Browser {
    /// A new tab on the game page. `link` is the address's parameters.
    pub fn open(&self, link: &str) -> Page {
        Page::new(self.clone(), link)
    }

    /// What the database holds.
    pub fn records(&self) -> Records {
        self.0.borrow().rows.values().cloned().collect()
    }

    pub fn moves(&self) -> Vec<String> {
        self.records().moves()
    }

    pub fn set_full(&self, is_full: bool) {
        self.0.borrow_mut().is_full = is_full;
    }

    pub fn pass_days(&self, days: u64) {
        self.0.borrow_mut().days += days;
    }

    /// Writes as a tab of an earlier release does.
    pub fn store_of_old(&self, values: Value) {
        for (key, value) in values.as_object().unwrap() {
            self.0.borrow_mut().set_local(0, key, Some(value.clone()));
        }
    }

    pub fn local_keys(&self) -> Vec<String> {
        self.0.borrow().local.keys().cloned().collect()
    }

    /// Another device, whose ids differ from this one's.
    pub fn another(&self) -> Self {
        let other = Self::default();
        other.0.borrow_mut().count = 1000 * self.0.borrow_mut().next_number();
        other
    }
}
