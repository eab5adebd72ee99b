//! Asks a solver for its move, and for why it made one.

mod explanation;
mod guest;
mod overlay;
mod thinker;

pub use explanation::Explanation;
pub use overlay::{Search, ShownMark};

use super::mode::{Controller, Ending, Mode};
use super::{Budget, Event, Session, UNLIMITED};
use crate::game::Direction;
use crate::replay::Label;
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

    pub fn fault_of(&self, player: Option<&Label>) -> Option<&Fault> {
        let guest = self.guest.as_ref()?;
        (guest.fault.as_ref()).filter(|_| player == Some(&guest.label))
    }

    /// Drops what a built-in solver knows of moves that the history no longer has.
    pub fn forget_after(&mut self, moves: u32) {
        (self.thinker, self.fresh_start) = (None, self.fresh_start.min(moves));
    }
}

impl Session {
    /// The solver's next move, if it has one ready. It takes that move as played.
    pub(super) fn take_solvers_move(&mut self, budget: Budget) -> Option<Direction> {
        let Thought::Decided(decision) = self.think(false, budget)? else {
            return None;
        };
        if let Some(thinker) = &mut self.thinking.thinker
            && thinker.has_decided(self.shown.moves())
        {
            thinker.play(decision);
        }
        Some(decision.direction)
    }

    /// A built-in solver's first move builds its tables and has a browser compile its code. Deciding
    /// it while the game opens keeps that out of the first frame of play.
    pub(super) fn warm_up(&mut self) {
        if self.end() == 0 && Strategy::from_label(&self.player()).is_some() {
            self.think(true, UNLIMITED);
        }
    }

    pub(super) fn update_thought(&mut self, budget: Budget) {
        self.drop_stale_step();
        let wanted = self.preferences.explaining && self.seeking.is_none();
        let thought = wanted.then(|| self.think(true, budget)).flatten();
        if std::mem::replace(&mut self.thinking.thought, thought) != thought {
            self.events.push(Event::Changed);
        }
    }

    /// Whether the solver that is playing has proved its win.
    pub(super) fn is_guaranteed(&self) -> bool {
        let playing = matches!(self.mode, Mode::Live(Controller::Solver));
        let is_sure = |thinker: &Thinker| {
            Some(&thinker.label) == self.history.next_player() && thinker.is_sure_after(self.end())
        };
        playing && self.thinking.thinker.as_ref().is_some_and(is_sure)
    }

    /// Whether a built-in solver stands paused at a position that it has not worked up to, as
    /// after a restore.
    pub(super) fn is_guarantee_unknown(&self) -> bool {
        let is_there = |thinker: &Thinker| thinker.has_come_to(self.end());
        matches!(self.mode, Mode::Live(Controller::Solver))
            && !self.is_playing()
            && !self.thinking.thinker.as_ref().is_some_and(is_there)
            && Strategy::from_label(&self.player()).is_some()
    }

    pub(super) fn recall_guarantee(&mut self, budget: Budget) {
        if self.is_guarantee_unknown() && self.think(true, budget) != Some(Thought::Busy) {
            self.events.push(Event::Changed);
        }
    }

    /// What the solver whose move is next makes of the position shown. `None` if no solver is next.
    fn think(&mut self, explain: bool, budget: Budget) -> Option<Thought> {
        let (at, history) = (self.shown.moves(), &self.history);
        let (start, player) = match self.mode {
            Mode::Live(Controller::Solver) => {
                let (player, last) = (history.next_player()?, history.stretches().last());
                let running = last.filter(|last| last.label == *player);
                (running.map_or(at, |last| last.start), player.clone())
            }
            Mode::Review | Mode::Over(Ending::Stopped) => {
                let stretch = history.stretch_at(at)?;
                (stretch.start, stretch.label.clone())
            }
            _ => return None,
        };
        let known = self.thinking.thinker.as_ref();
        let known = known.filter(|thinker| thinker.label == player);
        // Reading a label for every move would cost more than a simple solver's thinking.
        let strategy = known.map(|thinker| thinker.strategy);
        let thought = match strategy.or_else(|| Strategy::from_label(&player)) {
            Some(strategy) => self.ask_builtin(strategy, &player, start, explain, budget),
            None if player.is_human() => return None,
            None => self.ask_guest(player),
        };
        if thought == Thought::Stopped {
            self.finish(self.last_ending().unwrap_or(Ending::Stalled));
            return None;
        }
        Some(thought)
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

    fn ask_guest(&mut self, player: Label) -> Thought {
        let (board, guest) = (self.shown.board(), &mut self.thinking.guest);
        if !matches!(self.mode, Mode::Live(_)) {
            let note = guest.as_ref().and_then(|guest| guest.note(board.moves()));
            return note.map_or(Thought::Unrecorded, |note| Thought::Decided(note.decision));
        }
        let start = || Guest::new(player.clone(), self.host.start_guest(player.name()), board);
        guest.get_or_insert_with(start).think(board)
    }
}
