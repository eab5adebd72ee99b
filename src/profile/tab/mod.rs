//! Which screen a tab shows, and how a person or the address leads to the next.

mod choice;
mod followed;
mod links;
mod look;
mod occasion;
mod onward;
mod shelf;
mod trail;

pub use choice::Choice;
pub use followed::Followed;
#[cfg(test)]
pub use followed::LONGEST_LINK;
pub use links::{level_pace, race_link, saved_link, watch_link};
pub use look::{Glance, Look};
pub use onward::Race;
pub use shelf::{Menu, Shelved};
pub use trail::Step;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::ids::Ids;
use super::keeper::Keeper;
use super::records::{List, Occasion, Save, Span};
use super::{Effect, Moment, boards};
use crate::daily::Date;
use crate::session::{Cause, Phase, Role, Snapshot, Speed};
use choice::Wish;
use shelf::Bin;
use trail::{Entry, Placing, Trail};

/// How many games *Records* lists, and how many of the finished ones it charts.
pub const MOST_RECENT: usize = 50;
pub const MOST_CHARTED: usize = 200;

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum TabHappening {
    /// The game page has loaded, or the tab has moved in its history. The game on screen, if any,
    /// has been `looked` at as it is left.
    Arrived {
        address: String,
        #[cfg_attr(test, ts(type = "unknown"))]
        state: Value,
        /// The person's own.
        pace: String,
    },
    /// The game on screen, if any, has just been `looked` at.
    Chose {
        choice: Choice,
        pace: String,
    },
    /// A game has taken the board. With no cause it was loaded.
    Started {
        cause: Option<Cause>,
        previous: Option<Box<Snapshot>>,
        look: Box<Look>,
        /// Whether a person has just pressed or tapped something.
        by_gesture: bool,
    },
    /// The element says why.
    NotOpened,
    Changed(Glance),
    Looked {
        look: Box<Look>,
        /// Whether the tab has begun to leave the game's entry, which then cannot be written.
        leaving: bool,
    },
    Unplaced(Box<Step>),
    Discarded(String),
    Undiscarded(String),
    /// The menu is asked for more of its games.
    Unfolded,
    /// The calendar shows this day.
    Browsed(Date),
    /// This page is *Records*.
    Reviewed,
    /// The person has no size yet. This is the shorter side of their screen, in CSS pixels.
    Unsized(f64),
    /// They have copied or sent this challenge.
    Sent(String),
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Opened {
    Link(String),
    Snapshot(Box<Snapshot>),
}

/// Whether a game that has just been opened plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Start {
    Play,
    /// Nobody pressed anything, so it waits if the reader has asked for less motion.
    PlayUnlessCalm,
    Stay,
}

/// The key of a phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Notice {
    NoGame,
    IsARecord,
    NoBest,
    NotStored,
    BadChallenge,
    LongChallenge,
}

/// All else of the profile that a tab works with.
pub struct Context<'a> {
    pub keeper: &'a mut Keeper,
    pub ids: &'a mut Ids,
    pub effects: &'a mut Vec<Effect>,
    pub now: Moment,
}

impl Context<'_> {
    fn notify(&mut self, notice: Option<Notice>) {
        self.effects.push(Effect::Notify { notice });
    }

    fn new_entry(&mut self) -> Entry {
        Entry::new(self.ids.next(self.now))
    }
}

pub enum Screen {
    /// One that lists no games.
    Other,
    Menu(Menu),
    Game(Box<Followed>),
    Records,
}

/// The newest request, until its game has the board.
enum Wanted {
    /// It waits for the records.
    Wish(Wish, Placing),
    Opening(Box<Opening>),
}

struct Opening {
    how: Placing,
    entry: Entry,
    occasion: Occasion,
    /// Whether it came as a link, which may name a game that is half played in another tab.
    by_address: bool,
    /// Whether its link has a `t`. Even the start is then a position to look at.
    is_a_moment: bool,
}

pub struct Tab {
    pub screen: Screen,
    pub bin: Bin,
    wanted: Option<Wanted>,
    trail: Trail,
    /// The person's own, at their newest request.
    pace: Speed,
    /// The screen's shorter side, while a first size waits for the records.
    sizing: Option<f64>,
}

impl Tab {
    pub fn new(notes: BTreeMap<String, Value>) -> Self {
        Self {
            screen: Screen::Other,
            bin: Bin::new(&notes),
            wanted: None,
            trail: Trail::new(&notes),
            pace: Speed::default(),
            sizing: None,
        }
    }

    pub fn game(&self) -> Option<&Followed> {
        match &self.screen {
            Screen::Game(game) => Some(game),
            _ => None,
        }
    }

    pub fn is_mid_game(&self) -> bool {
        self.game().is_some_and(|game| !game.status.ended)
    }

    pub fn handle(&mut self, happening: TabHappening, context: &mut Context) {
        match (happening, &mut self.screen) {
            (
                TabHappening::Arrived {
                    address,
                    state,
                    pace,
                },
                _,
            ) => {
                self.pace = pace.parse().unwrap_or_default();
                self.arrive(&address, &state, context);
            }
            (TabHappening::Chose { choice, pace }, _) => {
                self.pace = pace.parse().unwrap_or_default();
                self.choose(choice, context);
            }
            (
                TabHappening::Started {
                    cause,
                    previous,
                    look,
                    by_gesture,
                },
                _,
            ) => return self.start(cause, previous, *look, by_gesture, context),
            (TabHappening::NotOpened, _) => self.give_up(context),
            (TabHappening::Changed(status), Screen::Game(game)) => game.change(status, context),
            (TabHappening::Looked { look, leaving }, Screen::Game(game)) => {
                game.keep(*look, leaving, &mut self.trail, context);
            }
            (TabHappening::Unplaced(step), _) => self.trail.refused(*step, context),
            (TabHappening::Discarded(id), Screen::Menu(menu)) => {
                self.bin.discard(&id, context);
                menu.binned.insert(id);
            }
            (TabHappening::Undiscarded(id), _) => self.bin.undo(&id, context),
            (TabHappening::Unfolded, Screen::Menu(menu)) => menu.unfold(),
            (TabHappening::Browsed(date), Screen::Menu(menu)) => menu.browsed = Some(date),
            (TabHappening::Reviewed, screen) => *screen = Screen::Records,
            (TabHappening::Unsized(across), _) => self.sizing = Some(across),
            (TabHappening::Sent(link), _) => context.note_sent(link),
            _ => {}
        }
        self.catch_up(context);
    }

    /// Does what has waited for the records.
    pub fn catch_up(&mut self, context: &mut Context) {
        if let Screen::Game(game) = &mut self.screen {
            game.look_for_earlier(context);
        }
        if let Some(across) = self.sizing.take_if(|_| context.keeper.holds(&past_games())) {
            let size = boards::first_size(context.keeper.records(), across);
            context.effects.push(Effect::Sized { size });
        }
        let is_ready = |wanted: &mut Wanted| matches!(wanted, Wanted::Wish(wish, _) if context.keeper.holds(&wish.games()));
        if let Some(Wanted::Wish(wish, how)) = self.wanted.take_if(is_ready) {
            self.grant(wish, how, context);
        }
    }

    pub fn rested(&mut self, context: &mut Context) {
        if let Screen::Game(game) = &mut self.screen {
            game.rested(context);
        }
    }

    pub fn place_again(&mut self, context: &mut Context) {
        self.trail.place_again(context);
    }

    /// The stored games that the screen lists, or that a wish waits for.
    pub fn games_wanted(&self, today: Date) -> Vec<Span> {
        let mut spans = match &self.screen {
            Screen::Other => Vec::new(),
            Screen::Menu(menu) => menu.games(today),
            Screen::Game(game) => game.games(),
            Screen::Records => past_games(),
        };
        spans.extend(self.sizing.iter().flat_map(|_| past_games()));
        if let Some(Wanted::Wish(wish, _)) = &self.wanted {
            spans.extend(wish.games());
        }
        spans
    }

    fn open(&mut self, game: Opened, opening: Opening, context: &mut Context) {
        self.wanted = Some(Wanted::Opening(opening.into()));
        let pace = match &game {
            Opened::Link(link) => links::pace_in(link, self.pace),
            Opened::Snapshot(snapshot) => snapshot.pace,
        };
        context.effects.push(Effect::Open { game, pace });
    }

    fn open_link(&mut self, link: String, how: Placing, context: &mut Context) {
        let opening = Opening::of(context.new_entry(), how);
        self.follow(link, opening, context);
    }

    /// Opens a link with what it says beyond its game.
    fn follow(&mut self, link: String, opening: Opening, context: &mut Context) {
        match Occasion::of(link, self.pace) {
            Ok((occasion, link)) => {
                let opening = Opening {
                    occasion,
                    is_a_moment: links::names_a_moment(&link),
                    ..opening
                };
                self.open(Opened::Link(link), opening, context);
            }
            Err(notice) => {
                self.stay(opening.how, context);
                context.notify(Some(notice));
            }
        }
    }

    fn resume(&mut self, id: &str, save: Save, how: Placing, context: &mut Context) {
        let game = Opened::Snapshot(save.scene.snapshot.clone().into());
        let entry = Entry {
            id: Save::root(id).into(),
            scene: Some(save.scene),
            stored: true,
            ..context.new_entry()
        };
        self.open(game, Opening::of(entry, how), context);
    }

    fn show_menu(&mut self, how: Placing, context: &mut Context) {
        (self.screen, self.wanted) = (Screen::Menu(Menu::default()), None);
        let entry = context.new_entry();
        self.trail.place(entry, String::new(), how, context);
        context.effects.push(Effect::ShowMenu);
    }

    fn start(
        &mut self,
        cause: Option<Cause>,
        previous: Option<Box<Snapshot>>,
        look: Look,
        by_gesture: bool,
        context: &mut Context,
    ) {
        let is_asked =
            |wanted: &mut Wanted| matches!(wanted, Wanted::Opening(_)) && cause.is_none();
        let asked = self.wanted.take_if(is_asked);
        let carries_on =
            |last: &Followed| cause.is_some() && last.shares_a_match_with(&look.status);
        let carries_on = self.game().is_some_and(carries_on);
        if let (Screen::Game(last), Some(previous)) = (&mut self.screen, previous) {
            last.release(
                *previous,
                look.entry.as_deref(),
                carries_on,
                &mut self.trail,
                context,
            );
        }
        let opening = match (asked, &self.screen) {
            (Some(Wanted::Opening(opening)), _) => {
                let overlay = opening.entry.scene.as_ref().map(|scene| scene.overlay);
                let start = opening.start(&look.status);
                context.effects.push(Effect::ShowGame { overlay, start });
                *opening
            }
            (_, Screen::Game(last)) => {
                let is_again = cause == Some(Cause::Restart);
                // A game that loops by itself must not fill the history, nor Back undo a lost round.
                let has_looped = last.status.role != Role::Steering && !by_gesture;
                let how = match carries_on || (is_again && has_looped) {
                    true => Placing::Replace,
                    false => Placing::Push,
                };
                if is_again && last.occasion.races_best {
                    self.wanted = last
                        .rematch()
                        .map(|wish| Wanted::Wish(wish, Placing::Replace));
                }
                Opening {
                    occasion: last.occasion.carried_into(&look.snapshot),
                    by_address: false,
                    ..Opening::of(context.new_entry(), how)
                }
            }
            // The menu's demonstration.
            _ => return,
        };
        context.notify(None);
        let game = Followed::new(opening, look, &mut self.trail, context);
        self.screen = Screen::Game(game.into());
    }

    fn give_up(&mut self, context: &mut Context) {
        let is_opening = |wanted: &mut Wanted| matches!(wanted, Wanted::Opening(_));
        if let Some(Wanted::Opening(opening)) = self.wanted.take_if(is_opening) {
            self.stay(opening.how, context);
        }
    }

    /// If it was the address that asked in vain, makes it name what is on screen again.
    fn stay(&mut self, how: Placing, context: &mut Context) {
        match (how, &mut self.screen) {
            (Placing::Push, _) => {}
            (Placing::Replace, Screen::Game(game)) => game.take_entry(&mut self.trail, context),
            (Placing::Replace, _) => self.show_menu(how, context),
        }
    }
}

fn past_games() -> Vec<Span> {
    vec![
        List::Unfinished.newest(MOST_RECENT),
        List::Ended.newest(MOST_CHARTED),
    ]
}

impl Opening {
    fn of(entry: Entry, how: Placing) -> Self {
        let occasion = entry.scene.as_ref().map(|scene| scene.occasion.clone());
        Self {
            how,
            occasion: occasion.unwrap_or_default(),
            by_address: how == Placing::Replace,
            is_a_moment: false,
            entry,
        }
    }

    fn start(&self, status: &Glance) -> Start {
        let is_new = self.entry.scene.is_none() && status.moves == 0 && !self.is_a_moment;
        let is_unasked = self.how == Placing::Replace && status.role != Role::Steering;
        let invites = self.by_address && self.occasion.challenge.is_some();
        // A round does not wait for a key, so only a press may start one.
        let would_surprise = status.versus.is_some() && (self.by_address || !is_new);
        match (status.phase, is_new, is_unasked) {
            (Phase::Idle, ..) if invites || would_surprise => Start::Stay,
            (Phase::Idle, ..) | (_, true, false) => Start::Play,
            (_, true, true) => Start::PlayUnlessCalm,
            (_, false, _) => Start::Stay,
        }
    }
}
