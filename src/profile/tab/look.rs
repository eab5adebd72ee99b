//! What a page sees of its game, through the element's public interface.

use serde::Deserialize;

use crate::profile::Claim;
use crate::session::{MatchStatus, Phase, Role, Snapshot, Speed, VersusStatus};

/// The fields of the element's `status()` that a profile goes by. It is cheap enough for each frame.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Glance {
    pub phase: Phase,
    pub role: Role,
    pub moves: u32,
    pub total: u32,
    pub score: usize,
    pub length: usize,
    pub goal: usize,
    pub opener: String,
    pub personal: bool,
    pub assisted: bool,
    pub ended: bool,
    pub explaining: bool,
    pub pace: Speed,
    pub category: Option<String>,
    pub claim: Option<Claim>,
    #[cfg_attr(test, ts(optional))]
    pub versus: Option<VersusStatus>,
}

/// All of the game, which costs as much as the game is long.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Look {
    pub status: Glance,
    pub snapshot: Snapshot,
    pub seed_link: String,
    pub game_link: String,
    /// The key of the history entry that the tab is at.
    pub entry: Option<String>,
}

impl Glance {
    /// Whether it is a person's game, and not a replay of one.
    pub fn is_in_hand(&self) -> bool {
        self.personal && self.role != Role::Replay
    }

    /// The match that it is a round of.
    pub fn tally(&self) -> Option<&MatchStatus> {
        self.versus.as_ref()?.tally.as_ref()
    }

    /// Whether there is anything in it to lose: a move, or an earlier round.
    pub(super) fn has_begun(&self) -> bool {
        self.total > 0 || self.tally().is_some_and(|tally| tally.round != Some(1))
    }

    pub fn is_won(&self) -> bool {
        self.length >= self.goal
    }

    /// The position shown, whether or not it may set a best.
    pub fn standing(&self) -> Claim {
        Claim {
            score: self.score,
            moves: self.moves,
            won: self.is_won(),
        }
    }

    /// Whether it moves by itself.
    pub(super) fn is_running(&self) -> bool {
        let waits_for_keys = self.role == Role::Steering && self.pace == Speed::TurnByTurn;
        self.phase == Phase::Running && !waits_for_keys
    }
}
