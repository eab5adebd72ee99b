//! Matches with their moves, and the links and records that carry them.

mod coder;
mod record;

pub use record::{MatchRecord, UncheckedMatchRecord};

use super::link::{match_link, parse_match};
use super::payload::{read_label, read_number, write_label, write_number};
use super::{Label, Link, damaged};
use crate::Error;
use crate::game::versus::{Match, Terms};
use crate::game::{Direction, Settings};
use coder::Coder;

/// A match, who sits where, and every move. Hunger and growth end any match within about 100,000
/// turns.
///
/// ```
/// use coil_snake::game::{Direction, Settings};
/// use coil_snake::replay::{Label, MatchHistory};
///
/// let settings = Settings::new("11x11".parse()?, "7".parse()?);
/// let mut history = MatchHistory::new(settings, vec![Label::human(), Label::named("mine")?])?;
/// history.push(&[Direction::Right, Direction::Up])?;
///
/// let (read, _) = MatchHistory::from_link(&history.link())?.expect("it is a match");
/// assert_eq!(read, history);
/// # Ok::<(), coil_snake::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchHistory {
    game: Match,
    players: Vec<Label>,
    /// A list a seat, which ends with the move that put it out.
    moves: Vec<Vec<Direction>>,
}

impl MatchHistory {
    /// A match at its start, with a seat for each of `players`. The errors are those of [`Terms`].
    pub fn new(settings: Settings, players: Vec<Label>) -> Result<Self, Error> {
        Ok(Self {
            game: Match::new(Terms::new(settings, players.len())?),
            moves: vec![Vec::new(); players.len()],
            players,
        })
    }

    /// Reads a link as [`Link::parse`] does, and gives its match and its other parameters, such as
    /// `t`. A link of another version gives `None`.
    pub fn from_link(text: &str) -> Result<Option<(Self, Link)>, Error> {
        let Some((settings, payload, link)) = parse_match(text)? else {
            return Ok(None);
        };
        let mut bytes = payload.as_slice();
        let (turns, seats) = (read_number(&mut bytes)?, read_number(&mut bytes)?);
        let players: Option<_> = (0..seats).map(|_| read_label(&mut bytes)).collect();
        let mut history = Self::new(settings, players.ok_or_else(damaged)?)?;
        let mut coder = Coder::new(history.game.position());
        for _ in 0..turns {
            history.push(&coder.read(history.game.position(), bytes))?;
        }
        match coder.finish() == bytes {
            true => Ok(Some((history, link))),
            false => Err(damaged()),
        }
    }

    /// As it stands after the last turn.
    pub fn game(&self) -> &Match {
        &self.game
    }

    /// A label a seat.
    pub fn players(&self) -> &[Label] {
        &self.players
    }

    /// The moves of `seat`, up to the one that put it out.
    pub fn moves(&self, seat: usize) -> &[Direction] {
        &self.moves[seat]
    }

    /// Plays a turn, as [`Match::step`] does.
    pub fn push(&mut self, moves: &[Direction]) -> Result<(), Error> {
        self.game.step(moves)?;
        for (made, snake) in self.moves.iter_mut().zip(self.game.position().snakes()) {
            made.resize(snake.moves() as usize, snake.heading());
        }
        Ok(())
    }

    /// The match after this many turns, or after the last if there are fewer.
    pub fn game_at(&self, turns: u32) -> Match {
        let mut game = Match::new(self.game.terms().clone());
        while game.position().turns() < turns && self.replay_turn(&mut game) {}
        game
    }

    /// Plays the next recorded turn on an earlier state of this match. Returns whether there was one.
    pub fn replay_turn(&self, game: &mut Match) -> bool {
        let turn = game.position().turns();
        turn < self.game.position().turns() && game.step(&self.turn(turn)).is_ok()
    }

    /// The parameters of its replay link, which go after `#`.
    pub fn link(&self) -> String {
        let (mut payload, turns) = (Vec::new(), self.game.position().turns());
        write_number(turns, &mut payload);
        write_number(self.players.len() as u32, &mut payload);
        for label in &self.players {
            write_label(label, &mut payload);
        }
        let mut game = self.game_at(0);
        let mut coder = Coder::new(game.position());
        for turn in 0..turns {
            coder.write(game.position(), &self.turn(turn));
            self.replay_turn(&mut game);
        }
        payload.extend(coder.finish());
        match_link(self.game.terms().settings(), &self.players, &payload)
    }

    /// Any move stands for that of a snake which is out.
    fn turn(&self, turn: u32) -> Vec<Direction> {
        let of_seat = |moves: &Vec<_>| moves.get(turn as usize).copied().unwrap_or(Direction::Up);
        self.moves.iter().map(of_seat).collect()
    }
}
