//! A challenge, as it is offered, opened, answered and listed.

use std::cmp::Reverse;

use serde::Serialize;

use super::Title;
use crate::daily::{Date, Puzzle};
use crate::game::Setup;
use crate::profile::challenge::{Challenge, Run};
use crate::profile::records::{Duel, Records};
use crate::profile::tab::watch_link;
use crate::profile::{Claim, Profile};
use crate::replay::Link;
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

/// A challenge's board, with the date whose puzzle it is.
pub(super) struct Venue {
    pub setup: Setup,
    pub day: Option<Date>,
}

impl ChallengeView {
    /// Each run comes with whether it is the person's own.
    fn new(venue: Venue, pace: Speed, run: (&Run, bool), other: Option<(&Run, bool)>) -> Self {
        let view = |(run, is_own): (&Run, bool)| RunView {
            name: run.name.clone(),
            is_own,
            helped: run.helped,
            claim: run.claim,
        };
        Self {
            title: Title::new(&venue.setup, venue.day),
            foods: venue.setup.settings().foods.count(),
            pace,
            gap: other.map(|(other, _)| other.claim.against(run.0.claim)),
            run: view(run),
            other: other.map(view),
        }
    }

    /// A friend's, against the person's `answer`, or else against what it answers.
    pub(super) fn received(
        venue: Venue,
        challenge: &Challenge,
        answer: Option<&Run>,
        records: &Records,
    ) -> Self {
        let earlier = || (challenge.earlier.as_ref()).map(|run| (run, records.is_own(run)));
        let other = answer.map(|run| (run, true)).or_else(earlier);
        Self::new(venue, challenge.pace, (&challenge.run, false), other)
    }
}

impl LinkedChallenge {
    fn sent(challenge: &Challenge) -> Option<Self> {
        let (run, earlier) = (&challenge.run, challenge.earlier.as_ref());
        let other = earlier.map(|run| (run, false));
        let view = ChallengeView::new(Venue::of(challenge)?, challenge.pace, (run, true), other);
        Some(Self::new(view, challenge, Some(challenge.link())))
    }

    fn received(
        Duel {
            challenge, answer, ..
        }: &Duel,
        records: &Records,
    ) -> Option<Self> {
        let view =
            ChallengeView::received(Venue::of(challenge)?, challenge, answer.as_ref(), records);
        let back = answer.clone().map(|run| Challenge {
            run,
            earlier: Some(challenge.run.clone()),
            pace: challenge.pace,
        });
        Some(Self::new(view, challenge, back.map(|back| back.link())))
    }

    fn new(view: ChallengeView, challenge: &Challenge, onward: Option<String>) -> Self {
        Self {
            view,
            link: challenge.link(),
            watch: watch_link(&challenge.run.replay, Some(challenge.pace)),
            onward,
        }
    }
}

impl Venue {
    fn of(challenge: &Challenge) -> Option<Self> {
        let setup = challenge.setup()?;
        let day = Puzzle::recognise(&setup).map(|puzzle| puzzle.outline().date);
        Some(Self { setup, day })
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
        false => LinkedChallenge::received(duel, records),
        true if duel.challenge.earlier.is_some() || is_answered(&duel.challenge) => None,
        true => LinkedChallenge::sent(&duel.challenge),
    };
    duels.iter().filter_map(row).take(most).collect()
}

impl Profile {
    /// The person's own challenge with their name on it. None if it has too many moves.
    pub fn sign(link: &str, name: &str) -> Option<LinkedChallenge> {
        let mut challenge = Challenge::read(&Link::parse(link).ok()?, Speed::default()).ok()??;
        challenge.sign(name);
        LinkedChallenge::sent(&challenge)
    }
}
