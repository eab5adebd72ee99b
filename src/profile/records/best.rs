//! A person's best game in each category.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Kept, Records};
use crate::game::{Game, Setup};
use crate::ladder::{self, Rung};
use crate::profile::Claim;
use crate::profile::stake::turned_category;
use crate::replay::Link;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Best {
    #[serde(flatten)]
    pub claim: Claim,
    /// Its replay.
    pub link: String,
    /// The id of the game that made it. Storage version 1 noted neither this nor a win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<String>,
}

impl Kept for Best {
    const TABLE: &str = "best";
}

impl Best {
    /// A level's quickest win, at any pace, is kept under this and the level's name.
    pub const LADDER: &str = "ladder/";

    pub fn id_of(level: &Rung) -> String {
        format!("{}{}", Self::LADDER, level.name())
    }

    pub fn setup(&self) -> Option<Setup> {
        Link::parse(&self.link).ok()?.setup(0.into()).ok()
    }

    /// The game that holds a best may also lengthen its replay, so that its ghost plays to the end.
    pub fn replaces(&self, held: &Self) -> bool {
        let (new, old) = (self.claim, held.claim);
        let is_longer = self.game == held.game && new.score == old.score && new.moves > old.moves;
        new.beats(old) || (is_longer && !old.won)
    }

    /// Orders any two, so that a merge comes out the same either way. A tie goes to the earlier game.
    fn rank(&self) -> impl Ord {
        let Claim { score, moves, .. } = self.claim;
        let win = self.is_won().then_some(Reverse(moves));
        (score, win, Reverse(&self.game), moves, &self.link)
    }

    fn is_won(&self) -> bool {
        let fills = |setup| Game::new(setup).winning_score() == self.claim.score;
        self.claim.won || (self.game.is_none() && self.setup().is_some_and(fills))
    }
}

impl Records {
    /// A board shares its best with the same one on its side.
    pub fn best(&self, category: &str) -> Option<Best> {
        let ways = [Some(category.into()), turned_category(category)].into_iter();
        let bests = ways.flatten().filter_map(|id| self.get::<Best>(&id));
        bests.max_by(|one, other| one.rank().cmp(&other.rank()))
    }

    pub fn would_take(&self, category: &str, best: &Best) -> bool {
        self.best(category).is_none_or(|held| best.replaces(&held))
    }

    /// A level's quickest win, with its stars.
    pub fn win_on(&self, level: &Rung) -> Option<(Best, usize)> {
        let best = self.get::<Best>(&Best::id_of(level))?;
        let stars = level.stars(best.claim.moves);
        best.claim.won.then_some((best, stars))
    }

    /// For each level of the ladder.
    pub fn stars(&self) -> Vec<usize> {
        let stars = |level| self.win_on(level).map_or(0, |(_, stars)| stars);
        ladder::all().iter().map(stars).collect()
    }

    /// A transaction reads only this category's row, so the turned board has no say here.
    pub(super) fn claim(&mut self, category: &str, best: &Best) {
        if self.get(category).is_none_or(|held| best.replaces(&held)) {
            self.put::<Best>(category, best.to_value());
        }
    }

    pub(super) fn merge_best(&mut self, category: &str, best: &Best, value: &Value) {
        if (self.get::<Best>(category)).is_none_or(|held| best.rank() > held.rank()) {
            self.put::<Best>(category, value.clone());
        }
    }
}
