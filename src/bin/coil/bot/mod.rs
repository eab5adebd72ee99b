//! The bots of `--bot`: a command, or a Battlesnake server.

mod battlesnake;
mod pipe;
mod process;
mod remarks;
mod sight;

pub use remarks::Remarks;
pub use sight::{Seat, Sight};

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use coil_snake::game::Board;
use coil_snake::internal::bot;
use coil_snake::replay::Label;
use coil_snake::solver::{Answer, Fault, Player, Solver};
use serde::de::DeserializeOwned;
use ureq::http::Uri;

use crate::Failure;
use battlesnake::Battlesnake;
use pipe::Pipe;

/// The value of one `--bot`.
#[derive(Clone)]
pub struct BotFlag {
    name: Option<Label>,
    place: Place,
}

#[derive(Clone)]
enum Place {
    Command(String),
    /// An address with no `/` at its end.
    Server(String),
}

pub struct Bot {
    pub label: Label,
    place: Place,
    timeout: Duration,
    was_reached: AtomicBool,
}

/// A bot at work on one game.
pub trait Connection: Send {
    fn ask(&mut self, sight: Sight) -> Answer;

    /// Why, if there was nothing at the other end.
    fn absence(&self) -> Option<String>;

    /// Tells the bot that the game is over, and how it ended.
    fn end(&mut self, sight: Sight) -> Remarks;
}

impl Solver for dyn Connection {
    fn answer(&mut self, board: &Board) -> Answer {
        self.ask(board.into())
    }
}

/// Tells one game from another, and says nothing of its seed.
#[derive(Clone, Copy)]
pub struct GameId(u64);

impl GameId {
    pub fn new() -> Result<Self, Failure> {
        Ok(Self(getrandom::u64().map_err(|error| error.to_string())?))
    }
}

impl BotFlag {
    /// Reads `COMMAND` or `http://HOST:PORT`, with or without `NAME=` in front.
    pub fn parse(text: &str) -> Result<Self, Failure> {
        let is_name = |word: &str| !word.trim().contains([' ', '/', '\\', ';', '$', '(']);
        let (name, place) = match text.split_once('=') {
            Some((name, place)) if is_name(name) => (Some(Label::named(name)?), place),
            _ => (None, text),
        };
        let place = Place::parse(place.trim())?;
        Ok(Self { name, place })
    }
}

impl Place {
    fn parse(text: &str) -> Result<Self, Failure> {
        const FORM: &str = "write a server's address as http://HOST:PORT";
        let is_scheme = |scheme: &str| scheme.chars().all(char::is_alphabetic);
        let is_port = |port: &str| port.trim_end_matches('/').parse::<u16>().is_ok();
        match text.split_once(':') {
            _ if text.is_empty() => Err("give a command, or a server's address".into()),
            Some((scheme, rest)) if is_scheme(scheme) && rest.starts_with("//") => {
                if !scheme.eq_ignore_ascii_case("http") {
                    return Err(format!("only plain HTTP is spoken: {FORM}").into());
                }
                let uri: Uri = text.parse().map_err(|error| format!("{error}: {FORM}"))?;
                // A port that cannot be read would be taken for port 80.
                let (host, authority) = (uri.host().unwrap_or_default(), uri.authority());
                let is_bare = authority.is_some_and(|whole| whole.as_str().ends_with(host));
                if host.is_empty() || text.contains(['?', '#']) || !is_bare && uri.port().is_none()
                {
                    return Err(FORM.into());
                }
                Ok(Self::Server(format!("http:{}", rest.trim_end_matches('/'))))
            }
            Some((host, port)) if !host.contains(' ') && is_port(port) => Err(FORM.into()),
            _ => Ok(Self::Command(text.into())),
        }
    }

    /// The stem of the last file that a command names, or else a general word.
    fn name(&self) -> String {
        let Self::Command(command) = self else {
            return "battlesnake".into();
        };
        // What follows may name a log.
        let command = command.split(['>', '<', '|']).next().unwrap_or_default();
        let paths = command.split_whitespace().map(Path::new);
        let mut stems = paths.filter_map(|path| path.file_stem().filter(|_| path.is_file()));
        let stem = stems.next_back().and_then(|stem| stem.to_str());
        let stem = stem.filter(|stem| Label::named(&format!("{stem}-1000")).is_ok());
        stem.unwrap_or("bot").into()
    }
}

impl Bot {
    /// Gives each bot a name of its own, which neither a solo player nor any of `rivals` has.
    pub fn all(
        flags: &[BotFlag],
        timeout: Duration,
        rivals: &[&str],
    ) -> Result<Vec<Self>, Failure> {
        let is_built_in = |label: &Label| {
            rivals.contains(&label.name()) || label.name().parse::<Player>().is_ok()
        };
        let given = || flags.iter().flat_map(|flag| &flag.name);
        let mut bots: Vec<Self> = Vec::new();
        for flag in flags {
            let is_taken = |label: &Label| bots.iter().any(|bot| bot.label == *label);
            let label = match &flag.name {
                Some(name) if is_built_in(name) => {
                    return Err(format!("the name {name} is built in: give the bot another").into());
                }
                Some(name) if is_taken(name) => {
                    return Err(format!("two bots are named {name}").into());
                }
                Some(name) => name.clone(),
                None => {
                    let stem = flag.place.name();
                    let numbered = (2..).map(|number| format!("{stem}-{number}"));
                    ([stem.clone()].into_iter().chain(numbered))
                        .map_while(|name| Label::named(&name).ok())
                        .filter(|label| !is_taken(label) && !is_built_in(label))
                        .find(|label| given().all(|name| name != label))
                        .ok_or("there are too many bots")?
                }
            };
            bots.push(Self {
                label,
                place: flag.place.clone(),
                timeout,
                was_reached: AtomicBool::new(false),
            });
        }
        Ok(bots)
    }

    /// Starts it on the game that opens as `start`.
    pub fn connect(&self, id: GameId, start: Sight) -> Result<Box<dyn Connection>, Failure> {
        let (name, timeout) = (self.label.name(), self.timeout);
        Ok(match &self.place {
            Place::Command(command) => match Pipe::start(command, timeout) {
                Ok(pipe) => Box::new(pipe),
                Err(error) => return Err(format!("cannot start {name}: {error}").into()),
            },
            Place::Server(address) => {
                Box::new(Battlesnake::start(id, name, address, timeout, start))
            }
        })
    }

    /// A bot that was never there is a mistake in the flag, and no more games are worth playing.
    /// One that goes away later only loses its games.
    pub fn check_reached(&self, connection: &dyn Connection) -> Result<(), Failure> {
        let Some(cause) = connection.absence() else {
            self.was_reached.store(true, Ordering::Relaxed);
            return Ok(());
        };
        Err(match &self.place {
            _ if self.was_reached.load(Ordering::Relaxed) => return Ok(()),
            Place::Command(command) => {
                format!("cannot start \"{command}\" as {}: {cause}", self.label).into()
            }
            Place::Server(address) => format!("no server answers at {address}: {cause}").into(),
        })
    }
}

fn read_json<T: DeserializeOwned>(json: &[u8]) -> Result<T, Fault> {
    serde_json::from_slice(json).map_err(|error| match error.is_data() {
        true => bot::unreadable(&error.to_string()),
        false => bot::unreadable(&format!("not JSON: {}", String::from_utf8_lossy(json))),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(flags: &[&str]) -> Result<Vec<String>, Failure> {
        let flags: Result<Vec<_>, _> = flags.iter().map(|flag| BotFlag::parse(flag)).collect();
        let bots = Bot::all(&flags?, Duration::ZERO, &[])?;
        Ok(bots.into_iter().map(|bot| bot.label.into()).collect())
    }

    #[test]
    fn a_bot_has_the_name_given_or_its_files_or_a_general_one() {
        let flags = [
            " My-Bot = ./run --depth=3",
            "./run --depth=3",
            "bot-2=./run",
            "./run",
            "python3 benches/pipe.py 2> README.md",
            "cat src/solver/builtin/greedy.rs",
            "HTTP://[::1]:8000/snake/",
        ];
        let expected = "my-bot bot bot-2 bot-3 pipe greedy-2 battlesnake";
        assert_eq!(names(&flags).unwrap().join(" "), expected);
    }

    #[test]
    fn a_bad_name_or_address_is_refused() {
        for (flags, cause) in [
            (&["Loops=./run"][..], "loops is built in"),
            (&["human=./run"], "human is built in"),
            (&["蛇=./run"], "letters, digits"),
            (&["a=./run", "A=./other"], "two bots are named a"),
            (&["a= "], "give a command"),
            (&["https://localhost:8000"], "only plain HTTP"),
            (&["localhost:8000"], "http://HOST:PORT"),
            (&["http://localhost:80000"], "http://HOST:PORT"),
            (&["http://:8000"], "http://HOST:PORT"),
            (&["http://localhost:8000/?a=b"], "http://HOST:PORT"),
        ] {
            let refusal = names(flags).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{flags:?}: {refusal}");
        }
    }
}
