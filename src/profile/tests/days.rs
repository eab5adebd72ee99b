//! Tries at a daily puzzle, through tabs and devices.

use super::*;
use crate::daily::{PACE, Puzzle};
use crate::profile::view::DayNote;

pub fn today() -> Date {
    "2027-03-04".parse().unwrap()
}

pub fn winning_moves() -> String {
    let puzzle = Puzzle::of(today());
    puzzle.proof().iter().map(|way| way.letter()).collect()
}

fn standing(page: &Page) -> String {
    page.game().daily.unwrap().report.unwrap().standing
}

#[test]
fn the_first_win_counts_whichever_tab_has_heard_of_it() {
    let browser = Browser::default();
    let [mut first, mut second] = [(); 2].map(|()| browser.open(""));
    first.choose(Choice::Day(today()));
    first.crash();
    first.send(Command::Restart);
    second.choose(Choice::Day(today()));
    second.lags = true;
    first.press(&winning_moves());
    second.press(&winning_moves());
    second.wait();
    assert!(standing(&first).ends_with("par (try 2, turn by turn)"));
    assert!(standing(&second).ends_with("par (practice, turn by turn)"));
    assert_eq!(first.game().daily.unwrap().note, Some(DayNote::Streak(1)));
    let records = first.review();
    assert_eq!((records.days.len(), records.bests.len()), (1, 0));
}

#[test]
fn a_try_that_was_exported_twice_is_one_game_and_stays_on_time() {
    let (moves, here) = (winning_moves(), Browser::default());
    let mut page = here.open("");
    page.choose(Choice::Day(today()));
    let files = [0..30, 30..200].map(|stretch| {
        page.press(&moves[stretch]);
        page.export()
    });
    for order in [[0, 1], [1, 0]] {
        let there = here.another();
        there.pass_days(1);
        let mut page = there.open("");
        for file in order {
            page.import(&files[file]);
        }
        assert_eq!(there.moves(), [&moves[..200]]);
        page.tell(TabHappening::Browsed(today()));
        let calendar = page.profile.calendar(today(), page.now(), English);
        assert_eq!((calendar.chosen.is_begun, calendar.month.len()), (true, 31));
        page.choose(Choice::Day(today()));
        page.press(&moves[200..]);
        assert!(standing(&page).ends_with("par (turn by turn)"));
    }
}

#[test]
fn going_back_to_before_a_crash_is_another_try() {
    let (moves, mut page) = (winning_moves(), Browser::default().open(""));
    page.choose(Choice::Day(today()));
    page.press(&moves[..30]);
    page.resume();
    page.crash();
    page.travel(-2);
    page.press(&moves[30..]);
    assert!(standing(&page).ends_with("par (try 2, turn by turn)"));
    page.lags = true;
    page.reload();
    // The day is read before the game's branches are.
    while page.step() {
        let report = page.profile.game(page.now(), English);
        let report = report.and_then(|game| game.daily?.report);
        assert!(!report.is_some_and(|report| report.practice));
    }
    assert!(standing(&page).ends_with("par (try 2, turn by turn)"));
}

#[test]
fn a_try_that_ends_after_midnight_says_that_the_next_is_late() {
    let mut page = Browser::default().open("");
    let told = |page: &Page| {
        let daily = page.game().daily.unwrap();
        (daily.note.unwrap(), daily.is_late, daily.leads_to_today)
    };
    page.choose(Choice::Day(today()));
    page.press(&winning_moves()[..30]);
    assert_eq!(told(&page), (DayNote::StillOpen, false, false));
    page.browser.pass_days(1);
    page.crash();
    assert_eq!(told(&page), (DayNote::DayOver, false, true));
    page.send(Command::Restart);
    page.press(&winning_moves()[..30]);
    assert_eq!(told(&page), (DayNote::DayOver, true, true));
    page.menu();
    page.tell(TabHappening::Browsed(today()));
    let day = page.profile.calendar(today(), page.now(), English).chosen;
    assert!(day.is_begun && day.is_late);
}

#[test]
fn an_old_win_leads_to_todays_puzzle_and_names_only_a_streak_that_it_is_part_of() {
    let mut old = Browser::default().open("");
    old.choose(Choice::Day(today()));
    old.press(&winning_moves());
    let mut told_after = |days| {
        old.browser.pass_days(days);
        old.reload();
        let daily = old.game().daily.unwrap();
        (daily.note, daily.leads_to_today)
    };
    assert_eq!(told_after(1), (Some(DayNote::Streak(1)), true));
    assert_eq!(told_after(1), (None, true));
    let date = old.now().today;
    let moves: String = Puzzle::of(date)
        .proof()
        .iter()
        .map(|way| way.letter())
        .collect();
    let mut new = old.browser.open("");
    new.choose(Choice::Day(date));
    new.press(&moves);
    old.wait();
    let daily = old.game().daily.unwrap();
    assert_eq!((daily.note, daily.leads_to_today), (None, false));
}

#[test]
fn a_puzzle_or_a_level_has_its_steady_pace_however_it_is_reached() {
    let mut winner = Browser::default().open("");
    winner.choose(Choice::Day(today()));
    winner.press(&winning_moves());
    let links = winner.profile.share().unwrap();
    let level = crate::ladder::all()[0].par_replay().link();
    let row = winner.review().days.remove(0).links;
    for link in [links.replay.unwrap(), links.seed, level, row.race.unwrap()] {
        let mut page = Browser::default().open("");
        page.pace = Speed::Rising;
        page.go_to(&link);
        assert_eq!(page.status().pace, PACE, "{link}");
        page.choose(Choice::Race(Race::This));
        assert_eq!(
            (page.status().role, page.status().pace),
            (Role::Steering, PACE)
        );
    }
}
