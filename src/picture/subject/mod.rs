//! What a picture shows: a copy of a game, which it moves through while any on screen stays as it is.

mod solo;
mod versus;

pub use solo::SoloSubject;
pub use versus::MatchSubject;

use super::draw::Moment;
use crate::figure::Annotation;
use crate::game::Board;
use crate::session::Budget;
use crate::{Error, Language};

pub trait Subject {
    /// Takes the values of `marks` and, if the thinking view is to show, of `overlay`.
    fn dress(&mut self, marks: &str, overlay: Option<&str>) -> Result<(), Error>;

    /// Goes to the position after this many moves. In between two, the snakes are sliding.
    fn go_to(&mut self, position: f64);

    /// Lets the thinking view and a ghost catch up for as long as `budget` allows. Returns whether
    /// they have, so that it can be drawn.
    fn settle(&mut self, budget: Budget) -> bool;

    /// Those that led to the position.
    fn moves(&self) -> u32;

    /// The position, and the reason for the next move.
    fn describe(&self, language: Language) -> String;

    /// Moves a second, as the page would play them.
    fn rate(&self) -> f64;

    fn seats(&self) -> usize;

    /// The board, if it is of a kind that may have walls.
    fn walled_board(&self) -> Option<&Board>;

    fn annotations(&self) -> &[Annotation];

    fn moment(&self) -> Moment<'_>;
}
