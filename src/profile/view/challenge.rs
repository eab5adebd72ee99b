//! A challenge, as it is offered, opened, answered and listed.

use std::cmp::Reverse;

use serde::Serialize;

use super::Title;
use crate::daily::{Date, Puzzle};
use crate::profile::challenge::{Challenge, ChallengeLink, Run};
use crate::profile::records::{Duel, Records};
use crate::profile::tab::Followed;
use crate::profile::{Claim, Profile};
use crate::session::{Gap, Phase, Speed};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeView {
    pub title: Title,
    pub foods: usize,
    pub pace: Speed,
    /// The one to beat.
    pub run: RunView,
    /// What it is set against: the person's game that has just ended, their best try, or the run that it answers.
    pub other: Option<RunView>,
    /// How far that is ahead.
    pub gap: Option<Gap>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RunView {
    pub name: String,
    pub who: Who,
    pub helped: bool,
    #[serde(flatten)]
    pub claim: Claim,
}

/// Whose a run is. It is the key of a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Who {
    You,
    /// The person, in a challenge of their own that they have just played against.
    YouBefore,
    Friend,
    /// Someone whom a friend has answered, as far as this browser knows.
    FirstPlayer,
}

/// A challenge with its links.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LinkedChallenge {
    pub view: ChallengeView,
    pub link: String,
    pub watch: String,
    /// The challenge that the person can send: it again, or their answer to it.
    pub onward: Option<ChallengeLink>,
}

/// Whose a challenge's run is, and what it is set against.
type Sides = (Who, Option<(Run, Who)>);

impl ChallengeView {
    /// `day` is the date whose puzzle it is.
    fn new(challenge: &Challenge, day: Option<Date>, (who, other): Sides) -> Self {
        let view = |(run, who): (Run, Who)| RunView {
            name: run.name,
            who,
            helped: run.helped,
            claim: run.claim,
        };
        let gap_of = |(other, _): &(Run, Who)| other.claim.against(challenge.run.claim);
        Self {
            title: Title::new(&challenge.setup, day),
            foods: challenge.setup.settings().foods.count(),
            pace: challenge.pace,
            gap: other.as_ref().map(gap_of),
            run: view((challenge.run.clone(), who)),
            other: other.map(view),
        }
    }

    /// The one that is played or watched on screen.
    pub(super) fn of(game: &Followed, records: &Records) -> Option<Self> {
        let challenge = game.challenge.as_ref()?;
        let sides = match (records.has_sent(&challenge.stored()), game.run()) {
            (true, Some(run)) => (Who::YouBefore, Some((run, Who::You))),
            (false, Some(run)) => (Who::Friend, Some((run, Who::You))),
            _ if game.status.phase == Phase::Idle => records.sides(challenge),
            (true, None) => (Who::You, None),
            (false, None) => (Who::Friend, None),
        };
        let day = game.puzzle.as_ref().map(|puzzle| puzzle.date);
        Some(Self::new(challenge, day, sides))
    }
}

fn own_sides(challenge: &Challenge) -> Sides {
    let answered = challenge.earlier.clone();
    (Who::You, answered.map(|run| (run, Who::Friend)))
}

impl Records {
    fn sides(&self, challenge: &Challenge) -> Sides {
        let duel = self.duel(&challenge.stored());
        if duel.as_ref().is_some_and(|duel| duel.sent) {
            return own_sides(challenge);
        }
        let earlier = challenge.earlier.clone();
        let answer = duel.and_then(|duel| Some(duel.answer?.open()?.run));
        let tries = (earlier.clone().filter(|run| self.has_sent_run(run))).into_iter();
        let best = tries.chain(answer).max_by_key(Run::rank);
        let other =
            (best.map(|run| (run, Who::You))).or(earlier.map(|run| (run, Who::FirstPlayer)));
        (Who::Friend, other)
    }
}

impl LinkedChallenge {
    fn new(challenge: &Challenge, sides: Sides, onward: Option<ChallengeLink>) -> Self {
        let day = Puzzle::recognise(&challenge.setup).map(|puzzle| puzzle.outline().date);
        Self {
            view: ChallengeView::new(challenge, day, sides),
            link: challenge.link(),
            watch: challenge.watch_link(),
            onward,
        }
    }
}

/// The newest first. One that was sent gives way to its answer, and an answer is in its challenge's row.
pub(super) fn challenge_rows(records: &Records, most: usize) -> Vec<LinkedChallenge> {
    let mut duels = Vec::from_iter(records.all::<Duel>().map(|(_, duel)| duel));
    duels.sort_by_key(|duel| Reverse(duel.time));
    let answered = Vec::from_iter(duels.iter().map(|duel| duel.challenge.earlier_moves()));
    let is_open =
        |link: &ChallengeLink| link.earlier_moves().is_none() && !answered.contains(&link.moves());
    let row = |duel: &Duel| {
        let challenge = duel.challenge.open()?;
        let onward = match duel.sent {
            true => Some(duel.challenge.clone()),
            false => duel.answer.clone(),
        };
        Some(LinkedChallenge::new(
            &challenge,
            records.sides(&challenge),
            onward,
        ))
    };
    let listed = (duels.iter()).filter(|duel| !duel.sent || is_open(&duel.challenge));
    listed.filter_map(row).take(most).collect()
}

impl Profile {
    /// The person's own challenge with their name on it. None if it has too many moves.
    pub fn sign(link: &str, name: &str) -> Option<LinkedChallenge> {
        let mut challenge = ChallengeLink(link.into()).open()?;
        challenge.sign(name);
        Some(LinkedChallenge::new(
            &challenge,
            own_sides(&challenge),
            None,
        ))
    }
}
