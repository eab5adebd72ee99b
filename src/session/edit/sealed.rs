//! A position whose walls cut cells off. A solver may think about it, but nobody plays it.

use super::Refusal;
use crate::Language;
use crate::figure::ShownLayer;
use crate::game::{Cell, Game};
use crate::phrases::session::{CELLS_SEALED, FOOD_SEALED};
use crate::session::{Command, Event, Explanation, Session, ShownMark};
use crate::solver::Layer;

/// The open cells that the snake can never get to, in reading order.
pub(in crate::session) fn sealed_cells(start: &Game) -> Vec<Cell> {
    let (level, board) = (start.setup().level(), start.board());
    level.map_or_else(Vec::new, |it| {
        it.cut_off_from(board.grid(), board.snake().head())
    })
}

impl Session {
    pub(in crate::session) fn is_sealed(&self) -> bool {
        !self.sealed().is_empty()
    }

    fn sealed(&self) -> &[Cell] {
        self.table.solo().map_or(&[], |solo| &solo.sealed)
    }

    fn sealed_foods(&self) -> Vec<Cell> {
        let mut foods = self.table.foods().to_vec();
        foods.retain(|food| self.sealed().contains(food));
        foods
    }

    /// What becomes of a command that would set the snake moving.
    pub(in crate::session) fn refuse_to_move(&self, command: Command) -> Option<Event> {
        use Command::{HandOver, Play, Seek, Steer, SteerAs, Step, TakeOver, Toggle};
        let moves = matches!(
            command,
            Play | Toggle | Step(1..) | Seek(1..) | Steer(_) | SteerAs(..) | HandOver | TakeOver
        );
        (moves && self.is_sealed()).then(|| Event::Refused {
            cell: self.table.head(0),
            why: Refusal::Unplayable,
        })
    }

    pub(in crate::session) fn tell_of_the_sealed(&self, language: Language) -> Option<String> {
        let phrase = match self.sealed_foods().is_empty() {
            true => CELLS_SEALED,
            false => FOOD_SEALED,
        };
        self.is_sealed().then(|| phrase.template(language).into())
    }

    /// With no food in reach, all that is left of a solver's thought is where it looked.
    pub(in crate::session) fn mark_the_sealed(&self, shown: &mut Explanation, language: Language) {
        let Some(sentence) = self.tell_of_the_sealed(language) else {
            return;
        };
        let foods = self.sealed_foods();
        if foods.len() == self.table.foods().len() {
            let looked = [ShownLayer::Searched, ShownLayer::Sketched(Layer::Reach)];
            shown.marks.retain(|mark| looked.contains(&mark.layer));
            (shown.sentence, shown.tactic) = (sentence, None);
        }
        (shown.marks).push(ShownMark::on(ShownLayer::Sealed, self.sealed().into()));
        if !foods.is_empty() {
            (shown.marks).push(ShownMark::on(ShownLayer::OutOfReach, foods));
        }
    }
}
