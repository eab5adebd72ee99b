//! Which game a choice or an address names.

use serde::Deserialize;
use serde_json::Value;

use super::links::{SAVED, level_link, level_pace, means_a_game, race_link};
use super::trail::Placing;
use super::{Context, Followed, Notice, Opened, Opening, Race, Tab, Wanted};
use crate::daily::{Date, Puzzle};
use crate::ladder;
use crate::profile::category;
use crate::profile::records::{List, Occasion, Save, Span};
use crate::replay::Link;
use crate::session::{Role, Speed};

/// An id is looked for among this many that start with it.
const MOST_ALIKE: usize = 50;

/// What a person asks for on the game page.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Choice {
    Menu,
    Link(String),
    /// What was pasted, or is in a file.
    Text(String),
    /// A stored game, by its id.
    Saved(String),
    /// A level of the ladder, by its name.
    Level(String),
    NextLevel,
    /// A day's puzzle, which continues an unfinished try.
    Day(Date),
    /// Races the best on this link's board, at its speed.
    BestOn(String),
    Race(Race),
    /// Replays the run of the challenge on screen.
    WatchChallenge,
}

/// A choice that only the records can settle.
pub enum Wish {
    Saved(String),
    /// An entry of storage version 1 has the start of its game's id, and a link.
    FirstEntry(String, String),
    Day(Date),
    Best(String, Speed),
}

impl Wish {
    pub fn games(&self) -> Vec<Span> {
        match self {
            Self::Saved(id) | Self::FirstEntry(id, _) => vec![Span {
                limit: Some(MOST_ALIKE),
                ..Span::of::<Save>(id)
            }],
            Self::Day(date) => vec![List::Day(*date).newest(1)],
            Self::Best(..) => Vec::new(),
        }
    }
}

impl Tab {
    /// Shows what the history entry says, or else the address.
    pub(super) fn arrive(&mut self, address: &str, state: &Value, context: &mut Context) {
        const HOW: Placing = Placing::Replace;
        context.notify(None);
        let entry = self.trail.arrive(state);
        let is_on_screen = |game: &Followed| address.strip_prefix('#') == Some(&game.address());
        let saved = Link::parse(address).ok().and_then(|link| link.text(SAVED));
        if let Some(entry) = entry
            && let Some(scene) = &entry.scene
        {
            let game = Opened::Snapshot(scene.snapshot.clone().into());
            self.open(game, Opening::of(entry, HOW), context);
        } else if self.game().is_some_and(is_on_screen) {
            // Enter in the address bar, with nothing changed.
            self.wanted = None;
            self.stay(HOW, context);
        } else if let Some(id) = saved {
            self.wanted = Some(Wanted::Wish(Wish::Saved(id), HOW));
        } else if !means_a_game(address) {
            self.show_menu(HOW, context);
        } else if let (Some(id), None) = (state["id"].as_str(), state.get("key")) {
            let wish = Wish::FirstEntry(id.into(), address.into());
            self.wanted = Some(Wanted::Wish(wish, HOW));
        } else {
            self.open_link(address.into(), HOW, context);
        }
    }

    pub(super) fn choose(&mut self, choice: Choice, context: &mut Context) {
        const HOW: Placing = Placing::Push;
        let pace = self.pace;
        let wish = |wish| Some(Wanted::Wish(wish, HOW));
        let link = match (choice, self.game()) {
            (Choice::Menu, _) => {
                context.notify(None);
                return self.show_menu(HOW, context);
            }
            (Choice::Text(text), _) if means_a_game(&text) => {
                let opening = Opening {
                    by_address: true,
                    ..Opening::of(context.new_entry(), HOW)
                };
                return self.follow(text, opening, context);
            }
            (Choice::Text(text), _) if text.contains("\"moves\"") && text.contains("\"seed\"") => {
                return context.notify(Some(Notice::IsARecord));
            }
            (Choice::Text(_), _) => return context.notify(Some(Notice::NoGame)),
            (Choice::Saved(id), _) => return self.wanted = wish(Wish::Saved(id)),
            (Choice::Day(date), _) => return self.wanted = wish(Wish::Day(date)),
            (Choice::BestOn(link), _) => match best_on(&link) {
                Some(best) => return self.wanted = wish(best),
                // Opening it says what is wrong.
                None => Some(link),
            },
            (Choice::Race(Race::Best), Some(game)) => {
                return self.wanted = game.rematch().and_then(wish);
            }
            (Choice::WatchChallenge, Some(game)) => {
                game.challenge.as_ref().map(|it| it.watch_link())
            }
            (Choice::Race(Race::Challenge), Some(game)) => {
                game.challenge.as_ref().map(|it| it.link())
            }
            (Choice::Link(link), _) => Some(link),
            (Choice::Level(name), _) => ladder::find(&name).map(|level| level_link(level, pace)),
            (Choice::NextLevel, Some(game)) => {
                (game.next_level()).map(|level| level_link(level, game.status.pace))
            }
            (Choice::Race(Race::Par), Some(game)) => game.level.map(|level| {
                let pace = level_pace(game.status.pace);
                race_link(&level.par_replay().link(), Some(pace))
            }),
            (Choice::Race(Race::This), Some(game)) => Some(match game.status.role {
                Role::Replay => race_link(game.replay(), None),
                _ => race_link(&game.seed_link, None),
            }),
            (Choice::NextLevel | Choice::Race(_) | Choice::WatchChallenge, None) => None,
        };
        if let Some(link) = link {
            self.open_link(link, HOW, context);
        }
    }

    pub(super) fn grant(&mut self, wish: Wish, how: Placing, context: &mut Context) {
        let records = context.keeper.records();
        let owned = |(id, save): (&str, Save)| (id.to_owned(), save);
        let stored = match &wish {
            Wish::Saved(id) => records.get(id).map(|save| (id.clone(), save)),
            Wish::FirstEntry(id, _) => {
                let games = records.starting::<Save>(id);
                games.max_by_key(|(_, save)| save.time).map(owned)
            }
            Wish::Day(date) => records.unfinished_try(*date).map(owned),
            Wish::Best(..) => None,
        };
        match (stored, wish) {
            (Some((id, save)), _) => self.resume(&id, save, how, context),
            (None, Wish::Saved(_)) => {
                self.stay(how, context);
                context.notify(Some(Notice::NotStored));
            }
            (None, Wish::FirstEntry(_, link)) => self.open_link(link, how, context),
            (None, Wish::Day(date)) => {
                let link = Puzzle::of(date).link(level_pace(self.pace));
                self.open_link(link, how, context);
            }
            (None, Wish::Best(category, pace)) => match records.best(&category) {
                Some(best) => {
                    let occasion = Occasion {
                        races_best: true,
                        ..Occasion::default()
                    };
                    let opening = Opening {
                        occasion,
                        by_address: false,
                        ..Opening::of(context.new_entry(), how)
                    };
                    let link = race_link(&best.link, Some(pace));
                    self.open(Opened::Link(link), opening, context);
                }
                None => context.notify(Some(Notice::NoBest)),
            },
        }
    }
}

/// The best of a person's game on the link's board, at its speed.
fn best_on(link: &str) -> Option<Wish> {
    let link = Link::parse(link).ok()?;
    let pace = link.read("speed").ok()?.unwrap_or_default();
    Some(Wish::Best(
        category(&link.setup(0.into()).ok()?, pace),
        pace,
    ))
}
