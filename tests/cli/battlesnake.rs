//! `--bot http://...`, against a small server on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use serde_json::{Value, json};

use crate::{assert_records, assert_refused, coil, coil_warning, command, records, save};

struct Request {
    connection: usize,
    /// Such as `POST /move`.
    target: String,
    body: Value,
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
fn serve(answer: impl Fn(&Value) -> String + Send + Sync + 'static) -> (String, Receiver<Request>) {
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
        "shout": "", "customizations": {"color": "#123456", "head": "default", "tail": "default"}});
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
    let settings = json!({"foodSpawnChance": 0, "minimumFood": 1, "hazardDamagePerTurn": 100});
    assert_eq!(ruleset["settings"], settings);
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
fn nonsense_is_a_fault_and_other_games_go_on() {
    for (reply, cause) in [
        (response("200 OK", "<p>\u{1b}</p>"), "not JSON: <p>�</p>"),
        (response("200 OK", "{}"), "the answer has no move"),
        (response("200 OK", "7"), "expected an object"),
        (
            response("200 OK", r#"{"move":"north"}"#),
            "\"north\" is no move",
        ),
        (response("200 OK", r#"{"move":"left"}"#), "would reverse"),
        (response("200 OK", &" ".repeat(2 << 20)), "limit of 1 MB"),
        (response("500 Oops", r#"{"move":"up"}"#), "HTTP status 500"),
        ("not HTTP\r\n\r\n".into(), "the request failed"),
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
fn a_slow_server_runs_out_of_time() {
    // The rest of the body never comes.
    let (address, _) = serve(|_| "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n{".into());
    let (_, warning) = coil_warning(&format!("play --bot {address} --timeout 0.1"));
    assert!(
        warning.contains("move 1: no answer came within 0.1 s"),
        "{warning}"
    );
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
