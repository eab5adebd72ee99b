//! What a link says beyond its game, and what comes of a challenge.

use super::links::pace_in;
use super::{Context, Followed, Notice};
use crate::picture::Outfit;
use crate::profile::challenge::{Challenge, MOST_MOVES, Run, WATCH};
use crate::profile::records::{Change, Duel, Occasion, Records};
use crate::replay::Link;
use crate::session::{Phase, Role, Snapshot, Speed};

impl Occasion {
    /// `pace` is the person's own. A bad link has none, so that opening it says what is wrong.
    pub(super) fn of(text: &str, pace: Speed) -> Result<Self, Notice> {
        let Some(link) = Link::parse(text).ok().filter(Link::is_replay) else {
            return Ok(Self::default());
        };
        // A later release's look must not keep its replay from opening.
        let outfits = link.read_list::<Outfit>("look").ok().flatten();
        let look = outfits.map(|all| Vec::from_iter(all.iter().map(Outfit::to_string)).join(","));
        Ok(Self {
            races_best: false,
            challenge: Challenge::read(&link, pace_in(text, pace))?.map(Box::new),
            look: look.filter(|_| link.param("race").is_none()),
        })
    }

    /// The link to open for `text`, which it was read from.
    pub(super) fn link(&self, text: String) -> String {
        let is_watched = || Link::parse(&text).is_ok_and(|link| link.param(WATCH).is_some());
        match &self.challenge {
            Some(challenge) if is_watched() => challenge.watch_link(),
            Some(challenge) => challenge.link(),
            None => text,
        }
    }

    /// That of the game which comes of this one by *Again* or a take-over. A race goes on.
    pub(super) fn carried_into(&self, next: &Snapshot) -> Self {
        match next.ghost {
            Some(_) => self.clone(),
            None => Self::default(),
        }
    }
}

impl Followed {
    /// The person's game so far.
    pub fn played(&self) -> Option<Run> {
        let status = &self.status;
        (status.is_in_hand() && (1..=MOST_MOVES).contains(&status.total)).then(|| Run {
            name: String::new(),
            replay: self.replay().into(),
            helped: status.assisted,
            claim: status.standing(),
        })
    }

    /// The same, while its end is shown.
    pub fn run(&self) -> Option<Run> {
        let status = &self.status;
        let is_shown = status.phase == Phase::Over && status.role != Role::Lesson;
        (is_shown && status.ended).then(|| self.played())?
    }

    /// The friend's run that this game answers. A challenge of the person's own has at most an earlier one.
    pub fn answered(&self, records: &Records) -> Option<&Run> {
        let challenge = self.occasion.challenge.as_ref()?;
        match records.has_sent(challenge) {
            true => challenge.earlier.as_ref(),
            false => Some(&challenge.run),
        }
    }

    /// A run of this game, for a friend to beat.
    pub fn dare(&self, run: Run, records: &Records) -> Challenge {
        Challenge {
            run,
            earlier: self.answered(records).cloned(),
            pace: self.status.pace,
        }
    }

    pub(super) fn note_challenge(&self, context: &mut Context) {
        if let Some(challenge) = &self.occasion.challenge {
            let answer = (self.run()).map(|run| self.dare(run, context.keeper.records()));
            context.note_duel(Challenge::clone(challenge), false, answer);
        }
    }
}

impl Context<'_> {
    pub(super) fn note_sent(&mut self, link: &str) {
        if let Some(challenge) = Challenge::from_link(link) {
            self.note_duel(challenge, true, None);
        }
    }

    fn note_duel(&mut self, challenge: Challenge, sent: bool, answer: Option<Challenge>) {
        let duel = Duel {
            challenge,
            sent,
            answer,
            time: self.now.time,
        };
        if self.keeper.records().is_news(&duel) {
            self.keeper.change(Change::Duel(duel.into()));
        }
    }
}
