use crate::game::Direction;
use crate::phrases::checkerboard::HOPELESS;
use crate::text::{Language, Phrase};

/// A move and why it was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub direction: Direction,
    /// Whether the solver is now certain to win, whatever food falls.
    pub guaranteed: bool,
    /// Its place among the solver's tactics.
    pub(crate) tactic: u8,
    pub(super) phrase: &'static Phrase,
    pub(super) numbers: [u32; 3],
    /// Whether a checkerboard count has shown that no play can win.
    pub(super) is_hopeless: bool,
}

impl Decision {
    /// `numbers` fill the slots of `phrase`, but only if someone asks for the sentence.
    pub(super) fn new(
        direction: Direction,
        tactic: u8,
        phrase: &'static Phrase,
        numbers: &[u32],
    ) -> Self {
        Self {
            direction,
            guaranteed: false,
            is_hopeless: false,
            tactic,
            phrase,
            numbers: std::array::from_fn(|slot| numbers.get(slot).copied().unwrap_or(0)),
        }
    }

    pub(super) fn with_guarantee(self) -> Self {
        Self {
            guaranteed: true,
            ..self
        }
    }

    /// The reason, as one plain sentence, and a second if the goal is [out of
    /// reach](super::OutOfReach). Its wording may change between releases.
    pub fn sentence(&self, language: Language) -> String {
        let numbers = self.numbers.map(|number| number.to_string());
        let sentence = self.phrase.fill(language, &numbers);
        if self.is_hopeless {
            HOPELESS.fill(language, &[sentence])
        } else {
            sentence
        }
    }
}
