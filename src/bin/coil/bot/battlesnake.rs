//! A Battlesnake server as a bot, through version 1 of that game's API.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use coil_snake::game::{Board, Cell};
use coil_snake::internal::bot::{self, MAX_ANSWER_BYTES, Reply};
use coil_snake::solver::{Answer, Fault, Solver};
use serde::Deserialize;
use serde_json::{Value, json};
use ureq::http::Response;
use ureq::{Agent, Body, Error};

use super::{Connection, read_json};
use crate::Failure;

const VERSION: &str = concat!("coil/", env!("CARGO_PKG_VERSION"));
const MAX_SHOUT_CHARS: usize = 256;

pub struct Battlesnake {
    /// Holds this game's connection.
    agent: Agent,
    address: String,
    timeout: Duration,
    /// The `game` object, which is the same in every request.
    game: Value,
    name: String,
    customizations: Value,
    latency: Duration,
    shout: String,
    absence: Option<String>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object such as {\"move\":\"up\"}")]
struct Move {
    r#move: Option<String>,
    shout: Option<String>,
}

impl Battlesnake {
    /// Greets the server and starts a game. Only a move's reply counts, so these may fail.
    pub fn start(
        name: &str,
        address: &str,
        timeout: Duration,
        board: &Board,
    ) -> Result<Self, Failure> {
        // With no proxy and no redirect, requests go to `address` alone.
        let config = Agent::config_builder().proxy(None).max_redirects(0);
        let config = config.http_status_as_error(false).user_agent(VERSION);
        let id = getrandom::u64().map_err(|error| error.to_string())?;
        let mut server = Self {
            agent: config.timeout_global(Some(timeout)).build().new_agent(),
            address: address.to_owned(),
            timeout,
            game: json!({
                "id": format!("coil-{id:016x}"),
                "map": "standard",
                "source": "custom",
                "timeout": timeout.as_millis() as u64,
                "ruleset": {
                    "name": if board.grid().wraps() { "wrapped" } else { "solo" },
                    "version": VERSION,
                    "settings": {
                        "foodSpawnChance": 0,
                        "minimumFood": board.foods().len(),
                        "hazardDamagePerTurn": 100,
                    },
                },
            }),
            name: name.to_owned(),
            customizations: json!({"color": "#888888", "head": "default", "tail": "default"}),
            latency: Duration::ZERO,
            shout: String::new(),
            absence: None,
        };
        server.greet();
        server.post("start", board).ok();
        Ok(server)
    }

    fn greet(&mut self) {
        match (self.agent.get(format!("{}/", self.address)).call()).and_then(read_body) {
            Ok(body) => {
                let looks: Value = serde_json::from_slice(&body).unwrap_or_default();
                for part in ["color", "head", "tail"] {
                    if let Some(look) = looks[part].as_str() {
                        self.customizations[part] = bot::plain(look).into();
                    }
                }
            }
            Err(error) if is_nobody_there(&error) => {
                self.absence = Some(self.fault(error).to_string());
            }
            Err(_) => {}
        }
    }

    fn post(&self, path: &str, board: &Board) -> Result<Vec<u8>, Error> {
        let request = self.agent.post(format!("{}/{path}", self.address));
        let body = self.body(board).to_string();
        read_body(request.content_type("application/json").send(body)?)
    }

    fn body(&self, board: &Board) -> Value {
        let (grid, snake) = (board.grid(), board.snake());
        // Battlesnake's `y` grows upward, so its `up` is ours.
        let point = |cell: Cell| {
            let (x, y) = grid.xy(cell);
            json!({"x": x, "y": grid.height() - 1 - y})
        };
        let you = json!({
            "id": "you",
            "name": self.name,
            "health": 100,
            "body": Value::from_iter(snake.body().map(point)),
            "head": point(snake.head()),
            "length": snake.length(),
            "latency": self.latency.as_millis().to_string(),
            "shout": self.shout,
            "customizations": self.customizations,
        });
        json!({
            "game": self.game,
            "turn": board.moves(),
            "board": {
                "width": grid.width(),
                "height": grid.height(),
                "food": Value::from_iter(board.foods().iter().copied().map(point)),
                "hazards": Value::from_iter(board.walls().map(point)),
                "snakes": [you],
            },
            "you": you,
        })
    }

    fn ask(&mut self, board: &Board) -> Result<Answer, Fault> {
        let asked = Instant::now();
        let body = (self.post("move", board)).map_err(|error| self.fault(error))?;
        (self.latency, self.absence) = (asked.elapsed(), None);
        let Move { r#move, shout } = read_json(&body)?;
        let shout = shout.unwrap_or_default();
        self.shout = shout.chars().take(MAX_SHOUT_CHARS).collect();
        let reply = Reply {
            moves: r#move,
            reason: Some(self.shout.clone()),
            ..Reply::default()
        };
        Ok(reply.read(board))
    }

    fn fault(&self, error: Error) -> Fault {
        match error {
            Error::Timeout(_) => bot::timed_out(self.timeout.as_secs_f64()),
            Error::BodyExceedsLimit(_) => bot::too_long(),
            Error::StatusCode(code) => Fault::new(format!("it answered with HTTP status {code}")),
            Error::Io(error) => bot::threw(&format!("the connection failed: {error}")),
            error => bot::threw(&format!("the request failed: {error}")),
        }
    }
}

impl Solver for Battlesnake {
    fn answer(&mut self, board: &Board) -> Answer {
        self.ask(board).unwrap_or_else(Answer::Fault)
    }

    fn finish(&mut self, last: &Board) {
        self.post("end", last).ok();
    }
}

impl Connection for Battlesnake {
    fn absence(&self) -> Option<String> {
        self.absence.clone()
    }
}

/// Reads a refusal's body too, since only then can the connection be used again.
fn read_body(mut response: Response<Body>) -> Result<Vec<u8>, Error> {
    let reader = response.body_mut().with_config();
    let body = reader.limit(MAX_ANSWER_BYTES as u64 + 1).read_to_vec()?;
    match response.status() {
        status if status.is_success() => Ok(body),
        status => Err(Error::StatusCode(status.as_u16())),
    }
}

/// Whether no connection was made, as opposed to one that went wrong.
fn is_nobody_there(error: &Error) -> bool {
    use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
    match error {
        Error::Io(error) => !matches!(
            error.kind(),
            BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof
        ),
        _ => matches!(error, Error::HostNotFound | Error::ConnectionFailed),
    }
}
