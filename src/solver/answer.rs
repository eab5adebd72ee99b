//! What a solver says when it is shown a board.

use super::Fault;
use crate::game::{Cell, Direction};

/// A solver's reply. A single move converts into one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Plan(Plan),
    /// It is not ready, and wants to be asked about the same board again later.
    Pending,
    /// It cannot go on, which ends its game where it stands.
    Fault(Fault),
}

/// One or more moves, and what the thinking view shows for them. The solver is asked again when the
/// moves run out, or after a meal.
///
/// ```
/// use coil_snake::game::Direction::{Left, Up};
/// use coil_snake::solver::{Answer, Plan};
///
/// let answer: Answer = Plan::new([Up, Up, Left]).with_reason("Round the corner").into();
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    pub moves: Vec<Direction>,
    /// Why, in the solver's own words.
    pub reason: Option<String>,
    /// Where it means to go, with or without the head. If this is empty, the moves are drawn.
    pub route: Vec<Cell>,
    /// Any cells that it wants to point out.
    pub marks: Vec<Cell>,
}

impl Plan {
    pub fn new(moves: impl IntoIterator<Item = Direction>) -> Self {
        Self {
            moves: moves.into_iter().collect(),
            ..Self::default()
        }
    }

    pub fn with_reason(mut self, reason: impl Into<String>) -> Self {
        self.reason = Some(reason.into());
        self
    }

    pub fn with_route(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.route = cells.into_iter().collect();
        self
    }

    pub fn with_marks(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.marks = cells.into_iter().collect();
        self
    }
}

impl From<Direction> for Answer {
    fn from(direction: Direction) -> Self {
        Self::Plan(Plan::new([direction]))
    }
}

impl From<Plan> for Answer {
    fn from(plan: Plan) -> Self {
        Self::Plan(plan)
    }
}

impl From<Fault> for Answer {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}
