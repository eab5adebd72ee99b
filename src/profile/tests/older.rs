//! What earlier releases stored opens whole, also what their tabs write afterwards.

use super::*;
use crate::profile::keeper::Write;
use crate::profile::records::Row;

fn fixture(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn version_1() -> Value {
    fixture(include_str!("../../../tests/fixtures/storage-v1.json"))
}

#[test]
fn every_game_of_version_1_opens_as_it_was() {
    let profile = fixture(include_str!(
        "../../../tests/fixtures/released-profile.json"
    ));
    let browser = Browser::default();
    browser.store_of_old(profile["storage"].clone());
    let mut page = browser.open("");
    let saves = profile["storage"]["coil.v1.games"].as_object().unwrap();
    assert_eq!((saves.len(), browser.moves().len()), (5, 5));
    for (id, save) in saves {
        page.choose(Choice::Saved(id.clone()));
        let session = page.session.as_ref().unwrap();
        let (status, old) = (session.status(), &save["snapshot"]);
        assert_eq!(session.replay_link(), old["replay"]);
        assert_eq!(
            json!([status.moves, status.score]),
            json!([old["at"], save["score"]])
        );
        assert_eq!(status.assisted, old["assisted"]);
        assert_eq!(status.personal, save["personal"]);
        assert_eq!(status.lead.is_some(), old["order"]["ghost"].is_string());
    }
    for (category, best) in profile["storage"]["coil.v1.bests"].as_object().unwrap() {
        assert_eq!(json!(browser.records().score(category)), best["score"]);
    }
}

#[test]
fn version_1_opens_from_its_spare_keys_which_stay_as_they_are() {
    let browser = Browser::default();
    for (key, table) in version_1().as_object().unwrap() {
        browser.store_of_old(
            json!({ key: { "a": { "from": "the future" } }, format!("{key}.spare"): table }),
        );
    }
    let before = browser.0.borrow().local.clone();
    let mut page = browser.open("");
    page.resume();
    page.press("L");
    page.reload();
    assert_eq!(browser.moves(), ["ULL"]);
    assert_eq!(browser.records().score("wrap/6x6/1/turn"), Some(9));
    assert_eq!(browser.0.borrow().local, before);
}

#[test]
fn a_game_of_version_1_that_was_discarded_in_either_release_does_not_come_back() {
    let browser = Browser::default();
    browser.store_of_old(version_1());
    let mut page = browser.open("");
    let id = page.menu().in_sight.remove(0).id;
    page.tell(TabHappening::Discarded(id));
    assert!(browser.open("").menu().in_sight.is_empty());

    let browser = Browser::default();
    browser.store_of_old(version_1());
    browser.store_of_old(json!({ "coil.v2.game.1798232400000-1798232400000": null }));
    assert!(browser.open("").menu().in_sight.is_empty());
}

#[test]
fn version_2_is_exported_as_it_was_stored() {
    let profile = fixture(include_str!("../../../tests/fixtures/storage-v2.json"));
    let browser = Browser::default();
    browser.store_of_old(profile["storage"].clone());
    let mut exported = tables(profile["export"]["tables"].clone());
    exported.remove("setting");
    let mut page = browser.open("");
    assert_eq!(page.export(), exported);
    assert_eq!(page.import(&exported), Some(Default::default()));
    let records = page.review();
    let counts = [
        records.recent.len(),
        records.days.len(),
        records.levels.len(),
    ];
    assert_eq!(counts, [exported["game"].len(), 1, 1]);
    assert_eq!(
        (page.profile.levels().len(), page.profile.bots().len()),
        (1, 1)
    );

    let mut open_tab = browser.open("");
    open_tab.history[0] = (profile["tab"].clone(), String::new());
    // JSON has dropped this `undefined`, which the history keeps.
    open_tab.history[0].0["scene"]["racesBest"] = Value::Null;
    open_tab.reload();
    open_tab.press("L");
    assert_eq!(open_tab.letters(), "UULL");
    assert_eq!(browser.moves().len(), exported["game"].len());
}

#[test]
fn a_tab_of_version_2_goes_on_writing_and_all_of_it_comes_over() {
    let mut old = Browser::default().open(BOARD);
    let browser = old.browser.another();
    let mut page = browser.open("");
    let moves = eating(BOARD, 2);
    for (stretch, source) in [(&moves[..3], "one"), (&moves[3..], "two")] {
        old.press(stretch);
        old.type_bot("mine", source);
        for (table, rows) in old.export() {
            for (id, value) in rows {
                browser.store_of_old(json!({ format!("coil.v2.{table}.{id}"): value }));
            }
        }
        page.wait();
    }
    assert_eq!(
        (browser.moves(), browser.records().score(CATEGORY)),
        (vec![moves], Some(2))
    );
    assert_eq!(browser.records().sources(), [("mine", "two".into())]);

    page.type_bot("mine", "new");
    for source in ["three", "four"] {
        browser.store_of_old(json!({ "coil.v2.bot.mine": { "source": source } }));
        page.wait();
    }
    let both = [("mine", "new".into()), ("mine-2", "four".into())];
    assert_eq!(browser.records().sources(), both);
    page.edit(Workbench::Bot, "mine-2", Value::Null);
    page.reload();
    assert_eq!(browser.records().sources(), both[..1]);
}

#[test]
fn a_bot_whose_name_a_solver_has_taken_gets_another_once() {
    let bot = json!({ "source": "one" });
    let (older, newer) = (Browser::default(), Browser::default());
    older.store_of_old(json!({ "coil.v2.bot.scout": bot }));
    let (rows, gone) = (vec![Row::new("bot/scout", &bot)], Vec::new());
    newer.0.borrow_mut().write(Write { rows, gone });
    for browser in [older, newer] {
        browser.open("").reload();
        assert_eq!(browser.records().sources(), [("my-scout", "one".into())]);
    }
}

#[test]
fn local_storage_that_is_cleared_takes_nothing_with_it() {
    let browser = Browser::default();
    browser.store_of_old(json!({ "coil.v2.bot.mine": { "source": "one" } }));
    let mut page = browser.open("");
    browser
        .0
        .borrow_mut()
        .set_local(0, "coil.v2.bot.mine", None);
    page.wait();
    assert_eq!(browser.records().sources(), [("mine", "one".into())]);
}

#[test]
fn a_few_games_of_version_2_stay_for_its_tabs_and_one_that_is_discarded_here_stays_away() {
    let mut old = Browser::default().open(BOARD);
    old.press("UL");
    let browser = old.browser.another();
    browser.store_of_old(json!({ "coil.v2.game.a": old.export()["game"].values().next() }));
    let mut page = browser.open("");
    assert_eq!(browser.moves(), ["UL"]);
    page.tell(TabHappening::Discarded("a".into()));
    assert!(browser.open("").menu().in_sight.is_empty());
    assert_eq!(browser.local_keys(), ["coil.v2.game.a"]);
}
