//! Who played which stretch of a game.

use super::payload::{read_label, read_number, write_label, write_number};
use super::{Label, MAX_MOVES, damaged, too_many_moves};
use crate::Error;
use crate::phrases::links::TOO_MANY_PLAYERS;

const MAX_LABELS: usize = 1000;

/// A run of moves by one player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stretch {
    /// How many moves were made before it.
    pub start: u32,
    pub label: Label,
}

#[derive(Clone, Debug)]
pub(super) struct Roster {
    stretches: Vec<Stretch>,
    /// Each stretch's index in `labels`.
    roles: Vec<u16>,
    /// `human`, then the others in order of first appearance.
    labels: Vec<Label>,
}

impl Roster {
    pub fn new() -> Self {
        Self {
            stretches: Vec::new(),
            roles: Vec::new(),
            labels: vec![Label::human()],
        }
    }

    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    /// The stretches that begin within the first `moves` moves.
    pub fn begun_within(&self, moves: u32) -> &[Stretch] {
        let count = (self.stretches).partition_point(|stretch| stretch.start < moves);
        &self.stretches[..count]
    }

    /// Who made the last of the first `moves` moves, or `human` if there is none.
    pub fn last_within(&self, moves: u32) -> &Label {
        (self.begun_within(moves).last()).map_or(&self.labels[0], |last| &last.label)
    }

    /// An error if the game has no room for one more player.
    pub fn admit(&self, label: &Label) -> Result<(), Error> {
        match self.labels.len() < MAX_LABELS || self.labels.contains(label) {
            true => Ok(()),
            false => Err(Error::new(&TOO_MANY_PLAYERS, &[])),
        }
    }

    /// Notes that `label` makes the move that follows `start` others.
    pub fn note(&mut self, start: u32, label: &Label) {
        if self
            .stretches
            .last()
            .is_none_or(|last| last.label != *label)
        {
            let known = self.labels.iter().position(|known| known == label);
            let role = known.unwrap_or_else(|| {
                self.labels.push(label.clone());
                self.labels.len() - 1
            });
            self.begin(start, role);
        }
    }

    pub fn truncate(&mut self, moves: u32) {
        let kept = self.begun_within(moves).len();
        self.stretches.truncate(kept);
        self.roles.truncate(kept);
        let last_role = self.roles.iter().copied().max().unwrap_or(0);
        self.labels.truncate(usize::from(last_role) + 1);
    }

    /// Writes the stretches of a game of `moves` moves.
    pub fn write(&self, moves: u32, out: &mut Vec<u8>) {
        let mut spelled = 1;
        for (index, (stretch, &role)) in self.stretches.iter().zip(&self.roles).enumerate() {
            let end = (self.stretches.get(index + 1)).map_or(moves, |next| next.start);
            write_number(end - stretch.start, out);
            write_number(role.into(), out);
            if role == spelled {
                write_label(&stretch.label, out);
                spelled += 1;
            }
        }
        out.push(0);
    }

    /// Takes the stretches off the front of `bytes`, and counts their moves.
    pub fn read(bytes: &mut &[u8]) -> Result<(Self, u32), Error> {
        let (mut roster, mut start) = (Self::new(), 0);
        loop {
            let length = read_number(bytes)?;
            if length == 0 {
                return Ok((roster, start));
            }
            if length > MAX_MOVES - start {
                return Err(too_many_moves());
            }
            let role = read_number(bytes)? as usize;
            if role == roster.labels.len() && role < MAX_LABELS {
                roster.labels.push(read_label(bytes).ok_or_else(damaged)?);
            }
            if role >= roster.labels.len() {
                return Err(damaged());
            }
            roster.begin(start, role);
            start += length;
        }
    }

    fn begin(&mut self, start: u32, role: usize) {
        let label = self.labels[role].clone();
        self.stretches.push(Stretch { start, label });
        self.roles.push(role as u16);
    }
}
