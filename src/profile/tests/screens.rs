//! The address and the history always name the game on screen.

use super::*;
use crate::session::Phase;

fn seed(page: &Page) -> String {
    page.session.as_ref().unwrap().status().seed
}

#[test]
fn again_back_forward_and_reload_each_show_their_own_game() {
    let mut page = Browser::default().open("size=4&player=loops");
    page.send(Command::Step(1000));
    let first = (seed(&page), page.letters());
    page.send(Command::Restart);
    page.send(Command::Step(5));
    let second = (seed(&page), page.letters());
    assert_ne!(first.0, second.0);
    for (steps, game) in [(-1, &first), (1, &second)] {
        page.travel(steps);
        assert_eq!(&(seed(&page), page.letters()), game);
        page.reload();
        assert_eq!(&(seed(&page), page.letters()), game);
        assert_eq!(page.address(), page.game_link());
    }
}

#[test]
fn a_game_that_loops_by_itself_adds_nothing_to_the_history() {
    let mut page = Browser::default().open("size=4&player=loops");
    page.by_gesture = false;
    page.send(Command::Restart);
    assert_eq!(
        (page.history.len(), page.address()),
        (1, &*page.game_link())
    );
}

#[test]
fn a_reload_keeps_a_random_game_at_its_start_after_its_crash_and_in_its_lesson() {
    let mut page = Browser::default().open("size=6&speed=turn");
    let steps: [fn(&mut Page); 3] = [|_| {}, Page::crash, |it| it.send(Command::FindEscape)];
    for step in steps {
        step(&mut page);
        let before = (seed(&page), page.letters(), page.status().role);
        page.reload();
        assert_eq!((seed(&page), page.letters(), page.status().role), before);
    }
    assert_eq!(page.status().role, Role::Lesson);
}

#[test]
fn a_link_to_the_first_position_holds_still_like_one_to_any_other() {
    let phase = |link| Browser::default().open(link).status().phase;
    assert_eq!(phase("size=8&seed=3&player=loops&t=0"), Phase::Paused);
    assert_eq!(phase("size=8&seed=3&player=loops"), Phase::Running);
}

#[test]
fn a_fork_of_a_replay_has_its_own_entry_and_back_returns_to_the_original() {
    let mut page = Browser::default().open("size=8&seed=3&player=loops&t=40");
    let replay = page.session.as_ref().unwrap().replay_link();
    page.go_to(&format!("{replay}&t=12"));
    page.send(Command::TakeOver);
    page.crash();
    let fork = page.letters();
    assert_eq!(moves_in(page.address()), fork);
    assert_eq!(page.browser.moves(), [fork]);
    page.travel(-1);
    let status = page.status();
    assert_eq!(
        (status.role, status.moves, status.total),
        (Role::Replay, 12, 40)
    );
}

#[test]
fn an_address_that_names_nothing_is_put_back() {
    let mut page = Browser::default().open(BOARD);
    page.press("UL");
    let address = page.address().to_owned();
    for (bad, notice) in [("size=3", None), ("saved=none", Some(Notice::NotStored))] {
        page.go_to(bad);
        assert_eq!((page.address(), page.notice), (&*address, notice));
    }
    page.go_to(&address);
    page.press("L");
    page.reload();
    assert_eq!(
        (page.letters(), page.browser.moves()),
        ("ULL".into(), vec!["ULL".into()])
    );
    assert_eq!(page.browser.open("size=3").address(), "");
}

#[test]
fn text_that_is_no_game_leaves_the_screen_alone() {
    let mut page = Browser::default().open(BOARD);
    for text in ["hello", "size=8\0"] {
        page.choose(Choice::Text(text.into()));
        assert_eq!((page.notice, page.history.len()), (Some(Notice::NoGame), 1));
    }
}

#[test]
fn where_the_browser_refuses_to_write_the_history_the_address_catches_up() {
    let mut page = Browser::default().open("size=6&speed=turn");
    page.refuses_history = true;
    page.crash();
    let first = (seed(&page), page.letters());
    page.send(Command::Restart);
    page.press("U");
    page.refuses_history = false;
    page.wait();
    assert_eq!(
        (page.history.len(), page.address()),
        (2, &*page.game_link())
    );
    page.travel(-1);
    assert_eq!((seed(&page), page.letters()), first);
}

#[test]
fn a_half_played_games_address_offers_to_continue_it_in_a_second_tab() {
    let browser = Browser::default();
    let mut first = browser.open("size=8&speed=turn");
    first.press("ULL");
    let mut second = browser.open(first.address());
    second.reload();
    assert_eq!(second.letters(), "");
    second.choose(Choice::Saved(second.game().earlier.unwrap().id));
    assert_eq!(second.letters(), "ULL");

    // With a hand-over the address is a replay.
    first.send(Command::HandOver);
    first.send(Command::Step(2));
    assert!(browser.open(first.address()).game().earlier.is_some());
    let mut afresh = browser.open(&first.session.as_ref().unwrap().seed_link());
    afresh.press("D");
    assert_eq!(afresh.game().earlier, None);
    assert_eq!(browser.open("size=8&seed=other").game().earlier, None);
}

#[test]
fn the_offer_to_continue_ends_with_that_game() {
    let browser = Browser::default();
    let mut first = browser.open(BOARD);
    first.press("UL");
    let mut second = browser.open(first.address());
    first.press("L");
    second.wait();
    assert!(second.game().earlier.is_some());
    first.crash();
    second.wait();
    assert_eq!(second.game().earlier, None);
}
