use coil_snake::solver::Strategy;
use serde_json::json;

use crate::{assert_records, coil, records};

#[test]
fn play_prints_the_last_board_and_a_summary() {
    let text = coil("play --player loops --size 6x4 --seed 1");
    let lines: Vec<_> = text.lines().collect();
    assert_eq!(lines.len(), 5, "{text}");
    let board = lines[..4].concat();
    assert_eq!(board.matches(['^', '>', 'v', '<']).count(), 23);
    assert_eq!(board.matches('@').count(), 1);
    assert!(lines[4].contains("won"), "{text}");
}

#[test]
fn play_runs_through_seeds_and_prints_their_records() {
    let play = "play --player loops --size 5x7 --mode wrap --foods 3 --json";
    let run = coil(&format!("{play} --seed 9 --games 3"));
    let singly = [9, 10, 11].map(|seed| coil(&format!("{play} --seed {seed}")));
    assert_eq!(run, singly.concat());
    let expected = json!({"width": 5, "height": 7, "mode": "wrap", "foods": 3, "seed": "10",
        "length": 35, "outcome": "won", "player": "loops"});
    assert_records(&singly[1], &expected.to_string());
    let summary = coil("play --player loops --size 4 --seed 1 --games 3");
    assert!(summary.contains("loops won 3 of 3 games"), "{summary}");
}

#[test]
fn play_reads_values_as_people_type_them() {
    let clean = coil("play --player loops --size 6x6 --mode wrap --seed 1 --json");
    for size in ["6X6", "6×6", "6"] {
        let typed = format!("play --player=Loops --size {size} --mode WRAP --seed 1 --json");
        assert_eq!(coil(&typed), clean);
    }
    for seed in ["-5", "贪吃蛇", "18446744073709551615"] {
        let run = coil(&format!("play --size 4 --seed {seed} --games 2 --json"));
        assert_eq!(records(&run)[0]["seed"], seed);
    }
}

#[test]
fn a_random_seed_is_printed_and_plays_the_same_game_again() {
    let first = coil("play --size 4 --json");
    let seed = records(&first)[0]["seed"].as_str().unwrap().to_owned();
    assert_eq!(coil(&format!("play --size 4 --json --seed {seed}")), first);
}

#[test]
fn explain_gives_a_sentence_a_move_and_changes_none() {
    for strategy in Strategy::all() {
        let play = format!("play --player {strategy} --size 6x6 --seed 1");
        let record = &records(&coil(&format!("{play} --json")))[0];
        let moves = record["moves"].as_str().unwrap();
        let text = coil(&format!("{play} --explain"));
        assert_eq!(text.lines().count(), moves.len() + 7);
        for ((number, letter), line) in (1..).zip(moves.chars()).zip(text.lines()) {
            let sentence = line.strip_prefix(&format!("{number} {letter} ")).unwrap();
            assert!(sentence.ends_with('.') && !sentence.contains('{'), "{line}");
        }
    }
}
