//! `--bot http://...`, against a small server on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use serde_json::{Value, json};

use crate::{assert_records, assert_refused, coil, coil_warning, command, load, records, save};

pub struct Request {
    connection: usize,
    /// Such as `POST /move`.
    pub target: String,
    pub body: Value,
}

/// What the server writes for a move. After an empty one it hangs up.
type Answerer = Box<dyn Fn(&Value) -> String + Send + Sync>;

fn response(status: &str, body: &str) -> String {
    format!(
        "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}",
        body.len()
    )
}

/// The address of a new server, and the requests that it gets.
pub fn serve(
    answer: impl Fn(&Value) -> String + Send + Sync + 'static,
) -> (String, Receiver<Request>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}", listener.local_addr().unwrap());
    let (log, requests) = channel();
    let answer: Answerer = Box::new(answer);
    thread::spawn(move || {
        thread::scope(|scope| {
            for (connection, stream) in listener.incoming().enumerate() {
                let (log, answer) = (&log, &answer);
                scope.spawn(move || converse(connection, &stream.ok()?, log, answer));
            }
        });
    });
    (address, requests)
}

fn converse(
    connection: usize,
    mut stream: &TcpStream,
    log: &Sender<Request>,
    answer: &Answerer,
) -> Option<()> {
    let mut reader = BufReader::new(stream);
    loop {
        let lines = reader.by_ref().lines().map_while(Result::ok);
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let target = head.first()?.strip_suffix(" HTTP/1.1")?.to_owned();
        let length = |line: &String| line.strip_prefix("content-length: ")?.parse().ok();
        let mut body = vec![0; head.iter().find_map(length).unwrap_or(0)];
        reader.read_exact(&mut body).ok()?;
        let body = serde_json::from_slice(&body).unwrap_or_default();
        let reply = match target.rsplit('/').next()? {
            "" => response("200 OK", r##"{"apiversion":"1","color":"#123456"}"##),
            "move" => answer(&body),
            _ => response("404 Not Found", "<p>Not JSON</p>"),
        };
        let request = Request {
            connection,
            target,
            body,
        };
        log.send(request).ok();
        if reply.is_empty() {
            return None;
        }
        stream.write_all(reply.as_bytes()).ok()?;
    }
}

pub fn answer(way: &str) -> String {
    response("200 OK", &json!({"move": way}).to_string())
}

/// Goes to the food's row, and then right.
fn toward_food(body: &Value) -> String {
    let y = |point: &Value| point["y"].as_i64().unwrap();
    let way = match y(&body["board"]["food"][0]) - y(&body["you"]["head"]) {
        0 => "right",
        1.. => "up",
        _ => "down",
    };
    response(
        "200 OK",
        &json!({"move": way, "shout": "é".repeat(300)}).to_string(),
    )
}

#[test]
fn a_server_is_shown_the_game_in_its_own_terms_over_one_connection() {
    save("hazards.txt", "....*.\n......\n>@....\n#.....");
    let (address, requests) = serve(toward_food);
    let words = format!("play --bot {address}/snake/ --level hazards.txt --goal 3 --timeout 60");
    let games = coil(&format!("{words} --seed 987654321 --games 2 --json"));
    let game = r#"{"moves":"UURRR","outcome":"won","player":"battlesnake"}"#;
    assert_records(&games, &[game, game].join("\n"));

    let requests: Vec<_> = requests.try_iter().collect();
    let targets = [
        &["GET /snake/", "POST /snake/start"][..],
        &["POST /snake/move"; 5],
        &["POST /snake/end"],
    ];
    let targets = targets.concat();
    assert_eq!(requests.len(), 2 * targets.len());
    for (index, request) in requests.iter().enumerate() {
        assert_eq!(request.connection, index / targets.len());
        assert_eq!(request.target, targets[index % targets.len()]);
        assert!(!request.body.to_string().contains("98765432"));
    }
    let (start, end) = (&requests[1].body, &requests[7].body);
    let you = json!({"id": "you", "name": "battlesnake", "health": 100, "length": 2,
        "body": [{"x": 1, "y": 1}, {"x": 0, "y": 1}], "head": {"x": 1, "y": 1}, "latency": "0",
        "shout": "", "squad": "",
        "customizations": {"color": "#123456", "head": "default", "tail": "default"}});
    let board = json!({"width": 6, "height": 4, "food": [{"x": 4, "y": 3}],
        "hazards": [{"x": 0, "y": 0}], "snakes": [you]});
    assert_eq!([&start["you"], &start["board"]], [&you, &board]);
    assert_eq!(
        [&start["turn"], &end["turn"], &end["you"]["length"]],
        [0, 5, 3]
    );
    let (game, ruleset) = (&start["game"], &start["game"]["ruleset"]);
    assert_eq!(
        (&game["timeout"], &ruleset["name"]),
        (&json!(60_000), &json!("solo"))
    );
    let settings = json!({"foodSpawnChance": 0, "minimumFood": 1, "hazardDamagePerTurn": 100,
        "hazardMap": "", "hazardMapAuthor": "", "royale": {"shrinkEveryNTurns": 0},
        "squad": {"allowBodyCollisions": false, "sharedElimination": false,
            "sharedHealth": false, "sharedLength": false}});
    assert_eq!(ruleset["settings"], settings);
    assert_eq!([&game["map"], &game["source"]], ["standard", "custom"]);
    assert!(ruleset["version"].is_string());
    assert_eq!(end["board"]["snakes"], json!([end["you"]]));
    assert_eq!(game, &end["game"]);
    assert_ne!(game["id"], requests[9].body["game"]["id"]);
}

#[test]
fn joined_edges_are_wrapped_and_a_shout_is_the_reason() {
    let (address, requests) = serve(toward_food);
    let text = coil(&format!(
        "play --bot {address} --mode wrap --goal 4 --timeout 60 --explain"
    ));
    assert!(
        text.lines().next().unwrap()[4..] == "é".repeat(256),
        "{text}"
    );
    let start = requests.iter().nth(1).unwrap().body;
    assert_eq!(start["game"]["ruleset"]["name"], "wrapped");
}

#[test]
fn health_falls_to_1_and_a_meal_restores_it() {
    save("hunger.txt", ".*..\n>@..\n....\n....");
    // It goes round its row 30 times, and then eats.
    let (address, requests) = serve(|body| match body["turn"].as_u64().unwrap() {
        ..120 => answer("right"),
        120 | 121 => answer("up"),
        _ => answer("down"),
    });
    coil_warning(&format!(
        "play --bot {address} --level hunger.txt --mode wrap --seed 1 --timeout 60"
    ));
    let moves = requests.try_iter().filter(|it| it.target == "POST /move");
    let health: Vec<_> = moves.map(|it| it.body["you"]["health"].clone()).collect();
    let expected: Vec<_> = (1..=100).rev().chain([1; 21]).chain([100, 99]).collect();
    assert_eq!(health, expected);
}

#[test]
fn the_end_leaves_a_crashed_snake_out() {
    let (address, requests) = serve(|_| answer("right"));
    let game = coil(&format!(
        "play --bot {address} --size 8 --seed 1 --timeout 60 --json"
    ));
    assert_records(&game, r#"{"moves":"RRRR","outcome":"crashed"}"#);
    assert_eq!(records(&game)[0].get("missed_moves"), None);
    let Request { target, body, .. } = requests.try_iter().last().unwrap();
    assert_eq!(target, "POST /end");
    assert_eq!(body["board"]["snakes"], json!([]));
    assert_eq!([&body["turn"], &body["you"]["head"]["x"]], [4, 7]);
}

#[test]
fn an_unreadable_reply_goes_straight_on() {
    for (reply, cause) in [
        (response("200 OK", "<p>\u{1b}</p>"), "not JSON: <p>�</p>"),
        (response("200 OK", ""), "not JSON"),
        (response("200 OK", "{}"), "the answer has no move"),
        (response("200 OK", "7"), "expected an object"),
        (answer("north"), "\"north\" is no move"),
        (response("200 OK", &" ".repeat(2 << 20)), "limit of 1 MB"),
        ("not HTTP\r\n\r\n".into(), "cannot be read"),
    ] {
        let (address, _) = serve(move |body| match body["turn"].as_u64().unwrap() {
            1 | 2 => reply.clone(),
            0 => answer("up"),
            _ => answer("left"),
        });
        let words = format!("play --bot mine={address} --size 8 --seed 1 --timeout 60 --json");
        let (game, warning) = coil_warning(&words);
        assert_records(
            &game,
            r#"{"moves":"UUULLLLL","outcome":"crashed","missed_moves":2,"fault":null}"#,
        );
        assert!(
            warning.starts_with("mine went straight on at move 2: ") && warning.contains(cause),
            "{warning}"
        );
    }
}

#[test]
fn a_late_reply_goes_straight_on() {
    // The rest of the body never comes.
    let (address, _) = serve(|_| "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{".into());
    let words = format!("play --bot {address} --size 4 --seed 1 --timeout 0.1 --explain");
    let (text, warning) = coil_warning(&words);
    let cause = "no answer came within 0.1 s";
    assert!(text.starts_with(&format!("1 R Straight on: {cause}\n")));
    assert!(text.contains("seed 1: crashed after 2 moves"), "{text}");
    assert_eq!(
        warning,
        format!("battlesnake went straight on at move 1: {cause}\n")
    );
}

#[test]
fn a_long_run_of_missed_moves_is_told_before_the_game_ends() {
    let (address, _) = serve(|_| answer("north"));
    let (_, warning) = coil_warning(&format!(
        "play --bot {address} --size 48x4 --seed 1 --timeout 60"
    ));
    let first = warning.lines().next().unwrap();
    assert!(
        first.contains("missed 20 moves of a game, which goes on"),
        "{warning}"
    );
}

#[test]
fn every_summary_counts_the_missed_moves() {
    let (address, _) = serve(|_| answer("north"));
    let flags = format!("--bot mine={address} --size 8 --seed 1 --games 2 --timeout 60");
    let told = |count| format!("went straight on after {count} late or unreadable replies");
    let (text, _) = coil_warning(&format!("play {flags}"));
    assert_eq!(text.matches(&format!("%); {}\n", told(4))).count(), 2);
    assert!(text.ends_with(&format!("mine won 0 of 2 games; {}\n", told(8))));

    let (table, _) = coil_warning(&format!("bench {flags}"));
    let note = format!("|\n\nmine on 8x8 {}.\n\n[1]: ", told(8));
    assert!(table.contains(&note), "{table}");
    let (rows, _) = coil_warning(&format!(
        "bench {flags} --player greedy --records missed.jsonl --json"
    ));
    let expected = r#"{"missed_moves":8,"faulted":0,"crashed":2}
        {"missed_moves":0}"#;
    assert_records(&rows, expected);
    assert_eq!(records(&load("missed.jsonl"))[1]["missed_moves"], 4);
}

#[test]
fn a_refusal_a_reversal_or_a_hang_up_is_a_fault_and_other_games_go_on() {
    let endless = format!("status 500: {}…", "a".repeat(500));
    for (reply, cause) in [
        (answer("left"), "L would reverse the snake"),
        (
            response("422 No", "missing\r\n  field \u{1b}[2J\u{9b}`squad`"),
            "it answered with HTTP status 422: missing field �[2J�`squad`",
        ),
        (response("500 Oops", &"a".repeat(2 << 20)), &endless),
        (String::new(), "the connection failed"),
    ] {
        let (address, _) = serve(move |_| reply.clone());
        let words = format!("play --bot mine={address} --games 2 --timeout 60 --json");
        let games = records(&coil_warning(&words).0);
        let fault = games[1]["fault"].as_str().unwrap();
        assert!(
            fault.starts_with("mine failed at move 1: ") && fault.contains(cause),
            "{fault}"
        );
    }
}

#[test]
fn a_refused_connection_is_an_error() {
    // The near end of a connection is a port that is ours and is not listening.
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let held = TcpStream::connect(listener.local_addr().unwrap()).unwrap();
    let address = format!("http://{}", held.local_addr().unwrap());
    let cause = format!("no server answers at {address}");
    assert_refused(&format!("bench --bot {address} --timeout 60"), "", &cause);
}

#[test]
fn neither_a_redirect_nor_a_proxy_leads_elsewhere() {
    let (elsewhere, strays) = serve(toward_food);
    let moved = format!("302 Found\r\nLocation: {elsewhere}/move");
    let (address, _) = serve(move |_| response(&moved, ""));
    let mut coil = command(&format!("play --bot {address} --timeout 60"));
    let coil = coil
        .env("ALL_PROXY", &elsewhere)
        .env_remove("NO_PROXY")
        .env_remove("no_proxy");
    let warning = String::from_utf8(coil.output().unwrap().stderr).unwrap();
    assert!(warning.contains("HTTP status 302"), "{warning}");
    assert_eq!(strays.try_iter().count(), 0);
}
