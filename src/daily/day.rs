//! Which try is a day's result, and which results make a streak.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Date;
use crate::session::Speed;

/// A person's game on a puzzle, as it stands. Pages store it, so no field may change its meaning.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Try {
    /// Tells it from every other game, through a reload too.
    pub id: String,
    /// The puzzle's.
    pub date: Date,
    pub par: u32,
    pub goal: usize,
    pub length: usize,
    pub moves: u32,
    pub helped: bool,
    pub pace: Speed,
    /// Its replay.
    pub link: String,
}

/// A try that reached the goal. Pages store it, so no field may change its meaning.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    pub id: String,
    /// How many tries had been begun, this one included.
    pub tries: usize,
    pub moves: u32,
    pub par: u32,
    /// Whether it was begun after the puzzle's date.
    pub late: bool,
    pub helped: bool,
    pub pace: Speed,
    pub link: String,
}

/// What a person has made of one puzzle. Pages store it, so no field may change its meaning.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Day {
    /// By its id, the date on which each try was begun, until there was a result.
    pub tries: BTreeMap<String, Date>,
    pub result: Option<Finish>,
}

impl Try {
    /// What it is worth by itself, if it has reached the goal.
    pub(super) fn finish(&self) -> Option<Finish> {
        (self.length >= self.goal).then(|| Finish {
            id: self.id.clone(),
            tries: 1,
            moves: self.moves,
            par: self.par,
            late: false,
            helped: self.helped,
            pace: self.pace,
            link: self.link.clone(),
        })
    }
}

impl Day {
    /// Takes note of a try, as often as it is shown. The first to reach the goal is the result.
    pub fn note(&mut self, game: &Try, today: Date) {
        if self.result.is_some() || game.moves == 0 {
            return;
        }
        let begun = *self.tries.entry(game.id.clone()).or_insert(today);
        self.result = game.finish().map(|finish| Finish {
            tries: self.tries.len(),
            late: begun > game.date,
            ..finish
        });
    }

    /// Whether a win of the try `id` would be late. One that is not noted begins today.
    pub fn is_late(&self, id: Option<&str>, date: Date, today: Date) -> bool {
        let begun = id.and_then(|id| self.tries.get(id)).unwrap_or(&today);
        self.result.is_none() && *begun > date
    }

    /// Joins the copies of two devices, in either order. Each result was a first, so the better stays.
    pub fn merge(mut self, other: Self) -> Self {
        for (id, begun) in other.tries {
            let kept = self.tries.entry(id).or_insert(begun);
            *kept = begun.min(*kept);
        }
        let rank = |it: &Finish| {
            let name = (it.id.clone(), it.link.clone());
            (it.late, it.helped, it.moves, it.tries, name)
        };
        self.result = self.result.into_iter().chain(other.result).min_by_key(rank);
        self
    }
}

/// Runs of days whose result was not late.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Streak {
    /// The run that ends today, or yesterday while today's puzzle is still open.
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    pub fn of(days: &[(Date, Day)], today: Date) -> Self {
        let on_time = |day: &Day| day.result.as_ref().is_some_and(|result| !result.late);
        let counted = (days.iter()).filter(|(date, day)| *date <= today && on_time(day));
        let numbers: BTreeSet<_> = counted.map(|(date, _)| date.number()).collect();
        let (mut streak, mut run, mut next) = (Self::default(), 0, 0);
        for number in numbers {
            run = if number == next { run + 1 } else { 1 };
            next = number + 1;
            streak.longest = streak.longest.max(run);
        }
        if next >= today.number() {
            streak.current = run;
        }
        streak
    }
}
