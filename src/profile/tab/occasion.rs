//! What a link says beyond its game, and what comes of a challenge.

use super::links::pace_in;
use super::{Context, Followed, Notice};
use crate::picture::Outfit;
use crate::profile::challenge::{Challenge, ChallengeLink, MOST_MOVES, Run, WATCH};
use crate::profile::records::{Change, Duel, Occasion, Records};
use crate::replay::Link;
use crate::session::{Phase, Role, Snapshot, Speed};

impl Occasion {
    /// It comes with the link to open. `pace` is the person's own. A bad link has no occasion, so
    /// that opening it says what is wrong.
    pub(super) fn of(text: String, pace: Speed) -> Result<(Self, String), Notice> {
        let Some(link) = Link::parse(&text).ok().filter(Link::is_replay) else {
            return Ok((Self::default(), text));
        };
        // A later release's look must not keep its replay from opening.
        let outfits = link.read_list::<Outfit>("look").ok().flatten();
        let look = outfits.map(|all| Vec::from_iter(all.iter().map(Outfit::to_string)).join(","));
        let challenge = Challenge::read(&link, pace_in(&text, pace))?;
        let occasion = Self {
            races_best: false,
            challenge: challenge.as_ref().map(Challenge::stored),
            look: look.filter(|_| link.param("race").is_none()),
        };
        let opened = match challenge {
            Some(challenge) if link.param(WATCH).is_some() => challenge.watch_link(),
            Some(challenge) => challenge.link(),
            None => text,
        };
        Ok((occasion, opened))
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
        let is_solo = status.versus.is_none();
        (is_solo && status.is_in_hand() && (1..=MOST_MOVES).contains(&status.total)).then(|| Run {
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
        let challenge = self.challenge.as_ref()?;
        match records.has_sent(&challenge.stored()) {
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
            setup: self.setup.clone(),
        }
    }

    pub(super) fn note_challenge(&self, context: &mut Context) {
        if let Some(challenge) = &self.occasion.challenge {
            let answer = (self.run()).map(|run| self.dare(run, context.keeper.records()).stored());
            context.note_duel(challenge.clone(), false, answer);
        }
    }
}

impl Context<'_> {
    pub(super) fn note_sent(&mut self, link: String) {
        if let Some(challenge) = ChallengeLink(link).open() {
            self.note_duel(challenge.stored(), true, None);
        }
    }

    fn note_duel(&mut self, challenge: ChallengeLink, sent: bool, answer: Option<ChallengeLink>) {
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
