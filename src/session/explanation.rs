//! What the thinking view shows for the position on screen.

use serde::Serialize;

use super::mode::Mode;
use super::{Search, Session};
use crate::Language;
use crate::figure::{Layers, ShownLayer};
use crate::game::Cell;
use crate::opponent::Opponent;
use crate::phrases::session as say;
use crate::solver::{Layer, Strategy};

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

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownMark {
    pub layer: ShownLayer,
    pub cells: Vec<Cell>,
    /// The one in whose colours it is drawn.
    pub seat: usize,
}

impl ShownMark {
    pub(super) fn new(layer: Layer, cells: Vec<Cell>) -> Self {
        Self::on(ShownLayer::Sketched(layer), cells)
    }

    pub(super) fn on(layer: ShownLayer, cells: Vec<Cell>) -> Self {
        let seat = 0;
        Self { layer, cells, seat }
    }
}

impl Session {
    /// With the thinking view closed, it holds nothing but an escape from a crash, or what is sealed off.
    pub fn explanation(&self, language: Language) -> Explanation {
        let (mut explanation, mut layers) = (Explanation::default(), Layers::default());
        if self.preferences.explaining {
            layers = self.preferences.layers;
            explanation = self.table.explain(layers, self.is_playing(), language);
            if explanation.sentence.is_empty() {
                explanation.sentence = self.excuse(language);
            }
        }
        let escape = self
            .escape()
            .map(|route| ShownMark::new(Layer::Route, route));
        (explanation.marks).extend(escape.filter(|mark| layers.shows(mark.layer)));
        self.mark_the_sealed(&mut explanation, language);
        explanation
    }

    /// Why there is no thought to show.
    fn excuse(&self, language: Language) -> String {
        let player = self.player(self.table.seat());
        let is_built_in = match self.table.versus() {
            Some(_) => Opponent::from_label(player).is_some(),
            None => Strategy::from_label(player).is_some(),
        };
        let phrase = match self.mode {
            Mode::Lesson(_) => say::ESCAPE,
            _ if self.is_over() => say::FINISHED,
            _ if self.is_steered() && self.table.seats() > 1 => say::KEPT_SECRET,
            _ if self.is_steered() => say::STEERED,
            _ if player.is_human() => say::BY_A_PERSON,
            _ if is_built_in => say::BUSY,
            _ => say::AWAITED,
        };
        phrase.fill(language, &[player.name().to_owned()])
    }
}
