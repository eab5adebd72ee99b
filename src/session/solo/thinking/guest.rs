//! A guest at work on one game. It cannot be copied or asked twice, so what it says is kept.

use std::collections::VecDeque;

use super::Thought;
use crate::game::Board;
use crate::replay::Label;
use crate::solver::{Decision, Fault, Pilot, Progress, Sketch, Solver};

/// The oldest notes go once they hold about this many bytes.
const MOST_BYTES: usize = 16 << 20;

/// What a guest said about one move.
pub(super) struct Note {
    pub decision: Decision,
    pub reason: Option<String>,
    pub sketch: Sketch,
}

impl Note {
    fn bytes(&self) -> usize {
        let marks = self.sketch.marks.iter();
        let cells: usize = marks.map(|mark| size_of_val(&*mark.cells)).sum();
        size_of::<Self>() + cells + self.reason.as_ref().map_or(0, String::len)
    }
}

pub(super) struct Guest {
    pub label: Label,
    pilot: Pilot<Box<dyn Solver>>,
    /// One for each move from `first`.
    notes: VecDeque<Note>,
    first: u32,
    bytes: usize,
    pub fault: Option<Fault>,
}

impl Guest {
    pub fn new(label: Label, solver: Box<dyn Solver>, board: &Board) -> Self {
        Self {
            label,
            pilot: Pilot::with(solver, board),
            notes: VecDeque::new(),
            first: board.moves(),
            bytes: 0,
            fault: None,
        }
    }

    /// What it said about the move that follows `moves` others.
    pub fn note(&self, moves: u32) -> Option<&Note> {
        self.notes.get(moves.checked_sub(self.first)? as usize)
    }

    /// Its thought about the last position of its game.
    pub fn think(&mut self, board: &Board) -> Thought {
        if let Some(note) = self.note(board.moves()) {
            return Thought::Decided(note.decision);
        }
        let mut sketch = Sketch::default();
        match self.pilot.poll_and_sketch(board, Some(&mut sketch)) {
            Progress::Move(decision) => {
                let reason = self.pilot.reason().map(str::to_owned);
                self.keep(Note {
                    decision,
                    reason,
                    sketch,
                });
                Thought::Decided(decision)
            }
            Progress::Pending => Thought::Awaited,
            Progress::Fault(fault) => {
                self.fault = Some(fault);
                Thought::Stopped
            }
            Progress::Stalled | Progress::Finished => Thought::Stopped,
        }
    }

    fn keep(&mut self, note: Note) {
        while self.bytes > MOST_BYTES
            && let Some(oldest) = self.notes.pop_front()
        {
            (self.first, self.bytes) = (self.first + 1, self.bytes - oldest.bytes());
        }
        self.bytes += note.bytes();
        self.notes.push_back(note);
    }
}
