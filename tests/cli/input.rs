//! Input that has no end, or is another kind of file.

use std::io::Write;

use crate::{assert_refused, command, pipe};

const RECORD: &str =
    r#"{"width":4,"height":4,"mode":"classic","foods":1,"seed":"7","moves":"RULL"}"#;
const MEGABYTE: usize = 1 << 20;

/// The input is `start`, and then `filler` for as long as the command reads.
#[track_caller]
fn assert_stops(words: &str, start: &str, filler: &str, megabytes: usize, cause: &str) {
    let mut child = command(words).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(start.as_bytes()).unwrap();
    let megabyte = filler.repeat(MEGABYTE / filler.len());
    let stopped = (0..megabytes + 2).any(|_| stdin.write_all(megabyte.as_bytes()).is_err());
    drop(stdin);
    let output = child.wait_with_output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(stopped, "{words} read on past its limit: {start}");
    assert_eq!(output.status.code(), Some(2));
    assert!(message.contains(cause), "{words} {start}: {message}");
}

#[test]
fn an_endless_input_is_refused_at_its_limit() {
    let cause = "it is too big: the limit is 100 million moves, and 16 MB besides";
    for (start, filler) in [(r#"{"seed":""#, "a"), (r#"[{"level":["#, "0,"), ("", "\n")] {
        assert_stops("link", start, filler, 16, &format!("record 1: {cause}"));
    }
    let start = format!(r#"{RECORD}{{"moves":""#);
    assert_stops("link", &start, "R", 112, &format!("record 2: {cause}"));
    assert_stops("replay -", "#v=1&moves=", "A", 16, "limit is 16 MB");
    assert_stops("play --level -", "", "....\n", 1, "limit is 1 MB");
}

#[test]
fn the_limit_is_for_each_record_even_in_an_array() {
    let padded = RECORD.replace('}', &format!(r#","note":"{}"}}"#, "a".repeat(9 * MEGABYTE)));
    let input = format!("[{padded} ,\n{padded}] [] {RECORD}");
    assert_eq!(pipe("link", input), pipe("link", RECORD).repeat(3));
    assert_refused("link", &format!("[{RECORD},"), "record 2: cannot read it");
    assert_refused("link", &format!("[{RECORD},{{}},1]"), "record 2: missing");
}

#[test]
fn a_backup_is_named_with_where_it_opens() {
    let cause = "the input is a backup of records, not one game: import it on the site's Records";
    let start = r#"{"format":"coil-records","version":1,"checksum":"0","tables":{"game":{"#;
    let relaid = "{\n \"tables\": {\"moves\": {}},\n \"format\" : \"coil-records\"\n}";
    for words in ["link", "replay -", "play --level -"] {
        assert_refused(words, &format!("{start}}}}}}}"), cause);
        assert_refused(words, relaid, cause);
        assert_stops(words, start, r#""1":"2","#, 16, cause);
    }
}
