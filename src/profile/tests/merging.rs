//! What an import takes, and what it passes over.

use super::*;

fn best(score: usize, moves: u32, won: bool) -> Value {
    json!({ "score": score, "moves": moves, "won": won, "link": "#seed=1", "game": "a" })
}

fn day(moves: u32) -> Value {
    let result = json!({ "id": "a", "tries": 1, "moves": moves, "par": 90, "late": false, "helped": false, "pace": "7", "link": "#seed=1" });
    json!({ "tries": { "a": "2027-03-04" }, "result": result })
}

#[test]
fn the_better_record_and_both_texts_stay_and_imported_bots_are_held() {
    let mut page = Browser::default().open("");
    page.import(&tables(json!({
        "best": { "better": best(9, 50, false), "worse": best(2, 50, false), "ladder/garden": best(25, 200, true) },
        "daily": { "2027-03-04": day(80), "2027-03-05": day(95) },
        "level": { "a": level("here") },
    })));
    page.type_bot("mine", "here");
    page.type_bot("same", "same");
    let file = tables(json!({
        "setting": { "pace": "4" },
        "best": { "better": best(8, 50, false), "worse": best(3, 50, false), "ladder/garden": best(25, 180, true) },
        "daily": { "2027-03-04": day(85), "2027-03-05": day(88) },
        "level": { "a": level("there"), "b": level("here") },
        "bot": { "mine": { "source": "there" }, "twin": { "source": "same" } },
    }));
    let imported = page.import(&file).unwrap();
    assert_eq!((imported.taken, imported.bots), (5, 1));
    let merged = tables(json!({
        "best": { "better": best(9, 50, false), "worse": best(3, 50, false), "ladder/garden": best(25, 180, true) },
        "daily": { "2027-03-04": day(80), "2027-03-05": day(88) },
        "level": { "a": level("here"), "a~2": level("there") },
        "bot": { "mine": { "source": "here" }, "mine-2": { "source": "there", "held": true }, "same": { "source": "same" } },
    }));
    assert_eq!(page.export(), merged);
    assert_eq!(page.import(&file), Some(Default::default()));
    assert_eq!(page.export(), merged);
}

#[test]
fn a_game_that_an_earlier_import_gave_another_id_is_not_doubled() {
    let mut page = Browser::default().open(BOARD);
    page.press("UL");
    let save = page.export()["game"].values().next().unwrap().clone();
    page.import(&tables(json!({ "game": { "other": save } })));
    assert_eq!(page.browser.moves(), ["UL"]);
}

#[test]
fn a_win_of_version_1_beats_a_slower_one_although_it_does_not_say_that_it_won() {
    let link = "#v=1&size=4x4&mode=invincible&foods=1&seed=3&player=human&moves=GwAAjeaNRQ1e860f79";
    let first = json!({ "score": 13, "moves": 27, "won": false, "link": link });
    let mut page = Browser::default().open("");
    for best in [&first, &best(13, 30, true)] {
        page.import(&tables(json!({ "best": { "a": best } })));
    }
    assert_eq!(page.export()["best"]["a"], first);
}

#[test]
fn an_odd_value_hides_no_other_and_travels_on_in_an_export() {
    let mut later = level("later");
    later["design"]["mode"] = "portal".into();
    let browser = Browser::default();
    browser.store_of_old(json!({
        "coil.v2.level.a": later,
        "coil.v2.level.b": level("sound"),
        "coil.v2.daily.someday": day(70),
        "coil.v2.daily.2027-03-04": day(80),
        "coil.v2.bot.mine_": { "source": "odd name" },
        "coil.v2.game.a": { "from": "the future" },
        "coil.v2.later.a": [1],
    }));
    let mut page = browser.open("");
    assert_eq!(
        (page.profile.levels().len(), page.review().days.len()),
        (1, 1)
    );
    assert_eq!(page.records().sources(), [("mine", "odd name".into())]);
    let mut file = page.export();
    assert_eq!(
        (&file["level"]["a"], &file["later"]["a"]),
        (&later, &json!([1]))
    );

    let mut elsewhere = browser.another().open("");
    let imported = elsewhere.import(&file).unwrap();
    assert_eq!((imported.taken, imported.unread.len()), (3, 4));
    file.get_mut("bot").unwrap().get_mut("mine").unwrap()["held"] = true.into();
    assert_eq!(elsewhere.export(), file);
}

#[test]
fn a_value_that_cannot_be_read_is_set_aside_when_its_key_is_needed() {
    let browser = Browser::default();
    browser.store_of_old(json!({ format!("coil.v2.best.{CATEGORY}"): "junk" }));
    let mut page = browser.open(BOARD);
    page.press(&eating(BOARD, 1));
    assert_eq!(browser.records().score(CATEGORY), Some(1));
    assert!(page.export()["unread"].values().eq([&json!("junk")]));
}

#[test]
fn a_level_or_a_bot_past_its_limit_is_named_and_never_opened() {
    let mut huge = level("huge");
    huge["design"]["drawing"] = vec![".".repeat(600); 600].join("\n").into();
    let long = json!({ "source": "x".repeat(100_001) });
    let mut page = Browser::default().open("");
    let file = tables(json!({ "level": { "a": huge }, "bot": { "long": long } }));
    let imported = page.import(&file).unwrap();
    let [bot, level] = &imported.unread[..] else {
        panic!("{imported:?}");
    };
    assert_eq!([&bot.name, &level.name], ["long", "huge"]);
    assert!(bot.cause.as_ref().unwrap().contains("100000"));
    assert!(level.cause.as_ref().unwrap().contains("128"));
    assert!(
        imported.taken == 0 && page.profile.levels().is_empty() && page.profile.bots().is_empty()
    );
}

#[test]
fn another_tab_reads_only_what_its_menu_shows_of_a_large_import() {
    let mut page = Browser::default().open(BOARD);
    page.crash();
    let save = page.export()["game"].values().next().unwrap().clone();
    let games = (0..1000).map(|number| (number.to_string(), save.clone()));
    let browser = page.browser.another();
    let [mut menu, mut records] = [(); 2].map(|()| browser.open(""));
    records.import(&[("game".into(), games.collect())].into());
    browser.0.borrow_mut().rows_read = 0;
    assert_eq!(menu.menu().folded_count, 1000);
    assert!(browser.0.borrow().rows_read < 50);
}
