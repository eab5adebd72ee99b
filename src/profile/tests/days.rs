//! Tries at a daily puzzle, through tabs and devices.

use super::*;
use crate::daily::Puzzle;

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
    assert_eq!(first.game().daily.unwrap().streak, 1);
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
