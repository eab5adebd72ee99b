//! The records and links of matches.

use coil_snake::game::{Direction, Settings};
use coil_snake::opponent::Opponent;
use coil_snake::replay::{Label, Link, MatchHistory, MatchRecord, UncheckedMatchRecord};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{forge_value, seeded};

const REFERENCE: &str = include_str!("../fixtures/versus.jsonl");

fn check(record: &Value) -> Result<MatchHistory, String> {
    let unchecked: UncheckedMatchRecord = serde_json::from_value(record.clone()).unwrap();
    unchecked.check().map_err(|error| error.to_string())
}

fn read(text: &str) -> Result<MatchHistory, String> {
    let read = MatchHistory::from_link(text).map_err(|error| error.to_string())?;
    Ok(read.ok_or("it is no match")?.0)
}

fn reference() -> impl Iterator<Item = Value> {
    REFERENCE.lines().map(|line| line.parse().unwrap())
}

fn first() -> Value {
    reference().next().unwrap()
}

#[test]
fn every_reference_match_reaches_its_stated_end_and_survives_its_link() {
    assert_eq!(reference().count(), 60);
    for record in reference() {
        let history = check(&record).unwrap();
        assert_eq!(json!(MatchRecord::from(&history)), record);
        assert_eq!(read(&history.link()), Ok(history));
    }
}

/// These stand for links already shared.
#[test]
fn every_archived_match_reaches_its_stated_end() {
    let lines = include_str!("../replays/matches.jsonl").lines();
    assert!(lines.clone().count() >= 6, "lines are only ever added");
    for line in lines {
        let mut expected: Value = line.parse().unwrap();
        let link = expected.as_object_mut().unwrap().remove("link").unwrap();
        let history = read(link.as_str().unwrap()).unwrap();
        assert_eq!(json!(MatchRecord::from(&history)), expected);
        assert_eq!(format!("#{}", history.link()), link);
    }
}

#[test]
fn a_duel_of_300_turns_takes_under_350_characters() {
    let duel = |seed: u64| {
        let settings = Settings::new("15x15".parse().unwrap(), (4_000_000_000 + seed).into());
        let mut history = MatchHistory::new(settings, vec![Opponent::Medium.into(); 2]).unwrap();
        for _ in 0..300 {
            let choose = |seat| Opponent::Medium.choose(history.game().position(), seat);
            history
                .push(&[0, 1].map(|seat| choose(seat).direction))
                .ok()?;
        }
        Some(history.link().len())
    };
    let lengths: Vec<_> = (0..40).filter_map(duel).collect();
    assert!(
        lengths.len() >= 5 && lengths.iter().all(|&it| it < 350),
        "{lengths:?}"
    );
}

#[test]
fn a_link_is_read_however_it_arrives_and_keeps_its_other_parameters() {
    let history = check(&first()).unwrap();
    let link = format!("https://example.org/coil/#{}", history.link());
    let wrapped: Vec<_> = link
        .as_bytes()
        .chunks(40)
        .map(String::from_utf8_lossy)
        .collect();
    for text in [
        format!("Look ({link})."),
        format!("[a match]({link})"),
        link.replace('&', "&amp;"),
        link.replace('&', "%26")
            .replace('=', "%3D")
            .replace(',', "%2C"),
        wrapped.join("\r\n> "),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&history), "{text}");
    }
    let (_, rest) = MatchHistory::from_link(&format!("{link}&t=12&overlay"))
        .unwrap()
        .unwrap();
    assert_eq!((rest.at, rest.param("overlay")), (Some(12), Some("")));
}

#[test]
fn a_cut_or_altered_link_is_refused_and_none_passes_for_a_solo_game() {
    let link = check(&first()).unwrap().link();
    for end in "v=3".len()..link.len() {
        assert!(MatchHistory::from_link(&link[..end]).is_err(), "{end}");
        assert!(Link::parse(&link[..end]).is_err(), "{end}");
    }
    assert!(
        read(&link.replace("foods=3", "foods=2"))
            .unwrap_err()
            .contains("altered")
    );
    assert!(
        Link::parse(&link)
            .unwrap_err()
            .to_string()
            .contains("versus match")
    );
    assert!(Link::parse(&link.replace("v=3", "v=1")).is_err());
    assert!(MatchHistory::from_link("size=8&seed=1").unwrap().is_none());
}

#[test]
fn a_record_that_the_rules_do_not_bear_out_is_refused_with_the_cause() {
    let longer = format!("{}U", first()["moves"][0].as_str().unwrap());
    let (second, third) = (first()["moves"][1].clone(), first()["moves"][2].clone());
    let after_the_end = format!("{}U", third.as_str().unwrap());
    for (field, value, cause) in [
        ("width", json!(33), "7 to 32"),
        ("mode", json!("invincible"), "classic or wrap"),
        (
            "players",
            json!(["a", "b"]),
            "players for 2 seats, and moves for 3",
        ),
        ("players", json!(["a", "b", "c d"]), "letters, digits"),
        (
            "labels",
            json!(["a", "b", "d:fast"]),
            "do not name its players",
        ),
        (
            "moves",
            json!(["R", "LL", "DD"]),
            "turn 2 does not fit seat 0",
        ),
        (
            "moves",
            json!([longer, second, third]),
            "turn 19 does not fit seat 0",
        ),
        (
            "moves",
            json!([first()["moves"][0], second, after_the_end]),
            "already ended",
        ),
        ("moves", json!(["R", "L", "X"]), "\"X\" is no move"),
        (
            "lengths",
            json!([5, 8, 8]),
            "claims lengths [5,8,8], but its moves give [5,8,9]",
        ),
        ("winner", Value::Null, "claims winner null"),
    ] {
        let mut record = first();
        record[field] = value;
        let refusal = check(&record).unwrap_err();
        assert!(refusal.contains(cause), "{field}: {refusal}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_moves_survive_a_link(seats in 2..=4_usize, seed: u64, dice in prop::collection::vec(0..4_usize, 0..60)) {
        let settings = Settings::new("9x7".parse().unwrap(), seed.into());
        let players = ["human", "mine:wary", "hard:fast", "a_"].map(|it| it.parse::<Label>().unwrap());
        let mut history = MatchHistory::new(settings, players[..seats].to_vec()).unwrap();
        for turn in dice.chunks_exact(seats) {
            if !history.game().position().is_over() {
                history.push(&Vec::from_iter(turn.iter().map(|&way| Direction::ALL[way]))).unwrap();
            }
        }
        prop_assert_eq!(check(&json!(MatchRecord::from(&history))), Ok(history.clone()));
        prop_assert_eq!(read(&history.link()), Ok(history));
    }

    #[test]
    fn a_forged_payload_is_refused_or_is_the_link_of_its_match(turns in 0..6_u8, code in prop::collection::vec(any::<u8>(), 0..4)) {
        let payload = [&[turns, 2, 1, b'a', 1, b'b'], &code[..]].concat();
        let moves = forge_value("versus 7x7 classic 1 7 ", &payload);
        let link = format!("v=3&size=7x7&mode=classic&foods=1&seed=7&players=a,b&moves={moves}");
        if let Ok(history) = read(&link) {
            prop_assert_eq!(history.link(), link);
        }
    }
}
