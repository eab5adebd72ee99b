//! `--level` and `--goal`.

use coil_snake::internal::ladder;
use serde_json::json;

use crate::{assert_records, assert_refused, coil, coil_warning, pipe, records, save};

const LEVEL: &str = "......##\n.>>v..##\n...@...*\n........\n";

#[test]
fn a_level_and_a_goal_reach_the_record_the_link_and_the_bench() {
    save("garden.txt", LEVEL);
    let flags = "--player lookahead --goal 8 --seed 1 --games 3 --json";
    let games = coil(&format!("play --level garden.txt {flags}"));
    let rows: Vec<_> = LEVEL.lines().collect();
    let expected = json!({"width": 8, "height": 4, "level": rows, "goal": 8, "length": 8,
        "outcome": "won"});
    assert_records(&games, &format!("{expected}\n").repeat(3));
    let typed = format!(
        "\u{FEFF}\r\n{}",
        LEVEL.replace('.', ". ").replace('\n', "\r\n  ")
    );
    assert_eq!(
        pipe(&format!("play --level - --size 8x4 {flags}"), typed),
        games
    );

    let links = pipe("link", &games);
    assert!(links.starts_with("#v=2&"), "{links}");
    assert_records(&pipe("replay - --json", &links), &games);
    assert!(pipe("replay -", &links).contains("length 8 of 28 (28%), goal 8\n"));

    let row = json!({"size": "8x4", "level": rows, "goal": 8, "won": 3});
    let bench = pipe(&format!("bench --level - {flags}"), LEVEL);
    assert_records(&bench, &row.to_string());
    let fill = records(&bench)[0]["mean_fill"].as_f64().unwrap();
    assert!((fill - 8.0 / 28.0).abs() < 1e-12, "{fill}");
}

#[test]
fn a_ladder_level_brings_its_settings_and_flags_replace_them() {
    for (number, rung) in (1..).zip(ladder::all()) {
        let (setup, settings) = (rung.setup(), rung.setup().settings());
        let game = coil(&format!(
            "play --player greedy --level {} --json",
            rung.name()
        ));
        let expected = json!({"level": setup.level(), "goal": setup.goal(), "mode": settings.mode,
            "foods": settings.foods.count(), "seed": settings.seed.as_str()});
        assert_records(&game, &expected.to_string());
        assert_eq!(
            coil(&format!("play --player greedy --level {number} --json")),
            game
        );
    }
    let flags = "--player greedy --mode wrap --foods 9 --goal 7 --seed 3 --games 1 --json";
    for words in ["play", "bench"] {
        let game = coil(&format!("{words} --level ORCHARD {flags}"));
        assert_records(&game, r#"{"mode":"wrap","foods":9,"goal":7,"seed":"3"}"#);
    }
}

#[test]
fn a_file_may_give_settings_and_comes_before_the_ladder() {
    save("Pond", format!("mode: wrap\ngoal: 6\n{LEVEL}"));
    let game = coil("play --player greedy --level Pond --json");
    assert_records(&game, r#"{"width":8,"height":4,"mode":"wrap","goal":6}"#);
}

#[test]
fn a_goal_needs_no_level() {
    let rows = records(&coil("bench --player greedy --size 6,8 --goal 4 --json"));
    assert!(
        rows.iter()
            .all(|row| row["won"] == 100 && row.get("level").is_none())
    );
}

#[test]
fn what_play_and_replay_print_can_be_pasted_back() {
    let play = "play --player lookahead --level - --seed 1 --games 2";
    let printed = pipe(&format!("{play} --goal 8"), LEVEL);
    let links = pipe("link", pipe(&format!("{play} --goal 8 --json"), LEVEL));
    let replayed = pipe("replay -", links.lines().last().unwrap());
    let rows: Vec<_> = replayed
        .lines()
        .take(4)
        .map(|row| row.replace(' ', ""))
        .collect();
    for text in [printed, replayed] {
        let game = &records(&pipe(&format!("{play} --goal 9 --json"), text))[0];
        assert_eq!(game["level"], json!(rows));
    }
}

#[test]
fn a_goal_out_of_reach_is_pointed_out_and_still_played() {
    save("corners.txt", "#...\n....\n....\n...#");
    for words in ["play", "bench"] {
        let words = format!("{words} --player greedy --level corners.txt --games 2 --json");
        let (games, warning) = coil_warning(&words);
        assert!(!records(&games).is_empty());
        assert_eq!(warning.matches("goal of 14 cannot be reached").count(), 1);
        coil(&format!("{words} --goal 13"));
    }
}

#[test]
fn a_bad_level_or_goal_is_refused_with_its_cause() {
    for (flags, level, cause) in [
        ("", LEVEL.replace('*', "x").as_str(), "row 3, column 8"),
        ("", "", "the input is empty"),
        ("", &".".repeat(2 << 20), "the limit is 1 MB"),
        ("--size 9", LEVEL, "the level is 8x4, not 9x9"),
        ("--mode invincible", LEVEL, "wall"),
        ("--goal 29", LEVEL, "5 to 28"),
        ("--goal all", LEVEL, "whole number"),
    ] {
        assert_refused(&format!("play --level - {flags}"), level, cause);
    }
    assert_refused("play --level gardn", "", "levels are garden, pond");
    assert_refused("bench --level missing.txt", "", "cannot read missing.txt");
}
