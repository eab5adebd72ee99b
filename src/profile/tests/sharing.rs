//! The links that *Share* and *Records* hand out.

use super::*;
use crate::session::Session;

/// As it opens for someone whose own pace is 10.
fn opened(link: &str) -> Session {
    let game = Opened::Link(link.into());
    page::load(game, Speed::Fixed(10.0), &Browser::default()).unwrap()
}

#[test]
fn a_game_replays_at_the_pace_that_it_was_played_at() {
    for pace in [Speed::Fixed(4.0), Speed::Rising] {
        let mut page = Browser::default().open(&format!("{BOARD}&speed={pace}"));
        page.press(&eating(BOARD, 1)[..1]);
        page.send(Command::Step(2));
        page.send(Command::HandOver);
        let shared = page.profile.share().unwrap().replay.unwrap();
        for link in [
            shared,
            page.game_link(),
            page.review().recent.remove(0).links.watch,
        ] {
            let status = opened(&link).status();
            assert_eq!((status.role, status.speed), (Role::Replay, pace), "{link}");
        }
    }
}

#[test]
fn a_solvers_links_keep_the_speed_that_was_chosen() {
    let mut page = Browser::default().open("size=8&seed=1&player=loops&t=9");
    page.send(Command::WatchAt(Speed::Fixed(200.0)));
    let links = page.profile.share().unwrap();
    for link in [links.seed, links.afresh, links.replay.unwrap()] {
        assert_eq!(opened(&link).status().speed, Speed::Fixed(200.0), "{link}");
    }
}

#[test]
fn a_race_starts_afresh_with_its_ghost() {
    let mut page = Browser::default().open("size=8&seed=1&player=loops&race&speed=4");
    page.send(Command::Step(2));
    let status = opened(&page.profile.share().unwrap().afresh).status();
    assert_eq!(
        (status.lead, status.moves, status.pace),
        (Some(0), 0, Speed::Fixed(4.0))
    );
}

#[test]
fn a_speed_for_watching_the_last_game_is_not_that_of_the_next() {
    let mut page = Browser::default().open("size=8&seed=1&speed=4");
    for command in [
        Command::HandOver,
        Command::WatchAt(Speed::Max),
        Command::Restart,
        Command::Step(2),
    ] {
        page.send(command);
    }
    let replay = page.profile.share().unwrap().replay.unwrap();
    assert_eq!(opened(&replay).status().speed, Speed::Fixed(4.0));
}

#[test]
fn a_game_record_is_told_the_way_to_a_link() {
    let mut page = Browser::default().open("");
    page.choose(Choice::Text(json!(opened(BOARD).record()).to_string()));
    assert_eq!(page.notice, Some(Notice::IsARecord));
}
