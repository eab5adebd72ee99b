//! Asks a solver for its move, and for why it made one.

mod explanation;
mod guest;
mod overlay;
mod thinker;

pub use overlay::Search;

use super::Solo;
use crate::replay::Label;
use crate::session::table::{Answers, Reflection, Stance, Table};
use crate::session::{Budget, Host, UNLIMITED};
use crate::solver::{Decision, Fault, Strategy};
use guest::Guest;
use overlay::Stepped;
use thinker::Thinker;

/// A solver that picks up a saved game works through this many of its own moves at most, so as to
/// play on exactly as it would have. Past that it starts afresh, which takes no time.
const LONGEST_CATCH_UP: u32 = 60_000;

/// What a solver makes of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Thought {
    Decided(Decision),
    /// A built-in solver is still working through the moves that led here.
    Busy,
    /// A guest's answer has not come.
    Awaited,
    /// A built-in solver would not have made the recorded moves, so it cannot speak for them.
    Diverged,
    /// A guest made the move, and what it said was not kept.
    Unrecorded,
    Stopped,
}

#[derive(Default)]
pub(super) struct Thinking {
    thinker: Option<Thinker>,
    /// Where a built-in solver started afresh in the middle of its stretch.
    fresh_start: u32,
    guest: Option<Guest>,
    /// The thought about the position shown, while the thinking view is open and a solver is next.
    thought: Option<Thought>,
    stepped: Option<Stepped>,
}

impl Thinking {
    pub fn is_busy(&self) -> bool {
        matches!(self.thought, Some(Thought::Busy | Thought::Awaited))
    }

    pub fn fault_of(&self, player: &Label) -> Option<&Fault> {
        let guest = self.guest.as_ref().filter(|guest| guest.label == *player)?;
        guest.fault.as_ref()
    }

    /// Drops what a built-in solver knows of moves that the history no longer has.
    pub fn forget_after(&mut self, moves: u32) {
        (self.thinker, self.fresh_start) = (None, self.fresh_start.min(moves));
    }
}

impl Solo {
    pub(super) fn take_solvers_move(&mut self, host: &dyn Host, budget: Budget) -> Answers {
        let decision = match self.think(Stance::Live, false, host, budget) {
            None => return Answers::Given([self.facing(); _]),
            Some(Thought::Decided(decision)) => decision,
            Some(Thought::Stopped) => return Answers::Stopped,
            Some(_) => return Answers::Pending,
        };
        if let Some(thinker) = &mut self.thinking.thinker
            && thinker.has_decided(self.shown.moves())
        {
            thinker.play(decision);
        }
        Answers::Given([decision.direction; _])
    }

    /// A built-in solver's first move builds its tables and has a browser compile its code. Deciding
    /// it while the game opens keeps that out of the first frame of play.
    pub fn warm_up(&mut self, stance: Stance, host: &dyn Host) {
        if self.end() == 0 && self.is_built_ins() {
            self.think(stance, true, host, UNLIMITED);
        }
    }

    pub(super) fn update_thought(
        &mut self,
        stance: Option<Stance>,
        host: &dyn Host,
        budget: Budget,
    ) -> Reflection {
        let thought = stance.and_then(|stance| self.think(stance, true, host, budget));
        let shown = thought.filter(|&thought| thought != Thought::Stopped);
        match std::mem::replace(&mut self.thinking.thought, shown) {
            _ if thought == Some(Thought::Stopped) => Reflection::Stopped,
            before if before == shown => Reflection::Same,
            _ => Reflection::Changed,
        }
    }

    /// Whether the solver that plays on from the end has proved its win.
    pub fn is_guaranteed(&self) -> bool {
        self.thinking.thinker.as_ref().is_some_and(|thinker| {
            Some(&thinker.label) == self.history.next_player() && thinker.is_sure_after(self.end())
        })
    }

    /// Whether a built-in solver has not worked up to the end, as after a restore.
    pub(super) fn is_guarantee_unknown(&self) -> bool {
        let is_there = |thinker: &Thinker| thinker.has_come_to(self.end());
        !self.thinking.thinker.as_ref().is_some_and(is_there) && self.is_built_ins()
    }

    pub(super) fn recall_guarantee(&mut self, host: &dyn Host, budget: Budget) -> Reflection {
        match self.think(Stance::Live, true, host, budget) {
            Some(Thought::Busy) => Reflection::Same,
            Some(Thought::Stopped) => Reflection::Stopped,
            _ => Reflection::Changed,
        }
    }

    /// Whether a built-in solver plays on from the end.
    fn is_built_ins(&self) -> bool {
        self.history
            .next_player()
            .and_then(Strategy::from_label)
            .is_some()
    }

    /// What the solver whose move is next makes of the position shown. `None` if no solver is next.
    fn think(
        &mut self,
        stance: Stance,
        explain: bool,
        host: &dyn Host,
        budget: Budget,
    ) -> Option<Thought> {
        let (at, history) = (self.shown.moves(), &self.history);
        let (start, player) = match stance {
            Stance::Live => {
                let (player, last) = (history.next_player()?, history.stretches().last());
                let running = last.filter(|last| last.label == *player);
                (running.map_or(at, |last| last.start), player.clone())
            }
            Stance::Recorded => {
                let stretch = history.stretch_at(at)?;
                (stretch.start, stretch.label.clone())
            }
        };
        let known = self.thinking.thinker.as_ref();
        let known = known.filter(|thinker| thinker.label == player);
        // Reading a label for every move would cost more than a simple solver's thinking.
        let strategy = known.map(|thinker| thinker.strategy);
        match strategy.or_else(|| Strategy::from_label(&player)) {
            Some(strategy) => Some(self.ask_builtin(strategy, &player, start, explain, budget)),
            None if player.is_human() => None,
            None => Some(self.ask_guest(player, stance, host)),
        }
    }

    fn ask_builtin(
        &mut self,
        strategy: Strategy,
        player: &Label,
        start: u32,
        explain: bool,
        budget: Budget,
    ) -> Thought {
        let (at, live) = (self.shown.moves(), self.shown.moves() == self.end());
        let (thinking, history) = (&mut self.thinking, &self.history);
        let afresh = (start..=at).contains(&thinking.fresh_start);
        let start = if afresh { thinking.fresh_start } else { start };
        (thinking.thinker).take_if(|thinker| thinker.start != start || thinker.label != *player);
        let too_far = live && thinking.thinker.is_none() && at - start > LONGEST_CATCH_UP;
        if !too_far {
            let thought = (thinking.thinker)
                .get_or_insert_with(|| Thinker::new(strategy, player.clone(), history, start))
                .think(history, at, explain, budget);
            if !live || thought != Thought::Diverged {
                return thought;
            }
        }
        (thinking.thinker, thinking.fresh_start) = (None, at);
        self.ask_builtin(strategy, player, start, explain, budget)
    }

    fn ask_guest(&mut self, player: Label, stance: Stance, host: &dyn Host) -> Thought {
        let (board, guest) = (self.shown.board(), &mut self.thinking.guest);
        if stance == Stance::Recorded {
            let note = guest.as_ref().and_then(|guest| guest.note(board.moves()));
            return note.map_or(Thought::Unrecorded, |note| Thought::Decided(note.decision));
        }
        let start = || Guest::new(player.clone(), host.start_guest(player.name()), board);
        guest.get_or_insert_with(start).think(board)
    }
}
