//! `coil versus`, and rounds in `coil link` and `coil replay`.

use std::sync::{Arc, Barrier};

use serde_json::{Value, json};

use crate::battlesnake::{answer, serve};
use crate::{assert_records, assert_refused, coil, coil_warning, load, pipe, records};

const ROUNDS: &str = include_str!("../fixtures/versus.jsonl");
const EXAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/versus.py");

/// A bot that gives this answer to every board.
fn always(answer: &str) -> String {
    format!("«mine=while read board; do echo {answer}; done»")
}

#[test]
fn seats_rotate_seeds_count_up_and_threads_change_nothing() {
    let words = "versus --player easy,medium,hard --effort fast --size 7 --seed 5 --games 4 --json";
    let games = coil(&format!("{words} --threads 3"));
    assert_eq!(games, coil(&format!("{words} --threads 1")));
    let expected = r#"{"seed":"5","players":["easy","medium","hard"],"labels":["easy","medium","hard:fast"]}
        {"seed":"6","players":["medium","hard","easy"]}
        {"seed":"7","players":["hard","easy","medium"]}
        {"seed":"8","players":["easy","medium","hard"],"outcome":"over"}"#;
    assert_records(&games, expected);
    assert_eq!(pipe("replay - --json", pipe("link", &games)), games);
}

#[test]
fn the_table_counts_the_records_and_links_to_lost_games() {
    let words = "versus --player easy,medium --games 30";
    let games = records(&coil(&format!("{words} --json")));
    let wins = |name: &str| {
        let winners = games
            .iter()
            .filter_map(|it| it["players"].get(it["winner"].as_u64()? as usize));
        winners.filter(|&winner| winner == name).count()
    };
    let (won, lost) = (wins("easy"), wins("medium"));
    let table = coil(&format!("{words} --base https://example.org/"));
    assert!(
        table.contains(&format!("| easy | {won} | {} | {lost} |", 30 - won - lost)),
        "{table}"
    );
    let link = table
        .lines()
        .find_map(|line| line.strip_prefix("[1]: "))
        .unwrap();
    assert!(link.starts_with("https://example.org/#v=3&"));
    assert!(coil(&format!("replay {link}")).contains("medium won in seat"));
    assert!(coil("versus --player easy,easy --games 1").contains("| easy 2 |"));
}

#[test]
fn bad_flags_are_refused_with_the_cause() {
    for (flags, cause) in [
        ("", "2 to 4 seats, not 0"),
        ("--player hard", "2 to 4 seats, not 1"),
        (
            "--player easy,easy,easy,easy --bot cat",
            "2 to 4 seats, not 5",
        ),
        ("--player easy,planner", "planner plays only solo games"),
        ("--player easy,hrad", "easy, medium, hard"),
        ("--player easy,easy --size 6", "7 to 32"),
        ("--player easy,easy --size 200x11", "7 to 32"),
        ("--player easy,easy --mode foo", "classic or wrap"),
        ("--player easy,easy --effort max", "fast, normal, deep"),
        ("--player easy --bot hard=cat", "hard is built in"),
        ("--player easy --bot ./no-such-bot", "cannot start"),
    ] {
        assert_refused(&format!("versus {flags}"), "", cause);
    }
    assert_refused("play --player hard", "", "hard plays only in coil versus");
}

#[test]
fn a_pipe_bot_sees_its_seat_and_may_reverse() {
    let bot = "«mine=tee seen-in-versus.jsonl | for way in D U; do read board; echo $way; done»";
    let words = format!("versus --player easy,easy --bot {bot} --size 9x7 --seed 3 --games 1");
    let game = &records(&coil(&format!("{words} --timeout 60 --json")))[0];
    assert_eq!([&game["moves"][2], &game["out"][2]], ["DU", "self"]);
    let seen = records(&load("seen-in-versus.jsonl"));
    let first = json!({"width": 9, "height": 7, "mode": "classic", "move": 0, "heading": "D",
        "snake": [[7, 1], [7, 1], [7, 1]], "health": 100, "foods": [[3, 1], [5, 5], [7, 3]], "walls": [],
        "rivals": [{"snake": [[1, 1], [1, 1], [1, 1]], "health": 100},
                   {"snake": [[7, 5], [7, 5], [7, 5]], "health": 100}]});
    assert_eq!(
        (seen.len(), &seen[0], &seen[1]["health"]),
        (2, &first, &json!(99))
    );
}

#[test]
fn a_fault_ends_its_round_where_it_stands_and_is_counted() {
    for (answer, cause) in [("UU", "has 2 moves"), ("sideways", "is no move")] {
        let words = format!(
            "versus --player easy --bot {} --games 2 --timeout 60",
            always(answer)
        );
        let (games, warnings) = coil_warning(&format!("{words} --json"));
        let stopped = r#"{"moves":["",""],"outcome":"playing","winner":null}"#;
        assert_records(&games, &[stopped; 2].join("\n"));
        assert!(
            records(&games)[1]["fault"]
                .as_str()
                .unwrap()
                .contains(cause)
        );
        assert!(
            warnings.starts_with("seed 1: mine failed at move 1: "),
            "{warnings}"
        );
        let (table, _) = coil_warning(&words);
        assert!(
            table.contains("| easy | 0 | 0 | 0 |")
                && table.contains("| mine | 0 | 0 | 2 | 0.0% (0.0 to 65.8) | fault 2 |")
        );
    }
}

#[test]
fn the_example_beats_easy() {
    let words = format!("versus --player easy --bot «python3 {EXAMPLE}» --timeout 60 --json");
    let games = records(&coil(&words));
    let is_won = |game: &&Value| {
        game["winner"]
            .as_u64()
            .is_some_and(|seat| game["players"][seat as usize] == "versus")
    };
    assert!(games.iter().filter(is_won).count() > games.len() / 2);
}

#[test]
fn servers_are_asked_at_the_same_time_and_shown_every_snake() {
    // Neither answers until both have been asked.
    let both_asked = Arc::new(Barrier::new(2));
    let [(one, requests), (other, others_requests)] = ["up", "left"].map(|way| {
        let both_asked = both_asked.clone();
        serve(move |_| {
            both_asked.wait();
            answer(way)
        })
    });
    let words =
        format!("versus --bot one={one} --bot other={other} --games 1 --foods 2 --size 9x7");
    let game = coil(&format!("{words} --timeout 60 --json"));
    assert_records(
        &game,
        r#"{"moves":["UU","LL"],"out":["edge",null],"winner":1}"#,
    );

    let requests: Vec<_> = requests.try_iter().collect();
    let targets: Vec<_> = requests.iter().map(|it| it.target.as_str()).collect();
    assert_eq!(
        targets,
        [
            "GET /",
            "POST /start",
            "POST /move",
            "POST /move",
            "POST /end"
        ]
    );
    let (second, end) = (&requests[3].body, &requests[4].body);
    let rival = json!({"id": "seat-1", "name": "other", "health": 99, "length": 3,
        "body": [{"x": 6, "y": 1}, {"x": 7, "y": 1}, {"x": 7, "y": 1}], "head": {"x": 6, "y": 1},
        "latency": "0", "shout": "", "squad": "",
        "customizations": {"color": "#888888", "head": "default", "tail": "default"}});
    assert_eq!(second["board"]["snakes"], json!([second["you"], rival]));
    assert_eq!(
        [&second["turn"], &second["you"]["head"]],
        [&json!(1), &json!({"x": 1, "y": 6})]
    );
    let ruleset = &second["game"]["ruleset"];
    assert_eq!(ruleset["name"], "standard");
    assert_eq!(
        [
            &ruleset["settings"]["foodSpawnChance"],
            &ruleset["settings"]["minimumFood"]
        ],
        [15, 2]
    );
    assert_eq!(
        [&end["you"]["id"], &end["board"]["snakes"][0]["id"]],
        ["seat-0", "seat-1"]
    );
    assert_eq!(
        others_requests.try_iter().last().unwrap().body["game"],
        end["game"]
    );
}

#[test]
fn a_server_that_gives_no_move_goes_straight_on() {
    let (address, _requests) = serve(|_| answer("UU"));
    let words =
        format!("versus --player medium --bot {address} --games 1 --size 32x7 --timeout 60");
    let game = &records(&coil_warning(&format!("{words} --json")).0)[0];
    let moves = game["moves"][1].as_str().unwrap();
    assert_eq!(
        (moves, &game["missed_moves"]),
        (&*"L".repeat(moves.len()), &json!([0, moves.len()]))
    );
}

#[test]
fn records_of_both_kinds_become_links_and_come_back() {
    let mixed = format!("{ROUNDS}{}", crate::GAMES);
    assert_records(&pipe("replay - --json", pipe("link", &mixed)), &mixed);
    assert_records(&pipe("replay - --json", ROUNDS), ROUNDS);
    assert_refused("replay #v=3", "", "put it in quotes");
}

#[test]
fn a_replay_shows_a_turn_with_its_reasons_and_how_each_seat_ended() {
    let record = r#"{"width":7,"height":7,"mode":"classic","foods":1,"seed":7,"players":["easy","mine"],"moves":["RRR","LLR"]}"#;
    let link = pipe("link", record);
    let printed = coil(&format!("replay {}&t=1", link.trim()));
    let expected = [
        "after turn 1:\n. . . . . . .\n. > 0 * . . .\n",
        "0 has length 3 and health 99, and moves R: The nearest food is 1 step away",
        "seed 7: easy won in seat 0 after 3 turns\n",
        "seat 1: mine, length 4, ran into itself at turn 3\n",
    ];
    assert!(
        expected.iter().all(|part| printed.contains(part)),
        "{printed}"
    );
}

#[test]
fn a_round_is_drawn_with_a_colour_a_seat_and_its_thinking() {
    let game = coil("versus --player medium,easy,easy --games 1 --json");
    let draw = |file: &str, show: &str| {
        pipe(&format!("replay - --picture {file} --show {show}"), &game);
        std::fs::read(std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(file)).unwrap()
    };
    let plain = String::from_utf8(draw("round.svg", "t=6")).unwrap();
    assert!(plain.contains("<title>3 snakes on a 11×11 board, after 6 turns.</title>"));
    assert!(
        ["#d98a00", "#cf2f7d"]
            .iter()
            .all(|colour| plain.contains(colour))
    );
    let thinking = String::from_utf8(draw("round.svg", "t=6&overlay")).unwrap();
    assert!(thinking.len() > plain.len() && !thinking.contains("turns.</title>"));
    assert!(draw("round.png", "t=0").starts_with(b"\x89PNG"));
    assert!(draw("round.gif", "from=1&to=3").starts_with(b"GIF89a"));
    assert_refused(
        "replay - --picture round.gif --show from=9999",
        &game,
        "a GIF needs moves",
    );
}
