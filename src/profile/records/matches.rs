//! The matches of versus that a person has finished without help.

use serde::{Deserialize, Serialize};

use super::{Kept, Records};
use crate::replay::Label;

/// Its id is the match's. Pages store it, so no field may change its meaning.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MatchResult {
    /// That of its end. It comes first, so that the earlier of two results is the lesser.
    pub time: u64,
    /// A name a seat.
    pub players: Vec<String>,
    /// The rounds that each seat won.
    pub wins: Vec<usize>,
}

impl Kept for MatchResult {
    const TABLE: &str = "match";
}

/// How a person has fared against one line-up. Against a friend, they are the first player.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rivalry {
    pub rivals: Vec<String>,
    pub won: usize,
    pub lost: usize,
    pub rounds_won: usize,
    pub rounds_lost: usize,
}

/// The first person's seat among `players`, and all the other names.
pub fn seat_and_rivals(players: &[String]) -> (Option<usize>, Vec<String>) {
    let own = players.iter().position(|it| it == Label::human().name());
    let others = players
        .iter()
        .enumerate()
        .filter(|&(seat, _)| Some(seat) != own);
    (own, others.map(|(_, name)| name.clone()).collect())
}

impl Records {
    /// The first end stands, so a match cannot be won by going back to one of its rounds.
    pub(super) fn merge_match(&mut self, id: &str, result: &MatchResult) {
        if self
            .get::<MatchResult>(id)
            .is_none_or(|held| *result < held)
        {
            self.put::<MatchResult>(id, result.to_value());
        }
    }

    /// The line-up that was played last comes first.
    pub fn rivalries(&self) -> Vec<Rivalry> {
        let mut results = Vec::from_iter(self.all::<MatchResult>().map(|(_, result)| result));
        results.sort_by_key(|result| std::cmp::Reverse(result.time));
        let mut rivalries: Vec<Rivalry> = Vec::new();
        for MatchResult { players, wins, .. } in results {
            let (seat, rivals) = seat_and_rivals(&players);
            let Some(&own) = seat.and_then(|seat| wins.get(seat)) else {
                continue;
            };
            let place = rivalries
                .iter()
                .position(|it| it.rivals == rivals)
                .unwrap_or_else(|| {
                    rivalries.push(Rivalry {
                        rivals,
                        ..Rivalry::default()
                    });
                    rivalries.len() - 1
                });
            let (rivalry, is_won) = (&mut rivalries[place], wins.iter().all(|&it| it <= own));
            rivalry.won += usize::from(is_won);
            rivalry.lost += usize::from(!is_won);
            rivalry.rounds_won += own;
            rivalry.rounds_lost += wins.iter().sum::<usize>() - own;
        }
        rivalries
    }
}
