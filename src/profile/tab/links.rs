//! The links that lead to the game page.

use crate::daily::Puzzle;
use crate::ladder::{self, Rung};
use crate::replay::{Link, LinkWriter, seed_link};
use crate::session::Speed;

pub(super) const SAVED: &str = "saved";

/// The link that opens a stored game, in the browser that has it.
pub fn saved_link(id: &str) -> String {
    LinkWriter::default().with(SAVED, id).to_string()
}

/// The levels and the puzzles are made for a steady pace, which stands in for the rising one.
pub fn level_pace(pace: Speed) -> Speed {
    match pace {
        Speed::Rising => crate::daily::PACE,
        _ => pace,
    }
}

/// That of a person whose own is `pace` in the game of a link, unless the link gives one.
pub(super) fn pace_in(link: &str, pace: Speed) -> Speed {
    let steady = level_pace(pace);
    let setup = || Link::parse(link).and_then(|link| link.setup(0.into()));
    let is_steady =
        |setup| ladder::recognise(&setup).is_some() || Puzzle::recognise(&setup).is_some();
    match steady != pace && setup().is_ok_and(is_steady) {
        true => steady,
        false => pace,
    }
}

pub(super) fn level_link(level: &Rung, pace: Speed) -> String {
    let link = seed_link(level.setup(), &Default::default());
    let link = LinkWriter::from(link.as_str()).with("speed", level_pace(pace));
    link.to_string()
}

/// The link with which a person races a game.
pub fn race_link(game: &str, pace: Option<Speed>) -> String {
    let link = LinkWriter::from(game).switch("race", true);
    link.with_some("speed", pace).to_string()
}

/// The link that replays a person's game at its pace, if that has a rate.
pub fn watch_link(replay: &str, pace: Option<Speed>) -> String {
    let timed = pace.filter(|&pace| pace != Speed::TurnByTurn);
    LinkWriter::from(replay)
        .with_some("speed", timed)
        .to_string()
}

/// Whether a text means to name a game. A bad link does, so that opening it says what is wrong.
pub(super) fn means_a_game(text: &str) -> bool {
    // No text holds a zero byte, and nearly every picture or archive does.
    !text.contains('\0') && !Link::parse(text).is_ok_and(|link| link.is_empty())
}

pub(super) fn names_a_moment(link: &str) -> bool {
    Link::parse(link).is_ok_and(|link| link.at.is_some())
}
