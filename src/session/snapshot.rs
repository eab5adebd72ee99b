//! A session as plain data, from which [`Opening`](super::Opening) makes it again.

use serde::{Deserialize, Serialize};

use super::mode::{Mode, Transport};
use super::players::is_assisted;
use super::solo::Solo;
use super::speed::Speeds;
use super::versus::{Versus, VersusSnapshot};
use super::{Clip, Session, Speed};
use crate::replay::{Entry, Link, LinkWriter};

/// Pages keep these in storage, so no field may change its meaning, and a new one needs a default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    /// The replay link of every move.
    pub replay: String,
    /// That of the first seat.
    pub journal: Vec<Entry>,
    /// The count of moves at the position shown.
    pub at: u32,
    /// Whether a restart keeps the seed.
    pub seed_given: bool,
    pub pace: Speed,
    /// The speed chosen for watching.
    pub speed: Option<Speed>,
    /// The link of the game being raced.
    pub ghost: Option<String>,
    /// Whether the position shown lies on the escape from the crash.
    pub lesson: bool,
    pub transport: Transport,
    pub clip: Clip,
    /// How many visits of the solver's search are shown, while the reader steps through it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub visits: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub versus: Option<VersusSnapshot>,
}

impl Snapshot {
    /// A journal a seat.
    pub(super) fn journals(&self) -> impl Iterator<Item = &[Entry]> + Clone {
        let others = self.versus.iter().flat_map(|versus| &versus.journals);
        [&self.journal].into_iter().chain(others).map(Vec::as_slice)
    }

    /// The link that replays it as fast as it was played or watched.
    pub fn watch_link(&self) -> String {
        let (pace, watching) = (self.pace, self.speed);
        let speed = Speeds { pace, watching }.of_replay(self.journals());
        let link = LinkWriter::from(self.replay.as_str());
        link.with_some("speed", speed).to_string()
    }

    /// As [`Session::is_assisted`] for a solo game, without a replay.
    pub fn is_assisted(&self) -> bool {
        let moves = Link::parse(&self.replay).map_or(0, |link| link.move_count());
        is_assisted(self.journals(), moves)
    }
}

impl Session {
    pub fn snapshot(&self) -> Snapshot {
        let preferences = self.preferences;
        Snapshot {
            replay: self.replay_link(),
            journal: self.table.journal(0).to_vec(),
            at: self.table.moves(),
            seed_given: preferences.seed_given,
            pace: preferences.speeds.pace,
            speed: preferences.speeds.watching,
            ghost: self.ghost().map(Self::shortest_link),
            lesson: matches!(self.mode, Mode::Lesson(_)),
            transport: self.transport,
            clip: preferences.clip,
            visits: self.table.solo().and_then(Solo::visits_shown),
            versus: self.table.versus().map(Versus::snapshot),
        }
    }
}
