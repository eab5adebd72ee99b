//! The one state machine: a game on screen, who plays it, and whether its time runs. Commands go in
//! and events come out, so a page holds no state of its own and every path is tested natively.

mod bearing;
mod clock;
mod command;
mod gap;
mod host;
mod lesson;
mod links;
mod mode;
mod opening;
mod playback;
mod players;
mod request;
mod scene;
mod snapshot;
mod speed;
mod status;
#[cfg(test)]
mod tests;
mod thinking;
mod transport;
mod turns;
#[cfg(test)]
mod typescript;

pub use command::{Command, Event};
pub use speed::Speed;
pub use {
    clock::Clock,
    command::Cause,
    gap::Gap,
    host::{Host, NoGuests},
    lesson::Lesson,
    mode::Transport,
    opening::Opening,
    playback::Clip,
    request::{ATTRIBUTES, Request, SWITCHES},
    scene::Scene,
    snapshot::Snapshot,
    status::{Phase, Role, Status},
    thinking::{Explanation, Search, ShownMark},
};

use std::rc::Rc;

use crate::figure::Layers;
use crate::game::{Cell, Game};
use crate::replay::History;
use mode::{Controller, Mode};
use playback::Seek;
use speed::Speeds;
use thinking::Thinking;

/// Says whether there is time for more work.
pub type Budget<'a> = &'a dyn Fn() -> bool;

const UNLIMITED: Budget = &|| true;
/// Allows the first step of any work, and no more.
const SPENT: Budget = &|| false;

/// One game, from its first move to the reviewing of its last.
pub struct Session {
    history: History,
    shown: Game,
    /// Where the tail was before the last move shown.
    vacated: Cell,
    mode: Mode,
    transport: Transport,
    /// A seek that has not arrived, for want of time or of a guest's answer.
    seeking: Option<Seek>,
    clock: Clock,
    preferences: Preferences,
    thinking: Thinking,
    ghost: Option<Box<Session>>,
    host: Rc<dyn Host>,
    /// What has happened since the last call returned.
    events: Vec<Event>,
}

/// What was asked of a game, which a restart keeps.
#[derive(Clone, Copy, Default)]
struct Preferences {
    /// Whether the seed was chosen. Otherwise a restart draws another.
    seed_given: bool,
    speeds: Speeds,
    clip: Clip,
    explaining: bool,
    layers: Layers,
    looping: bool,
}

impl Session {
    /// Shows the start of `history`, paused.
    fn new(history: History, preferences: Preferences, host: Rc<dyn Host>) -> Self {
        let shown = history.game_at(0);
        let mut session = Self {
            vacated: shown.board().snake().tail(),
            shown,
            history,
            mode: Mode::Review,
            transport: Transport::Paused,
            seeking: None,
            clock: Clock::default(),
            preferences,
            thinking: Thinking::default(),
            ghost: None,
            host,
            events: Vec::new(),
        };
        session.mode = session.mode_here();
        session
    }

    /// Every move so far, whichever position is shown.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// A person's speed.
    pub fn pace(&self) -> Speed {
        self.preferences.speeds.pace
    }

    /// Carries a command out. One that makes no sense where the game stands does nothing.
    pub fn dispatch(&mut self, command: Command) -> Vec<Event> {
        match command {
            Command::Play => self.play(),
            Command::Pause => self.pause(),
            Command::Toggle if self.is_playing() => self.pause(),
            Command::Toggle => self.play(),
            Command::LookAway => self.look_away(),
            Command::Step(count) => self.step(count),
            Command::Seek(moves) => self.seek(moves),
            Command::Restart => self.restart(),
            Command::Steer(direction) => self.steer(direction),
            Command::HandOver => self.hand_over(),
            Command::TakeOver => self.take_over(),
            Command::FindEscape => self.find_escape(Transport::Paused),
            Command::WatchEscape => self.find_escape(Transport::Running),
            Command::AskSpeeds { speed, pace } => self.ask_speeds(speed, pace),
            Command::WatchAt(speed) => self.preferences.speeds.watch_at(Some(speed)),
            Command::Explain(on) => self.preferences.explaining = on,
            Command::ShowLayers(layers) => self.preferences.layers = layers,
            Command::ShowVisits(visits) => self.show_visits(visits),
            Command::Loop(on) => self.preferences.looping = on,
        }
        self.catch_up(SPENT);
        self.take_events()
    }

    /// Lets `seconds` pass, and makes the moves that fall due for as long as `budget` allows.
    pub fn tick(&mut self, seconds: f64, budget: Budget) -> Vec<Event> {
        if self.seeking.is_some() {
            self.go_on_seeking(budget);
        } else {
            self.pass_time(seconds, budget);
        }
        self.catch_up(budget);
        self.recall_guarantee(budget);
        self.take_events()
    }

    /// Whether another tick could change anything.
    pub fn wants_time(&self) -> bool {
        self.is_working() || self.time_runs() || self.is_guarantee_unknown()
    }

    /// Whether the board has yet to come to the position asked for.
    pub(crate) fn is_working(&self) -> bool {
        self.seeking.is_some() || self.is_behind()
    }

    /// Brings the ghost and the thinking view up to the position shown.
    fn catch_up(&mut self, budget: Budget) {
        let moves = self.shown.moves();
        if let Some(ghost) = &mut self.ghost
            && ghost.follow(moves, budget)
        {
            self.events.push(Event::Changed);
        }
        self.update_thought(budget);
    }

    /// Whether a seek or a step waits for a guest's answer.
    pub fn is_seeking(&self) -> bool {
        self.seeking.is_some()
    }

    fn is_behind(&self) -> bool {
        let lags = |ghost: &Session| ghost.seeking.is_some();
        self.ghost.as_deref().is_some_and(lags) || self.thinking.is_busy()
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}
