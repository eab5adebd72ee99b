//! A Battlesnake server as a bot, through version 1 of that game's API.

mod client;
mod request;

use std::time::{Duration, Instant};

use coil_snake::internal::bot::Reply;
use coil_snake::solver::{Answer, Fault, Plan};
use serde::Deserialize;

use super::{Connection, GameId, Remarks, Sight, read_json};
use crate::output::warn;
use client::{Client, Trouble};
use request::Requests;

const VERSION: &str = concat!("coil/", env!("CARGO_PKG_VERSION"));
const MAX_SHOUT_CHARS: usize = 256;
/// Where the edges join, a server that has hung costs a time-out a move until its snake stalls.
const MISSES_TO_WARN_AT: u64 = 20;

pub struct Battlesnake {
    client: Client,
    requests: Requests,
    missed_moves: u64,
    first_miss: Option<String>,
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
    pub fn start(id: GameId, name: &str, address: &str, timeout: Duration, start: Sight) -> Self {
        let client = Client::new(address, timeout);
        let mut requests = Requests::new(id, name, timeout, start);
        let mut absence = None;
        match client.get_index() {
            Ok(index) => requests.dress(&index),
            Err(Trouble::Absent(fault)) => absence = Some(fault.to_string()),
            Err(_) => {}
        }
        client.post("start", &requests.body(start)).ok();
        Self {
            client,
            requests,
            missed_moves: 0,
            first_miss: None,
            absence,
        }
    }

    fn request_move(&mut self, sight: Sight) -> Result<Answer, Trouble> {
        let (body, asked) = (self.requests.body(sight), Instant::now());
        let reply = self.client.post("move", &body);
        self.requests.latency = asked.elapsed().min(self.client.timeout);
        self.requests.shout.clear();
        if !matches!(reply, Err(Trouble::Absent(_))) {
            self.absence = None;
        }
        let Move { r#move, shout } = read_json(&reply?).map_err(Trouble::Missed)?;
        let shout = shout.unwrap_or_default();
        self.requests.shout = shout.chars().take(MAX_SHOUT_CHARS).collect();
        let reply = Reply {
            moves: r#move,
            reason: Some(self.requests.shout.clone()),
            ..Reply::default()
        };
        match sight.admit(reply.read(sight.grid())) {
            Answer::Fault(fault) => Err(Trouble::Missed(fault)),
            answer => Ok(answer),
        }
    }

    /// As in Battlesnake's engine.
    fn go_straight_on(&mut self, sight: Sight, cause: &Fault) -> Answer {
        self.missed_moves += 1;
        if self.missed_moves == MISSES_TO_WARN_AT {
            warn(format!(
                "a server has missed {MISSES_TO_WARN_AT} moves of a game, which goes on: {cause}"
            ));
        }
        let told = || format!("went straight on at move {}: {cause}", sight.moves() + 1);
        self.first_miss.get_or_insert_with(told);
        let plan = Plan::new([sight.heading()]);
        plan.with_reason(format!("Straight on: {cause}")).into()
    }
}

impl Connection for Battlesnake {
    fn ask(&mut self, sight: Sight) -> Answer {
        match self.request_move(sight) {
            Ok(answer) => answer,
            Err(Trouble::Missed(cause)) => self.go_straight_on(sight, &cause),
            Err(Trouble::Failed(fault) | Trouble::Absent(fault)) => fault.into(),
        }
    }

    fn absence(&self) -> Option<String> {
        self.absence.clone()
    }

    fn end(&mut self, sight: Sight) -> Remarks {
        self.client.post("end", &self.requests.body(sight)).ok();
        Remarks {
            missed_moves: self.missed_moves,
            lapse: self.first_miss.take(),
            advice: None,
        }
    }
}
