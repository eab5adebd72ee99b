//! What a page asks of the records. A change says what was meant, and not what the row should hold,
//! so it loses nothing when it reaches the database late, twice, or after another tab's. At worst a
//! late edit leaves a spare copy.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Best, Digest, Duel, Kept, Legacy, MatchResult, OWN, Records, Save, Span, Workbench, key,
};
use crate::daily::{Date, Day, Try};

/// A page that closes leaves these for the next, so no field may change its meaning.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Change {
    Play {
        id: String,
        save: Box<Save>,
        over: Vec<Digest>,
        adds: bool,
    },
    Discard {
        id: String,
        seen: Digest,
    },
    Claim {
        category: String,
        best: Best,
    },
    Try {
        game: Try,
        today: Date,
    },
    Duel(Box<Duel>),
    Match {
        id: String,
        result: MatchResult,
    },
    Edit {
        bench: Workbench,
        id: String,
        value: Value,
        over: Vec<Digest>,
    },
    /// Of a bot.
    Rename {
        from: String,
        to: String,
        seen: Digest,
    },
    /// A row of this device's own bookkeeping.
    Remember {
        id: String,
        value: Value,
    },
    /// It is found again by the next page, where it has always been.
    #[serde(skip)]
    Inherit(Legacy),
}

impl Change {
    /// The rows that it must see.
    pub fn spans(&self) -> Vec<Span> {
        match self {
            Self::Play { id, .. } | Self::Discard { id, .. } => vec![Save::branches(id)],
            Self::Claim { category, .. } => vec![Span::of::<Best>(category)],
            Self::Try { game, .. } => vec![Span::of::<Day>(&game.date.to_string())],
            Self::Duel(duel) => vec![Span::of::<Duel>(&duel.id())],
            Self::Match { id, .. } => vec![Span::of::<MatchResult>(id)],
            Self::Edit { bench, .. } => vec![bench.span()],
            Self::Rename { .. } => vec![Workbench::Bot.span()],
            Self::Remember { .. } => Vec::new(),
            Self::Inherit(legacy) => legacy.spans(),
        }
    }

    /// Names what a person would lose with it. The moves of one game are one thing until it ends.
    pub fn at_stake(&self) -> Option<String> {
        match self {
            Self::Play { id, save, adds, .. } => adds.then(|| format!("{id} {}", save.about.ended)),
            Self::Claim { category, best } => Some(format!("{category} {:?}", best.game)),
            Self::Edit { bench, id, .. } => Some(key(bench.table(), id)),
            _ => None,
        }
    }

    /// Takes in the change that follows it, if that carries the same thing on.
    pub fn absorb(&mut self, next: &Self) -> bool {
        let mut joined = next.clone();
        let carries_on = match (&*self, &mut joined) {
            (
                Self::Play {
                    id,
                    save,
                    over,
                    adds,
                },
                Self::Play {
                    id: next_id,
                    save: next_save,
                    over: next_over,
                    adds: next_adds,
                },
            ) if id == next_id && next_over.contains(&save.digest()) => {
                next_save.about.score = next_save.about.score.max(save.about.score);
                next_over.extend_from_slice(over);
                *next_adds |= adds;
                true
            }
            (
                Self::Edit {
                    bench,
                    id,
                    value,
                    over,
                },
                Self::Edit {
                    bench: next_bench,
                    id: next_id,
                    over: next_over,
                    ..
                },
            ) if (bench, id) == (&*next_bench, &*next_id) => {
                let carries_on = value.is_null() || next_over.contains(&Digest::of_value(value));
                next_over.extend_from_slice(over);
                carries_on
            }
            (
                Self::Claim { category, best },
                Self::Claim {
                    category: next_category,
                    best: next_best,
                },
            ) => category == next_category && next_best.replaces(best),
            _ => false,
        };
        if carries_on {
            *self = joined;
        }
        carries_on
    }
}

impl Records {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::Play {
                id,
                save,
                over,
                adds,
            } => self.play(id, save, over, *adds),
            Change::Discard { id, seen } => self.discard(id, seen),
            Change::Claim { category, best } => self.claim(category, best),
            Change::Try { game, today } => {
                if let Some(day) = self.day_after(game, *today) {
                    self.put::<Day>(&game.date.to_string(), day.to_value());
                }
            }
            Change::Match { id, result } => self.merge_match(id, result),
            Change::Duel(duel) => self.merge_duel(Duel::clone(duel)),
            Change::Edit {
                bench,
                id,
                value,
                over,
            } => drop(self.edit(*bench, id, value, over)),
            Change::Rename { from, to, seen } => self.rename_bot(from, to, seen),
            Change::Remember { id, value } => self.put_raw(OWN, id, value.clone()),
            Change::Inherit(legacy) => self.inherit(legacy),
        }
    }

    pub fn day(&self, date: Date) -> Day {
        self.get(&date.to_string()).unwrap_or_default()
    }

    /// The try's day, if the try is news to it.
    pub fn day_after(&self, game: &Try, today: Date) -> Option<Day> {
        let before = self.day(game.date);
        let mut after = before.clone();
        after.note(game, today);
        (after != before).then_some(after)
    }
}
