//! One transaction: what it reads, what it writes, and what follows from its end.

use std::collections::BTreeSet;

use serde::Serialize;

use super::{Health, Keeper, all_games};
use crate::Language;
use crate::profile::Effect;
use crate::profile::records::{Imported, Kept, OWN, Records, Row, Save, Span, Tables, key};

/// Past this many, one look at everything is quicker than a look at each.
const MOST_SPANS: usize = 100;

pub enum Errand {
    /// Reads what is stale under these prefixes, with these games.
    Refresh(Vec<String>, Vec<Span>),
    Commit,
    Import(Tables, Language),
    Export {
        is_second_try: bool,
    },
}

pub struct Visit {
    errand: Errand,
    /// Empty unless the database has answered.
    read: Records,
    written: Vec<String>,
    imported: Option<Imported>,
    /// If it then fails, that is no refusal.
    is_released: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Write {
    pub rows: Vec<Row>,
    /// The keys of the rows to delete.
    pub gone: Vec<String>,
}

impl Keeper {
    pub(super) fn begin_visit(&mut self, effects: &mut Vec<Effect>) {
        let Some(errand) = self.next_errand() else {
            return;
        };
        let mut spans = BTreeSet::new();
        match &errand {
            Errand::Refresh(prefixes, games) => {
                let small = prefixes.iter().filter(|&prefix| *prefix != all_games());
                spans.extend(small.cloned().map(Span::under));
                if prefixes.contains(&all_games()) {
                    spans.extend(games.iter().cloned());
                    spans.extend(self.outbox.games().take(MOST_SPANS / 2));
                }
            }
            Errand::Commit => {
                spans.extend(self.outbox.send());
                spans.insert(Span::under(key(OWN, "")));
                if spans.len() > MOST_SPANS {
                    spans = [Span::everything()].into();
                }
            }
            Errand::Import(..) => {
                self.outbox.send();
                spans.insert(Span::everything());
            }
            Errand::Export { .. } => drop(spans.insert(Span::everything())),
        }
        effects.push(Effect::Visit {
            spans: spans.into_iter().collect(),
            writes: matches!(errand, Errand::Commit | Errand::Import(..)),
        });
        self.visit = Some(Visit {
            errand,
            read: Records::default(),
            written: Vec::new(),
            imported: None,
            is_released: false,
        });
    }

    pub(super) fn release(&mut self, effects: &mut Vec<Effect>) {
        if let Some(visit) = &mut self.visit {
            visit.is_released = true;
        }
        effects.push(Effect::Release);
    }

    /// Undoes the start of an errand, so that it is begun again.
    fn put_back(&mut self, errand: Errand) {
        self.outbox.recall();
        match errand {
            Errand::Refresh(prefixes, _) => self.stale.extend(prefixes),
            Errand::Commit => {}
            Errand::Import(..) | Errand::Export { .. } => self.errands.push_front(errand),
        }
    }

    fn next_errand(&mut self) -> Option<Errand> {
        let is_resting = matches!(self.health, Health::Refusing { resting: true, .. });
        let may_read = !(is_resting && self.is_blind);
        let refresh = |keeper: &mut Self| {
            let prefixes = std::mem::take(&mut keeper.stale).into_iter().collect();
            Some(Errand::Refresh(prefixes, keeper.watched.clone()))
        };
        if !self.holds(&self.watched) {
            self.stale.insert(all_games());
            refresh(self)
        } else if !self.errands.is_empty() {
            self.errands.pop_front()
        } else if may_read && !self.stale.is_empty() {
            refresh(self)
        } else {
            (!self.outbox.is_empty() && !is_resting).then_some(Errand::Commit)
        }
    }

    pub(super) fn read(&mut self, rows: Vec<Row>, effects: &mut Vec<Effect>) {
        let Some(visit) = &mut self.visit else {
            return;
        };
        visit.read = rows.into_iter().collect();
        if matches!(visit.errand, Errand::Refresh(..) | Errand::Export { .. }) {
            return;
        }
        let mut records = visit.read.clone();
        self.outbox.apply_sent_to(&mut records);
        if let Errand::Import(tables, language) = &visit.errand {
            visit.imported = Some(records.import(tables, *language));
        }
        let (mut rows, mut gone) = (Vec::new(), Vec::new());
        for (key, value) in records.changes_since(&visit.read) {
            visit.written.push(key.into());
            match value {
                Some(value) => rows.push(Row::new(key, value)),
                None => gone.push(key.into()),
            }
        }
        effects.push(Effect::Write(Write { rows, gone }));
    }

    pub(super) fn end_visit(&mut self, committed: bool, effects: &mut Vec<Effect>) {
        let Some(mut visit) = self.visit.take() else {
            return;
        };
        match visit.errand {
            errand if visit.is_released && !committed => self.put_back(errand),
            Errand::Refresh(prefixes, games) => {
                if self.held.as_ref() != Some(&games) {
                    let tables = vec![Save::TABLE.into()];
                    effects.push(Effect::Show { tables });
                }
                if self.held.replace(games).is_none() {
                    effects.push(Effect::Loaded);
                }
                self.is_blind = !committed;
                if committed {
                    self.stored.refresh(&prefixes, visit.read);
                    self.overlay();
                    if self.outbox.is_empty() {
                        self.note_recovery(effects);
                    }
                } else {
                    self.stale.extend(prefixes);
                    self.note_refusal(effects);
                }
            }
            Errand::Export { .. } if committed => {
                self.outbox.apply_to(&mut visit.read);
                let (tables, whole) = (visit.read.export(), true);
                effects.push(Effect::Exported { tables, whole });
            }
            // The browser may only have dropped its connection.
            Errand::Export {
                is_second_try: false,
            } => {
                (self.errands).push_front(Errand::Export {
                    is_second_try: true,
                });
            }
            Errand::Export { .. } => {
                let (tables, whole) = (self.records.export(), false);
                effects.push(Effect::Exported { tables, whole });
            }
            Errand::Commit | Errand::Import(..) => {
                if matches!(visit.errand, Errand::Import(..)) {
                    let outcome = visit.imported.filter(|_| committed);
                    effects.push(Effect::Imported { outcome });
                }
                if committed {
                    self.settle(visit.written, effects);
                } else {
                    self.outbox.recall();
                    if !self.outbox.is_empty() {
                        self.note_refusal(effects);
                    }
                }
            }
        }
    }

    fn settle(&mut self, mut written: Vec<String>, effects: &mut Vec<Effect>) {
        // Until the rows have been read again, this stands for them.
        self.outbox.apply_sent_to(&mut self.stored);
        let mut met: Vec<_> = self.outbox.settle(effects).collect();
        self.note_recovery(effects);
        for prefixes in [&mut written, &mut met] {
            if prefixes.len() > MOST_SPANS {
                *prefixes = vec![String::new()];
            }
        }
        if !written.is_empty() {
            let prefixes = written.clone();
            effects.push(Effect::Announce { prefixes });
        }
        self.outdate([written, met, vec![key(OWN, "")]].concat());
    }
}
