//! Links and records of games with twists.

use coil_snake::replay::{History, Label, Link, UncheckedRecord, UncheckedRoundRecord, seed_link};

use crate::{assert_same, forge_value, load, payload, refusal};

fn games() -> impl Iterator<Item = History> {
    let records = include_str!("../fixtures/twists.jsonl").lines();
    records.map(|line| {
        serde_json::from_str::<UncheckedRecord>(line)
            .unwrap()
            .check()
            .unwrap()
    })
}

fn twists_of(text: &str) -> Result<String, String> {
    let twists = Link::parse(text).map(|link| link.twists.unwrap_or_default());
    twists.map(|it| it.to_string()).map_err(|it| it.to_string())
}

#[test]
fn every_reference_game_survives_both_of_its_links() {
    assert_eq!(games().count(), 90);
    for history in games() {
        assert!(history.link().starts_with("v=4&"));
        assert_same(&load(&history.link()).unwrap(), &history);
        let afresh = Link::parse(&seed_link(history.game().setup(), &Label::human())).unwrap();
        assert_eq!(afresh.setup(0.into()).as_ref(), Ok(history.game().setup()));
    }
}

#[test]
fn the_checksum_covers_the_twists_as_the_manual_says() {
    let history = games().next().unwrap();
    let moves = forge_value("portal - - 7x9 classic 3 0 ", &payload(&history));
    let link = format!(
        "v=4&size=7x9&mode=classic&foods=3&twists=portal&seed=0&player=human&moves={moves}"
    );
    assert_eq!(history.link(), link);
    for (old, new) in [
        ("=portal", "=flip"),
        ("=portal", "="),
        ("&twists=portal", ""),
        ("v=4", "v=1"),
    ] {
        assert!(
            refusal(&link.replace(old, new)).contains("cut short or altered"),
            "{new}"
        );
    }
}

#[test]
fn an_earlier_version_knows_no_twists() {
    let plain = History::new(coil_snake::game::Settings::new(
        Default::default(),
        1.into(),
    ));
    assert_same(
        &load(&format!("twists=many&{}", plain.link())).unwrap(),
        &plain,
    );
}

#[test]
fn the_list_is_read_however_it_arrives_and_a_slip_is_named() {
    for text in [
        "#seed=1&twists=wings,portal",
        "Try this (https://example.org/#twists=Portal%2CWings).",
        "#twists=portal+wings",
        "#twists=portal wings&seed=1",
        "#twists=portal|wings&seed=1",
        "#size=9&amp;twists=portal, wings what do you think?",
        "#twists%3Dportal%2Cwings%26seed%3D1",
        "来玩：#twists=portal，wings。",
        "> #twists=portal,wi\r\n> ngs&seed=1",
    ] {
        assert_eq!(twists_of(text).as_deref(), Ok("portal,wings"), "{text}");
    }
    for slip in [
        "portal,wing",
        "portal+wing",
        "portal%20wing%20flip",
        "portal wing&seed=1",
    ] {
        let refusal = twists_of(&format!("#twists={slip}")).unwrap_err();
        assert!(refusal.contains("twist \"wing\""), "{slip}");
    }
    assert!(twists_of("#twists=???&seed=1").is_err());
}

#[test]
fn an_attribute_counts_only_where_the_link_is_silent() {
    for (link, twists) in [
        ("seed=1", "flip"),
        ("twists=walls", "walls"),
        ("twists=none", ""),
    ] {
        let mut link = Link::parse(link).unwrap();
        link.offer("twists", "flip").unwrap();
        assert_eq!(link.setup(0.into()).unwrap().twists().to_string(), twists);
    }
}

#[test]
fn a_round_s_record_with_twists_is_refused() {
    let round = include_str!("../fixtures/versus.jsonl")
        .lines()
        .next()
        .unwrap();
    for twists in [r#"{"twists":["flip"],"#, r#"{"twists":"flip","#] {
        let record: UncheckedRoundRecord =
            serde_json::from_str(&round.replacen('{', twists, 1)).unwrap();
        let refusal = record.check().err().unwrap();
        assert!(refusal.to_string().contains("versus has no twists"));
    }
}
