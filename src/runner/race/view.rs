//! Who leads a race, and who won.

use serde::Serialize;

use super::Race;
use crate::runner::standing::place;
use crate::runner::{Standing, State};
use crate::session::Phase;

/// Where a race stands. Later releases may add fields.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RaceStatus {
    /// `idle` until its first move, then `running`, `paused` or `over`.
    pub(super) phase: Phase,
    seed: String,
    /// The length that wins.
    goal: usize,
    /// Whether that fills the board.
    is_to_fill: bool,
    /// The leader first.
    pub(super) racers: Vec<Racer>,
    pub(super) verdict: Option<RaceVerdict>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Racer {
    pub name: String,
    /// Its place in `players`, from 0.
    pub lane: usize,
    /// From 1. A tie shares its place.
    pub place: usize,
    pub state: State,
    pub length: usize,
    pub moves: u32,
}

/// A winner is known as soon as there is one.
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
    pub fn status(&self) -> RaceStatus {
        let mut racers = Vec::<Racer>::new();
        for (lane, standing) in self.lanes.iter().enumerate() {
            let racer = Racer {
                name: self.field.names[lane].clone(),
                lane,
                place: place(standing, &self.lanes, Standing::rank),
                state: standing.state,
                length: standing.length,
                moves: standing.moves,
            };
            // A sort of its own would add 1.6 kB to an embed.
            racers.insert(racers.partition_point(|it| it.place <= racer.place), racer);
        }
        let verdict = match racers[0].state {
            State::Won if racers[1].place == 1 => Some(RaceVerdict::Tie),
            State::Won => Some(RaceVerdict::Winner),
            _ if !self.is_over() => None,
            _ if self.field.is_to_fill() => Some(RaceVerdict::NoWinner),
            _ => Some(RaceVerdict::NobodyReached),
        };
        RaceStatus {
            phase: self.phase(),
            seed: self.field.setup.settings().seed.to_string(),
            goal: self.field.goal,
            is_to_fill: self.field.is_to_fill(),
            racers,
            verdict,
        }
    }

    fn phase(&self) -> Phase {
        match self.is_paused {
            _ if self.is_over() => Phase::Over,
            false => Phase::Running,
            true if self.moves == 0 => Phase::Idle,
            true => Phase::Paused,
        }
    }
}
