//! HTTP to one server, and what can go wrong with it.

use std::io::{ErrorKind, Read};
use std::time::Duration;

use coil_snake::internal::bot::{self, MAX_ANSWER_BYTES};
use coil_snake::solver::Fault;
use serde_json::Value;
use ureq::http::{Response, StatusCode};
use ureq::{Agent, Body, Error};

use super::VERSION;

/// For the journey, so that a server may think for all the time that it is told it has.
const GRACE: Duration = Duration::from_millis(100);

pub struct Client {
    /// Holds this game's connection. It drops one whose reply is late, so that reply is never taken
    /// for the next.
    agent: Agent,
    address: String,
    pub timeout: Duration,
}

/// Why a request brought no reply to use.
pub enum Trouble {
    /// The reply was late or unreadable.
    Missed(Fault),
    /// The server refused the request, or hung up.
    Failed(Fault),
    /// No connection was made.
    Absent(Fault),
}

impl Client {
    pub fn new(address: &str, timeout: Duration) -> Self {
        // With no proxy and no redirect, requests go to `address` alone.
        let config = Agent::config_builder().proxy(None).max_redirects(0);
        let config = config.http_status_as_error(false).user_agent(VERSION);
        Self {
            agent: config
                .timeout_global(Some(timeout + GRACE))
                .build()
                .new_agent(),
            address: address.to_owned(),
            timeout,
        }
    }

    pub fn get_index(&self) -> Result<Vec<u8>, Trouble> {
        self.read(self.agent.get(format!("{}/", self.address)).call())
    }

    pub fn post(&self, path: &str, body: &Value) -> Result<Vec<u8>, Trouble> {
        let request = self.agent.post(format!("{}/{path}", self.address));
        let request = request.content_type("application/json");
        self.read(request.send(body.to_string()))
    }

    fn read(&self, response: Result<Response<Body>, Error>) -> Result<Vec<u8>, Trouble> {
        let (head, body) = response.map_err(|error| self.trouble(error))?.into_parts();
        let (mut reader, mut bytes) =
            (body.into_reader().take(MAX_ANSWER_BYTES as u64 + 1), vec![]);
        match reader.read_to_end(&mut bytes) {
            _ if !head.status.is_success() => Err(Trouble::Failed(refusal(head.status, &bytes))),
            Err(error) => Err(self.trouble(error.into())),
            Ok(length) if length > MAX_ANSWER_BYTES => Err(Trouble::Missed(bot::too_long())),
            Ok(_) => Ok(bytes),
        }
    }

    fn trouble(&self, error: Error) -> Trouble {
        use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
        match error {
            Error::Timeout(_) => Trouble::Missed(bot::timed_out(self.timeout.as_secs_f64())),
            Error::Protocol(_) | Error::LargeResponseHeader(..) => {
                Trouble::Missed(bot::unreadable(&error.to_string()))
            }
            Error::Io(error) => {
                let fault = bot::threw(&format!("the connection failed: {error}"));
                match error.kind() {
                    BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof => {
                        Trouble::Failed(fault)
                    }
                    _ => Trouble::Absent(fault),
                }
            }
            _ => {
                let fault = bot::threw(&format!("the request failed: {error}"));
                match error {
                    Error::HostNotFound | Error::ConnectionFailed => Trouble::Absent(fault),
                    _ => Trouble::Failed(fault),
                }
            }
        }
    }
}

/// Quotes the start of the body, where a typed server names the field that it wants.
fn refusal(status: StatusCode, body: &[u8]) -> Fault {
    let mut cause = format!("it answered with HTTP status {}", status.as_u16());
    let body = String::from_utf8_lossy(body);
    let words: Vec<_> = body.split_whitespace().collect();
    if !words.is_empty() {
        cause += &format!(": {}", bot::plain(&words.join(" ")));
    }
    Fault::new(cause)
}
