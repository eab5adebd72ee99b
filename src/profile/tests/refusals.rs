//! A database that refuses to write.

use super::days::{today, winning_moves};
use super::*;

fn full() -> Browser {
    let browser = Browser::default();
    browser.set_full(true);
    browser
}

#[test]
fn a_win_and_a_bot_last_through_the_tabs_pages_and_are_exported() {
    let mut page = full().open("");
    page.choose(Choice::Day(today()));
    page.press(&winning_moves());
    assert_eq!(page.review().days.len(), 1);
    for source in ["r", "re", "ret"] {
        page.type_bot("mine", source);
        page.reload();
    }
    assert!(page.is_warning);
    assert_eq!(page.records().sources(), [("mine", "ret".into())]);
    let file = page.export();
    assert_eq!(["daily", "game", "bot"].map(|it| file[it].len()), [1; 3]);

    page.browser.set_full(false);
    page.wait();
    assert!(!page.is_warning);
    assert_eq!(page.browser.records().export(), file);
}

#[test]
fn a_warning_that_was_closed_comes_back_for_a_best_and_not_for_each_move() {
    let mut page = full().open(BOARD);
    let moves = eating(BOARD, 1);
    let warns = |page: &mut Page, letters| {
        page.is_warning = false;
        page.press(letters);
        page.is_warning
    };
    let stretches = [&moves[..1], &moves[1..2], &moves[2..]];
    assert_eq!(
        stretches.map(|it| warns(&mut page, it)),
        [true, false, true]
    );
    assert!(page.game().holds_best);
}

#[test]
fn what_waited_overwrites_nothing_that_another_tab_has_stored() {
    let browser = Browser::default();
    let mut first = browser.open(BOARD);
    first.press("U");
    first.type_bot("mine", "old");
    let mut second = browser.open("");
    second.resume();
    browser.set_full(true);
    first.press("R");
    first.type_bot("mine", "first");
    first.play(BOARD, &eating(BOARD, 1));
    browser.set_full(false);
    second.press("L");
    second.type_bot("mine", "second");
    second.play(BOARD, &eating(BOARD, 3));
    first.wait();

    let mut moves = [eating(BOARD, 1), eating(BOARD, 3), "UL".into(), "UR".into()];
    moves.sort();
    let records = browser.records();
    assert_eq!(
        (records.moves(), records.score(CATEGORY)),
        (moves.into(), Some(3))
    );
    let both = [("mine", "second".into()), ("mine-2", "first".into())];
    assert_eq!(records.sources(), both);
}

#[test]
fn an_import_that_is_refused_changes_nothing() {
    let mut page = full().open("");
    assert_eq!(
        page.import(&tables(json!({ "level": { "a": level("") } }))),
        None
    );
    assert_eq!((page.is_warning, page.export()), (false, Tables::new()));
}

#[test]
fn an_export_that_cannot_read_tries_again_and_then_says_that_it_is_partial() {
    let mut page = Browser::default().open(BOARD);
    page.happen(Happening::Persistent(false));
    page.press(&eating(BOARD, 1));
    page.type_bot("mine", "kept");
    page.browser.0.borrow_mut().failures = 2;
    let file = page.export();
    assert_eq!(["best", "bot"].map(|it| file[it].len()), [1; 2]);
    assert!(!page.is_export_whole && page.profile.is_backup_due(page.now()));

    page.browser.0.borrow_mut().failures = 1;
    assert_eq!(page.export(), page.browser.records().export());
    assert!(page.is_export_whole && !page.profile.is_backup_due(page.now()));
}

#[test]
fn a_bot_whose_new_name_is_taken_meanwhile_gets_a_number() {
    let browser = Browser::default();
    let [mut first, mut second] = [(); 2].map(|()| browser.open(""));
    first.type_bot("mine", "first");
    browser.set_full(true);
    first.rename_bot("mine", "best");
    browser.set_full(false);
    second.type_bot("best", "second");
    first.wait();
    let both = [("best", "second".into()), ("best-2", "first".into())];
    assert_eq!(browser.records().sources(), both);
}

#[test]
fn an_old_tab_that_takes_a_change_back_is_followed() {
    let browser = Browser::default();
    let mut page = browser.open("");
    for source in ["one", "two", "one"] {
        browser.store_of_old(json!({ "coil.v2.bot.mine": { "source": source } }));
        page.wait();
        browser.set_full(true);
    }
    browser.set_full(false);
    page.wait();
    assert_eq!(browser.records().sources(), [("mine", "one".into())]);
}
