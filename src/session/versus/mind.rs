//! The solver of one seat, and what it has thought. It is shown a position and nothing else, so it
//! cannot know a move of the turn that it is choosing for.

use super::EFFORT;
use crate::bot::one_move;
use crate::game::Direction;
use crate::game::versus::Position;
use crate::opponent::{Choice, Opponent, recall};
use crate::replay::{Label, RoundHistory};
use crate::session::{Host, Rival};
use crate::solver::{Answer, Fault, Plan};

/// A thought is dropped after this many turns. A guest's holds 4 kB at most.
const MEMORY: usize = 4000;

pub(super) enum Thought {
    Chosen(Choice),
    /// A guest's, of one move.
    Planned(Plan),
    /// A built-in opponent would not have made the recorded move, so it cannot speak for it.
    Diverged,
}

#[derive(Default)]
pub(super) struct Mind {
    guest: Option<Rival>,
    /// By the count of turns before each.
    thoughts: Vec<Option<Box<Thought>>>,
    pub fault: Option<Fault>,
}

impl Mind {
    pub fn thought(&self, turns: u32) -> Option<&Thought> {
        self.thoughts.get(turns as usize)?.as_deref()
    }

    /// Its move after this many turns, if it has chosen.
    pub fn direction(&self, turns: u32) -> Option<Direction> {
        match self.thought(turns)? {
            Thought::Chosen(choice) => Some(choice.direction),
            Thought::Planned(plan) => plan.moves.first().copied(),
            Thought::Diverged => None,
        }
    }

    /// Chooses for the last position of its round, unless it has. A guest may take several calls.
    /// Returns whether a built-in opponent had to think.
    pub fn think(
        &mut self,
        position: &Position,
        seat: usize,
        player: &Label,
        host: &dyn Host,
    ) -> bool {
        if self.direction(position.turns()).is_some() || self.fault.is_some() {
            return false;
        }
        if let Some(opponent) = Opponent::from_label(player) {
            self.keep(position, Thought::Chosen(opponent.choose(position, seat)));
            return true;
        }
        let guest = self
            .guest
            .get_or_insert_with(|| host.start_rival(player.name()));
        match one_move(guest(position, seat)) {
            Answer::Plan(mut plan) => {
                for cells in [&mut plan.route, &mut plan.marks] {
                    cells.truncate(position.grid().cell_count());
                    cells.shrink_to_fit();
                }
                self.keep(position, Thought::Planned(plan));
            }
            Answer::Fault(fault) => self.fault = Some(fault),
            Answer::Pending => {}
        }
        false
    }

    /// Works out again what a built-in opponent thought of an earlier position.
    pub fn recall(
        &mut self,
        history: &RoundHistory,
        position: &Position,
        seat: usize,
        host: &dyn Host,
    ) {
        let opponent = Opponent::from_label(history.player_at(seat, position.turns()));
        let is_affordable =
            opponent.is_some_and(|it| it == it.with_effort(EFFORT) || host.can_wait());
        if is_affordable && self.thought(position.turns()).is_none() {
            let choice = recall(history, position, seat);
            self.keep(position, choice.map_or(Thought::Diverged, Thought::Chosen));
        }
    }

    /// The round goes on differently from here. A guest starts afresh, since it may owe an answer
    /// about a position that is gone.
    pub fn forget_from(&mut self, turns: u32) {
        self.thoughts.truncate(turns as usize);
        (self.guest, self.fault) = (None, None);
    }

    fn keep(&mut self, position: &Position, thought: Thought) {
        let turns = position.turns() as usize;
        if self.thoughts.len() <= turns {
            self.thoughts.resize_with(turns + 1, || None);
        }
        self.thoughts[turns] = Some(thought.into());
        if let Some(oldest) = turns.checked_sub(MEMORY) {
            self.thoughts[oldest] = None;
        }
    }
}
