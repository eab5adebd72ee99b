//! Bots behind a pipe. Most are a line of shell.

use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use coil_snake::bench;
use coil_snake::game::Settings;
use serde_json::{Value, json};

use crate::{
    assert_records, assert_refused, coil, coil_warning, command, load, pipe, records, save,
};

#[path = "../../examples/solver.rs"]
mod example;

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");
const LEVEL: &str = "......#.\n.>>v..#.\n...@...*\n........\n";

/// The record of a game on 8x8, where the head starts at 4, 4, and the standard error.
fn play(bot: &str, flags: &str) -> (Value, String) {
    let words = format!("play --bot «mine={bot}» --size 8 --seed 1 --json {flags}");
    let (game, warning) = coil_warning(&words);
    (records(&game).remove(0), warning)
}

#[track_caller]
fn assert_fault(bot: &str, flags: &str, moves: &str, cause: &str) {
    let (game, warning) = play(bot, flags);
    let fault = game["fault"].as_str().unwrap();
    assert_eq!([&game["moves"], &game["outcome"]], [moves, "playing"]);
    let opening = format!("mine failed at move {}: ", moves.len() + 1);
    assert!(
        fault.starts_with(&opening) && fault.contains(cause),
        "{fault}"
    );
    assert!(warning.contains(fault), "{warning}");
}

#[test]
fn the_examples_play_on_any_board() {
    save("examples.txt", LEVEL.replace("#.", "##"));
    for board in ["--size 10", "--mode wrap --foods 3", "--level examples.txt"] {
        let rows = records(&coil(&format!(
            "bench --bot «py=python3 '{EXAMPLES}/bot.py'» --bot «js=node '{EXAMPLES}/bot.js'» \
             {board} --goal 6 --games 2 --timeout 60 --json"
        )));
        assert_eq!(rows.len(), 2);
        assert!(rows.iter().all(|row| row["won"] == 2), "{rows:?}");
    }
    example::main().unwrap();
    let setup = Settings::new("8x8".parse().unwrap(), 1.into()).into();
    let tally = bench::run(&setup, 20, |_| example::Wary);
    assert!(tally.faulted == 0 && tally.mean_fill > 0.25, "{tally:?}");
}

#[test]
fn the_examples_never_turn_back_into_a_portal() {
    let rows = records(&coil(&format!(
        "bench --bot «py=python3 '{EXAMPLES}/bot.py'» --bot «js=node '{EXAMPLES}/bot.js'» \
         --size 8 --twists portal,flip --games 4 --timeout 60 --json"
    )));
    assert_eq!(
        Vec::from_iter(rows.iter().map(|row| &row["faulted"])),
        [0, 0]
    );
}

#[test]
fn a_bot_is_shown_the_board_and_asked_again_after_a_plan_or_a_meal() {
    save("shown.txt", LEVEL);
    let bot = r#"for plan in RR RRDDD R; do read board; echo "$board" >&2; echo $plan; done"#;
    let words = format!("play --bot «{bot}» --level shown.txt --goal 20 --seed 1 --json");
    let (game, logged) = coil_warning(&words);
    assert_records(
        &game,
        r#"{"moves":"RRRRR","outcome":"crashed","player":"bot"}"#,
    );
    let boards = records(&logged);
    let first = json!({"width": 8, "height": 4, "mode": "classic", "move": 0, "heading": "D",
        "goal": 20, "snake": [[3, 2], [3, 1], [2, 1], [1, 1]], "foods": [[7, 2]],
        "walls": [[6, 0], [6, 1]]});
    assert_eq!(boards[0], first);
    assert_eq!([&boards[1]["move"], &boards[2]["move"]], [2, 4]);
}

#[test]
fn every_form_of_answer_is_read_and_a_reason_stays_text() {
    let reasoned = r#"{"move":"dL","reason":"向下\n\u001b[2J","route":[[9,9]]}"#;
    save(
        "answers.txt",
        format!("\u{FEFF}u\r\n RIGHT \n\"r\"\n{reasoned}\nUP"),
    );
    let words = "play --bot «cat answers.txt» --size 8 --seed 1 --explain";
    let (text, _) = coil_warning(words);
    let lines: Vec<_> = text.lines().collect();
    let moves: Vec<_> = lines[..6].iter().map(|line| &line[..3]).collect();
    assert_eq!(moves, ["1 U", "2 R", "3 R", "4 D", "5 L", "6 U"]);
    assert_eq!(lines[3..5], ["4 D 向下 �[2J", "5 L 向下 �[2J"]);
    assert!(text.contains("faulted after 6 moves"), "{text}");
}

#[test]
fn a_fault_names_the_bot_the_move_and_the_cause() {
    for (bot, moves, cause) in [
        ("echo UD", "U", "D would reverse the snake"),
        ("echo U; echo thinking", "U", "\"thinking\" is no move"),
        ("echo", "", "the answer has no move"),
        (r"printf '\033[2J\377\n'", "", "\"�[2J�\" is no move"),
        ("echo \"{'move': 'U'}\"", "", "not JSON: {'move': 'U'}"),
        (r#"echo '{"move":1}'"#, "", "\"move\" must be text"),
        ("read board; echo U; exit 3", "U", "it exited with status 3"),
        ("echo U; exit 127", "U", "it exited with status 127"),
        ("kill -s KILL $$", "", "SIGKILL"),
        ("exec >&-; sleep 600", "", "it closed its output"),
        ("yes U | tr -d '\\n'", "", "longer than the limit of 1 MB"),
    ] {
        assert_fault(bot, "--timeout 60", moves, cause);
    }
}

#[test]
fn a_stray_line_gets_the_hint_to_log_to_standard_error() {
    const HINT: &str = "log to standard error";
    const MORE: &str = "wrote more lines than it was asked for";
    let each = |lines: &str| format!("while read board; do {lines}; done");
    for stray in ["echo thinking", "echo", "echo \"$board\"", "echo '{1: 2}'"] {
        assert_fault(&each(stray), "--timeout 60", "", HINT);
    }
    let late_reversal = "read board; echo U; echo D; read board; echo L";
    let cause = format!("D would reverse the snake. It {MORE}");
    assert_fault(late_reversal, "--timeout 60", "U", &cause);

    let (game, warning) = play(&each("echo R; echo R"), "--timeout 60");
    assert_eq!((&game["moves"], game.get("fault")), (&json!("RRRR"), None));
    assert!(warning.starts_with(&format!("mine {MORE}")) && warning.contains(HINT));

    let (_, warning) = play(&each(r#"echo '{"move":"U","marks":7}'"#), "--timeout 60");
    assert!(warning.ends_with("such as [[1, 2], [3, 4]]\n"), "{warning}");

    let (_, warning) = play(&each("echo L"), "--timeout 60");
    assert_eq!(
        warning,
        "mine failed at move 1: L would reverse the snake\n"
    );
}

#[test]
fn a_game_that_fails_at_move_1_is_still_the_bots() {
    let (game, _) = play("exit 1", "");
    assert_eq!([&game["moves"], &game["player"]], ["", "mine"]);
    let (row, _) =
        coil_warning("bench --bot «mine=exit 1» --size 8 --games 1 --records at-once.jsonl --json");
    let link = pipe("link", game.to_string());
    assert!(link.contains("&player=mine&"), "{link}");
    assert_eq!(records(&row)[0]["worst_link"], link.trim_end());
    for source in [&link, &load("at-once.jsonl")] {
        let replayed = pipe("replay - --json", source);
        assert_records(&replayed, r#"{"moves":"","player":"mine"}"#);
        assert_eq!(pipe("link", replayed), link);
        assert!(pipe("replay -", source).ends_with("from move 1: mine\n"));
    }

    let persons = link.replace("player=mine", "player=human");
    assert_eq!(pipe("link", pipe("replay - --json", &persons)), persons);
    // Once there is a move, only the checksummed stretches count.
    let moved = pipe("link", play("echo U", "").0.to_string());
    let renamed = pipe("replay - --json", moved.replace("=mine", "=other"));
    assert_records(&renamed, r#"{"player":"mine"}"#);
}

#[test]
fn a_late_answer_is_a_fault_with_advice() {
    let flags = "--timeout 50ms";
    assert_fault("sleep 0.2; echo U; sleep 600", flags, "U", "within 0.05 s");
    assert_fault("printf 'U\\nL'; sleep 600", flags, "U", "with a line break");
    let unflushed =
        "env PYTHONUNBUFFERED= python3 -c 'import sys\nfor _ in sys.stdin: print(\"U\")'";
    assert_fault(unflushed, flags, "", "flush");
}

#[test]
fn a_bot_that_never_reads_cannot_block_the_game() {
    let words = "play --bot «yes 'U\nL\nD\nR'» --size 128 --seed 1 --timeout 0.2 --json";
    let (_, warning) = coil_warning(words);
    assert!(warning.contains("stopped reading its input"), "{warning}");
}

#[test]
fn a_bot_stalls_like_any_solver_and_its_replay_keeps_its_name() {
    let (game, _) = play("while read board; do echo ULDR; done", "--timeout 60");
    assert_eq!([&game["outcome"], &game["player"]], ["stalled", "mine"]);
    assert_eq!(game.get("fault"), None);
    let link = pipe("link", game.to_string());
    assert_records(&pipe("replay - --json", &link), &game.to_string());
    assert!(pipe("replay -", &link).ends_with("from move 1: mine\n"));
}

#[test]
fn a_bench_mixes_bots_with_solvers_and_goes_on_after_faults() {
    let (rows, warning) = coil_warning(
        "bench --bot «a=echo UU» --bot «echo RRRRRR» --player loops --size 6 --games 5 \
         --records mixed.jsonl --json",
    );
    let expected = r#"{"player":"a","won":0,"faulted":5,"stalled":0,"cpu_seconds_per_game":null}
        {"player":"bot","won":0}
        {"player":"loops","won":5,"faulted":0}"#;
    assert_records(&rows, expected);
    assert!(
        warning.starts_with("seed 1: a failed at move "),
        "{warning}"
    );
    assert!(warning.contains("a failed in 5 of 5 games"), "{warning}");
    let games = records(&load("mixed.jsonl"));
    assert_eq!(games.len(), 15);
    assert!(games[..5].iter().all(|game| game["fault"].is_string()));

    let row = &records(&rows)[0];
    let worst = pipe("replay - --json", row["worst_link"].as_str().unwrap());
    let expected = json!({"player": "a", "seed": row["worst_seed"], "outcome": "playing"});
    assert_records(&worst, &expected.to_string());
}

#[test]
fn a_bots_name_is_no_markup_in_the_table() {
    let (table, _) = coil_warning("bench --bot «_a_=echo U» --games 1");
    assert!(table.contains("\n| \\_a\\_ | 10x10 |"), "{table}");
}

#[test]
fn a_command_that_cannot_be_run_is_an_error() {
    save("kept.jsonl", "kept");
    for words in ["play", "bench --records kept.jsonl"] {
        assert_refused(
            &format!("{words} --bot ./absent"),
            "",
            "cannot start \"./absent\" as bot",
        );
    }
    assert_eq!(load("kept.jsonl"), "kept");
}

#[test]
fn a_bot_sees_its_input_end_and_may_say_goodbye() {
    let (_, logged) = play("while read board; do echo R; done; echo bye >&2", "");
    assert_eq!(logged, "bye\n");
}

/// The children of a background job ignore Ctrl-C, and the tests may run as one.
fn interruptible(command: &Command) -> Command {
    let start = "import os, signal, sys
signal.signal(signal.SIGINT, signal.SIG_DFL)
os.execv(sys.argv[1], sys.argv[1:])";
    let mut wrapper = Command::new("python3");
    wrapper.args(["-c", start]).arg(command.get_program());
    wrapper.args(command.get_args()).stderr(Stdio::piped());
    wrapper
}

/// Every process here holds the standard error open, so its end shows that they have all gone.
#[test]
fn no_child_or_grandchild_outlives_the_command() {
    let breakaway = r#"import os, time
os.setsid()
os.write(1, b"R\n" * 8)
os.write(2, b"ready\n")
time.sleep(600)"#;
    let bot = format!("trap '' INT TERM HUP; (sleep 600 &); python3 -c '{breakaway}'");
    let (game, _) = play(&format!("{bot}; sleep 600"), "--timeout 60");
    assert_eq!(game["outcome"], "crashed");

    for (words, signal) in [("play", "INT"), ("bench", "INT"), ("bench", "KILL")] {
        let coil = command(&format!(
            "{words} --timeout 600 --bot «{bot} >/dev/null; sleep 600»"
        ));
        let mut coil = interruptible(&coil).process_group(0).spawn().unwrap();
        let mut logged = BufReader::new(coil.stderr.take().unwrap());
        logged.read_line(&mut String::new()).unwrap();
        // As a terminal does, to the whole group.
        let kill = format!("kill -s {signal} -- -{}", coil.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        assert!(!coil.wait().unwrap().success());
        logged.read_to_end(&mut Vec::new()).unwrap();
    }
}
