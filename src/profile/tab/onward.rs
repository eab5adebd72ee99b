//! What to offer beside the game on screen: a race, or the next level.

use serde::{Deserialize, Serialize};

use super::Followed;
use crate::ladder::{self, Rung};
use crate::profile::records::{Best, Records};
use crate::session::Phase;

/// What the game on screen leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Race {
    #[serde(rename = "race")]
    This,
    #[serde(rename = "raceBest")]
    Best,
    #[serde(rename = "racePar")]
    Par,
    /// The challenge whose run is being watched.
    #[serde(rename = "raceChallenge")]
    Challenge,
}

impl Followed {
    /// The race to offer beside it.
    pub fn race(&self, records: &Records) -> Option<Race> {
        let status = &self.status;
        if status.versus.is_some() {
            return None;
        }
        if self.challenge.is_some() {
            return (!status.is_in_hand()).then_some(Race::Challenge);
        }
        if !status.is_in_hand() {
            return Some(Race::This);
        }
        let best = status.category.as_ref().and_then(|id| records.best(id));
        let is_par_made = |level: &Rung| {
            let made = |best: &Best| best.claim.won && best.claim.moves <= level.par();
            best.as_ref().is_some_and(made)
        };
        let race = match self.level.filter(|level| !is_par_made(level)) {
            Some(_) => Some(Race::Par),
            None => best.map(|_| Race::Best),
        };
        race.filter(|_| status.phase == Phase::Over || status.total == 0)
    }

    pub fn next_level(&self) -> Option<&'static Rung> {
        let name = self.level?.name();
        (ladder::all()
            .iter()
            .skip_while(|level| level.name() != name))
        .nth(1)
    }
}
