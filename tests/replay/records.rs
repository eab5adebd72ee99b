//! Games as JSON.

use coil_snake::replay::{GameRecord, History, Record, RecordOutcome, UncheckedRecord};
use serde_json::{Value, json};

use crate::players::settings;
use crate::{assert_same, load};

const LEVELS: &str = include_str!("../fixtures/levels.jsonl");

fn check(text: &str) -> Result<History, coil_snake::Error> {
    serde_json::from_str::<UncheckedRecord>(text)
        .unwrap()
        .check()
}

#[test]
fn every_recorded_game_is_written_back_byte_for_byte_through_a_link() {
    for line in LEVELS.lines() {
        let history = check(line).unwrap();
        assert!(history.link().starts_with("v=2&"));
        let shared = load(&history.link()).unwrap();
        assert_same(&shared, &history);
        let record = GameRecord::of_history(&shared, u32::MAX);
        assert_eq!(serde_json::to_string(&record).unwrap(), line);
    }
}

#[test]
fn a_record_credits_each_stretch_and_stalls_only_at_its_end() {
    let mut history = History::new(settings("4x4", "wrap", 1, "7"));
    for (moves, player) in [(2, "human"), (320, "mine:deep")] {
        history
            .push_letters(&"R".repeat(moves), &player.parse().unwrap())
            .unwrap();
    }
    let record = json!(Record::of_history(&history));
    assert_eq!(
        (&record["outcome"], &record["player"]),
        (&json!("stalled"), &json!("mine"))
    );
    let stretches = json!([
        {"start": 0, "player": "human"},
        {"start": 2, "player": "mine", "effort": "deep", "bold": false},
    ]);
    assert_eq!(record["stretches"], stretches);
    assert_same(&check(&record.to_string()).unwrap(), &history);

    let earlier = GameRecord::of_history(&history, 3);
    assert_eq!(
        (&*earlier.moves, earlier.outcome),
        ("RRR", RecordOutcome::Playing)
    );
}

#[test]
fn a_fault_leaves_a_game_playing() {
    let game = History::new(settings("4x4", "wrap", 1, "7")).game().clone();
    let record = Record::of_run(
        &game,
        String::new(),
        &"mine".parse().unwrap(),
        Some("it left".into()),
    );
    assert_eq!(
        serde_json::to_string(&record).unwrap(),
        r#"{"width":4,"height":4,"mode":"wrap","foods":1,"seed":"7","moves":"","length":3,"outcome":"playing","player":"mine","effort":"normal","bold":false,"fault":"it left"}"#
    );
}

#[test]
fn a_level_or_a_goal_that_does_not_fit_its_record_is_named() {
    for (field, value, cause) in [
        (
            "width",
            json!(7),
            "the level is 6x8, but the size is given as 7x8",
        ),
        ("goal", json!(48), "from 4 to 41"),
        ("mode", json!("invincible"), "row 1, column 4"),
        ("level", json!([]), "empty"),
    ] {
        let mut record: Value = serde_json::from_str(LEVELS.lines().next().unwrap()).unwrap();
        record[field] = value;
        let message = check(&record.to_string()).err().unwrap().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_records_options_are_read_in_any_order_and_a_bad_one_is_named() {
    let read = |fields: &str| {
        let game = r#""width":4,"height":4,"mode":"wrap","foods":1,"seed":"7","moves":"R""#;
        let record = serde_json::from_str::<UncheckedRecord>(&format!("{{{game},{fields}}}"));
        let history = record.map_err(|error| error.to_string())?.check();
        let history = history.map_err(|error| error.to_string())?;
        Ok::<_, String>(history.player_at(0).to_string())
    };
    for (fields, label) in [
        (
            r#""bold":true,"effort":" Deep","player":"mine""#,
            "mine:deep:bold",
        ),
        (
            r#""player":"mine","bold":null,"effort":null,"later":[1]"#,
            "mine",
        ),
    ] {
        assert_eq!(read(fields).unwrap(), label);
    }
    for (fields, cause) in [
        (r#""effort":"max""#, "fast, normal, deep"),
        (r#""effort":true"#, "expected a string"),
        (r#""bold":"1""#, "expected a boolean"),
        (r#""bold":true,"bold":true"#, "duplicate field `bold`"),
    ] {
        let message = read(fields).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
