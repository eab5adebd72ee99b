//! The links that name a session's game.

use super::mode::Transport;
use super::{Session, Speed};
use crate::replay::LinkWriter;

impl Session {
    /// The parameters of a link to the same board and food, played afresh by whoever began the game.
    pub fn seed_link(&self) -> String {
        let link = self.table.seed_link(&self.openers());
        // A sealed position opens only where a wall can be taken away.
        let edit = self.is_sealed().then_some("walls");
        LinkWriter::from(link.as_str())
            .with_some("edit", edit)
            .to_string()
    }

    /// The parameters of a link to the game so far, move for move. A sealed position has no replay.
    pub fn replay_link(&self) -> String {
        match self.is_sealed() {
            true => self.seed_link(),
            false => self.table.replay_link(),
        }
    }

    /// The shorter of the two links, where it still leads to these moves.
    pub(super) fn shortest_link(&self) -> String {
        match self.has_first_players() {
            true => self.seed_link(),
            false => self.replay_link(),
        }
    }

    /// The parameters of the link that names what is on screen.
    pub fn game_link(&self) -> String {
        self.link_to_screen(self.cursor() > 0)
    }

    /// `is_a_moment` says whether the link is to hold a paused game still.
    fn link_to_screen(&self, is_a_moment: bool) -> String {
        let speeds = self.preferences.speeds;
        let afresh = self.has_first_players() && self.is_a_persons_to_play();
        let race = self.ghost().filter(|_| afresh);
        let link = race.map_or_else(|| self.shortest_link(), |ghost| ghost.shortest_link());
        let pace = Some(speeds.pace).filter(|&pace| pace != Speed::default());
        let watching = speeds.of_replay(self.journals());
        let still = self.transport == Transport::Paused && !afresh && is_a_moment;
        let clip = self.preferences.clip;
        let seat = Some(self.table.seat()).filter(|&seat| seat > 0 && !afresh);
        LinkWriter::from(link.as_str())
            .switch("race", race.is_some())
            .with_some("speed", if afresh { pace } else { watching })
            .with_some("seat", seat)
            .with_some("from", (clip.from > 0).then_some(clip.from))
            .with_some("to", clip.to)
            .with_some("t", still.then(|| self.cursor()))
            .switch("overlay", self.preferences.explaining)
            .to_string()
    }

    /// The same, with the layers that a writer chose for the thinking view, and their marks.
    /// Where a reader may edit, the start is a moment like any other.
    pub fn figure_link(&self, layers: &str, marks: &str, is_editable: bool) -> String {
        let link = self.link_to_screen(is_editable || self.cursor() > 0);
        let mut link = LinkWriter::from(link.as_str());
        if self.preferences.explaining && !layers.trim().is_empty() {
            link = link.with("overlay", layers);
        }
        let marks = Some(marks).filter(|marks| !marks.is_empty());
        link.with_some("marks", marks).to_string()
    }
}
