//! A round in words: what its players are called, how a snake went out, and what a lesson found.

use serde::Serialize;

use super::inquest::{FARTHEST_BACK, Proofs};
use super::{MatchStatus, Table, Versus};
use crate::Language;
use crate::game::versus::{Cause, Position};
use crate::opponent::Opponent;
use crate::phrases::round as say;
use crate::replay::Label;
use crate::session::lesson::Lesson;
use crate::session::players::has_had_a_person;
use crate::text::Phrase;

/// What a card says.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    pub title: String,
    pub lines: Vec<String>,
}

impl Versus {
    /// A name a seat. Those that would be the same are numbered.
    pub fn names(&self, language: Language) -> Vec<String> {
        let name = |seat| match self.holder(seat) {
            _ if self.you() == Some(seat) => say::YOU.template(language),
            player if player.is_human() => say::PERSON.template(language),
            _ if has_had_a_person(self.journal(seat)) => say::DEPUTY.template(language),
            player => match Opponent::from_label(player) {
                Some(Opponent::Easy) => say::EASY.template(language),
                Some(Opponent::Medium) => say::MEDIUM.template(language),
                Some(Opponent::Hard(_)) => say::HARD.template(language),
                None => player.name(),
            },
        };
        let names = Vec::from_iter((0..self.seats()).map(name));
        let count =
            |among: &[&str], name: &str| among.iter().filter(|&&other| other == name).count();
        let numbered = |(seat, &name): (usize, &&str)| match count(&names, name) {
            1 => name.to_owned(),
            _ => say::NUMBERED.fill(
                language,
                &[name.into(), count(&names[..=seat], name).to_string()],
            ),
        };
        names.iter().enumerate().map(numbered).collect()
    }

    /// A seat's name, in the middle of a sentence.
    fn as_object(&self, seat: usize, language: Language) -> String {
        match self.you() == Some(seat) {
            true => say::YOU_AS_OBJECT.fill(language, &[]),
            false => self.names(language).swap_remove(seat),
        }
    }

    /// Who has the seat: its player now, or in a replay its player at the position shown.
    pub(super) fn holder(&self, seat: usize) -> &Label {
        (self.next_player(seat)).unwrap_or_else(|| self.mover(seat, self.moves()))
    }

    /// The seat of the person in front of the board, if just one is playing.
    fn you(&self) -> Option<usize> {
        let mut people =
            (0..self.seats()).filter(|&seat| self.next_player(seat).is_some_and(Label::is_human));
        people.next().filter(|_| people.next().is_none())
    }

    /// Who won, and how the last turn and any person's went.
    pub(super) fn report_end(
        &self,
        tally: Option<&MatchStatus>,
        is_inescapable: bool,
        language: Language,
    ) -> Report {
        let (end, names) = (self.position(), self.names(language));
        let decides = tally.is_some_and(MatchStatus::is_decided_here);
        let title = match (end.winner(), decides) {
            (None, _) => say::DRAW,
            (winner, true) if winner == self.you() => say::YOUR_MATCH,
            (winner, false) if winner == self.you() => say::YOUR_ROUND,
            (_, true) => say::MATCH,
            (_, false) => say::ROUND,
        };
        let is_told =
            |seat: usize| end.snakes()[seat].moves() == end.turns() || self.holder(seat).is_human();
        let mut lines = self.fates(is_told, language);
        if let Some(seat) = self.loser().filter(|_| is_inescapable) {
            let tried = end.snakes()[seat].moves().min(FARTHEST_BACK).to_string();
            lines.push(say::INESCAPABLE.fill(language, &[tried, self.as_object(seat, language)]));
        }
        Report {
            title: title.fill(language, &[names[end.winner().unwrap_or(0)].clone()]),
            lines,
        }
    }

    /// How the people went out of a round that goes on without them.
    pub(super) fn report_exit(&self, language: Language) -> Report {
        Report {
            title: say::PLAYS_ON.fill(language, &[]),
            lines: self.fates(|seat| self.holder(seat).is_human(), language),
        }
    }

    pub(super) fn report_lesson(
        &self,
        lesson: &Lesson,
        proofs: Proofs,
        language: Language,
    ) -> Report {
        let pupil = self.as_object(self.seat, language);
        let fill = |phrase: Phrase, count: usize| {
            phrase.fill(language, &[count.to_string(), pupil.clone()])
        };
        let lead = self.history.moves(self.seat).len() - lesson.start as usize;
        let outcome = match (proofs.win, proofs.ends_won) {
            (true, _) => say::PROVED_WIN,
            (false, true) => say::UNPROVED_WIN,
            (false, false) => say::UNPROVED_SURVIVAL,
        };
        let later = match proofs.later_loss {
            true => say::LATER_LOST,
            false => say::LATER_UNPROVED,
        };
        let is_stood_in_for = |(seat, player): (usize, &Label)| {
            seat != self.seat && Opponent::from_label(player).is_none()
        };
        let has_stand_in = self
            .history
            .players()
            .iter()
            .enumerate()
            .any(is_stood_in_for);
        let lines = [
            Some(outcome),
            (lead > 1).then_some(later),
            has_stand_in.then_some(say::STANDS_IN),
        ];
        Report {
            title: fill(say::LESSON, lead),
            lines: (lines.into_iter().flatten())
                .map(|line| fill(line, lesson.escape.len()))
                .collect(),
        }
    }

    /// A line for each seat that is out and `is_told`.
    fn fates(&self, is_told: impl Fn(usize) -> bool, language: Language) -> Vec<String> {
        let mut lines = Vec::new();
        for (seat, snake) in self.position().snakes().iter().enumerate() {
            if let Some(cause) = snake.out().filter(|_| is_told(seat)) {
                let then = self.history.game_at(snake.moves());
                let line = self.fate(then.position(), seat, cause, language);
                if !lines.contains(&line) {
                    lines.push(line);
                }
            }
        }
        lines
    }

    /// `then` is the position that the seat went out in.
    fn fate(&self, then: &Position, seat: usize, cause: Cause, language: Language) -> String {
        let other = then.culprit(seat).unwrap_or(seat);
        let length = |seat: usize| then.snakes()[seat].length();
        let (phrase, first, second) = match cause {
            Cause::Hunger => (say::STARVED, seat, other),
            Cause::Edge => (say::HIT_WALL, seat, other),
            Cause::Itself if self.you() == Some(seat) => (say::HIT_YOURSELF, seat, other),
            Cause::Itself => (say::HIT_ITSELF, seat, other),
            Cause::Body => (say::HIT_BODY, seat, other),
            // Both snakes get the same line.
            Cause::Head if length(seat) == length(other) => {
                (say::EVEN_HEAD_ON, seat.min(other), seat.max(other))
            }
            Cause::Head => (say::HEAD_ON, seat, other),
        };
        let (subject, object) = (
            self.names(language).swap_remove(first),
            self.as_object(second, language),
        );
        let [own, others] = [first, second].map(|seat| length(seat).to_string());
        phrase.fill(language, &[subject, object, own, others])
    }
}
