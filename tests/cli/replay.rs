//! `coil replay` and `coil link`.

use coil_snake::solver::Strategy;
use serde_json::Value;

use crate::{GAMES, assert_records, assert_refused, coil, pipe, records, save};

const RECORD: &str = r#"{"width":4,"height":4,"mode":"classic","foods":1,"seed":"7","moves":"RULL","length":4,"outcome":"playing"}"#;

fn utf16(text: &str) -> Vec<u8> {
    let units = "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}

#[test]
fn link_then_replay_gives_back_the_records() {
    let mut games = GAMES.to_owned();
    for strategy in Strategy::all() {
        for options in ["", "--effort fast --bold"] {
            games += &coil(&format!(
                "play --player {strategy} {options} --size 7x5 --seed 1 --games 5 --json"
            ));
        }
    }
    let links = pipe("link", &games);
    let replayed = pipe("replay - --json", &links);
    assert_records(&replayed, &games);
    assert_eq!(pipe("link", replayed), links);
}

#[test]
fn replay_prints_the_board_and_who_played() {
    let stretches =
        r#","stretches":[{"start":0},{"start":3,"player":"my-bot","effort":"deep","bold":true}]}"#;
    let link = pipe(
        "link --base https://example.com/coil/#old",
        RECORD.replace('}', stretches),
    );
    let link = link.trim_end();
    assert!(link.starts_with("https://example.com/coil/#v=1&"), "{link}");
    let text = coil(&format!("replay {link}"));
    assert!(
        text.ends_with(
            "size 4x4, mode classic, foods 1\n\
             from move 1: human\nfrom move 4: my-bot, effort deep, bold\n"
        ),
        "{text}"
    );
    let start = coil(&format!("replay {link}&t=0"));
    assert!(
        start.starts_with("after move 0:\n") && start.contains("\n> > @ .\n"),
        "{start}"
    );
}

#[test]
fn files_are_read_as_editors_and_shells_save_them() {
    let links = pipe("link", GAMES);
    let windows = |text: &str| format!("\u{FEFF}{}\r\n", text.replace('\n', "\r\n"));
    let wrapped = links.replace("&seed", "&se\n  ed");
    for (name, bytes) in [
        ("windows.coil", windows(&links).into_bytes()),
        ("mac.coil", links.replace('\n', "\r").into_bytes()),
        (
            "both.coil",
            format!("Play #size=9&seed=1\n{links}#size=8&seed=2").into_bytes(),
        ),
        ("records.jsonl", GAMES.into()),
        ("utf16.coil", utf16(&links)),
        ("a=b.coil", format!("My games\n\n{wrapped}").into_bytes()),
    ] {
        save(name, bytes);
        assert_records(&coil(&format!("replay {name} --json")), GAMES);
    }
    let pretty = records(GAMES)
        .iter()
        .map(|game| format!("{game:#}"))
        .collect::<String>();
    let array = format!("{:#}", Value::from(records(GAMES)));
    for bytes in [
        windows(GAMES).into_bytes(),
        utf16(GAMES),
        pretty.into(),
        array.into(),
        GAMES.replace("\"seed\":\"42\"", "\"seed\":42").into(),
    ] {
        assert_eq!(pipe("link", bytes), links);
    }
}

#[test]
fn replay_names_the_cause_of_a_refusal() {
    let link = pipe("link", RECORD);
    assert_refused("replay missing.coil", "", "cannot read missing.coil");
    assert_refused("replay https://example.com/", "", "no replay");
    assert_refused("replay #v=1", "", "put it in quotes");
    assert_refused("replay #v=2", "", "put it in quotes");
    assert_refused("replay \u{1b}[2J", "", "cannot read \\u{1b}[2J");
    for (input, cause) in [
        ("\r\n", "the input is empty"),
        ("#size=9&seed=1", "no replay"),
        (&link[..link.len() - 4], "cut short"),
        (&link.replace("v=1", "v=9"), "version 9"),
        ("\u{89}PNG\r\n\u{1a}\n\0\0\0\rIHDR", "the input is not text"),
        (
            &format!("{link}\n#v=1&size=4x4\n{link}"),
            "line 3: the replay link is cut short",
        ),
        (
            &RECORD.replace("playing", "won"),
            "record 1: it claims outcome",
        ),
        (&"a".repeat((16 << 20) + 1), "16 MB"),
    ] {
        assert_refused("replay -", input, cause);
    }
}

#[test]
fn link_names_the_record_and_its_fault() {
    assert_refused("link", "", "no game records");
    for (old, new, cause) in [
        ("RULL", "RULR", "move 4 is illegal: it reverses"),
        (
            "RULL",
            "RRU",
            "move 3 is illegal: the game had already ended",
        ),
        ("RULL", "RUX", "\"X\" is no move"),
        (
            "\"length\":4",
            "\"length\":9",
            "it claims length 9, but its moves give 4",
        ),
        ("playing", "won", "it claims outcome \"won\""),
        ("\"width\":4", "\"width\":400", "size \"400x4\""),
        ("\"seed\":\"7\",", "", "missing field `seed`"),
        ("}", ",\"player\":\"a:b\"}", "player \"a:b\""),
        (
            "}",
            ",\"stretches\":[{\"start\":2}]}",
            "stretches must start at 0",
        ),
        ("\"foods\":1", "\"foods\":\"1\"", "foods: invalid type"),
        ("}", "", "cannot read it as JSON: EOF"),
    ] {
        let input = format!("{RECORD}\n{}", RECORD.replace(old, new));
        assert_refused("link", &input, &format!("record 2: {cause}"));
    }
}
