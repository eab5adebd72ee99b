//! The boards that the menu offers: three named sizes, three for versus, and the sprint's.

use super::records::{Best, Records, Save};
use crate::game::{Mode, Setup, Size};
use crate::replay::LinkWriter;
use crate::session::Speed;

/// Each name with its short side and its long one. They are even, so that the boards can be toured.
const NAMED: [(&str, usize, usize); 3] = [("small", 10, 16), ("medium", 12, 20), ("large", 16, 26)];
/// The same for versus. None has over 256 cells, past which `hard` sees less far.
const FOR_VERSUS: [(&str, usize, usize); 3] =
    [("small", 9, 11), ("medium", 11, 15), ("large", 13, 19)];
/// The least side of a cell, in CSS pixels, that a finger can steer through.
const LEAST_CELL: f64 = 28.0;
const SPRINT_SIDE: usize = 13;
/// It takes 25 foods.
const SPRINT_GOAL: usize = 28;

/// The size with this name, standing or lying.
pub fn named_size(name: &str, is_upright: bool) -> Option<Size> {
    size_among(NAMED, name, is_upright)
}

/// The same for versus.
pub fn versus_size(name: &str, is_upright: bool) -> Option<Size> {
    size_among(FOR_VERSUS, name, is_upright)
}

fn size_among(sizes: [(&str, usize, usize); 3], name: &str, is_upright: bool) -> Option<Size> {
    let (_, short, long) = sizes.into_iter().find(|size| size.0 == name)?;
    match is_upright {
        true => Size::new(short, long).ok(),
        false => Size::new(long, short).ok(),
    }
}

/// What a person who has chosen no size starts with: the one that they have played most, by its
/// name if it has one, or else the largest that suits a screen whose shorter side is `across`.
pub(super) fn first_size(records: &Records, across: f64) -> String {
    let Some(size) = most_played(records) else {
        let suits = |size: &(_, usize, _)| (size.1 + 1) as f64 * LEAST_CELL <= across;
        return NAMED.into_iter().rfind(suits).unwrap_or(NAMED[0]).0.into();
    };
    let is_it = |name: &&str| {
        [true, false]
            .map(|it| named_size(name, it))
            .contains(&Some(size))
    };
    let name = NAMED.into_iter().map(|size| size.0).find(is_it);
    name.map_or_else(|| size.to_string(), Into::into)
}

/// Among the bare boards of the games at hand. A best counts as a game, since its own may be gone.
fn most_played(records: &Records) -> Option<Size> {
    let games = records.all::<Save>().map(|(_, save)| save);
    let games = (games.filter(|save| save.about.player.is_none())).filter_map(|save| save.setup());
    let bests = records.all::<Best>().filter_map(|(_, best)| best.setup());
    let bare = games
        .chain(bests)
        .filter(|setup| setup.level().is_none() && setup.goal().is_none());
    let sizes = Vec::from_iter(bare.map(|setup| setup.settings().size));
    let count = |size: &Size| sizes.iter().filter(|other| *other == size).count();
    sizes.iter().copied().max_by_key(count)
}

/// The link to a sprint. Its board is the same on every screen, so that times compare.
pub fn sprint_link(pace: Speed) -> String {
    let board = LinkWriter::default().with("size", SPRINT_SIDE);
    let link = board.with("goal", SPRINT_GOAL).with("speed", pace);
    link.to_string()
}

pub(super) fn is_sprint(setup: &Setup) -> bool {
    let settings = setup.settings();
    [settings.size.width(), settings.size.height()] == [SPRINT_SIDE; 2]
        && (settings.mode, settings.foods.count()) == (Mode::Classic, 1)
        && (setup.level(), setup.goal()) == (None, Some(SPRINT_GOAL))
        && setup.twists().is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_first_visit_gets_the_size_for_its_screen() {
        let size = |across| first_size(&Records::default(), across);
        let sizes = [f64::NAN, 320.0, 390.0, 430.0, 800.0].map(size);
        assert_eq!(sizes, ["small", "small", "medium", "medium", "large"]);
    }

    #[test]
    fn a_named_size_stands_or_lies() {
        let size = |is_upright| named_size("medium", is_upright).unwrap().to_string();
        assert_eq!([true, false].map(size), ["12x20", "20x12"]);
    }
}
