//! Games and bests are never lost unless a person asks.

use super::*;
use crate::profile::view::{BestView, ShelfState};

#[test]
fn more_meals_make_a_best_and_among_wins_fewer_moves() {
    let claim = |score, moves, won| Claim { score, moves, won };
    let best = claim(13, 50, false);
    assert!(claim(14, 99, false).beats(best) && claim(13, 49, true).beats(best));
    assert!(!claim(13, 49, false).beats(best) && !claim(13, 50, true).beats(best));
}

#[test]
fn a_best_is_kept_for_its_own_settings() {
    let mut page = Browser::default().open(BOARD);
    page.press(&eating(BOARD, 2));
    assert!(page.game().holds_best);
    page.play(BOARD, &eating(BOARD, 2));
    assert!(!page.game().holds_best, "a tie is no new best");
    assert_eq!(page.browser.records().score(CATEGORY), Some(2));
    for other in ["mode=wrap", "foods=2", "size=7", "speed=4"] {
        page.choose(Choice::Link(format!("{BOARD}&{other}")));
        assert_eq!(page.game().best, Some(BestView::Score(0)), "{other}");
    }
    let invincible = format!("{BOARD}&mode=invincible");
    page.play(&invincible, &eating(&invincible, 2));
    assert_eq!(page.game().best, Some(BestView::Moves(None)));
    page.choose(Choice::Link("player=loops".into()));
    assert_eq!(page.game().best, None);
    page.choose(Choice::Link("size=15&seed=2026-03-01&speed=rising".into()));
    assert_eq!(
        page.status().category.unwrap(),
        "classic/15x15/1/rising/2026-03-01"
    );
}

#[test]
fn each_mix_of_twists_has_its_own_best() {
    let flip = format!("{BOARD}&twists=flip");
    let mut page = Browser::default().open(&flip);
    page.press(&eating(BOARD, 1));
    let id = format!("{CATEGORY}/twists=flip");
    assert_eq!(page.browser.records().score(&id), Some(1));
    for other in ["none", "wings", "flip,wings"] {
        page.choose(Choice::Link(format!("{BOARD}&twists={other}")));
        assert_eq!(page.game().best, Some(BestView::Score(0)), "{other}");
    }
}

#[test]
fn a_meal_counts_although_the_next_key_hands_the_game_over() {
    let mut page = Browser::default().open(BOARD);
    page.lags = true;
    page.press(&eating(BOARD, 2));
    page.send(Command::HandOver);
    page.send(Command::Step(1000));
    page.wait();
    assert!(!page.game().holds_best);
    assert_eq!(page.browser.records().score(CATEGORY), Some(2));
}

#[test]
fn after_beating_my_best_again_races_the_new_one() {
    let mut page = Browser::default().open("");
    page.choose(Choice::BestOn(BOARD.into()));
    assert_eq!(page.notice, Some(Notice::NoBest));
    page.play(BOARD, &eating(BOARD, 1));
    page.crash();
    assert_eq!(page.game().race, Some(Race::Best));
    page.choose(Choice::Race(Race::Best));
    let lead = |page: &Page| page.session.as_ref().unwrap().status().lead;
    page.press(&eating(BOARD, 4));
    assert!(lead(&page) > Some(0));
    page.crash();
    page.reload();
    let entries = page.history.len();
    page.send(Command::Restart);
    page.press(&eating(BOARD, 4));
    assert_eq!((lead(&page), page.history.len()), (Some(0), entries + 1));
}

#[test]
fn a_levels_win_earns_its_stars_and_leads_to_the_next() {
    let [first, second, ..] = crate::ladder::all() else {
        panic!("a ladder");
    };
    let mut page = Browser::default().open("");
    page.choose(Choice::Level(first.name().into()));
    assert_eq!(page.game().race, Some(Race::Par));
    page.press(&first.par_replay().letters());
    assert_eq!(page.game().level.unwrap().stars, 3);
    assert_eq!(page.game().race, Some(Race::Best));
    page.choose(Choice::NextLevel);
    assert_eq!(page.game().level.unwrap().name, second.name());
    assert_eq!(page.menu().stars[..2], [3, 0]);
    let records = page.review();
    assert_eq!((records.levels.len(), records.bests.len()), (1, 0));
}

#[test]
fn a_closed_tab_loses_no_move_although_the_database_never_heard_of_it() {
    let browser = Browser::default();
    let mut page = browser.open(BOARD);
    page.lags = true;
    page.press("ULD");
    page.close();
    assert!(browser.moves().is_empty());
    let mut next = browser.open("");
    next.resume();
    assert_eq!(
        (next.letters(), browser.local_keys()),
        ("ULD".into(), vec![])
    );
}

#[test]
fn a_discarded_game_keeps_its_row_and_undo_brings_it_back_after_a_reload_too() {
    let mut page = Browser::default().open("");
    ["U", "D", "UL"]
        .into_iter()
        .for_each(|letters| page.play(BOARD, letters));
    let id = page.menu().in_sight.remove(0).id;
    page.tell(TabHappening::Discarded(id.clone()));
    assert_eq!(page.menu().in_sight[0].state, ShelfState::Undo);
    page.travel(-1);
    assert_eq!(page.letters(), "UL");
    page.reload();
    assert_eq!(
        page.browser.moves(),
        ["D", "U"],
        "showing it does not bring it back"
    );
    assert_eq!(page.menu().folded[0].state, ShelfState::Undo);
    page.tell(TabHappening::Undiscarded(id));
    page.resume();
    assert_eq!(
        (page.letters(), page.browser.moves().len()),
        ("UL".into(), 3)
    );
}

#[test]
fn a_game_that_two_tabs_take_different_ways_is_kept_both_ways() {
    let browser = Browser::default();
    let mut first = browser.open(BOARD);
    first.press("U");
    let mut second = browser.open("");
    second.resume();
    second.press("LL");
    first.reload();
    assert_eq!(
        (first.letters(), browser.moves()),
        ("U".into(), vec!["ULL".into()])
    );
    first.press("RR");
    second.press("D");
    first.press("D");
    assert_eq!(browser.moves(), ["ULLD", "URRD"]);
}

#[test]
fn a_solvers_game_is_stored_once_a_person_has_played_in_it() {
    let mut page = Browser::default().open("size=8&seed=1&player=loops&t=10");
    page.reload();
    assert!(page.browser.moves().is_empty());
    page.send(Command::TakeOver);
    let straight = page.letters().split_off(9);
    page.press(&straight);
    page.send(Command::HandOver);
    page.resume();
    assert_eq!(
        (page.status().role, page.status().total),
        (Role::HandedOver, 11)
    );
}

#[test]
fn the_chart_has_the_scores_that_were_made_without_help() {
    let mut page = Browser::default().open("");
    for (meals, helped) in [(3, false), (1, false), (2, true), (2, false)] {
        page.play(BOARD, &eating(BOARD, meals));
        if helped {
            page.send(Command::HandOver);
            page.send(Command::TakeOver);
        }
        page.crash();
    }
    let records = page.review();
    assert_eq!(
        (records.game_count, &records.charts[0].scores),
        (4, &vec![3, 1, 2])
    );
}

#[test]
fn thousands_of_games_crowd_nothing_out_and_no_screen_reads_them_all() {
    let browser = Browser::default();
    let mut page = browser.open(BOARD);
    page.crash();
    let save = page.export()["game"].values().next().unwrap().clone();
    let copy = |number: u64| {
        let mut save = save.clone();
        save["time"] = number.into();
        (format!("coil.v2.game.{number}"), save)
    };
    page.close();
    browser.store_of_old(Value::Object((0..10_000).map(copy).collect()));
    browser.open("").play(BOARD, &eating(BOARD, 2));
    assert_eq!(browser.records().score(CATEGORY), Some(2));
    assert_eq!(browser.local_keys(), [""; 0]);

    browser.0.borrow_mut().rows_read = 0;
    let mut page = browser.open("");
    assert_eq!(
        (page.menu().folded.len(), page.menu().folded_count),
        (20, 10_001)
    );
    page.tell(TabHappening::Unfolded);
    assert_eq!(page.menu().folded.len(), 40);
    assert_eq!(page.review().game_count, 10_002);
    assert!(browser.0.borrow().rows_read < 400);
}

#[test]
fn a_keystroke_in_the_workshop_has_another_tab_read_that_bot_alone() {
    let browser = Browser::default();
    let (mut menu, mut workshop) = (browser.open(BOARD), browser.open(""));
    menu.press(&eating(BOARD, 1));
    menu.menu();
    workshop.type_bot("mine", "a");
    browser.0.borrow_mut().rows_read = 0;
    menu.wait();
    assert_eq!(menu.records().sources(), [("mine", "a".into())]);
    assert_eq!(browser.0.borrow().rows_read, 1);
}

#[test]
fn persistence_is_asked_for_once_there_is_something_to_lose_and_else_a_backup_is_offered() {
    let mut page = Browser::default().open("");
    page.happen(Happening::Persistent(false));
    page.play(BOARD, "U");
    assert_eq!(page.askings, 0, "not in the middle of a game");
    let play_five = |page: &mut Page| {
        (0..5).for_each(|_| page.play(BOARD, "U"));
        page.menu().offers_backup
    };
    assert_eq!((page.menu().offers_backup, page.askings), (false, 1));
    assert_eq!((play_five(&mut page), page.askings), (true, 1));
    page.happen(Happening::BackupDeclined);
    assert!(!play_five(&mut page));
    page.browser.pass_days(7);
    page.choose(Choice::Menu);
    assert!(page.menu().offers_backup);
    page.happen(Happening::Persistent(true));
    assert!(!page.menu().offers_backup);
}

#[test]
fn a_game_with_help_says_so_once_it_would_be_the_best() {
    let mut page = Browser::default().open(BOARD);
    let [one, two] = [1, 2].map(|meals| eating(BOARD, meals));
    page.press(&one);
    assert!(!page.game().forfeits_best);
    page.send(Command::HandOver);
    page.send(Command::TakeOver);
    assert!(!page.game().forfeits_best);
    page.press(&two[one.len()..]);
    assert!(page.game().forfeits_best);
}
