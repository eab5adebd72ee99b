//! Rules version 3, as `docs/versus.md` states them: two to four snakes move at once, and the last
//! one left wins. Shared links depend on every detail.
//!
//! ```
//! use coil_snake::game::versus::{Cause, Round, Terms};
//! use coil_snake::game::{Direction, Settings};
//!
//! let mut duel = Round::new(Terms::new(Settings::new("11x11".parse()?, "7".parse()?), 2)?);
//! duel.step(&[Direction::Up, Direction::Left])?;
//! duel.step(&[Direction::Up, Direction::Left])?;
//! assert_eq!(duel.position().snakes()[0].out(), Some(Cause::Edge));
//! assert_eq!(duel.position().winner(), Some(1));
//! # Ok::<(), coil_snake::Error>(())
//! ```

mod diagram;
mod position;
mod snake;
mod terms;
#[cfg(test)]
mod tests;
mod turn;

pub use position::Position;
pub use snake::{Cause, Snake};
pub use terms::Terms;

use super::food::FoodSupply;
use super::{Direction, Foods, splitmix64};
use crate::Error;
use crate::phrases::rules::AFTER_END;
use crate::phrases::versus::MOVE_A_SEAT;

/// The chance, in percent, that a turn adds a food to a board that has enough.
pub const EXTRA_FOOD_PERCENT: u64 = 15;

/// A position and the food still to come. It keeps no history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    terms: Terms,
    position: Position,
    supply: FoodSupply,
}

impl Round {
    pub fn new(terms: Terms) -> Self {
        let mut game = Self {
            position: Position::start(&terms),
            supply: FoodSupply::new(terms.settings()),
            terms,
        };
        game.top_up(game.terms.settings().foods.count());
        game
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// All that a player may know.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays a turn. `moves` has an entry a seat, and that of a snake which is out is passed over.
    /// A turn after the end is an error and changes nothing.
    pub fn step(&mut self, moves: &[Direction]) -> Result<(), Error> {
        let turn = self.position.turns();
        if self.position.is_over() {
            return Err(Error::new(&AFTER_END, &[&(turn + 1)]));
        }
        if moves.len() != self.terms.seats() {
            let counts: [&dyn std::fmt::Display; _] = [&self.terms.seats(), &moves.len()];
            return Err(Error::new(&MOVE_A_SEAT, &counts));
        }
        self.position.advance(moves);
        if !self.position.is_over() {
            self.add_food(turn);
        }
        Ok(())
    }

    fn add_food(&mut self, turn: u32) {
        let settings = self.terms.settings();
        let is_lucky = splitmix64(!settings.seed.number(), turn.into()) % 100 < EXTRA_FOOD_PERCENT;
        let wanted = self.position.foods().len() + usize::from(is_lucky);
        self.top_up(wanted.clamp(settings.foods.count(), Foods::MAX));
    }

    fn top_up(&mut self, wanted: usize) {
        let position = &mut self.position;
        while position.foods().len() < wanted && position.has_an_empty_cell() {
            let cell = (self.supply).draw(position.grid(), |cell| position.is_empty(cell));
            position.place_food(cell);
        }
    }
}
