//! The stored games. None goes unless a person discards it.
//!
//! A game keeps its id through every tab, export and device. Where copies of it have gone different
//! ways, each way is a branch, `ID~2` and so on. A copy that only stops short of another is dropped.

use std::cmp::Reverse;
use std::rc::Rc;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use super::{Digest, Kept, List, OWN, Records, Span};
use crate::Error;
use crate::daily::Date;
use crate::game::Setup;
use crate::phrases::puzzle::BAD_DATE;
use crate::profile::challenge::ChallengeLink;
use crate::replay::Link;
use crate::session::{NoGuests, Opening, Session, Snapshot};

/// The row of [`OWN`] that counts the games, since the database would have to walk them all.
const COUNT: &str = "games";

/// All that it takes to show a game again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub snapshot: Snapshot,
    #[serde(default)]
    pub overlay: bool,
    #[serde(flatten)]
    pub occasion: Occasion,
}

/// What a page knows of a game, and its session does not.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Occasion {
    /// Whether its ghost is the person's best, which *Again* then looks up afresh.
    #[serde(default, deserialize_with = "false_if_null")]
    pub races_best: bool,
    /// The one whose run is raced, or watched.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub challenge: Option<ChallengeLink>,
    /// The look that a replay was shared in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<String>,
}

/// Storage version 2 left `undefined` in history entries, which arrives as `null`.
fn false_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

/// What a list tells of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct About {
    pub mode: String,
    pub width: usize,
    pub height: usize,
    pub score: usize,
    /// A round has not ended while its match waits for the next.
    pub ended: bool,
    /// Who began it, if no person has played in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// Its name on the ladder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// In versus, who began in each seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub seats: Vec<String>,
    /// In a match, the rounds that each seat has won.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wins: Option<Vec<usize>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Save {
    #[serde(flatten)]
    pub scene: Scene,
    pub about: About,
    /// That of its last move.
    pub time: u64,
}

impl Kept for Save {
    const TABLE: &str = "game";

    fn check(&self, _: &str) -> Result<(), Error> {
        match self.time <= Self::LATEST {
            true => Ok(()),
            false => Err(Error::new(&BAD_DATE, &[&self.time])),
        }
    }
}

impl Save {
    /// The last time that a browser can spell.
    pub(super) const LATEST: u64 = 8_640_000_000_000_000;

    pub fn replay(&self) -> &str {
        &self.scene.snapshot.replay
    }

    pub fn digest(&self) -> Digest {
        Digest::of(self.replay())
    }

    pub fn setup(&self) -> Option<Setup> {
        Link::parse(self.replay()).ok()?.setup(0.into()).ok()
    }

    /// The same, or of a round its settings.
    pub(super) fn board(&self) -> Option<Setup> {
        Link::parse(self.replay()).ok()?.board().ok()
    }

    /// Its game, without any ghost. It takes as long as a replay.
    pub fn session(&self) -> Option<Session> {
        let snapshot = Snapshot {
            ghost: None,
            lesson: false,
            at: 0,
            ..self.scene.snapshot.clone()
        };
        let mut opening = Opening::restore(snapshot, Rc::new(NoGuests::default())).ok()?;
        opening.advance(&|| true).ok()?
    }

    /// Whether it begins with every move of `replay`, made by the same players.
    pub fn continues(&self, replay: &str) -> bool {
        let is_start_of = |start: Link, whole: Link| {
            if start.is_versus() {
                let (start, mut whole) = (start.load_round()?, whole.load_round()?);
                whole.truncate(start.game().position().turns());
                return Ok(whole == start);
            }
            let (start, mut whole) = (start.load()?, whole.load()?);
            whole.truncate(start.game().moves());
            Ok(whole.link() == start.link())
        };
        let compare = || is_start_of(Link::parse(replay)?, Link::parse(self.replay())?);
        self.replay() == replay || compare() == Ok::<_, Error>(true)
    }

    /// The id of the game that this is a branch of.
    pub fn root(id: &str) -> &str {
        id.split_once('~').map_or(id, |(root, _)| root)
    }

    pub fn branches(id: &str) -> Span {
        Span::of::<Self>(Self::root(id))
    }
}

impl Records {
    pub fn game_count(&self) -> usize {
        let count = self.raw(OWN, COUNT).and_then(Value::as_u64);
        count.unwrap_or(0) as usize
    }

    /// Those of a list that are at hand, the newest first.
    pub fn games(&self, list: &List) -> Vec<(&str, Save)> {
        let mut games = self.newest_games();
        games.retain(|(_, save)| list.holds(save));
        games
    }

    /// All that are at hand.
    pub fn newest_games(&self) -> Vec<(&str, Save)> {
        let mut games: Vec<(_, Save)> = self.all().collect();
        games.sort_by_key(|(_, save)| Reverse(save.time));
        games
    }

    /// The newest unfinished try at a day that has no result.
    pub fn unfinished_try(&self, date: Date) -> Option<(&str, Save)> {
        let newest = self.games(&List::Day(date)).into_iter().next();
        newest.filter(|_| self.day(date).result.is_none())
    }

    /// Stores a game that has grown from one of `over`, which spares decoding it. Unless it `adds`,
    /// it only follows a stored game: showing one does not bring it back from the bin.
    pub(super) fn play(&mut self, id: &str, save: &Save, over: &[Digest], adds: bool) {
        let is_earlier = |(_, kept): &(String, Save)| {
            kept.replay() == save.replay() || over.contains(&kept.digest())
        };
        match self.branches(id).into_iter().find(is_earlier) {
            Some((id, kept)) => {
                let mut save = save.clone();
                // The position shown may lie before the last meal.
                save.about.score = save.about.score.max(kept.about.score);
                if kept.replay() == save.replay() {
                    save.time = kept.time;
                    // A round that is looked at again does not know that its match has gone on.
                    save.about.ended |= kept.about.ended && kept.about.wins.is_some();
                }
                self.put::<Save>(&id, save.to_value());
            }
            None if adds => self.merge_game(id, save, &save.to_value()),
            None => {}
        }
    }

    pub(super) fn merge_game(&mut self, id: &str, save: &Save, value: &Value) {
        for (id, kept) in self.branches(id) {
            let rank = |save: &Save| (save.time, save.to_value().to_string());
            let replaces = match kept.replay() == save.replay() {
                true => rank(save) > rank(&kept),
                false if kept.continues(save.replay()) => false,
                false if save.continues(kept.replay()) => true,
                false => continue,
            };
            if replaces {
                self.put::<Save>(&id, value.clone());
            }
            return;
        }
        let id = self.free_id::<Save>(id, |number| format!("{}~{number}", Save::root(id)));
        self.put::<Save>(&id, value.clone());
        self.put_raw(OWN, COUNT, (self.game_count() + 1).into());
    }

    /// A game that has gone on since it was seen stays.
    pub(super) fn discard(&mut self, id: &str, seen: &Digest) {
        let mut branches = self.branches(id).into_iter();
        if let Some((id, _)) = branches.find(|(_, kept)| kept.digest() == *seen) {
            self.remove::<Save>(&id);
            self.put_raw(OWN, COUNT, self.game_count().saturating_sub(1).into());
        }
    }

    /// The id of the branch of a game that has just these moves.
    pub fn branch_with(&self, id: &str, replay: &str) -> Option<String> {
        let mut branches = self.branches(id).into_iter();
        branches.find_map(|(id, kept)| (kept.replay() == replay).then_some(id))
    }

    fn branches(&self, id: &str) -> Vec<(String, Save)> {
        let root = Save::root(id);
        let others = self.starting(&format!("{root}~"));
        let branches = self.get(root).map(|save| (root, save)).into_iter();
        let owned = |(id, save): (&str, Save)| (id.to_owned(), save);
        branches.chain(others).map(owned).collect()
    }
}
