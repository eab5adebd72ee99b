//! What the thinking view shows for the position on screen.

use serde::Serialize;

use super::{Search, ShownMark, Thought};
use crate::Language;
use crate::phrases::session as say;
use crate::session::{Controller, Mode, Session};
use crate::solver::{Sketch, Strategy};

#[derive(Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Explanation {
    /// Why the next move is made, or why that cannot be said.
    pub sentence: String,
    /// The solver's, most preferred first.
    pub tactics: Vec<&'static str>,
    /// The place in `tactics` of the one that chose the move.
    pub tactic: Option<u8>,
    /// What is drawn on the board.
    pub marks: Vec<ShownMark>,
    /// The search that chose the move, while the game is paused.
    pub search: Option<Search>,
    /// Whether a guest's answer is still to come.
    pub awaited: bool,
}

impl Session {
    /// With the thinking view closed, it holds nothing but an escape from a crash.
    pub fn explanation(&self, language: Language) -> Explanation {
        let mut explanation = Explanation {
            awaited: self.thinking.thought == Some(Thought::Awaited),
            ..Explanation::default()
        };
        if let Some(escape) = self.escape() {
            self.lay_out(&escape, &mut explanation);
        }
        if !self.preferences.explaining {
            return explanation;
        }
        let (player, thinking) = (self.player(), &self.thinking);
        let thinker = (thinking.thinker.as_ref()).filter(|thinker| thinker.label == player);
        let tactics = thinker.map_or(&[][..], |thinker| thinker.tactics());
        explanation.tactics = (tactics.iter().map(|name| name.template(language))).collect();
        let note = (thinking.guest.as_ref()).and_then(|guest| guest.note(self.shown.moves()));
        let phrase = match (thinking.thought, thinker, note) {
            (Some(Thought::Decided(decision)), Some(thinker), _) => {
                explanation.sentence = decision.sentence(language);
                explanation.tactic = Some(decision.tactic);
                self.lay_out(&thinker.sketch, &mut explanation);
                return explanation;
            }
            (Some(Thought::Decided(decision)), None, Some(note)) => {
                let reason = note.reason.clone();
                explanation.sentence = reason.unwrap_or_else(|| decision.sentence(language));
                self.lay_out(&note.sketch, &mut explanation);
                return explanation;
            }
            (Some(Thought::Diverged), ..) => say::DIVERGED,
            (Some(Thought::Unrecorded), ..) => say::UNRECORDED,
            _ if matches!(self.mode, Mode::Lesson(_)) => say::ESCAPE,
            _ if self.is_over() => say::FINISHED,
            _ if self.is_steered() => say::STEERED,
            _ if player.is_human() => say::BY_A_PERSON,
            _ if Strategy::from_label(&player).is_some() => say::BUSY,
            _ => say::AWAITED,
        };
        explanation.sentence = phrase.fill(language, &[player.name().to_owned()]);
        explanation
    }

    /// By meal, one more than the tactic that made most of its moves, or 0 where that is unknown.
    pub fn meal_tactics(&self) -> &[u8] {
        (self.thinking.thinker.as_ref()).map_or(&[], |thinker| &thinker.meal_tactics)
    }

    fn escape(&self) -> Option<Sketch> {
        match &self.mode {
            Mode::Lesson(lesson) => Some(lesson.sketch(self.shown.moves())),
            Mode::Live(Controller::Person { hint, .. }) => hint.clone(),
            _ => None,
        }
    }
}
