//! Where the next move comes from, and whether time runs.

use serde::{Deserialize, Serialize};

use super::Session;
use super::lesson::Lesson;
use super::turns::Turns;
use crate::game::Outcome;
use crate::replay::Label;
use crate::solver::{Fault, Sketch};

pub(super) enum Mode {
    /// The position shown is the last so far, and someone plays on.
    Live(Controller),
    /// Recorded moves follow the position shown.
    Review,
    /// An escape from a crash is shown, which is no part of the history.
    Lesson(Lesson),
    /// No move follows the position shown.
    Over(Ending),
}

pub(super) enum Controller {
    Person {
        turns: Turns,
        /// The escape that a retry keeps on the board until its first move.
        hint: Option<Sketch>,
    },
    /// The history names it.
    Solver,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ending {
    Won,
    Crashed,
    /// A crash before which the search found no way out.
    Inescapable,
    Stalled,
    Fault(Fault),
    /// A replay or a clip has run out, in a game that could go on.
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Transport {
    Paused,
    /// A person's snake waits for their first key.
    AwaitingTurn,
    /// The seconds until a person's game goes on, or until a finished one starts again.
    Countdown(f64),
    Running,
}

impl Session {
    /// The mode that the history gives the position shown.
    pub(super) fn mode_here(&self) -> Mode {
        if let Some(ending) = self.ending_here() {
            Mode::Over(ending)
        } else if self.shown.moves() < self.end() {
            Mode::Review
        } else if self.history.next_player().is_some_and(Label::is_human) {
            let (turns, hint) = Default::default();
            Mode::Live(Controller::Person { turns, hint })
        } else {
            Mode::Live(Controller::Solver)
        }
    }

    pub(super) fn ending_here(&self) -> Option<Ending> {
        let moves = self.shown.moves();
        let ending = (moves == self.end()).then(|| self.last_ending()).flatten();
        ending.or((Some(moves) == self.preferences.clip.to).then_some(Ending::Stopped))
    }

    /// Why no move follows the end of the history, if none does.
    pub(super) fn last_ending(&self) -> Option<Ending> {
        let (history, next) = (&self.history, self.history.next_player());
        match history.game().outcome() {
            Outcome::Won => Some(Ending::Won),
            Outcome::Crashed => Some(Ending::Crashed),
            _ if history.has_stalled() => Some(Ending::Stalled),
            _ if next.is_none() => Some(Ending::Stopped),
            _ => self.thinking.fault_of(next).cloned().map(Ending::Fault),
        }
    }

    pub(super) fn end(&self) -> u32 {
        self.history.game().moves()
    }

    /// Whether no move can follow the position shown.
    pub(super) fn is_over(&self) -> bool {
        match &self.mode {
            Mode::Over(_) => true,
            Mode::Lesson(lesson) => lesson.move_after(self.shown.moves()).is_none(),
            Mode::Live(_) | Mode::Review => false,
        }
    }

    /// Whether a person makes the next move.
    pub(super) fn is_steered(&self) -> bool {
        matches!(self.mode, Mode::Live(Controller::Person { .. }))
    }

    /// The moves of the history that lead to the position shown.
    pub(super) fn cursor(&self) -> u32 {
        match &self.mode {
            Mode::Lesson(lesson) => lesson.start,
            _ => self.shown.moves(),
        }
    }
}
