//! A challenge, as it is offered, opened, answered and listed.

use std::cmp::Reverse;

use serde::Serialize;

use super::Title;
use crate::daily::{Date, Puzzle};
use crate::profile::challenge::{Challenge, Run};
use crate::profile::records::{Duel, Records};
use crate::profile::tab::watch_link;
use crate::profile::{Claim, Profile};
use crate::session::{Gap, Speed};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeView {
    pub title: Title,
    pub foods: usize,
    pub pace: Speed,
    /// The one to beat.
    pub run: RunView,
    /// What it is set against: the person's game that has just ended, or the run that it answers.
    pub other: Option<RunView>,
    /// How far that is ahead.
    pub gap: Option<Gap>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RunView {
    pub name: String,
    /// Whether it is this person's.
    pub is_own: bool,
    pub helped: bool,
    #[serde(flatten)]
    pub claim: Claim,
}

/// A challenge with its links.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkedChallenge {
    pub view: ChallengeView,
    pub link: String,
    pub watch: String,
    /// The challenge that the person can send: it again, or their answer to it.
    pub onward: Option<String>,
}

impl ChallengeView {
    /// `is_own` tells whose its run is, and `other` comes with the same. `day` is the date whose puzzle it is.
    pub(super) fn new(
        challenge: &Challenge,
        day: Option<Date>,
        is_own: bool,
        other: Option<(&Run, bool)>,
    ) -> Self {
        let view = |(run, is_own): (&Run, bool)| RunView {
            name: run.name.clone(),
            is_own,
            helped: run.helped,
            claim: run.claim,
        };
        Self {
            title: Title::new(&challenge.setup, day),
            foods: challenge.setup.settings().foods.count(),
            pace: challenge.pace,
            gap: other.map(|(other, _)| other.claim.against(challenge.run.claim)),
            run: view((&challenge.run, is_own)),
            other: other.map(view),
        }
    }
}

impl Records {
    /// The run that a friend's challenge answers, and whether it is the person's.
    pub(super) fn earlier<'a>(&self, challenge: &'a Challenge) -> Option<(&'a Run, bool)> {
        (challenge.earlier.as_ref()).map(|run| (run, self.is_own(run)))
    }
}

impl LinkedChallenge {
    fn sent(challenge: &Challenge) -> Self {
        let other = challenge.earlier.as_ref().map(|run| (run, false));
        Self::new(challenge, true, other, Some(challenge))
    }

    fn received(duel: &Duel, records: &Records) -> Self {
        let answer = duel.answer.as_ref();
        let other =
            (answer.map(|own| (&own.run, true))).or_else(|| records.earlier(&duel.challenge));
        Self::new(&duel.challenge, false, other, answer)
    }

    fn new(
        challenge: &Challenge,
        is_own: bool,
        other: Option<(&Run, bool)>,
        onward: Option<&Challenge>,
    ) -> Self {
        let day = Puzzle::recognise(&challenge.setup).map(|puzzle| puzzle.outline().date);
        Self {
            view: ChallengeView::new(challenge, day, is_own, other),
            link: challenge.link(),
            watch: watch_link(&challenge.run.replay, Some(challenge.pace)),
            onward: onward.map(Challenge::link),
        }
    }
}

/// The newest first. One that was sent gives way to its answer, and an answer is in its challenge's row.
pub(super) fn challenge_rows(records: &Records, most: usize) -> Vec<LinkedChallenge> {
    let mut duels = Vec::from_iter(records.all::<Duel>().map(|(_, duel)| duel));
    duels.sort_by_key(|duel| Reverse(duel.time));
    let is_answered = |Challenge { run, .. }: &Challenge| {
        let mut answered = duels.iter().flat_map(|duel| &duel.challenge.earlier);
        answered.any(|earlier| earlier.replay == run.replay)
    };
    let row = |duel: &Duel| match duel.sent {
        false => Some(LinkedChallenge::received(duel, records)),
        true if duel.challenge.earlier.is_some() || is_answered(&duel.challenge) => None,
        true => Some(LinkedChallenge::sent(&duel.challenge)),
    };
    duels.iter().filter_map(row).take(most).collect()
}

impl Profile {
    /// The person's own challenge with their name on it. None if it has too many moves.
    pub fn sign(link: &str, name: &str) -> Option<LinkedChallenge> {
        let mut challenge = Challenge::try_from(link.to_owned()).ok()?;
        challenge.sign(name);
        Some(LinkedChallenge::sent(&challenge))
    }
}
