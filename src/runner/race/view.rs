//! Who leads a race, and who won.

use serde::Serialize;

use super::Race;
use super::chart::Chart;
use crate::runner::standing::place;
use crate::runner::{Standing, State};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RaceView {
    /// The leader first.
    pub(super) racers: Vec<Racer>,
    pub(super) verdict: Option<RaceVerdict>,
    pub(super) chart: Chart,
    /// Whether a win fills the board.
    is_to_fill: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Racer {
    pub name: String,
    pub lane: usize,
    pub place: usize,
    pub standing: Standing,
}

/// A winner is known as soon as there is one. Each is the key of the arena's phrase.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) enum RaceVerdict {
    Winner,
    Tie,
    NoWinner,
    NobodyReached,
}

impl Race {
    pub fn has_begun(&self) -> bool {
        self.moves > 0
    }

    pub fn view(&self) -> RaceView {
        let field = || self.lanes.iter().map(|lane| &lane.standing);
        let racer = |(lane, &standing): (usize, _)| Racer {
            name: self.lineup.racers[lane].name.clone(),
            lane,
            place: place(&standing, field(), Standing::rank),
            standing,
        };
        let mut racers: Vec<_> = field().enumerate().map(racer).collect();
        racers.sort_by_key(|racer| racer.place);
        let verdict = match racers[0].standing.state {
            State::Won if racers[1].place == 1 => Some(RaceVerdict::Tie),
            State::Won => Some(RaceVerdict::Winner),
            _ if !self.is_over() => None,
            _ if self.lineup.is_to_fill => Some(RaceVerdict::NoWinner),
            _ => Some(RaceVerdict::NobodyReached),
        };
        RaceView {
            racers,
            verdict,
            chart: Chart::new(&self.lanes, self.lineup.goal),
            is_to_fill: self.lineup.is_to_fill,
        }
    }
}
