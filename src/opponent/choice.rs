use crate::game::{Cell, Direction};
use crate::text::{Language, Phrase};

/// A move, why it was chosen, and what the opponent expects. [`Territory`](super::Territory) has the
/// cells that it reaches first.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    pub direction: Direction,
    /// The cells that it expects its own head to enter, a turn each.
    pub line: Vec<Cell>,
    /// The same for each rival that it has an idea of, after that rival's seat.
    pub rival_lines: Vec<(usize, Vec<Cell>)>,
    pub proof: Option<Proof>,
    phrase: &'static Phrase,
    numbers: [usize; 3],
}

/// An end that holds wherever food falls, and without either snake seeing the other's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// It can win within this many turns, whatever its rival does.
    Win(usize),
    /// Its rival can win within this many turns, whatever it does.
    Loss(usize),
}

impl Choice {
    /// `numbers` fill the slots of `phrase`, but only if someone asks for the sentence.
    pub(super) fn new(direction: Direction, phrase: &'static Phrase, numbers: &[usize]) -> Self {
        Self {
            direction,
            line: Vec::new(),
            rival_lines: Vec::new(),
            proof: None,
            phrase,
            numbers: std::array::from_fn(|slot| numbers.get(slot).copied().unwrap_or(0)),
        }
    }

    pub(super) fn with_line(self, line: Vec<Cell>) -> Self {
        Self { line, ..self }
    }

    /// The reason, in plain words. Its wording may change between releases.
    pub fn sentence(&self, language: Language) -> String {
        (self.phrase).fill(language, &self.numbers.map(|number| number.to_string()))
    }
}
