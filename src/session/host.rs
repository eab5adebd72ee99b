//! What a session needs from the program around it.

use crate::Error;
use crate::game::Seed;
use crate::phrases::session::NAME_TAKEN;
use crate::replay::Label;
use crate::solver::{Player, Solver, Strategy};
use crate::text::choose;

pub trait Host {
    /// A seed for a game that was given none.
    fn fresh_seed(&self) -> Seed;

    /// The names of the guests that can play.
    fn guests(&self) -> Vec<String>;

    /// Starts one of the guests on a new game.
    fn start_guest(&self, name: &str) -> Box<dyn Solver>;
}

impl dyn Host {
    /// The label of a guest called `name`, which no other player may have.
    pub fn guest_label(name: &str) -> Result<Label, Error> {
        let label = Label::named(name)?;
        match label.name().parse::<Player>() {
            Ok(_) => Err(Error::new(&NAME_TAKEN, &[&name])),
            Err(_) => Ok(label),
        }
    }

    /// An error, which lists those who can, if `player` cannot play here.
    pub(super) fn check(&self, player: &str) -> Result<(), Error> {
        let (human, guests) = (Label::human(), self.guests());
        let mut names = vec![human.name()];
        names.extend(Strategy::every().map(|strategy| strategy.name()));
        names.extend(guests.iter().map(String::as_str));
        choose("player", player, &names).map(drop)
    }
}

/// For games that no guest plays. It holds the seed for one that names none.
pub struct NoGuests(pub Seed);

impl Default for NoGuests {
    fn default() -> Self {
        Self(0.into())
    }
}

impl Host for NoGuests {
    fn fresh_seed(&self) -> Seed {
        self.0.clone()
    }

    fn guests(&self) -> Vec<String> {
        Vec::new()
    }

    fn start_guest(&self, _: &str) -> Box<dyn Solver> {
        unreachable!("only a guest that is listed is started")
    }
}
