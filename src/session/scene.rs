//! What the element draws from: a flat buffer of cells, and all else that its parts show.

use serde::Serialize;

use super::edit::Grip;
use super::mode::{Ending, Mode};
use super::solo::Solo;
use super::table::Table;
use super::versus::{Versus, VersusScene};
use super::{Clip, Gap, Pose, Session, Status, bearing};
use crate::figure::FoodLook;
use crate::game::{self, Cell};
use crate::solver::OutOfReach;
use crate::{Language, bot};

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    pub status: Status,
    pub cells: Counts,
    pub wraps: bool,
    /// The one that the last move left.
    pub new_wall: Option<Cell>,
    /// The score that wins, if the game has a goal.
    pub goal_score: Option<usize>,
    /// Whether a person plays against the clock: toward a goal on a bare board, or to fill one that cannot kill.
    pub is_timed: bool,
    /// Whether a person's first key was the way back into the snake's own neck.
    pub cannot_reverse: bool,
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
    /// What a reader's walls cut off, if anything.
    pub sealed: Option<String>,
    /// The cell of the food that a reader holds.
    pub held: Option<Cell>,
    pub versus: Option<VersusScene>,
}

/// What the cell buffer holds, in its order. A food has one cell. A snake runs from its head to the
/// cell that its tail has just left.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counts {
    pub foods: Vec<FoodLook>,
    pub snakes: Vec<Pose>,
    pub ghost: Option<Pose>,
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
    /// A round, which has a report.
    Decided,
    Stalled,
    Failed,
    ReplayEnded,
    ClipEnded,
}

impl Session {
    pub fn scene(&self, language: Language) -> Scene {
        let (status, solo) = (self.status(), self.table.solo());
        let ending = match &self.mode {
            Mode::Over(ending) => Some(ending),
            _ => None,
        };
        let fault = match ending {
            Some(Ending::Fault(player, fault)) => Some(bot::fault_message(
                player.name(),
                status.total,
                fault,
                language,
            )),
            _ => None,
        };
        let out_of_reach = self
            .board()
            .filter(|_| status.total == 0)
            .and_then(OutOfReach::of);
        let game = solo.map(|solo| &solo.shown);
        let has_goal = |game: &&game::Game| {
            let setup = game.setup();
            setup.goal().is_some() || (setup.level().is_some() && !setup.has_open_goal())
        };
        let races_the_clock = |game: &game::Game| {
            game.setup().level().is_none()
                && (game.setup().goal().is_some() || status.mode == game::Mode::Invincible)
        };
        Scene {
            cells: self.counts(),
            new_wall: solo.and_then(Solo::new_wall),
            wraps: self.grid().wraps(),
            goal_score: game.filter(has_goal).map(game::Game::winning_score),
            is_timed: game.is_some_and(races_the_clock) && status.seconds.is_some(),
            cannot_reverse: self.has_refused_a_start(),
            playing: self.is_playing(),
            over: self.is_over(),
            turn_by_turn: self.is_turn_by_turn(),
            clip: self.preferences.clip,
            count: self.count(),
            ending: ending.map(|ending| self.headline(ending)),
            gap: solo.and_then(|solo| solo.gap(ending.is_some())),
            is_retry: self.mode.hint().is_some(),
            inescapable: ending == Some(&Ending::Inescapable),
            escape_lead: status.total - self.cursor(),
            fault,
            out_of_reach: out_of_reach.map(|verdict| verdict.message(language)),
            sealed: self.tell_of_the_sealed(language),
            held: self.grip.and_then(Grip::food),
            versus: (status.versus.as_ref()).and_then(|versus| self.versus_scene(versus, language)),
            status,
        }
    }

    pub fn counts(&self) -> Counts {
        let look =
            |place| (self.board()).map_or_else(FoodLook::default, |it| FoodLook::of(it, place));
        let mut snakes = self.table.poses();
        if let Some(turn) = self.turn_after_a_flip() {
            snakes[0].facing = turn;
        }
        Counts {
            foods: (0..self.table.foods().len()).map(look).collect(),
            snakes,
            ghost: (self.table.solo().and_then(Solo::visible_ghost)).map(Solo::pose),
        }
    }

    /// Fills `buffer` as `Counts` describes it.
    pub fn write_cells(&self, buffer: &mut Vec<Cell>) {
        buffer.clear();
        buffer.extend(self.table.foods());
        for pose in self.table.poses() {
            self.table.add_trail(pose.seat, buffer);
        }
        if let Some(ghost) = self.table.solo().and_then(Solo::visible_ghost) {
            ghost.add_trail(0, buffer);
        }
    }

    /// How far the snakes have slid into the position on the board, from 0 to 1.
    pub fn slide(&self) -> f64 {
        match self.is_over() {
            // Time has stopped, and would leave the body short of the head.
            true => self
                .table
                .versus()
                .and_then(Versus::recap_slide)
                .unwrap_or(1.0),
            false => self.clock.slide(),
        }
    }

    /// The count of moves after each meal of a whole solo game.
    pub fn meals(&self) -> &[u32] {
        self.history().map_or(&[], |history| history.meals())
    }

    /// By meal, one more than the tactic that made most of its moves, or 0 where that is unknown.
    pub fn meal_tactics(&self) -> &[u8] {
        self.table.solo().map_or(&[], Solo::meal_tactics)
    }

    /// The dangers and the way to the food, for a screen reader.
    pub fn bearing(&self, turned: bool, language: Language) -> String {
        bearing::describe(&self.table, turned, language)
    }

    /// The game that is being raced.
    pub(super) fn ghost(&self) -> Option<&Self> {
        self.table.solo()?.ghost.as_ref()
    }

    fn headline(&self, ending: &Ending) -> Headline {
        match (ending, self.table.solo()) {
            (Ending::Won, Some(solo)) if solo.shown.board().is_full() => Headline::Filled,
            (Ending::Won, _) => Headline::ReachedGoal,
            (Ending::Crashed | Ending::Inescapable, Some(solo)) => {
                let board = solo.shown.board();
                match board.neighbour(board.snake().head(), solo.facing()) {
                    Some(_) => Headline::HitBody,
                    None => Headline::HitWall,
                }
            }
            (Ending::Crashed | Ending::Inescapable | Ending::Decided, _) => Headline::Decided,
            (Ending::Stalled, _) => Headline::Stalled,
            (Ending::Fault(..), _) => Headline::Failed,
            (Ending::Stopped, _) if self.preferences.clip.to.is_some() => Headline::ClipEnded,
            (Ending::Stopped, _) => Headline::ReplayEnded,
        }
    }
}
