//! The links that *Share* offers for the game on screen.

use serde::Serialize;

use crate::opponent::Opponent;
use crate::profile::Profile;
use crate::profile::tab::{Followed, race_link};
use crate::replay::{Label, LinkWriter, round_seed_link};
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
        let is_by_solver = match &game.seats[..] {
            [] => status.opener.parse::<Strategy>().is_ok(),
            seats => seats.iter().all(|it| Opponent::from_label(it).is_some()),
        };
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
    let link = match game.seats.is_empty() {
        true => LinkWriter::from(game.seed_link.as_str()).with("player", Label::human().name()),
        false => {
            LinkWriter::from(round_seed_link(game.setup.settings(), &open_seats(game)).as_str())
        }
    };
    link.with_some("speed", pace).to_string()
}

/// A bot cannot come along, so a person takes its seat if none has one, and otherwise `hard`.
fn open_seats(game: &Followed) -> Vec<Label> {
    let mut seats = game.seats.clone();
    for seat in 0..seats.len() {
        if !seats[seat].is_human() && Opponent::from_label(&seats[seat]).is_none() {
            seats[seat] = match seats.iter().any(Label::is_human) {
                true => Opponent::Hard(Default::default()).into(),
                false => Label::human(),
            };
        }
    }
    seats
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
