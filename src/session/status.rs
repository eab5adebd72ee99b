//! Where a game stands, as a page may ask at any time.

use serde::{Deserialize, Serialize};

use super::mode::{Ending, Mode, Transport};
use super::solo::Solo;
use super::table::AnyTable;
use super::{Session, Speed, VersusStatus};
use crate::bot::{BotBoard, VersusBoard};
use crate::game::{self, Board, Grid, Twists};
use crate::replay::{GameRecord, RecordOutcome, RoundRecord};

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

/// Where a game stands. In versus, what it says of one snake is of the chosen seat's. Later releases may add fields.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Status {
    pub width: usize,
    pub height: usize,
    pub mode: game::Mode,
    pub foods: usize,
    pub twists: Twists,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub versus: Option<VersusStatus>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum AnyRecord {
    Solo(GameRecord),
    Versus(RoundRecord),
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum AnyBoard {
    Solo(BotBoard),
    Versus(VersusBoard),
}

impl Session {
    pub fn status(&self) -> Status {
        let (settings, seat, cells) = (
            self.table.settings(),
            self.table.seat(),
            self.grid().cell_count(),
        );
        let contender = self.table.contender(seat);
        let is_solvers = matches!(self.mode, Mode::Live(_)) && !self.is_steered();
        Status {
            width: settings.size.width(),
            height: settings.size.height(),
            mode: settings.mode,
            foods: settings.foods.count(),
            twists: self.board().map(Board::twists).unwrap_or_default(),
            seed: settings.seed.to_string(),
            phase: self.phase(),
            role: self.role(),
            outcome: self.outcome(),
            moves: self.table.moves(),
            total: self.table.end(),
            score: contender.score,
            length: contender.length,
            goal: self.board().map_or(cells, Board::goal),
            fill: (100 * contender.length) as f64
                / self.board().map_or(cells, Board::open_cells) as f64,
            player: self.player(seat).name().to_owned(),
            opener: self.openers()[seat].name().to_owned(),
            personal: self.is_personal(),
            assisted: self.is_assisted(),
            ended: self.table.ending().is_some(),
            guaranteed: is_solvers && self.table.solo().is_some_and(Solo::is_guaranteed),
            lead: self.table.solo().and_then(Solo::lead),
            explaining: self.preferences.explaining,
            speed: self.speed(),
            pace: self.preferences.speeds.pace,
            rate: self.rate(),
            seconds: self.seconds(),
            versus: self.versus_status(),
        }
    }

    /// The game up to the position shown.
    pub fn record(&self) -> AnyRecord {
        match &self.table {
            AnyTable::Solo(solo) => AnyRecord::Solo(GameRecord {
                outcome: self.outcome(),
                ..solo.record(self.detour())
            }),
            AnyTable::Versus(versus) => AnyRecord::Versus(versus.record(self.detour())),
        }
    }

    pub fn grid(&self) -> Grid {
        self.table.grid()
    }

    /// The position shown of a solo game.
    pub fn board(&self) -> Option<&Board> {
        self.table.solo().map(|solo| solo.shown.board())
    }

    /// The position shown, as a bot is given it.
    pub fn bot_board(&self) -> AnyBoard {
        match &self.table {
            AnyTable::Solo(solo) => AnyBoard::Solo(solo.shown.board().into()),
            AnyTable::Versus(versus) => {
                AnyBoard::Versus(VersusBoard::new(versus.position(), self.table.seat()))
            }
        }
    }

    fn outcome(&self) -> RecordOutcome {
        match self.mode {
            Mode::Over(Ending::Stalled) => RecordOutcome::Stalled,
            _ => self.table.contender(self.table.seat()).outcome.into(),
        }
    }

    fn phase(&self) -> Phase {
        match self.transport {
            _ if self.is_over() => Phase::Over,
            Transport::Paused if self.is_steered() && self.table.end() == 0 => Phase::Idle,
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
            Mode::Live(_) | Mode::Over(_) if self.is_a_persons_to_play() => Role::Steering,
            _ if self.handed_over_seat().is_some() => Role::HandedOver,
            _ => Role::Watching,
        }
    }
}
