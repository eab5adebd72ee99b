//! What a person makes: levels and bots. Where two tabs or devices change one, both versions stay.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Digest, Kept, Records, Span};
use crate::Error;
use crate::editor::Design;
use crate::phrases::workshop::TOO_LONG;
use crate::session::Host;

/// The tables that a page edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Workbench {
    Level,
    Bot,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnLevel {
    pub design: Design,
    /// That of its last change.
    #[cfg_attr(test, ts(type = "number"))]
    pub time: u64,
}

/// Its id is its name, which is also the player's in a game and a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "KeptBot", optional_fields))]
pub struct Bot {
    pub source: String,
    /// Whether it came from elsewhere, and the person has yet to agree to run it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held: Option<bool>,
}

pub(super) trait Work: Kept {
    fn is_twin(&self, other: &Self) -> bool;

    /// `wanted`, or an id like it if that cannot be had.
    fn place(records: &Records, wanted: &str) -> String;
}

impl Kept for OwnLevel {
    const TABLE: &str = "level";

    fn check(&self, _: &str) -> Result<(), Error> {
        self.design.check()
    }
}

impl Work for OwnLevel {
    fn is_twin(&self, other: &Self) -> bool {
        self.design == other.design
    }

    fn place(records: &Records, wanted: &str) -> String {
        records.free_id::<Self>(wanted, |number| format!("{wanted}~{number}"))
    }
}

impl Bot {
    /// In characters.
    pub const LONGEST_SOURCE: usize = 100_000;
    /// Leaves room for a number.
    const LONGEST_STEM: usize = 44;
}

impl Kept for Bot {
    const TABLE: &str = "bot";

    fn check(&self, _: &str) -> Result<(), Error> {
        match self.source.chars().nth(Self::LONGEST_SOURCE) {
            Some(_) => Err(Error::new(&TOO_LONG, &[&Self::LONGEST_SOURCE])),
            None => Ok(()),
        }
    }
}

impl Work for Bot {
    fn is_twin(&self, other: &Self) -> bool {
        self.source == other.source
    }

    fn place(records: &Records, wanted: &str) -> String {
        records.free_bot_name(wanted)
    }
}

/// A race's link would take a last `-` or `_` for punctuation.
pub fn is_bot_name(name: &str) -> bool {
    let label = <dyn Host>::guest_label(name);
    label.is_ok_and(|label| label.as_str() == name) && !name.ends_with(['-', '_'])
}

impl Workbench {
    pub fn table(self) -> &'static str {
        match self {
            Self::Level => OwnLevel::TABLE,
            Self::Bot => Bot::TABLE,
        }
    }

    pub(super) fn of_table(table: &str) -> Option<Self> {
        [Self::Level, Self::Bot]
            .into_iter()
            .find(|bench| bench.table() == table)
    }

    /// An edit may have to look at any of its rows, for a twin or a free id.
    pub(super) fn span(self) -> Span {
        Span::under(super::key(self.table(), ""))
    }
}

impl Records {
    /// `wanted`, or that with a number if it is taken. One that no bot may have is mended.
    pub fn free_bot_name(&self, wanted: &str) -> String {
        let own = format!("my-{wanted}");
        let mut names = [wanted, wanted.trim_end_matches(['-', '_']), &own].into_iter();
        let name = names.find(|name| is_bot_name(name)).unwrap_or("bot");
        let numbered = (name.rsplit_once('-')).filter(|(_, end)| end.parse::<u32>().is_ok());
        let stem = numbered.map_or(name, |(stem, _)| stem);
        let stem = &stem[..stem.len().min(Bot::LONGEST_STEM)];
        self.free_id::<Bot>(name, |number| format!("{stem}-{number}"))
    }

    /// What an edit that is made now writes over.
    pub fn version(&self, bench: Workbench, id: &str) -> Option<Digest> {
        let is_readable = match bench {
            Workbench::Level => self.get::<OwnLevel>(id).is_some(),
            Workbench::Bot => self.get::<Bot>(id).is_some(),
        };
        let value = self.raw(bench.table(), id).filter(|_| is_readable);
        value.map(Digest::of_value)
    }

    /// Writes over one of the versions `over`, or else beside what is there. `null` deletes.
    /// Gives the id at which the value is now.
    pub(super) fn edit(
        &mut self,
        bench: Workbench,
        id: &str,
        value: &Value,
        over: &[Digest],
    ) -> String {
        match bench {
            Workbench::Level => self.edit_work::<OwnLevel>(id, value, over),
            Workbench::Bot => self.edit_work::<Bot>(id, value, over),
        }
    }

    /// A bot that has changed since it was seen keeps its name.
    pub(super) fn rename_bot(&mut self, from: &str, to: &str, seen: &Digest) {
        let held = self.raw(Bot::TABLE, from).cloned();
        if let Some(value) = held.filter(|value| Digest::of_value(value) == *seen) {
            self.remove::<Bot>(from);
            self.put::<Bot>(&self.free_bot_name(to), value);
        }
    }

    fn edit_work<T: Work>(&mut self, id: &str, value: &Value, over: &[Digest]) -> String {
        let held = self.raw(T::TABLE, id);
        let is_in_step = held.is_some_and(|it| it == value || over.contains(&Digest::of_value(it)));
        match T::read(id, value) {
            Ok(_) if is_in_step => self.put::<T>(id, value.clone()),
            Ok(work) => {
                let place = T::place(self, id);
                let twin = (place != id).then(|| self.twin_of(&work)).flatten();
                if let Some(twin) = twin {
                    return twin;
                }
                self.put::<T>(&place, value.clone());
                return place;
            }
            Err(_) if !value.is_null() => self.carry(T::TABLE, id, value),
            Err(_) if is_in_step => self.remove::<T>(id),
            Err(_) => {}
        }
        id.into()
    }

    fn twin_of<T: Work>(&self, work: &T) -> Option<String> {
        let twin = self.all::<T>().find(|(_, kept)| kept.is_twin(work));
        twin.map(|(id, _)| id.into())
    }
}
