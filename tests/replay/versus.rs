//! The records and links of rounds.

use coil_snake::game::{Direction, Settings};
use coil_snake::opponent::Opponent;
use coil_snake::replay::{Label, Link, RoundHistory, RoundRecord, UncheckedRoundRecord};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{forge_value, seeded};

const REFERENCE: &str = include_str!("../fixtures/versus.jsonl");

fn check(record: &Value) -> Result<RoundHistory, String> {
    let unchecked: UncheckedRoundRecord = serde_json::from_value(record.clone()).unwrap();
    unchecked.check().map_err(|error| error.to_string())
}

fn read(text: &str) -> Result<RoundHistory, String> {
    let history = Link::parse(text).and_then(|link| link.load_round());
    history.map_err(|error| error.to_string())
}

fn reference() -> impl Iterator<Item = Value> {
    REFERENCE.lines().map(|line| line.parse().unwrap())
}

fn first() -> Value {
    reference().next().unwrap()
}

#[test]
fn every_reference_round_reaches_its_stated_end_and_survives_its_link() {
    assert_eq!(reference().count(), 60);
    for record in reference() {
        let history = check(&record).unwrap();
        assert_eq!(json!(RoundRecord::from(&history)), record);
        assert_eq!(read(&history.link()), Ok(history));
    }
}

/// These stand for links already shared.
#[test]
fn every_archived_round_reaches_its_stated_end() {
    let lines = include_str!("../replays/rounds.jsonl").lines();
    assert!(lines.clone().count() >= 7, "lines are only ever added");
    for line in lines {
        let mut expected: Value = line.parse().unwrap();
        let link = expected.as_object_mut().unwrap().remove("link").unwrap();
        let history = read(link.as_str().unwrap()).unwrap();
        assert_eq!(json!(RoundRecord::from(&history)), expected);
        assert_eq!(format!("#{}", history.link()), link);
    }
}

#[test]
fn a_duel_of_300_turns_takes_under_350_characters() {
    let duel = |seed: u64| {
        let settings = Settings::new("15x15".parse().unwrap(), (4_000_000_000 + seed).into());
        let mut history = RoundHistory::new(settings, vec![Opponent::Medium.into(); 2]).unwrap();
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
        format!("[a round]({link})"),
        link.replace('&', "&amp;"),
        link.replace('&', "%26")
            .replace('=', "%3D")
            .replace(',', "%2C"),
        wrapped.join("\r\n> "),
    ] {
        assert_eq!(read(&text).as_ref(), Ok(&history), "{text}");
    }
    let rest = Link::parse(&format!("{link}&t=12&overlay")).unwrap();
    assert_eq!((rest.at, rest.param("overlay")), (Some(12), Some("")));
}

#[test]
fn a_cut_or_altered_link_is_refused_and_none_passes_for_a_solo_game() {
    let link = check(&first()).unwrap().link();
    for end in "v=3".len()..link.len() {
        assert!(Link::parse(&link[..end]).is_err(), "{end}");
    }
    assert!(
        read(&link.replace("foods=3", "foods=2"))
            .unwrap_err()
            .contains("altered")
    );
    let whole = Link::parse(&link).unwrap();
    for refusal in [whole.load().err(), whole.setup(0.into()).err()] {
        assert!(refusal.unwrap().to_string().contains("for versus"));
    }
    assert!(Link::parse(&link.replace("v=3", "v=1")).is_err());
    assert!(read("size=8&seed=1").is_err());
}

#[test]
fn a_seat_that_changes_hands_credits_each_player() {
    let [human, easy] = ["human", "easy"].map(|name| Label::named(name).unwrap());
    let settings = Settings::new("9x9".parse().unwrap(), 1.into());
    let mut history = RoundHistory::new(settings, vec![easy.clone(); 2]).unwrap();
    let mut earlier = Vec::new();
    for first in [&easy, &easy, &human, &easy] {
        let players = [first.clone(), easy.clone()];
        history
            .push_by(&[Direction::Right, Direction::Left], &players)
            .unwrap();
        earlier.push(history.clone());
    }
    let movers = [0, 1, 2, 3].map(|turns| history.player_at(0, turns).name());
    assert_eq!(movers, ["easy", "easy", "human", "easy"]);
    assert_eq!(read(&history.link()).as_ref(), Ok(&history));

    let mut record = json!(RoundRecord::from(&history));
    assert_eq!(check(&record).as_ref(), Ok(&history));
    record["stints"][1]["until"] = json!(4);
    assert!(check(&record).unwrap_err().contains("changed hands"));

    for turns in [3, 2] {
        history.truncate(turns);
        assert_eq!(history, earlier[turns as usize - 1]);
    }
}

#[test]
fn a_list_of_rivals_is_read_however_it_arrives() {
    for (text, expected) in [
        ("#rivals=easy,hard", "easy hard"),
        (
            "(https://example.org/#size=9&amp;Rivals=Easy%2CHARD).",
            "easy hard",
        ),
        ("#rivals=easy，hard。快来", "easy hard"),
        ("#rivals=easy, hard and good luck", "easy hard"),
        ("#rivals=easy,hrad", "easy hrad"),
        ("#rivals=", ""),
    ] {
        let mut link = Link::parse(text).unwrap();
        link.prefer_player(|name| name.parse::<Opponent>().is_ok());
        let names = Vec::from_iter(link.rivals.iter().map(Label::name));
        assert_eq!(names.join(" "), expected, "{text}");
    }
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
        let mut history = RoundHistory::new(settings, players[..seats].to_vec()).unwrap();
        for turn in dice.chunks_exact(seats) {
            if !history.game().position().is_over() {
                history.push(&Vec::from_iter(turn.iter().map(|&way| Direction::ALL[way]))).unwrap();
            }
        }
        prop_assert_eq!(check(&json!(RoundRecord::from(&history))), Ok(history.clone()));
        prop_assert_eq!(read(&history.link()), Ok(history));
    }

    #[test]
    fn a_forged_payload_is_refused_or_is_the_link_of_its_round(turns in 0..6_u8, code in prop::collection::vec(any::<u8>(), 0..4)) {
        let payload = [&[turns, 2, 1, b'a', 1, b'b'], &code[..]].concat();
        let moves = forge_value("versus 7x7 classic 1 7 ", &payload);
        let link = format!("v=3&size=7x7&mode=classic&foods=1&seed=7&players=a,b&moves={moves}");
        if let Ok(history) = read(&link) {
            prop_assert_eq!(history.link(), link);
        }
    }
}
