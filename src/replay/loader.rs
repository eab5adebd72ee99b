//! Turns a replay's payload into a history a slice at a time, so that a page stays responsive.

use super::roster::Roster;
use super::{History, Label, Link, damaged};
use crate::Error;
use crate::game::Setup;

/// A payload whose checksum and stretches have been checked. Its moves are still encoded.
#[derive(Clone, Debug)]
pub(super) struct Recording {
    setup: Setup,
    roster: Roster,
    pub moves: u32,
    code: Vec<u8>,
}

impl Recording {
    pub fn read(setup: Setup, mut payload: &[u8]) -> Result<Self, Error> {
        let (roster, moves) = Roster::read(&mut payload)?;
        Ok(Self {
            setup,
            roster,
            moves,
            code: payload.to_vec(),
        })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn last_player(&self) -> &Label {
        self.roster.last_within(self.moves)
    }
}

/// A replay being decoded.
pub struct Loader {
    recording: Recording,
    /// A game with no move has no stretch, so only the link says whose it is.
    named_player: Label,
    /// `None` before the first slice and after the last.
    history: Option<History>,
    decoded: u32,
}

impl Loader {
    /// Starts on the moves of a replay link. Any other link has none.
    pub fn of(link: &Link) -> Option<Self> {
        Some(Self {
            recording: link.recording.clone()?,
            named_player: link.read("player").ok().flatten().unwrap_or_default(),
            history: None,
            decoded: 0,
        })
    }

    /// Decodes up to `moves` more moves, and hands over the history once it is whole. After that,
    /// or after an error, it would start again.
    pub fn advance(&mut self, moves: u32) -> Result<Option<History>, Error> {
        let recording = &self.recording;
        let begun = self.history.take();
        let mut history = begun.unwrap_or_else(|| History::new(recording.setup.clone()));
        for _ in 0..moves.min(recording.moves - history.game().moves()) {
            if !history.play_from(&recording.code)? {
                return Err(damaged());
            }
        }
        self.decoded = history.game().moves();
        if self.decoded < recording.moves {
            self.history = Some(history);
            return Ok(None);
        }
        if !history.is_encoded_as(&recording.code) {
            return Err(damaged());
        }
        history.roster = recording.roster.clone();
        history.push_letters("", &self.named_player)?;
        Ok(Some(history))
    }

    /// The share of the moves decoded so far, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match self.recording.moves {
            0 => 1.0,
            moves => f64::from(self.decoded) / f64::from(moves),
        }
    }
}
