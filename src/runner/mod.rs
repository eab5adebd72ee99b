//! Plays games out, for the bench, the command, the editor, the workshop and the arena.
//!
//! A [`Playout`] is the one loop. The editor's [`Survey`] and the workshop's [`Trial`] each keep
//! several going. A race's boards play their own games, and a [`Race`] paces them. All tell of a
//! game by its [`Standing`]. A [`Gauntlet`] is the workshop's test in versus.

mod batch;
mod bot_link;
mod chart;
mod choice;
mod gauntlet;
mod lineup;
mod playout;
mod race;
mod ranking;
mod score;
mod standing;
mod survey;
mod tally;
mod trial;

pub use batch::TrialGame;
pub use bot_link::BotLink;
pub use chart::{Chart, Growth, Tip};
pub use choice::BoardChoice;
pub use gauntlet::{Gauntlet, GauntletView};
pub use lineup::{Lineup, racers_for};
pub use playout::{Playout, Watcher};
pub use race::{Field, Race, RaceStatus, Sighting};
pub use ranking::{Ranking, Rivals};
pub use score::{Score, Share};
pub use standing::{Standing, State};
pub use survey::{Survey, SurveyView};
pub use tally::{Played, Tally, percent};
pub use trial::Trial;

use crate::game::Setup;

/// A run of games is on the seed of `first` and those that follow it, numbered from 0.
pub fn nth_game(first: &Setup, number: u64) -> Setup {
    first.with_seed(first.settings().seed.plus(number))
}

#[test]
fn the_typescript_is_current() {
    crate::typescript::assert_declared::<(
        BoardChoice,
        BotLink,
        GauntletView,
        Lineup,
        Played,
        Chart,
        Tip,
        Ranking,
        SurveyView,
        TrialGame,
    )>("runner");
}
