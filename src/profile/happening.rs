//! What goes into a profile, and what comes out.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::keeper::{StorageHappening, Write};
use super::records::{Imported, Span, Tables};
use super::tab::{Notice, Opened, Start, Step, TabHappening};
use crate::daily::Date;
use crate::session::Speed;

/// When something happens.
#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Moment {
    /// Milliseconds since 1970.
    #[cfg_attr(test, ts(type = "number"))]
    pub time: u64,
    /// In the player's time zone.
    pub today: Date,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Happening {
    Tab(TabHappening),
    Storage(StorageHappening),
    /// The time that [`Effect::Wait`] asked for has passed.
    Due(Timer),
    /// Whether the browser has promised not to clear the site's data.
    Persistent(bool),
    BackupDeclined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Timer {
    Retry,
    Keep,
    History,
}

/// What the page must do, in this order.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Effect {
    /// Begin a transaction. Answer with `read`, and then with `committed` or `refused`.
    Visit {
        spans: Vec<Span>,
        writes: bool,
    },
    /// Write within that transaction.
    Write(Write),
    /// Abort that transaction, unless it is too late, and close the connection. Its end is answered as ever.
    Release,
    /// Tell the other tabs, for which it is `announced`.
    Announce {
        prefixes: Vec<String>,
    },
    /// Keep this where a later page finds it, or with `null` remove it. It must be done at once.
    Stash {
        key: String,
        #[cfg_attr(test, ts(type = "unknown"))]
        value: Value,
    },
    /// Remove what was `found` under this key, unless it has changed since.
    Forget {
        key: String,
    },
    /// Keep this for as long as the tab lives, or with `null` remove it.
    Note {
        key: String,
        #[cfg_attr(test, ts(type = "unknown"))]
        value: Value,
    },
    /// Whether the database refuses. It comes again for each new thing that is at stake.
    Warn {
        refused: bool,
    },
    /// The first reading is over, so the levels and bots can be asked for.
    Loaded,
    /// What these tables hold has changed.
    Show {
        tables: Vec<String>,
    },
    Exported {
        #[cfg_attr(test, ts(type = "Record<string, Record<string, unknown>>"))]
        tables: Tables,
        /// Otherwise the database could not be read, and these are only what the page holds.
        whole: bool,
    },
    /// With no outcome the database refused, and nothing has changed.
    Imported {
        outcome: Option<Imported>,
    },
    /// Ask the browser not to clear the site's data, and answer with `persistent`.
    Persist,
    /// Answer with `due`. It replaces an earlier wait of the same timer.
    Wait {
        timer: Timer,
        milliseconds: u32,
    },
    /// Load a game, and answer with `started` or `notOpened`.
    Open {
        game: Opened,
        /// A person's, unless the link gives one.
        pace: Speed,
    },
    /// Give the screen to the game that has just started.
    ShowGame {
        overlay: Option<bool>,
        start: Start,
    },
    ShowMenu,
    /// Keep this as the person's size: one of the named ones, or such as `13x23`.
    Sized {
        size: String,
    },
    /// Answer with `looked`.
    Look,
    /// Write to the tab's history. If the browser refuses, answer with `unplaced`.
    Place {
        step: Box<Step>,
    },
    /// None takes the notice away.
    Notify {
        notice: Option<Notice>,
    },
}
