//! What a session says about itself in words and lists, apart from the frame.

use super::{Session, Thought, bearing};
use crate::Language;
use crate::replay::seed_link;

impl Session {
    /// Who makes the move after the position shown, or at the end of a replay who made the last.
    pub fn player_name(&self) -> String {
        match self.player {
            Some(player) if self.cursor() == self.end() => player.to_string(),
            _ if self.end() == 0 => self.first_player().to_string(),
            _ => (self.history.player_name(self.cursor().min(self.end() - 1))).to_owned(),
        }
    }

    /// The game from its start, played afresh by whoever began it.
    pub fn seed_link(&self) -> String {
        seed_link(self.settings(), self.first_player())
    }

    /// A seed link that names who plays on, for [`Session::resume`].
    pub fn player_link(&self) -> String {
        seed_link(self.settings(), self.player.unwrap_or_default())
    }

    pub fn replay_link(&self) -> String {
        self.history.link()
    }

    /// The moves that lead to the position shown, as in a game record.
    pub fn letters(&self) -> String {
        let letter = |at: u32| match &self.lesson {
            Some(lesson) if at >= lesson.start => {
                lesson.escape[(at - lesson.start) as usize].letter()
            }
            _ => self.history.direction(at).letter(),
        };
        (0..self.shown.moves()).map(letter).collect()
    }

    /// The move count after each meal of the whole history.
    pub fn meals(&self) -> &[u32] {
        self.history.meals()
    }

    /// By meal, one more than the rung that made most of its moves, or 0 where that is unknown.
    pub fn meal_rungs(&self) -> Vec<u8> {
        (self.thinker.as_ref()).map_or(Vec::new(), |thinker| thinker.meal_rungs.clone())
    }

    /// Why the solver makes its next move, while the thinking view is on.
    pub fn sentence(&self, language: Language) -> Option<String> {
        match self.thought? {
            Thought::Decided(decision) => Some(decision.sentence(language)),
            _ => None,
        }
    }

    /// The solver's strategies, most preferred first, one a line.
    pub fn ladder(&self, language: Language) -> String {
        let Some(thinker) = &self.thinker else {
            return String::new();
        };
        (thinker.pilot().ladder(language)).fold(String::new(), |lines, rung| lines + rung + "\n")
    }

    /// The dangers and the way to the food, for a screen reader.
    pub fn bearing(&self, language: Language) -> String {
        bearing::describe(self.shown.board(), language)
    }
}
