//! Where the next move comes from, and whether time runs.

use serde::{Deserialize, Serialize};

use super::Session;
use super::lesson::Lesson;
use super::turns::Turns;
use crate::game::{Cell, Outcome};
use crate::replay::Label;
use crate::solver::Fault;

pub(super) enum Mode {
    /// The position shown is the last so far, and is played on with a controller a seat.
    Live(Vec<Controller>),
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
        hint: Option<Vec<Cell>>,
    },
    /// The journal names it.
    Solver,
    /// Its snake is out.
    Nobody,
}

impl Mode {
    fn controllers(&self) -> &[Controller] {
        match self {
            Self::Live(controllers) => controllers,
            _ => &[],
        }
    }

    pub fn controllers_mut(&mut self) -> &mut [Controller] {
        match self {
            Self::Live(controllers) => controllers,
            _ => &mut [],
        }
    }

    /// The turns of each person who steers, after their seat.
    pub fn queues(&self) -> impl Iterator<Item = (usize, &Turns)> {
        (self.controllers().iter().enumerate()).filter_map(|(seat, controller)| match controller {
            Controller::Person { turns, .. } => Some((seat, turns)),
            _ => None,
        })
    }

    pub fn turns_of(&mut self, seat: usize) -> Option<&mut Turns> {
        match self.controllers_mut().get_mut(seat)? {
            Controller::Person { turns, .. } => Some(turns),
            _ => None,
        }
    }

    pub fn hint(&self) -> Option<&[Cell]> {
        self.controllers()
            .iter()
            .find_map(|controller| match controller {
                Controller::Person { hint, .. } => hint.as_deref(),
                _ => None,
            })
    }

    pub fn give_hint(&mut self, seat: usize, escape: Option<Vec<Cell>>) {
        if let Some(Controller::Person { hint, .. }) = self.controllers_mut().get_mut(seat) {
            *hint = escape;
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Ending {
    Won,
    Crashed,
    /// A round has one snake left, or none.
    Decided,
    /// A crash or a lost round, before which the search found no way out.
    Inescapable,
    Stalled,
    Fault(Label, Fault),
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
        } else if self.table.moves() < self.table.end() {
            Mode::Review
        } else {
            Mode::Live(
                (0..self.table.seats())
                    .map(|seat| self.controller(seat))
                    .collect(),
            )
        }
    }

    fn controller(&self, seat: usize) -> Controller {
        if self.table.contender(seat).outcome != Outcome::Playing {
            Controller::Nobody
        } else if self.table.next_player(seat).is_some_and(Label::is_human) {
            let (turns, hint) = Default::default();
            Controller::Person { turns, hint }
        } else {
            Controller::Solver
        }
    }

    pub(super) fn ending_here(&self) -> Option<Ending> {
        let moves = self.table.moves();
        let ending = (moves == self.table.end())
            .then(|| self.table.ending())
            .flatten();
        ending.or((Some(moves) == self.preferences.clip.to).then_some(Ending::Stopped))
    }

    /// Whether no move can follow the position shown.
    pub(super) fn is_over(&self) -> bool {
        match &self.mode {
            Mode::Over(_) => true,
            Mode::Lesson(lesson) => lesson.turn_after(self.table.moves()).is_none(),
            Mode::Live(_) | Mode::Review => false,
        }
    }

    /// Whether a person makes the next move.
    pub(super) fn is_steered(&self) -> bool {
        self.mode.queues().next().is_some()
    }

    /// The moves of the history that lead to the position shown.
    pub(super) fn cursor(&self) -> u32 {
        match &self.mode {
            Mode::Lesson(lesson) => lesson.start,
            _ => self.table.moves(),
        }
    }
}
