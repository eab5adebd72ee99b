//! The challenges that a person has sent or opened.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Digest, Kept, Records};
use crate::Error;
use crate::phrases::links::DAMAGED;
use crate::profile::challenge::{Challenge, Run};

/// Pages store it, so no field may change its meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub challenge: Challenge,
    /// Whether its run is the person's own.
    pub sent: bool,
    /// Their best try at it, as they would send it back.
    pub answer: Option<Challenge>,
    /// That of its newest news.
    pub time: u64,
}

impl Kept for Duel {
    const TABLE: &str = "challenge";

    fn check(&self, id: &str) -> Result<(), Error> {
        match self.id() == id {
            true => Ok(()),
            false => Err(Error::new(&DAMAGED, &[])),
        }
    }
}

impl Duel {
    pub fn id(&self) -> String {
        Digest::of(&self.challenge.link()).0
    }

    /// It comes out the same in either order. An answer without help beats any with it.
    fn joined(self, other: Self) -> Self {
        let rank = |Challenge { run, .. }: &Challenge| {
            let (score, moves) = (run.claim.score, Reverse(run.claim.moves));
            (!run.helped, score, moves, run.replay.clone())
        };
        Self {
            sent: self.sent || other.sent,
            answer: self.answer.into_iter().chain(other.answer).max_by_key(rank),
            time: self.time.max(other.time),
            challenge: self.challenge,
        }
    }
}

impl Records {
    /// Whether it holds more than a later time.
    pub fn is_news(&self, duel: &Duel) -> bool {
        self.get::<Duel>(&duel.id()).is_none_or(|held| {
            let (time, duel) = (held.time, duel.clone());
            held.clone().joined(Duel { time, ..duel }) != held
        })
    }

    pub(super) fn merge_duel(&mut self, duel: Duel) {
        let held = self.get::<Duel>(&duel.id());
        let joined = held.into_iter().fold(duel, Duel::joined);
        self.put::<Duel>(&joined.id(), joined.to_value());
    }

    /// Whether the run that a challenge answers was the person's. One that comes back with no name
    /// is taken for theirs, since they may have sent it from another browser.
    pub fn is_own(&self, earlier: &Run) -> bool {
        let has_it = |duel: Duel| {
            let sent = duel.sent.then_some(duel.challenge);
            (sent.iter().chain(&duel.answer)).any(|own| own.run.replay == earlier.replay)
        };
        earlier.name.is_empty() || self.all().any(|(_, duel)| has_it(duel))
    }
}
