//! Bad links get a message that names the cause.

use coil_snake::Language;
use coil_snake::game::Direction;
use coil_snake::replay::{History, Label, Link, MAX_BYTES};

use crate::players::{play_like_a_person, settings};
use crate::{forge, load, payload, refusal};

const DAMAGED: &str = "the replay link is cut short or altered: copy the whole link again";

fn game() -> History {
    let mut history = History::new(settings("12x10", "classic", 1, "7"));
    play_like_a_person(&mut history, 300, 20);
    history
}

#[test]
fn a_link_cut_anywhere_is_neither_a_replay_nor_a_seed_link() {
    let link = format!("https://example.com/#{}", game().link());
    for end in link.find('#').unwrap() + 2..link.len() {
        let error = Link::parse(&link[..end]).unwrap_err();
        assert_eq!(error.to_string(), DAMAGED, "{}", &link[..end]);
    }
}

#[test]
fn a_changed_lost_or_added_character_in_the_moves_is_caught() {
    let link = game().link();
    for at in link.find("moves=").unwrap() + 6..link.len() - 1 {
        let (before, after) = link.split_at(at);
        assert_eq!(refusal(&format!("{before}{}", &after[1..])), DAMAGED);
        for other in "Aaz09-_".chars().filter(|&other| !after.starts_with(other)) {
            assert_eq!(refusal(&format!("{before}{other}{}", &after[1..])), DAMAGED);
            assert_eq!(refusal(&format!("{before}{other}{after}")), DAMAGED);
        }
    }
}

#[test]
fn changed_settings_are_caught() {
    for (old, new) in [
        ("12x10", "10x12"),
        ("classic", "wrap"),
        ("foods=1", "foods=2"),
        ("seed=7", "seed=8"),
        ("&seed=7", ""),
    ] {
        assert_eq!(refusal(&game().link().replace(old, new)), DAMAGED);
    }
}

#[test]
fn a_newer_version_is_named_whatever_else_it_holds() {
    for text in [&game().link().replace("v=1", "v=9"), "#v=9&size=huge"] {
        assert!(refusal(text).contains("format version 9"), "{text}");
    }
}

#[test]
fn a_move_after_the_end_is_named() {
    let mut history = History::new(settings("4x4", "classic", 1, "7"));
    for _ in 0..2 {
        history.push(Direction::Right, Label::human()).unwrap();
    }
    let mut payload = payload(&history);
    assert!(load(&forge("4x4", "classic", &payload)).is_ok());
    payload[0] += 1;
    assert_eq!(
        refusal(&forge("4x4", "classic", &payload)),
        "move 3 is illegal: the game had already ended"
    );
}

#[test]
fn a_payload_must_end_where_its_moves_do() {
    let payload = payload(&game());
    for wrong in [
        &payload[..payload.len() - 1],
        &[&payload[..], &[0]].concat(),
    ] {
        assert!(load(&forge("12x10", "classic", wrong)).is_err());
    }
}

#[test]
fn the_move_limit_is_checked_before_any_move_is_played() {
    const LIMIT: [u8; 4] = [0x80, 0xC2, 0xD7, 0x2F];
    let parse =
        |stretches: &[u8]| Link::parse(&forge("8x8", "wrap", &[stretches, &[0, 1]].concat()));
    let at_the_limit = parse(&[&LIMIT[..], &[0]].concat()).unwrap();
    assert!(at_the_limit.load().is_err(), "one byte cannot hold them");
    for stretches in [&[&LIMIT[..], &[0, 1, 0]].concat()[..], &[0xFF; 10]] {
        let message = parse(stretches).unwrap_err().to_string();
        assert!(message.contains("100 million moves"), "{message}");
    }
}

#[test]
fn the_size_limits_are_named() {
    let mut text = game().link();
    text.push_str(&" ".repeat(MAX_BYTES - text.len()));
    assert!(load(&text).is_ok());
    assert!(refusal(&(text + " ")).contains("16 MB"));
    assert!(refusal(&"a=1&".repeat(201)).contains("200 parameters"));
}

#[test]
fn a_bad_value_is_named_with_what_is_allowed() {
    for (text, value, allowed) in [
        ("#size=3x3", "size \"3x3\"", "4 to 128"),
        ("#size=30 x 300", "size \"30x300\"", "4 to 128"),
        ("#mode=walls", "mode \"walls\"", "classic, wrap, invincible"),
        ("#foods=17", "foods \"17\"", "1 to 16"),
        ("#foods=1.5", "foods \"1.5\"", "1 to 16"),
        ("#player=a.b", "player \"a.b\"", "letters, digits"),
        ("#goal=many", "goal \"many\"", "whole number"),
        ("#effort=max", "effort \"max\"", "fast, normal, deep"),
        ("#bold=2", "bold \"2\"", "0, 1"),
        ("#t=-1", "t \"-1\"", "0 to 100000000"),
        ("#t=1,000", "t \"1,000\"", "0 to 100000000"),
        (&format!("#seed={}", "a".repeat(201)), "201 bytes", "200"),
        ("#size=9&seed=1", "no replay", "moves="),
    ] {
        let message = refusal(text);
        assert!(
            message.contains(value) && message.contains(allowed),
            "{message}"
        );
    }
}

#[test]
fn a_message_comes_in_chinese_too() {
    let error = Link::parse("#v=1").unwrap_err();
    assert!(error.message(Language::Chinese).contains("不完整"));
}

#[test]
fn a_picture_or_a_document_holds_no_game() {
    let picture = String::from_utf8_lossy(include_bytes!("../../www/preview.png"));
    let document = "<p>Salt &amp; pepper, size=huge</p>\n".repeat(300);
    for text in [
        &picture,
        &picture[..picture.floor_char_boundary(500)],
        &document,
    ] {
        assert!(Link::parse(text).unwrap().is_empty());
        assert!(refusal(text).contains("holds no game"));
    }
}

#[test]
fn a_game_has_up_to_1000_players() {
    let mut history = History::new(settings("4x4", "wrap", 1, "7"));
    let mut push = |number: u32| history.push(Direction::Right, Label::named(&number.to_string())?);
    assert!((1..1000).all(|number| push(number).is_ok()));
    assert!(push(1000).unwrap_err().to_string().contains("1000"));
    assert!(push(1).is_ok());
    assert_eq!(load(&history.link()).unwrap().stretches().len(), 1000);
}
