//! A match: the rounds that are played until one seat has won three.

use serde::{Deserialize, Serialize};

use crate::game::Seed;
use crate::game::versus::Position;

pub(in crate::session) const WINS_NEEDED: usize = 3;

/// The rounds before the one on the table. Snapshots hold it, so no field may change its meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Match {
    id: String,
    first_seed: String,
    /// A seat for each, or none for a draw.
    winners: Vec<Option<usize>>,
    /// Whether a solver or a rewind had a part in a person's moves.
    assisted: bool,
    /// Whether the round on the table is another try at one that has been played.
    practice: bool,
}

/// How a match stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MatchStatus {
    /// It is drawn at random, and is the same in every round.
    pub id: String,
    /// The round on the table, from 1. None for another try at one, which counts for nothing.
    pub round: Option<usize>,
    /// For each seat, the rounds that it has won.
    pub wins: Vec<usize>,
    /// The seat that has won three.
    pub winner: Option<usize>,
    /// Whether a solver or a rewind had a part in a round that counted.
    pub assisted: bool,
}

impl MatchStatus {
    /// Whether the round on the table is the one that has won it.
    pub fn is_decided_here(&self) -> bool {
        self.winner.is_some() && self.round.is_some()
    }
}

impl Match {
    pub(super) fn new(id: Seed, first_seed: &Seed) -> Self {
        Self {
            id: id.to_string(),
            first_seed: first_seed.to_string(),
            winners: Vec::new(),
            assisted: false,
            practice: false,
        }
    }

    pub(super) fn rounds(&self) -> usize {
        self.winners.len()
    }

    pub(super) fn first_seed(&self) -> Seed {
        self.first_seed.parse().unwrap_or_else(|_| 0.into())
    }

    /// With the round on the table, if `end` is over and it counts.
    pub(super) fn after(&self, end: &Position, is_assisted: bool) -> Self {
        let mut after = self.clone();
        if end.is_over() && !self.practice {
            after.winners.push(end.winner());
            after.assisted |= is_assisted;
        }
        after
    }

    /// For another try at a round that it has counted already.
    pub(super) fn replayed(self) -> Self {
        let practice = true;
        Self { practice, ..self }
    }

    /// For the next round, unless it has been won. A round that is given up ends it.
    pub(in crate::session) fn onward(self, has_ended: bool) -> Option<Self> {
        let goes_on = (has_ended || self.practice) && self.winner().is_none();
        let practice = false;
        goes_on.then_some(Self { practice, ..self })
    }

    /// A round that is taken over from someone else belongs to no match, until it is played afresh.
    pub(super) fn has_begun(&self) -> bool {
        !self.practice || !self.winners.is_empty()
    }

    pub(super) fn is_first_round(&self) -> bool {
        self.winners.is_empty() && !self.practice
    }

    /// `end` is that of the round on the table.
    pub(super) fn status(&self, end: &Position, is_assisted: bool) -> MatchStatus {
        let after = self.after(end, is_assisted);
        MatchStatus {
            round: (!self.practice).then(|| self.rounds() + 1),
            wins: (0..end.snakes().len())
                .map(|seat| after.wins(seat))
                .collect(),
            winner: after.winner().filter(|&seat| seat < end.snakes().len()),
            assisted: after.assisted,
            id: after.id,
        }
    }

    fn wins(&self, seat: usize) -> usize {
        self.winners.iter().filter(|&&it| it == Some(seat)).count()
    }

    fn winner(&self) -> Option<usize> {
        let mut seats = self.winners.iter().flatten().copied();
        seats.find(|&seat| self.wins(seat) >= WINS_NEEDED)
    }
}
