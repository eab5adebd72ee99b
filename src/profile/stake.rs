//! What a game plays for: which games compete for a best, and which of two is the better.

use serde::{Deserialize, Serialize};

use crate::game::{Game, Mode, Outcome, Settings, Setup, Size};
use crate::replay::{History, pack_level};
use crate::session::{Gap, Session, Speed};

/// A result that may be a best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Claim {
    pub score: usize,
    pub moves: u32,
    pub won: bool,
}

impl Claim {
    pub(super) fn of(game: &Game) -> Self {
        Self {
            score: game.score(),
            moves: game.moves(),
            won: game.outcome() == Outcome::Won,
        }
    }

    /// How a challenge comes out: by meals, and between equals by fewer moves. So a goal that both
    /// reach goes by moves.
    pub(super) fn against(self, other: Self) -> Gap {
        match self.score as i32 - other.score as i32 {
            0 => Gap::Moves(other.moves as i32 - self.moves as i32),
            ahead => Gap::Foods(ahead),
        }
    }

    /// More meals win, and of two wins the one with fewer moves.
    pub fn beats(self, best: Self) -> bool {
        let is_quicker = self.won && self.score == best.score && self.moves < best.moves;
        self.score > best.score || is_quicker
    }

    /// In `invincible` only a win counts, since nothing stops a snake from getting there.
    pub(super) fn counts_in(self, mode: Mode) -> bool {
        self.won || (self.score > 0 && mode != Mode::Invincible)
    }
}

/// What a game has to do with a person's bests.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stake {
    /// Games that a person began compete for one best if they have the same category, or
    /// if a board with no level is only turned on its side.
    pub category: Option<String>,
    /// What the game so far offers for that best, unless it was assisted.
    pub claim: Option<Claim>,
}

impl Stake {
    pub fn of(session: &Session) -> Self {
        let Some(game) = session.history().map(History::game) else {
            return Self::default();
        };
        let claim = Claim::of(game);
        let counts = claim.counts_in(game.settings().mode);
        let is_own = session.began_with_a_person();
        Self {
            category: is_own.then(|| category(game.setup(), session.pace())),
            claim: (counts && !session.is_assisted()).then_some(claim),
        }
    }
}

/// `MODE/SIZE/FOODS/PACE`, then any date, `goal=N`, `twists=LIST` and `level=PACKED`. Bests are
/// stored under this, so its spelling never changes.
pub fn category(setup: &Setup, pace: Speed) -> String {
    let settings = setup.settings();
    let mut parts = vec![
        settings.mode.to_string(),
        settings.size.to_string(),
        settings.foods.to_string(),
        pace.to_string(),
    ];
    parts.extend(first_daily_date(setup).map(str::to_owned));
    parts.extend(setup.goal().map(|goal| format!("goal={goal}")));
    parts.extend((setup.twists().if_any()).map(|twists| format!("twists={twists}")));
    parts.extend((setup.level()).map(|level| format!("level={}", pack_level(level))));
    parts.join("/")
}

/// That of the same board on its side, if it has no level and is not square.
pub(super) fn turned_category(id: &str) -> Option<String> {
    let (mode, rest) = id.split_once('/').filter(|_| !id.contains("/level="))?;
    let (size, rest) = rest.split_once('/')?;
    let (width, height) = size.split_once('x')?;
    (width != height).then(|| format!("{mode}/{height}x{width}/{rest}"))
}

/// The first daily boards were plain 15x15 ones with a date as their seed. Each has a stored best.
fn first_daily_date(setup: &Setup) -> Option<&str> {
    let seed = &setup.settings().seed;
    let shape = seed.as_str().bytes().map(|byte| match byte {
        b'0'..=b'9' => b'0',
        other => other,
    });
    let board = || Some(Settings::new(Size::new(15, 15).ok()?, seed.clone()).into());
    (shape.eq(*b"0000-00-00") && board().as_ref() == Some(setup)).then_some(seed.as_str())
}
