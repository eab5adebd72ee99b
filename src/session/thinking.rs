//! When a table's solvers think, other than to make a move.

use super::mode::{Ending, Mode};
use super::table::{AnyTable, Reflection, Stance};
use super::{Budget, Event, Session};

impl Session {
    pub(super) fn warm_up(&mut self) {
        if let (Some(stance), AnyTable::Solo(solo)) = (self.stance(), &mut self.table) {
            solo.warm_up(stance, &*self.host);
        }
    }

    pub(super) fn update_thought(&mut self, budget: Budget) {
        let is_playing = self.is_playing();
        if let AnyTable::Solo(solo) = &mut self.table {
            solo.drop_stale_step(is_playing);
        }
        let is_wanted = self.preferences.explaining && self.seeking.is_none();
        let stance = self.stance().filter(|_| is_wanted);
        let reflection = self.table.reflect(stance, &*self.host, budget);
        self.heed(reflection);
    }

    pub(super) fn show_visits(&mut self, visits: u32) {
        if let AnyTable::Solo(solo) = &mut self.table {
            solo.show_visits(visits);
        }
    }

    pub(super) fn has_homework(&self) -> bool {
        matches!(self.mode, Mode::Live(_)) && self.table.has_homework(self.is_playing())
    }

    pub(super) fn do_homework(&mut self, budget: Budget) {
        if self.has_homework() {
            let reflection = self.table.do_homework(&*self.host, budget);
            self.heed(reflection);
        }
    }

    /// A solver cannot go on.
    pub(super) fn stop(&mut self) {
        self.finish(self.table.ending().unwrap_or(Ending::Stalled));
    }

    /// None where no solver is next, and while a person steers: they must not see a rival's move.
    fn stance(&self) -> Option<Stance> {
        match self.mode {
            Mode::Live(_) if !self.is_steered() => Some(Stance::Live),
            Mode::Review | Mode::Over(Ending::Stopped) => Some(Stance::Recorded),
            _ => None,
        }
    }

    fn heed(&mut self, reflection: Reflection) {
        if reflection == Reflection::Stopped {
            self.stop();
        }
        if reflection != Reflection::Same {
            self.events.push(Event::Changed);
        }
    }
}
