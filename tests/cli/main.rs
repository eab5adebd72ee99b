//! The `coil` command, run as a person runs it.

mod battlesnake;
mod bench;
#[cfg(unix)]
mod bots;
mod input;
mod levels;
mod pictures;
mod play;
mod replay;
mod twists;
#[cfg(unix)]
mod versus;

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

const GAMES: &str = include_str!("../fixtures/games.jsonl");

/// `words` are split at spaces, except between « and ».
fn command(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_coil"));
    for (index, part) in words.split(['«', '»']).enumerate() {
        match index % 2 {
            0 => command.args(part.split(' ').filter(|word| !word.is_empty())),
            _ => command.arg(part),
        };
    }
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

fn load(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)).unwrap()
}

/// What a command that succeeds prints on its output and on its standard error.
#[track_caller]
fn coil_warning(words: &str) -> (String, String) {
    let output = run(words, b"");
    assert!(output.status.success(), "{words}: {output:?}");
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (text(output.stdout), text(output.stderr))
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
        ("play --timeout 0", "0.001 to 3600 seconds"),
        ("play --timeout nan", "0.001 to 3600 seconds"),
        ("play --player loops --bot x", "cannot be used with"),
        ("bench --bot loops=x", "built in"),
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
fn a_closed_standard_error_changes_no_exit_status() {
    save("closed.txt", "#...\n....\n....\n...#");
    for (words, status) in [
        ("replay missing.coil", 2),
        ("play --size 3", 2),
        ("play --player greedy --level closed.txt", 0),
        ("bench --bot exit --games 5", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = command(words).stderr(writer).output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{words}");
    }
}
