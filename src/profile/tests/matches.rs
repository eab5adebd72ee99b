//! Matches of versus, as they are kept.

use super::*;
use crate::profile::records::Rivalry;
use crate::session::Phase;

const DUEL: &str = "size=9&rivals=easy&speed=turn";

fn in_a_match(browser: &Browser) -> Page {
    let mut page = browser.open("");
    page.choose(Choice::Link(DUEL.into()));
    page
}

/// Starts the next round, if the last is over, and runs into the wall.
fn lose_round(page: &mut Page) {
    page.press("UU");
}

fn wins(page: &Page) -> Vec<usize> {
    page.status().tally().unwrap().wins.clone()
}

fn losses_to_easy(count: usize) -> [Rivalry; 1] {
    [Rivalry {
        rivals: vec!["easy".into()],
        lost: count,
        rounds_lost: 3 * count,
        ..Rivalry::default()
    }]
}

#[test]
fn a_match_takes_one_history_entry_and_one_row_to_continue() {
    let mut page = in_a_match(&Browser::default());
    lose_round(&mut page);
    lose_round(&mut page);
    page.reload();
    assert_eq!((wins(&page), page.history.len()), (vec![0, 2], 2));

    let menu = page.menu();
    assert_eq!(menu.in_sight.len(), 1);
    assert_eq!(menu.in_sight[0].wins, Some(vec![0, 2]));
    page.resume();
    page.send(Command::Restart);
    page.resume();
    assert_eq!((wins(&page), page.status().total), (vec![0, 2], 0));

    lose_round(&mut page);
    let menu = page.menu();
    assert!(menu.in_sight.is_empty());
    assert_eq!(menu.rivalries, losses_to_easy(1));
}

#[test]
fn another_try_carries_the_match_on_and_back_undoes_no_round() {
    let mut page = in_a_match(&Browser::default());
    lose_round(&mut page);
    page.send(Command::TakeOver);
    lose_round(&mut page);
    page.send(Command::Restart);
    lose_round(&mut page);
    page.send(Command::TakeOver);
    page.press("D");
    page.send(Command::Restart);
    assert_eq!((wins(&page), page.history.len()), (vec![0, 2], 2));

    page.travel(-1);
    let rows = page.menu().in_sight;
    assert_eq!(
        Vec::from_iter(rows.into_iter().map(|row| row.wins)),
        [Some(vec![0, 2])]
    );
}

#[test]
fn the_replay_of_a_round_offers_its_match_and_a_take_over_of_it_is_no_match() {
    let mut page = in_a_match(&Browser::default());
    lose_round(&mut page);
    page.choose(Choice::Link(page.profile.share().unwrap().replay.unwrap()));
    assert_eq!(page.game().earlier.unwrap().wins, Some(vec![0, 1]));

    page.send(Command::TakeOver);
    lose_round(&mut page);
    assert!(page.status().ended && page.status().tally().is_none());
    let rows = page.menu().in_sight;
    assert_eq!(
        Vec::from_iter(rows.into_iter().map(|row| row.wins)),
        [Some(vec![0, 1])]
    );
}

#[test]
fn a_replay_opens_whose_player_no_link_can_name() {
    let page = Browser::default()
        .open("v=3&size=7x7&mode=classic&foods=1&seed=1&moves=BQICOngBYekObb62de10");
    assert!(page.profile.share().unwrap().seed.contains("player=human"));
}

#[test]
fn a_round_that_comes_by_its_address_waits_to_be_started() {
    let page = Browser::default().open("size=9&rivals=easy");
    assert_eq!(page.status().phase, Phase::Idle);
    assert_eq!(
        in_a_match(&Browser::default()).status().phase,
        Phase::Waiting
    );
}

#[test]
fn a_match_counts_once_however_often_its_end_is_played() {
    let browser = Browser::default();
    let mut page = in_a_match(&browser);
    lose_round(&mut page);
    lose_round(&mut page);
    let mut other = browser.open("");
    other.resume();
    for tab in [&mut page, &mut other] {
        lose_round(tab);
    }
    assert_eq!(page.review().rivalries, losses_to_easy(1));
}

#[test]
fn a_match_with_help_is_not_counted() {
    let mut page = in_a_match(&Browser::default());
    page.press("U");
    for command in [Command::Step(-1), Command::TakeOver] {
        page.send(command);
    }
    for _ in 0..3 {
        lose_round(&mut page);
    }
    assert_eq!(wins(&page), [0, 3]);
    assert_eq!(page.menu().rivalries, []);
}

#[test]
fn results_and_rounds_go_through_an_export_and_are_added_to_those_there() {
    let here = Browser::default();
    let [mut one, mut other] = [&here, &here.another()].map(in_a_match);
    for _ in 0..3 {
        lose_round(&mut one);
        lose_round(&mut other);
    }
    let exported = one.export();
    assert_eq!(other.import(&exported).unwrap().taken, 4);
    assert_eq!(other.import(&exported).unwrap().taken, 0);
    let records = other.review();
    assert_eq!(
        (records.recent.len(), records.rivalries),
        (6, losses_to_easy(2).into())
    );
    assert!(
        records
            .recent
            .iter()
            .all(|row| row.links.race.is_none() && row.links.challenge.is_none())
    );
}

#[test]
fn a_bots_seat_is_shared_as_one_that_a_friend_can_play() {
    let settings = crate::game::Settings::new("9x9".parse().unwrap(), 1.into());
    let players = ["mine", "yours"].map(|name| name.parse().unwrap());
    let replay = crate::replay::RoundHistory::new(settings, players.into())
        .unwrap()
        .link();
    let shared = Browser::default().open(&replay).profile.share().unwrap();
    assert!(
        shared.seed.ends_with("player=human&rivals=hard"),
        "{}",
        shared.seed
    );
}
