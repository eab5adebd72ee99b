//! The challenges that a person has sent or opened.

use serde::{Deserialize, Serialize};

use super::{Digest, Kept, Records};
use crate::Error;
use crate::phrases::links::DAMAGED;
use crate::profile::challenge::{ChallengeLink, Run};

/// Pages store it, so no field may change its meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duel {
    pub challenge: ChallengeLink,
    /// Whether its run is the person's own.
    pub sent: bool,
    /// Their best try at it, as they would send it back.
    pub answer: Option<ChallengeLink>,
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

/// Names have no part in it, so that one sent again under another is the same.
fn id_of(challenge: &ChallengeLink) -> String {
    Digest::of(&challenge.without_names()).0
}

impl Duel {
    pub fn id(&self) -> String {
        id_of(&self.challenge)
    }

    /// It comes out the same in either order.
    fn joined(self, other: Self) -> Self {
        let rank = |answer: &ChallengeLink| answer.open().map(|it| it.run.rank());
        let better = |one, other| match rank(&one) >= rank(&other) {
            true => one,
            false => other,
        };
        Self {
            challenge: self.challenge.max(other.challenge),
            sent: self.sent || other.sent,
            answer: self.answer.into_iter().chain(other.answer).reduce(better),
            time: self.time.max(other.time),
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

    pub fn duel(&self, challenge: &ChallengeLink) -> Option<Duel> {
        self.get(&id_of(challenge))
    }

    /// Whether the challenge is the person's own.
    pub fn has_sent(&self, challenge: &ChallengeLink) -> bool {
        self.duel(challenge).is_some_and(|duel| duel.sent)
    }

    /// Whether they have sent this run, in any challenge.
    pub fn has_sent_run(&self, run: &Run) -> bool {
        let has_it = |duel: Duel| duel.sent && duel.challenge.moves() == Some(run.moves());
        self.all().any(|(_, duel)| has_it(duel))
    }
}
