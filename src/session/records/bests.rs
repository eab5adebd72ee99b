//! Which games compete for a best, and which of two is the better.

use serde::{Deserialize, Serialize};

use super::daily::date_of;
use crate::game::{Mode, Outcome, Setup};
use crate::replay::pack_level;
use crate::session::{Session, Speed};

/// A result that may be a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Claim {
    pub score: usize,
    pub moves: u32,
    /// A stored best need not say.
    #[serde(default)]
    pub won: bool,
}

impl Claim {
    /// More meals win, and of two wins the one with fewer moves.
    pub fn beats(self, best: Option<Self>) -> bool {
        let quicker = |best: Self| self.won && self.score == best.score && self.moves < best.moves;
        best.is_none_or(|best| self.score > best.score || quicker(best))
    }
}

/// Bests are stored under this, so its spelling never changes. Each day's board has its own.
pub fn category(setup: &Setup, pace: Speed) -> String {
    let settings = setup.settings();
    let mut parts = vec![
        settings.mode.to_string(),
        settings.size.to_string(),
        settings.foods.to_string(),
        pace.to_string(),
    ];
    parts.extend(date_of(setup).map(str::to_owned));
    parts.extend(setup.goal().map(|goal| format!("goal={goal}")));
    parts.extend((setup.level()).map(|level| format!("level={}", pack_level(level))));
    parts.join("/")
}

impl Session {
    pub(in crate::session) fn category(&self) -> Option<String> {
        let pace = self.preferences.speeds.pace;
        (self.began_with_a_person()).then(|| category(self.shown.setup(), pace))
    }

    /// In `invincible` only a win counts, since nothing stops a snake from getting there.
    pub(in crate::session) fn claim(&self) -> Option<Claim> {
        let game = self.history.game();
        let claim = Claim {
            score: game.score(),
            moves: game.moves(),
            won: game.outcome() == Outcome::Won,
        };
        let counts = claim.won || (claim.score > 0 && game.settings().mode != Mode::Invincible);
        (counts && !self.is_assisted()).then_some(claim)
    }
}
