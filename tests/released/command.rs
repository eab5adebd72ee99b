//! The command's flags, JSON and exit status. Objects may gain fields.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::{Value, json};

const RECORD: &str =
    r#"{"width":4,"height":4,"mode":"classic","foods":1,"seed":"7","moves":"RULL"}"#;
const LINK: &str = "#v=1&size=4x4&mode=classic&foods=1&seed=7&player=human&moves=BAAAhA08016423";
const HANDED_OVER: &str = "#v=1&size=4x4&mode=classic&foods=1&seed=7&player=my-bot&moves=AQACARFwbGFubmVyOmRlZXA6Ym9sZAECBm15LWJvdACE8139ec5a";

fn run(words: &str, input: &str) -> Output {
    let mut child = Command::new(env!("CARGO_BIN_EXE_coil"))
        .args(words.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(input.as_bytes()).unwrap();
    drop(stdin);
    child.wait_with_output().unwrap()
}

#[track_caller]
fn coil(words: &str, input: &str) -> String {
    let output = run(words, input);
    assert!(output.status.success(), "{words}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn objects(words: &str, input: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    coil(words, input).lines().map(parse).collect()
}

#[track_caller]
fn assert_holds(found: &Value, expected: &Value) {
    match (found, expected) {
        (Value::Object(found), Value::Object(expected)) => {
            for (key, value) in expected {
                assert_holds(found.get(key).expect(key), value);
            }
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            for (found, expected) in found.iter().zip(expected) {
                assert_holds(found, expected);
            }
        }
        _ => assert_eq!(found, expected),
    }
}

#[test]
fn play_keeps_its_flags_and_its_record() {
    let flags = "--size 5x4 --mode wrap --foods 3 --seed 9 --effort fast --bold";
    let games = objects(&format!("play --player loops {flags} --games 2 --json"), "");
    let expected = ["9", "10"].map(|seed| {
        json!({"width": 5, "height": 4, "mode": "wrap", "foods": 3, "seed": seed, "length": 20,
            "outcome": "won", "player": "loops", "effort": "fast", "bold": true})
    });
    assert_holds(&json!(games), &json!(expected));

    let moves = games[0]["moves"].as_str().unwrap();
    let printed = coil(&format!("play --player loops {flags}"), "");
    let summary = format!("won after {} moves, length 20 of 20 (100%)\n", moves.len());
    assert!(printed.ends_with(&summary), "{printed}");
}

#[test]
fn play_keeps_its_defaults() {
    let game = &objects("play --player greedy --json", "")[0];
    let expected = json!({"width": 20, "height": 20, "mode": "classic", "foods": 1,
        "effort": "normal", "bold": false});
    assert_holds(game, &expected);
    assert!(game["seed"].is_string());
    assert_eq!(objects("play --size 4 --json", "")[0]["player"], "planner");
}

#[test]
fn bench_keeps_its_flags_and_its_rows() {
    let flags = "--mode wrap --foods 2 --seed 5 --games 3 --effort deep --bold --threads 1 --json";
    for lists in [
        "--player loops,cycle --size 4,6x4",
        "--players loops --players cycle --sizes 4,6x4",
    ] {
        let rows = objects(&format!("bench {lists} {flags}"), "");
        let expected = ["4x4", "6x4"].map(|size| {
            ["loops", "cycle"].map(|player| {
                json!({"player": player, "size": size, "mode": "wrap", "foods": 2,
                    "effort": "deep", "bold": true, "seed": "5", "games": 3, "won": 3,
                    "crashed": 0, "stalled": 0, "win_rate": 1.0, "mean_fill": 1.0})
            })
        });
        assert_holds(&json!(rows), &json!(expected.concat()));
        for figure in [
            "mean_moves",
            "standard_error",
            "cpu_seconds_per_game",
            "p99_decision_ms",
            "max_decision_ms",
        ] {
            assert!(rows[0][figure].is_f64(), "{figure}");
        }
    }
}

#[test]
fn bench_keeps_its_defaults() {
    let expected = json!({"size": "10x10", "mode": "classic", "foods": 1, "effort": "normal",
        "bold": false, "seed": "1", "games": 100, "won": 0, "mean_moves": null,
        "standard_error": null});
    assert_holds(&objects("bench --player greedy --json", "")[0], &expected);
    assert!(objects("bench --size 4 --games 1 --json", "").len() >= 7);
}

#[test]
fn link_and_replay_keep_their_links_and_records() {
    assert_eq!(coil("link", RECORD), format!("{LINK}\n"));

    let expected = json!([{"width": 4, "height": 4, "mode": "classic", "foods": 1, "seed": "7",
        "moves": "RULL", "length": 4, "outcome": "playing", "player": "human",
        "stretches": [{"start": 0, "player": "human"}]}]);
    for (source, input) in [(LINK, ""), ("-", RECORD)] {
        let games = objects(&format!("replay {source} --json"), input);
        assert_holds(&json!(games), &expected);
    }
}

#[test]
fn stretches_keep_their_players_and_options() {
    let games = objects(&format!("replay {HANDED_OVER} --json"), "");
    let expected = json!({"moves": "RULL", "player": "my-bot", "stretches": [
        {"start": 0, "player": "human"},
        {"start": 1, "player": "planner", "effort": "deep", "bold": true},
        {"start": 3, "player": "my-bot"}]});
    assert_holds(&games[0], &expected);
    let link = coil("link", &games[0].to_string());
    assert_eq!(link.trim_end(), HANDED_OVER);
}

#[test]
fn bad_input_exits_2_and_help_exits_0() {
    for words in ["play --size 3", "bench --games 0", "replay #v=1", "link"] {
        let output = run(words, "");
        assert_eq!(output.status.code(), Some(2), "{words}");
        assert!(output.stdout.is_empty() && output.stderr.starts_with(b"error: "));
    }
    assert!(coil("--version", "").starts_with("coil "));
    assert!(coil("--help", "").contains("Usage"));
}
