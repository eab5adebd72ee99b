//! What a session needs from the program around it.

use super::versus::EFFORT;
use crate::Error;
use crate::game::Seed;
use crate::game::versus::Position;
use crate::opponent::Opponent;
use crate::phrases::session::NAME_TAKEN;
use crate::phrases::versus::NEEDS_RIVALS;
use crate::replay::Label;
use crate::solver::{Answer, Player, Solver, Strategy};
use crate::text::choose;

/// A guest in one round of versus, which is asked for the move of a seat as a [`Solver`] is.
pub type Rival = Box<dyn FnMut(&Position, usize) -> Answer>;

pub trait Host {
    /// A seed for a game that was given none.
    fn fresh_seed(&self) -> Seed;

    /// The names of the guests that can play.
    fn guests(&self) -> Vec<String>;

    /// Starts one of the guests on a new game.
    fn start_guest(&self, name: &str) -> Box<dyn Solver>;

    /// The same for a round.
    fn start_rival(&self, name: &str) -> Rival;

    /// Whether one thought may take longer than a frame.
    fn can_wait(&self) -> bool {
        false
    }
}

impl dyn Host + '_ {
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
        if !names.contains(&player) && player.parse::<Opponent>().is_ok() {
            return Err(Error::new(&NEEDS_RIVALS, &[&player]));
        }
        choose("player", player, &names).map(drop)
    }

    /// The same for a seat in versus, and gives the label under which it plays here. A built-in
    /// opponent comes before a guest of its name.
    pub(super) fn seat(&self, player: &str) -> Result<Label, Error> {
        match player.parse::<Opponent>() {
            Ok(opponent) => return Ok(opponent.with_effort(EFFORT).into()),
            Err(error) if player.parse::<Strategy>().is_ok() => return Err(error),
            Err(_) => {}
        }
        let (human, guests) = (Label::human(), self.guests());
        let mut names = vec![human.name()];
        names.extend(Opponent::ALL.map(Opponent::name));
        names.extend(guests.iter().map(String::as_str));
        Label::named(names[choose("player", player, &names)?])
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

    fn start_rival(&self, _: &str) -> Rival {
        unreachable!("only a guest that is listed is started")
    }

    fn can_wait(&self) -> bool {
        true
    }
}
