//! The `coil` command, run as a person runs it.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use coil_snake::solver::Strategy;
use serde_json::{Value, json};

const GAMES: &str = include_str!("fixtures/games.jsonl");
const RECORD: &str = r#"{"width":4,"height":4,"mode":"classic","foods":1,"seed":"7","moves":"RULL","length":4,"outcome":"playing"}"#;

/// `words` are split at spaces.
fn command(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coil"));
    command.args(words.split(' ').filter(|word| !word.is_empty()));
    command.current_dir(env!("CARGO_TARGET_TMPDIR"));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

fn run(words: &str, input: &[u8]) -> Output {
    let mut child = command(words).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    std::thread::scope(|scope| {
        // A command that refuses its input may stop reading it.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    })
}

#[track_caller]
fn pipe(words: &str, input: impl AsRef<[u8]>) -> String {
    let output = run(words, input.as_ref());
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{words}");
    assert!(output.status.success(), "{words}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn coil(words: &str) -> String {
    pipe(words, "")
}

#[track_caller]
fn assert_refused(words: &str, input: &str, cause: &str) {
    let output = run(words, input.as_bytes());
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        output.status.code(),
        Some(2),
        "{words} {input:.200}: {message}"
    );
    assert!(message.contains(cause), "{words}: {message}");
}

fn records(lines: &str) -> Vec<Value> {
    let parse = |line| serde_json::from_str(line).unwrap();
    lines.lines().map(parse).collect()
}

/// `found` may hold more fields.
#[track_caller]
fn assert_records(found: &str, expected: &str) {
    let (found, expected) = (records(found), records(expected));
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        for (key, value) in expected.as_object().unwrap() {
            assert_eq!(&found[key], value, "{key}");
        }
    }
}

fn save(name: &str, bytes: impl AsRef<[u8]>) {
    std::fs::write(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name), bytes).unwrap();
}

fn utf16(text: &str) -> Vec<u8> {
    let units = "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
    units.flat_map(u16::to_le_bytes).collect()
}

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

#[test]
fn a_bad_flag_exits_2_with_the_cause() {
    for (words, cause) in [
        ("", "Usage"),
        ("dance", "dance"),
        ("play --colour", "--colour"),
        ("play --size 3x3", "4 to 128"),
        ("play --size -4", "4 to 128"),
        ("play --mode walls", "classic, wrap, invincible"),
        ("play --foods 17", "1 to 16"),
        ("play --foods -1", "1 to 16"),
        ("play --player human", "loops"),
        ("play --effort max", "fast, normal, deep"),
        ("play --games 0", "1 to 1000000"),
        ("play --games -1", "1 to 1000000"),
        ("play --json --explain", "cannot be used with"),
        (&format!("play --seed {}", "a".repeat(201)), "200 bytes"),
        ("bench --player loops,robot", "robot"),
        ("bench --size 8,200", "4 to 128"),
        ("bench --threads 0", "--threads"),
        ("replay", "LINK_OR_FILE"),
    ] {
        assert_refused(words, "", cause);
    }
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let links = pipe("link", GAMES.repeat(100));
    save("many.jsonl", GAMES.repeat(100));
    save("many.txt", links);
    for words in [
        "play --player loops --size 30 --explain",
        "play --player loops --size 4 --games 1000000 --json",
        "replay many.txt",
        "link",
    ] {
        let many = std::fs::File::open(Path::new(env!("CARGO_TARGET_TMPDIR")).join("many.jsonl"));
        let mut child = command(words).stdin(many.unwrap()).spawn().unwrap();
        let first_line = BufReader::new(child.stdout.take().unwrap()).lines().next();
        assert!(first_line.is_some());
        let output = child.wait_with_output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{words}"
        );
    }
}

#[test]
fn bench_agrees_with_play_on_any_number_of_threads() {
    let figures = |threads| {
        let mut rows = records(&coil(&format!(
            "bench --size 4,6x5 --games 8 --json --threads {threads}"
        )));
        for row in &mut rows {
            for timing in ["cpu_seconds_per_game", "p99_decision_ms", "max_decision_ms"] {
                assert!(row[timing].take().is_f64());
            }
        }
        rows
    };
    let rows = figures(1);
    assert_eq!(rows.len(), 2 * Strategy::all().count());
    assert_eq!(figures(3), rows);

    let games = records(&coil(
        "play --player loops --size 4 --seed 1 --games 8 --json",
    ));
    let moves: usize = games
        .iter()
        .map(|game| game["moves"].as_str().unwrap().len())
        .sum();
    let row = rows.iter().find(|row| row["player"] == "loops").unwrap();
    assert_eq!(row["mean_moves"], moves as f64 / 8.0);
    assert_eq!(
        (&row["win_rate"], &row["mean_fill"]),
        (&json!(1.0), &json!(1.0))
    );
}

#[test]
fn bench_prints_a_markdown_table() {
    let table = coil("bench --player loops --size 4,5 --games 4");
    let lines: Vec<_> = table.lines().collect();
    assert_eq!(lines.len(), 4);
    assert!(lines.iter().all(|line| line.matches('|').count() == 9));
    assert!(lines[3].starts_with("| loops | 5x5 | 4 | 100.0% | 100.0% | "));
    assert!(lines[3].contains('±'));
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
    for (input, cause) in [
        ("\r\n", "the input is empty"),
        ("#size=9&seed=1", "no replay"),
        (&link[..link.len() - 4], "cut short"),
        (&link.replace("v=1", "v=2"), "version 2"),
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
