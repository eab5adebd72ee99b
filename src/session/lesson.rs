//! "Where did I go wrong?": a way out from the last position that had one. Each table has its own
//! search for it.

use super::Session;
use super::mode::{Ending, Mode, Transport};
use super::table::{AnyTable, Turn};
use super::versus::{Inquest, Proofs};
use super::{Budget, Event};
use crate::game::Cell;

pub(super) struct Lesson {
    /// The number of moves made before the escape.
    pub start: u32,
    pub escape: Vec<Turn>,
    /// The head's cell at the start and after each move of the escape.
    pub route: Vec<Cell>,
    /// With twists, the cell that each of those moves enters. A meal may put the head elsewhere.
    pub entered: Vec<Cell>,
    /// In versus, what the search could prove.
    pub proofs: Option<Proofs>,
}

impl Lesson {
    /// Among moving rivals or with twists, a longer route would cross itself and the bodies.
    const SHORT_ROUTE: usize = 9;

    /// The turn of the escape that follows `moves` moves of the game.
    pub fn turn_after(&self, moves: u32) -> Option<Turn> {
        self.escape.get((moves - self.start) as usize).copied()
    }

    /// The way ahead after `moves` moves of the game, as far as it is one line.
    pub fn route_after(&self, moves: u32) -> Vec<Cell> {
        let done = (moves - self.start) as usize;
        let mut route = self.route[done..].to_vec();
        for (ahead, &cell) in (1..).zip(self.entered.iter().skip(done)) {
            if std::mem::replace(&mut route[ahead], cell) != cell {
                route.truncate(ahead + 1);
                break;
            }
        }
        if self.proofs.is_some() || !self.entered.is_empty() {
            route.truncate(Self::SHORT_ROUTE);
        }
        route
    }
}

impl Session {
    pub(super) fn find_escape(&mut self, transport: Transport) {
        let lesson = match (std::mem::replace(&mut self.mode, Mode::Review), &self.table) {
            (Mode::Lesson(lesson), _) => Some(lesson),
            (Mode::Over(Ending::Crashed), AnyTable::Solo(solo)) => solo.find_escape(),
            (Mode::Over(Ending::Decided), AnyTable::Versus(versus)) => {
                self.inquest = Inquest::new(versus).map(|inquest| (inquest, transport));
                return self.mode = Mode::Over(Ending::Decided);
            }
            (other, _) => return self.mode = other,
        };
        self.teach(lesson, transport);
    }

    pub(super) fn go_on_inquiring(&mut self, budget: Budget) {
        let (Some((inquest, transport)), AnyTable::Versus(versus)) =
            (&mut self.inquest, &mut self.table)
        else {
            return;
        };
        if let Some(lesson) = inquest.advance(versus, budget) {
            let transport = *transport;
            self.inquest = None;
            self.teach(lesson, transport);
            self.events.push(Event::Changed);
        }
    }

    fn teach(&mut self, lesson: Option<Lesson>, transport: Transport) {
        let Some(lesson) = lesson else {
            return self.mode = Mode::Over(Ending::Inescapable);
        };
        self.show(lesson.start);
        (self.mode, self.transport) = (Mode::Lesson(lesson), transport);
    }

    /// The way out that is on the board.
    pub(super) fn escape(&self) -> Option<Vec<Cell>> {
        match &self.mode {
            Mode::Lesson(lesson) => Some(lesson.route_after(self.table.moves())),
            _ => self.mode.hint().map(Into::into),
        }
    }

    /// The turns of an escape that lead to the position shown.
    pub(super) fn detour(&self) -> &[Turn] {
        match &self.mode {
            Mode::Lesson(lesson) => &lesson.escape[..(self.table.moves() - lesson.start) as usize],
            _ => &[],
        }
    }
}
