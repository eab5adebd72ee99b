//! What a link says beyond its game, and what comes of a challenge.

use super::links::pace_in;
use super::{Context, Followed, Notice};
use crate::picture::Outfit;
use crate::profile::challenge::{Challenge, MOST_MOVES, Run};
use crate::profile::records::{Change, Duel, Occasion};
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

    /// That of the game which comes of this one by *Again* or a take-over. A race goes on.
    pub(super) fn carried_into(&self, next: &Snapshot) -> Self {
        match next.ghost {
            Some(_) => self.clone(),
            None => Self::default(),
        }
    }
}

impl Followed {
    /// The person's game, while its end is shown.
    pub fn run(&self) -> Option<Run> {
        let status = &self.status;
        let is_shown = status.phase == Phase::Over && status.role != Role::Lesson;
        let counts = status.is_in_hand() && status.ended && status.total <= MOST_MOVES;
        (is_shown && counts).then(|| Run {
            name: String::new(),
            replay: self.replay().into(),
            helped: status.assisted,
            claim: status.standing(),
        })
    }

    /// That game for a friend to beat, with the one that it answers.
    pub fn dare(&self) -> Option<Challenge> {
        Some(Challenge {
            run: self.run()?,
            earlier: self.occasion.challenge.as_ref().map(|it| it.run.clone()),
            pace: self.status.pace,
            setup: self.setup.clone(),
        })
    }

    pub(super) fn note_challenge(&self, context: &mut Context) {
        if let Some(challenge) = &self.occasion.challenge {
            context.note_duel(Challenge::clone(challenge), false, self.dare());
        }
    }
}

impl Context<'_> {
    pub(super) fn note_sent(&mut self, link: String) {
        if let Ok(challenge) = link.try_into() {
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
