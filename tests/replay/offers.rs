//! An element's attributes count where its link is silent.

use coil_snake::replay::{History, Link, read_level, seed_link};

use crate::players::settings;

const LEVEL: &str = "\n  . . . . .\n  . > @ # .\n  . . . . .\n  . . . . .\n";

fn offered(text: &str, offers: &[(&str, &str)]) -> Link {
    let mut link = Link::parse(text).unwrap();
    for (name, value) in offers {
        link.offer(name, value).unwrap();
    }
    link
}

fn written(link: &Link) -> String {
    seed_link(
        &link.setup(77.into()).unwrap(),
        &link.player.clone().unwrap_or_default(),
    )
}

#[test]
fn attributes_fill_the_gaps_in_any_order() {
    let mut offers = [
        ("size", "9"),
        ("mode", "Wrap"),
        ("goal", " 12"),
        ("bold", ""),
        ("effort", "fast"),
        ("player", "mine"),
    ];
    for _ in 0..2 {
        assert_eq!(
            written(&offered("#size=8x6&effort=deep", &offers)),
            "size=8x6&mode=wrap&foods=1&goal=12&seed=77&player=mine&effort=deep&bold=1"
        );
        offers.reverse();
    }
    assert!(written(&offered("#player=human", &offers)).ends_with("player=human"));
    assert!(written(&offered("#player=mine", &[("bold", "false")])).ends_with("player=mine"));
}

#[test]
fn a_level_attribute_gives_the_size_unless_the_link_does() {
    let level = offered("#seed=1", &[("size", "9"), ("level", LEVEL)]);
    assert_eq!(
        (level.size, level.level),
        ("5x4".parse().ok(), read_level(LEVEL).ok())
    );
    assert_eq!(offered("#size=8", &[("level", LEVEL)]).level, None);
}

#[test]
fn a_replay_takes_no_attribute_but_a_bad_one_is_still_named() {
    let history = History::new(settings("5x4", "wrap", 1, "7"));
    let mut link = offered(
        &history.link(),
        &[("level", LEVEL), ("goal", "9"), ("player", "mine")],
    );
    assert_eq!(
        written(&link),
        "size=5x4&mode=wrap&foods=1&seed=7&player=human"
    );
    assert!(
        link.offer("mode", "walls")
            .unwrap_err()
            .to_string()
            .contains("\"walls\"")
    );
}
