//! What the element draws from: a flat buffer of cells, and all else that its parts show.

use serde::Serialize;

use super::mode::{Controller, Ending, Mode};
use super::{Clip, Gap, Session, Status, bearing};
use crate::game::{self, Cell, Direction, Outcome};
use crate::solver::OutOfReach;
use crate::{Language, bot};

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub status: Status,
    pub cells: Counts,
    pub wraps: bool,
    /// The score that wins, if the game has a goal.
    pub goal_score: Option<usize>,
    /// Whether a person plays against the clock: toward a goal on a bare board, or to fill one that cannot kill.
    pub is_timed: bool,
    /// Whether a person's first key was the way back into the snake's own neck.
    pub cannot_reverse: bool,
    /// The heading, or after a crash the move that made it.
    pub facing: Direction,
    pub playing: bool,
    pub over: bool,
    pub turn_by_turn: bool,
    pub clip: Clip,
    /// The number that a countdown shows.
    pub count: Option<u32>,
    pub ending: Option<Headline>,
    pub gap: Option<Gap>,
    /// Whether a person has been put back before a crash, with the way out on the board.
    pub is_retry: bool,
    /// Whether the search for a way out of the crash came back empty.
    pub inescapable: bool,
    /// How many moves before the crash an escape begins.
    pub escape_lead: u32,
    /// Why a guest could not go on.
    pub fault: Option<String>,
    /// Before the first move, why the goal cannot be reached, if a count shows that.
    pub out_of_reach: Option<String>,
}

/// The lengths of the lists in the cell buffer, in their order there. A snake runs from its head to
/// the cell that its tail has just left.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counts {
    pub foods: usize,
    pub snake: usize,
    pub ghost: usize,
}

/// How a game ended, as its card tells it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Headline {
    Filled,
    ReachedGoal,
    HitWall,
    HitBody,
    Stalled,
    Failed,
    ReplayEnded,
    ClipEnded,
}

impl Session {
    pub fn scene(&self, language: Language) -> Scene {
        let board = self.shown.board();
        let ending = match &self.mode {
            Mode::Over(ending) => Some(ending),
            _ => None,
        };
        let fault = match ending {
            Some(Ending::Fault(fault)) => Some(fault),
            _ => None,
        };
        let tell = |fault| bot::fault_message(self.player().name(), self.end(), fault, language);
        let out_of_reach = (self.end() == 0).then(|| OutOfReach::of(board)).flatten();
        let setup = self.shown.setup();
        let has_goal = setup.goal().is_some() || setup.level().is_some();
        let races_the_clock = setup.level().is_none()
            && (setup.goal().is_some() || board.mode() == game::Mode::Invincible);
        Scene {
            status: self.status(),
            cells: Counts {
                foods: board.foods().len(),
                snake: self.trail_length(),
                ghost: self.visible_ghost().map_or(0, Self::trail_length),
            },
            wraps: board.grid().wraps(),
            goal_score: has_goal.then(|| self.shown.winning_score()),
            is_timed: races_the_clock && self.seconds().is_some(),
            cannot_reverse: self.has_refused_a_start(),
            facing: self.facing(),
            playing: self.is_playing(),
            over: self.is_over(),
            turn_by_turn: self.is_turn_by_turn(),
            clip: self.preferences.clip,
            count: self.count(),
            ending: ending.map(|ending| self.headline(ending)),
            gap: self.gap(),
            is_retry: matches!(
                self.mode,
                Mode::Live(Controller::Person { hint: Some(_), .. })
            ),
            inescapable: ending == Some(&Ending::Inescapable),
            escape_lead: self.end() - self.cursor(),
            fault: fault.map(tell),
            out_of_reach: out_of_reach.map(|verdict| verdict.message(language)),
        }
    }

    /// Fills `buffer` as `Counts` describes it.
    pub fn write_cells(&self, buffer: &mut Vec<u16>) {
        buffer.clear();
        buffer.extend(self.shown.board().foods().iter().map(|food| food.0));
        for game in [self].into_iter().chain(self.visible_ghost()) {
            buffer.extend(game.trail().map(|cell| cell.0));
        }
    }

    /// How far the snake has slid into the position shown, from 0 to 1.
    pub fn slide(&self) -> f64 {
        match self.is_over() {
            // Time has stopped, and would leave the body short of the head.
            true => 1.0,
            false => self.clock.slide(),
        }
    }

    /// The count of moves after each meal of the whole game.
    pub fn meals(&self) -> &[u32] {
        self.history.meals()
    }

    /// The dangers and the way to the food, for a screen reader.
    pub fn bearing(&self, turned: bool, language: Language) -> String {
        bearing::describe(self.shown.board(), turned, language)
    }

    /// From the head to the cell that the tail has just left.
    pub(crate) fn trail(&self) -> impl Iterator<Item = Cell> {
        self.shown.board().snake().body().chain([self.vacated])
    }

    fn trail_length(&self) -> usize {
        self.shown.board().snake().length() + 1
    }

    /// A ghost whose game is over has nowhere to slide from.
    pub(crate) fn visible_ghost(&self) -> Option<&Self> {
        let ghost = self.ghost.as_deref();
        ghost.filter(|ghost| ghost.shown.moves() == self.shown.moves() && !ghost.is_over())
    }

    fn facing(&self) -> Direction {
        match self.shown.outcome() {
            Outcome::Crashed => self.history.direction(self.end() - 1),
            _ => self.shown.board().snake().heading(),
        }
    }

    fn headline(&self, ending: &Ending) -> Headline {
        let board = self.shown.board();
        match ending {
            Ending::Won if board.is_full() => Headline::Filled,
            Ending::Won => Headline::ReachedGoal,
            Ending::Crashed | Ending::Inescapable => {
                match board.neighbour(board.snake().head(), self.facing()) {
                    Some(_) => Headline::HitBody,
                    None => Headline::HitWall,
                }
            }
            Ending::Stalled => Headline::Stalled,
            Ending::Fault(_) => Headline::Failed,
            Ending::Stopped if self.preferences.clip.to.is_some() => Headline::ClipEnded,
            Ending::Stopped => Headline::ReplayEnded,
        }
    }
}
