//! What a status and a scene add for a round.

use serde::{Deserialize, Serialize};

use super::report::Report;
use super::{MatchStatus, Table, Versus};
use crate::Language;
use crate::game::versus::Snake;
use crate::session::Session;
use crate::session::mode::{Ending, Mode};

/// With this much health or less, a snake is shown to be hungry. It is enough to cross a large board.
pub(in crate::session) const HUNGER: u8 = 30;

/// Where a round of versus stands. Later releases may add fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VersusStatus {
    /// The one that the rest of the status speaks of.
    pub seat: usize,
    /// For each seat, who makes the next move, or made the last.
    pub players: Vec<String>,
    /// How many of the seats a person has now.
    pub people: usize,
    /// The seat of the last snake left.
    pub winner: Option<usize>,
    /// None unless a person has played from the start of a round.
    #[serde(rename = "match")]
    pub tally: Option<MatchStatus>,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct VersusScene {
    pub seats: Vec<SeatView>,
    /// Whether this is the start of a match, at which its rules are told.
    pub teaches: bool,
    /// Of the end, of a lesson, or of the people's going out while the round goes on.
    pub report: Option<Report>,
    /// Whether a person's snake is out, for which a way out could be sought.
    pub can_ask_why: bool,
    pub is_inquiring: bool,
    /// Whether the board is showing the last turns again.
    pub is_recap: bool,
}

/// One seat, as the board has it.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    pub name: String,
    /// Who made its first move, by which its look goes.
    pub character: String,
    /// Its place among the seats that people have.
    pub person: Option<usize>,
    pub length: usize,
    /// The turns until it starves, of 100.
    pub health: u8,
    pub is_out: bool,
    /// Whether it would win any head-on.
    pub is_longest: bool,
    pub is_hungry: bool,
}

impl Versus {
    pub fn teaches(&self) -> bool {
        self.tally.is_first_round() && self.end() == 0
    }
}

impl Session {
    pub(in crate::session) fn versus_status(&self) -> Option<VersusStatus> {
        let versus = self.table.versus()?;
        let end = versus.history.game().position();
        Some(VersusStatus {
            seat: versus.seat,
            players: (0..versus.seats())
                .map(|seat| self.player(seat).name().into())
                .collect(),
            people: self.people().count(),
            winner: versus.position().winner(),
            tally: (self.is_personal() && versus.tally.has_begun())
                .then(|| versus.tally.status(end, self.is_assisted())),
        })
    }

    pub(in crate::session) fn versus_scene(
        &self,
        status: &VersusStatus,
        language: Language,
    ) -> Option<VersusScene> {
        let versus = self.table.versus()?;
        let position = versus.frame().round.position();
        let view = |(seat, (snake, name)): (usize, (&Snake, String))| SeatView {
            name,
            character: versus.mover(seat, 0).name().into(),
            person: self.people().position(|own| own == seat),
            length: snake.length(),
            health: snake.health(),
            is_out: !snake.is_living(),
            is_longest: snake.is_living()
                && !position.is_over()
                && position.rivals(seat).all(|it| it.length() < snake.length()),
            is_hungry: snake.is_living() && snake.health() <= HUNGER,
        };
        let is_a_persons = |seat: usize| versus.history.players()[seat].is_human();
        Some(VersusScene {
            seats: (position
                .snakes()
                .iter()
                .zip(versus.names(language))
                .enumerate()
                .map(view))
            .collect(),
            teaches: versus.teaches(),
            report: match &self.mode {
                Mode::Over(ending @ (Ending::Decided | Ending::Inescapable)) => {
                    Some(versus.report_end(
                        status.tally.as_ref(),
                        *ending == Ending::Inescapable,
                        language,
                    ))
                }
                Mode::Lesson(lesson) => {
                    (lesson.proofs).map(|it| versus.report_lesson(lesson, it, language))
                }
                _ => self.is_left_behind().then(|| versus.report_exit(language)),
            },
            can_ask_why: matches!(self.mode, Mode::Over(Ending::Decided))
                && versus.loser().is_some_and(is_a_persons),
            is_inquiring: self.inquest.is_some(),
            is_recap: versus.recap_slide().is_some(),
        })
    }
}
