//! Where a game stands, as a page may ask at any time.

use serde::{Deserialize, Serialize};

use super::mode::{Controller, Ending, Mode, Transport};
use super::{Session, Speed};
use crate::game;
use crate::replay::{GameRecord, RecordOutcome};

/// Whether time runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// A person's game that they have not begun.
    Idle,
    Paused,
    /// For a person's first turn.
    Waiting,
    Countdown,
    Running,
    Over,
}

/// What the person in front of the board is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Steering,
    /// Watching a solver play their game, which steering takes back.
    HandedOver,
    Watching,
    Replay,
    Lesson,
}

/// Where a game stands. Later releases may add fields.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub width: usize,
    pub height: usize,
    pub mode: game::Mode,
    pub foods: usize,
    pub seed: String,
    pub phase: Phase,
    pub role: Role,
    pub outcome: RecordOutcome,
    /// The moves that lead to the position shown.
    pub moves: u32,
    /// The moves of the whole game so far.
    pub total: u32,
    pub score: usize,
    pub length: usize,
    /// The length that wins.
    pub goal: usize,
    /// The length, as a percentage of the open cells.
    pub fill: f64,
    /// Who makes the next move, or made the last: `human` or a solver's name.
    pub player: String,
    /// Who began the game.
    pub opener: String,
    /// Whether a person has had the game.
    pub personal: bool,
    /// Whether a solver, a replay or a rewind had a part in its moves.
    pub assisted: bool,
    /// Whether no move can be added, whichever position is shown.
    pub ended: bool,
    /// Whether the solver that is playing has proved its win.
    pub guaranteed: bool,
    /// Meals ahead of the ghost after as many moves, in a race.
    pub lead: Option<i32>,
    /// Whether the thinking view is open.
    pub explaining: bool,
    /// The speed of the next move.
    pub speed: Speed,
    /// A person's speed.
    pub pace: Speed,
    /// Moves a second: infinite at `max`.
    pub rate: f64,
    /// How long a person's unassisted game has run, at any pace but turn by turn.
    pub seconds: Option<f64>,
}

impl Session {
    pub fn status(&self) -> Status {
        let (settings, board) = (self.shown.settings(), self.shown.board());
        let (score, length) = (self.shown.score(), board.snake().length());
        Status {
            width: settings.size.width(),
            height: settings.size.height(),
            mode: settings.mode,
            foods: settings.foods.count(),
            seed: settings.seed.to_string(),
            phase: self.phase(),
            role: self.role(),
            outcome: self.outcome(),
            moves: self.shown.moves(),
            total: self.end(),
            score,
            length,
            goal: board.goal(),
            fill: (100 * length) as f64 / board.open_cells() as f64,
            player: self.player().name().to_owned(),
            opener: self.opener().name().to_owned(),
            personal: self.is_personal(),
            assisted: self.is_assisted(),
            ended: self.last_ending().is_some(),
            guaranteed: self.is_guaranteed(),
            lead: self.lead(),
            explaining: self.preferences.explaining,
            speed: self.speed(),
            pace: self.preferences.speeds.pace,
            rate: self.rate(),
            seconds: self.seconds(),
        }
    }

    /// The game up to the position shown.
    pub fn record(&self) -> GameRecord {
        GameRecord {
            outcome: self.outcome(),
            ..GameRecord::of_game(&self.shown, self.letters())
        }
    }

    fn outcome(&self) -> RecordOutcome {
        match self.mode {
            Mode::Over(Ending::Stalled) => RecordOutcome::Stalled,
            _ => self.shown.outcome().into(),
        }
    }

    fn phase(&self) -> Phase {
        match self.transport {
            _ if self.is_over() => Phase::Over,
            Transport::Paused if self.is_steered() && self.end() == 0 => Phase::Idle,
            Transport::Paused => Phase::Paused,
            Transport::AwaitingTurn => Phase::Waiting,
            Transport::Countdown(_) => Phase::Countdown,
            Transport::Running => Phase::Running,
        }
    }

    fn role(&self) -> Role {
        match self.mode {
            Mode::Lesson(_) => Role::Lesson,
            _ if self.is_replay() => Role::Replay,
            Mode::Live(Controller::Person { .. }) => Role::Steering,
            Mode::Over(_) if self.is_a_persons_to_play() => Role::Steering,
            _ if self.is_handed_over() => Role::HandedOver,
            _ => Role::Watching,
        }
    }
}
