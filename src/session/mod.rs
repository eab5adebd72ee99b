//! The one state machine: a game on screen, who plays it, and whether its time runs. Commands go in
//! and events come out, so a page holds no state of its own and every path is tested natively.

mod bearing;
mod clock;
mod command;
mod edit;
mod explanation;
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
mod solo;
mod speed;
mod status;
mod steering;
mod table;
#[cfg(test)]
mod tests;
mod thinking;
mod transport;
mod turns;
#[cfg(test)]
mod typescript;
mod versus;

pub use command::{Command, Event};
pub use speed::Speed;
pub use {
    clock::Clock,
    command::Cause,
    edit::{Editable, Refusal},
    explanation::{Explanation, ShownMark},
    host::{Host, NoGuests, Rival},
    mode::Transport,
    opening::Opening,
    playback::Clip,
    request::{ATTRIBUTES, Request, SWITCHES},
    scene::Scene,
    snapshot::Snapshot,
    solo::{Gap, Search},
    status::{AnyBoard, AnyRecord, Phase, Role, Status},
    table::Pose,
    versus::{MatchStatus, VersusStatus},
};

use std::rc::Rc;

use crate::figure::Layers;
use crate::replay::History;
use edit::Grip;
use mode::Mode;
use playback::Seek;
use speed::Speeds;
use table::AnyTable;
pub(crate) use versus::EFFORT as OPPONENT_EFFORT;
use versus::Inquest;

/// Says whether there is time for more work.
pub type Budget<'a> = &'a dyn Fn() -> bool;

const UNLIMITED: Budget = &|| true;
/// Allows the first step of any work, and no more.
const SPENT: Budget = &|| false;

/// One game, from its first move to the reviewing of its last.
pub struct Session {
    table: AnyTable,
    mode: Mode,
    transport: Transport,
    /// A seek that has not arrived, for want of time or of a guest's answer.
    seeking: Option<Seek>,
    clock: Clock,
    preferences: Preferences,
    /// A search for a round's lesson that has not ended, and how that lesson is to start.
    inquest: Option<(Inquest, Transport)>,
    grip: Option<Grip>,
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
    /// It is paused.
    fn new(table: AnyTable, preferences: Preferences, host: Rc<dyn Host>) -> Self {
        let mut session = Self {
            table,
            mode: Mode::Review,
            transport: Transport::Paused,
            seeking: None,
            clock: Clock::default(),
            preferences,
            inquest: None,
            grip: None,
            host,
            events: Vec::new(),
        };
        session.mode = session.mode_here();
        session
    }

    /// Every move of a solo game so far, whichever position is shown.
    pub fn history(&self) -> Option<&History> {
        self.table.solo().map(|solo| &solo.history)
    }

    /// A person's speed.
    pub fn pace(&self) -> Speed {
        self.preferences.speeds.pace
    }

    /// Carries a command out. One that makes no sense where the game stands does nothing.
    pub fn dispatch(&mut self, command: Command) -> Vec<Event> {
        if let Some(refusal) = self.refuse_to_move(command) {
            return vec![refusal];
        }
        match command {
            Command::Play => self.play(),
            Command::Pause => self.pause(),
            Command::Toggle if self.is_playing() => self.pause(),
            Command::Toggle => self.play(),
            Command::LookAway => self.look_away(),
            Command::Step(count) => self.step(count),
            Command::Seek(moves) => self.seek(moves),
            Command::Restart => self.restart(),
            Command::Skip => self.skip(),
            Command::Steer(direction) => self.steer(0, direction),
            Command::SteerAs(person, direction) => self.steer(person, direction),
            Command::ChooseSeat(_) if self.is_steered() || self.escape().is_some() => {}
            Command::ChooseSeat(seat) => self.table.choose_seat(seat),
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
            Command::Grab(cell, editable) => self.grab(cell, editable),
            Command::DragTo(cell) => self.drag_to(cell),
            Command::LetGo => self.grip = None,
        }
        self.catch_up(SPENT);
        self.take_events()
    }

    /// Lets `seconds` pass, and makes the moves that fall due for as long as `budget` allows.
    pub fn tick(&mut self, seconds: f64, budget: Budget) -> Vec<Event> {
        let before = self.table.moves();
        if self.seeking.is_some() {
            self.go_on_seeking(budget);
        } else {
            self.pass_time(seconds, budget);
        }
        self.catch_up(budget);
        if self.table.moves() == before {
            self.do_homework(budget);
        }
        self.take_events()
    }

    /// Whether another tick could change anything.
    pub fn wants_time(&self) -> bool {
        self.is_working() || self.time_runs() || self.has_homework() || self.is_recapping()
    }

    /// Whether the board has yet to come to the position asked for.
    pub(crate) fn is_working(&self) -> bool {
        self.seeking.is_some() || self.inquest.is_some() || self.table.is_behind()
    }

    /// Brings a lesson, the ghost and the thinking view up to the position shown.
    fn catch_up(&mut self, budget: Budget) {
        self.go_on_inquiring(budget);
        if let AnyTable::Solo(solo) = &mut self.table
            && let Some(ghost) = &mut solo.ghost
            && ghost.follow(solo.shown.moves(), budget)
        {
            self.events.push(Event::Changed);
        }
        self.update_thought(budget);
    }

    /// Whether a seek or a step waits for a guest's answer.
    pub fn is_seeking(&self) -> bool {
        self.seeking.is_some()
    }

    fn take_events(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }
}
