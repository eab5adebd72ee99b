//! A solver's thought about the position shown, in words and marks.

use super::Thought;
use crate::Language;
use crate::figure::Layers;
use crate::phrases::session::{DIVERGED, UNRECORDED};
use crate::session::Explanation;
use crate::session::solo::Solo;
use crate::session::table::Table;

impl Solo {
    pub(in crate::session::solo) fn tell_thought(
        &self,
        layers: Layers,
        is_playing: bool,
        language: Language,
    ) -> Explanation {
        let (player, thinking) = (self.player_after(0, self.moves()), &self.thinking);
        let thinker = (thinking.thinker.as_ref()).filter(|thinker| thinker.label == *player);
        let tactics = thinker.map_or(&[][..], |thinker| thinker.tactics());
        let note = (thinking.guest.as_ref()).and_then(|guest| guest.note(self.moves()));
        let name = [player.name().to_owned()];
        let told = |sentence| Explanation {
            sentence,
            ..Explanation::default()
        };
        let explanation = match (thinking.thought, thinker, note) {
            (Some(Thought::Decided(decision)), Some(thinker), _) => Explanation {
                sentence: decision.sentence(language),
                tactic: Some(decision.tactic),
                ..self.lay_out(&thinker.sketch, layers, is_playing)
            },
            (Some(Thought::Decided(decision)), None, Some(note)) => Explanation {
                sentence: (note.reason.clone()).unwrap_or_else(|| decision.sentence(language)),
                ..self.lay_out(&note.sketch, layers, is_playing)
            },
            (Some(Thought::Diverged), ..) => told(DIVERGED.fill(language, &name)),
            (Some(Thought::Unrecorded), ..) => told(UNRECORDED.fill(language, &name)),
            _ => Explanation::default(),
        };
        Explanation {
            tactics: (tactics.iter().map(|name| name.template(language))).collect(),
            awaited: thinking.thought == Some(Thought::Awaited),
            ..explanation
        }
    }

    /// By meal, one more than the tactic that made most of its moves, or 0 where that is unknown.
    pub fn meal_tactics(&self) -> &[u8] {
        (self.thinking.thinker.as_ref()).map_or(&[], |thinker| &thinker.meal_tactics)
    }
}
