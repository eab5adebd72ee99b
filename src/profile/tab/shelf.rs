//! The stored games on the menu: the newest unfinished ones in sight, and all others folded away.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::Context;
use super::trail::read_notes;
use crate::daily::Date;
use crate::profile::Effect;
use crate::profile::records::{Change, Kept, List, Records, Save, Span};

const NOTE: &str = "coil.v2.discarded.";
const IN_SIGHT: usize = 2;
/// The fold holds this many at first, and each *More* doubles that.
const FIRST_FOLDED: usize = 20;

pub struct Menu {
    folded: usize,
    /// A game that was discarded here keeps its row, so that a second click cannot land on the next.
    pub(super) binned: BTreeSet<String>,
    /// The day that the calendar shows.
    pub(super) browsed: Option<Date>,
}

/// The games that this tab has discarded, for as long as it lives.
pub struct Bin(BTreeMap<String, Save>);

pub struct Shelved {
    pub id: String,
    pub save: Save,
    pub is_discarded: bool,
}

impl Default for Menu {
    fn default() -> Self {
        Self {
            folded: FIRST_FOLDED,
            binned: BTreeSet::new(),
            browsed: None,
        }
    }
}

impl Menu {
    pub(super) fn unfold(&mut self) {
        self.folded *= 2;
    }

    pub fn games(&self, today: Date) -> Vec<Span> {
        let days = [today].into_iter().chain(self.browsed);
        let lists = [
            List::Unfinished.newest(IN_SIGHT + self.folded),
            List::Ended.newest(self.folded),
        ];
        (lists
            .into_iter()
            .chain(days.map(|date| List::Day(date).newest(1))))
        .collect()
    }

    /// The rows in sight, the first of those in the fold, and how many the fold has in all.
    pub fn shelf(&self, records: &Records, bin: &Bin) -> (Vec<Shelved>, Vec<Shelved>, usize) {
        let row = |(id, save): (&str, Save), is_discarded| Shelved {
            id: id.into(),
            save,
            is_discarded,
        };
        let is_gone = |(id, save): &(&String, &Save)| {
            (records.get::<Save>(id)).is_none_or(|kept| kept.replay() != save.replay())
        };
        let gone = bin.0.iter().filter(is_gone);
        let mut rows: Vec<_> = gone.map(|(id, it)| row((id, it.clone()), true)).collect();
        let count = rows.len() + records.game_count();
        rows.extend(records.all().map(|game| row(game, false)));

        let is_put_away = |row: &Shelved| row.is_discarded && !self.binned.contains(&row.id);
        let group = |row: &Shelved| match is_put_away(row) {
            true => 1,
            false => 2 * u8::from(row.save.about.ended),
        };
        rows.sort_by_key(|row| (group(row), Reverse(row.save.time)));
        let going = rows.iter().take_while(|row| group(row) == 0);
        let mut folded = rows.split_off(going.take(IN_SIGHT).count());
        folded.truncate(self.folded);
        let count = count.saturating_sub(rows.len());
        (rows, folded, count)
    }
}

impl Bin {
    pub(super) fn new(notes: &BTreeMap<String, Value>) -> Self {
        Self(read_notes(notes, NOTE))
    }

    pub(super) fn discard(&mut self, id: &str, context: &mut Context) {
        let Some(save) = context.keeper.records().get::<Save>(id) else {
            return;
        };
        let (key, value) = (format!("{NOTE}{id}"), save.to_value());
        context.effects.push(Effect::Note { key, value });
        context.keeper.change(Change::Discard {
            id: id.into(),
            seen: save.digest(),
        });
        self.0.insert(id.into(), save);
    }

    pub(super) fn undo(&mut self, id: &str, context: &mut Context) {
        let Some(save) = self.0.remove(id) else {
            return;
        };
        let (key, value) = (format!("{NOTE}{id}"), Value::Null);
        context.effects.push(Effect::Note { key, value });
        context.keeper.change(Change::Play {
            id: id.into(),
            save: save.into(),
            over: Vec::new(),
            adds: true,
        });
    }
}
