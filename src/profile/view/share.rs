//! The links that *Share* offers for the game on screen.

use serde::Serialize;

use crate::profile::Profile;
use crate::profile::tab::{Followed, race_link};
use crate::replay::{Label, LinkWriter};
use crate::session::{Role, Speed};
use crate::solver::Strategy;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ShareView {
    /// The same board and food, for a friend.
    pub seed: String,
    /// None before the first move.
    pub replay: Option<String>,
    /// The game as it starts again here: by a solver, or by a person, with any ghost.
    pub afresh: String,
    pub is_by_solver: bool,
    pub is_race: bool,
    /// For a person's game, as far as it has come.
    pub challenge: Option<String>,
}

impl Profile {
    /// It goes by the game as it was last kept.
    pub fn share(&self) -> Option<ShareView> {
        let game = self.tab.game()?;
        let (snapshot, status) = (game.snapshot(), &game.status);
        // Only a built-in solver can play afresh.
        let is_by_solver = status.opener.parse::<Strategy>().is_ok();
        let afresh = match &snapshot.ghost {
            Some(ghost) => race_link(ghost, own_pace(game)),
            None if is_by_solver => solvers_link(game)
                .with_some("pace", own_pace(game))
                .to_string(),
            None => persons_link(game, own_pace(game)),
        };
        Some(ShareView {
            seed: match is_by_solver {
                true => solvers_link(game).to_string(),
                false => persons_link(game, friends_pace(game)),
            },
            replay: (status.total > 0).then(|| snapshot.watch_link()),
            afresh,
            is_by_solver,
            is_race: snapshot.ghost.is_some(),
            challenge: (game.played()).map(|run| game.dare(run, self.keeper.records()).link()),
        })
    }
}

fn solvers_link(game: &Followed) -> LinkWriter {
    LinkWriter::from(game.seed_link.as_str()).with_some("speed", game.snapshot().speed)
}

fn persons_link(game: &Followed, pace: Option<Speed>) -> String {
    let link = LinkWriter::from(game.seed_link.as_str()).with("player", Label::human().name());
    link.with_some("speed", pace).to_string()
}

fn own_pace(game: &Followed) -> Option<Speed> {
    Some(game.status.pace).filter(|&pace| pace != Speed::default())
}

/// A friend keeps the time that suits them, unless the game had a fixed one. On a puzzle, that
/// would mark their result.
fn friends_pace(game: &Followed) -> Option<Speed> {
    let is_played = game.status.role != Role::Replay && game.puzzle.is_none();
    own_pace(game).filter(|pace| is_played && matches!(pace, Speed::Fixed(_)))
}
