//! Rounds with their moves, and the links and records that carry them.

mod coder;
mod record;

pub use record::{RoundRecord, UncheckedRoundRecord};

use serde::{Deserialize, Serialize};

use super::link::{round_link, round_seed_link};
use super::payload::{read_label, read_number, write_label, write_number};
use super::{Label, damaged};
use crate::Error;
use crate::game::versus::{Round, Terms};
use crate::game::{Direction, Settings};
use crate::phrases::versus::BAD_STINT;
use coder::Coder;

/// A payload's second number is its seats, and this many more for each stint.
const PER_STINT: u32 = 8;

/// A round, who sits where, and every move. Hunger and growth end any round within about 100,000
/// turns.
///
/// ```
/// use coil_snake::game::{Direction, Settings};
/// use coil_snake::replay::{Label, Link, RoundHistory};
///
/// let settings = Settings::new("11x11".parse()?, "7".parse()?);
/// let mut history = RoundHistory::new(settings, vec![Label::human(), Label::named("mine")?])?;
/// history.push(&[Direction::Right, Direction::Up])?;
///
/// assert_eq!(Link::parse(&history.link())?.load_round()?, history);
/// # Ok::<(), coil_snake::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundHistory {
    game: Round,
    players: Vec<Label>,
    /// In the order of their ends.
    stints: Vec<Stint>,
    /// A list a seat, which ends with the move that put it out.
    moves: Vec<Vec<Direction>>,
}

/// A player who had a seat, and gave it up after `until` turns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Stint {
    pub seat: usize,
    pub until: u32,
    pub player: Label,
}

impl RoundHistory {
    /// A round at its start, with a seat for each of `players`. The errors are those of [`Terms`].
    pub fn new(settings: Settings, players: Vec<Label>) -> Result<Self, Error> {
        Ok(Self {
            game: Round::new(Terms::new(settings, players.len())?),
            moves: vec![Vec::new(); players.len()],
            stints: Vec::new(),
            players,
        })
    }

    pub(super) fn decode(settings: Settings, mut bytes: &[u8]) -> Result<Self, Error> {
        let (turns, counts) = (read_number(&mut bytes)?, read_number(&mut bytes)?);
        let seats = 0..counts % PER_STINT;
        let players: Option<_> = seats.map(|_| read_label(&mut bytes)).collect();
        let mut history = Self::new(settings, players.ok_or_else(damaged)?)?;
        let mut stints = Vec::new();
        for _ in 0..counts / PER_STINT {
            stints.push(Stint {
                seat: read_number(&mut bytes)? as usize,
                until: read_number(&mut bytes)?,
                player: read_label(&mut bytes).ok_or_else(damaged)?,
            });
        }
        let mut coder = Coder::new(history.game.position());
        for _ in 0..turns {
            history.push(&coder.read(history.game.position(), bytes))?;
        }
        match coder.finish() == bytes {
            true => history.with_stints(stints),
            false => Err(damaged()),
        }
    }

    /// Each must hold a move of its seat, and be followed by one.
    fn with_stints(mut self, stints: Vec<Stint>) -> Result<Self, Error> {
        let mut starts = vec![0; self.players.len()];
        let mut latest = 0;
        for &Stint { seat, until, .. } in &stints {
            let fits = |&start: &u32| start < until && (until as usize) < self.moves[seat].len();
            if until < latest || !starts.get(seat).is_some_and(fits) {
                return Err(Error::new(&BAD_STINT, &[&seat, &until]));
            }
            (starts[seat], latest) = (until, until);
        }
        self.stints = stints;
        Ok(self)
    }

    /// As it stands after the last turn.
    pub fn game(&self) -> &Round {
        &self.game
    }

    /// For each seat, whoever made its last move.
    pub fn players(&self) -> &[Label] {
        &self.players
    }

    /// Who made the move of `seat` that followed this many turns. Past its end it is the last player.
    pub fn player_at(&self, seat: usize, turns: u32) -> &Label {
        let stint = (self.stints.iter()).find(|stint| stint.seat == seat && turns < stint.until);
        stint.map_or(&self.players[seat], |stint| &stint.player)
    }

    /// The moves of `seat`, up to the one that put it out.
    pub fn moves(&self, seat: usize) -> &[Direction] {
        &self.moves[seat]
    }

    /// Plays a turn, as [`Round::step`] does.
    pub fn push(&mut self, moves: &[Direction]) -> Result<(), Error> {
        self.game.step(moves)?;
        for (made, snake) in self.moves.iter_mut().zip(self.game.position().snakes()) {
            made.resize(snake.moves() as usize, snake.heading());
        }
        Ok(())
    }

    /// The same, where a seat may have changed hands. `players` has an entry a seat.
    pub fn push_by(&mut self, moves: &[Direction], players: &[Label]) -> Result<(), Error> {
        let until = self.game.position().turns();
        self.push(moves)?;
        for (seat, (last, next)) in self.players.iter_mut().zip(players).enumerate() {
            if last != next && self.moves[seat].len() > until as usize {
                let player = std::mem::replace(last, next.clone());
                self.stints.extend((until > 0).then_some(Stint {
                    seat,
                    until,
                    player,
                }));
            }
        }
        Ok(())
    }

    /// Forgets all but the first `turns` turns.
    pub fn truncate(&mut self, turns: u32) {
        self.game = self.game_at(turns);
        for moves in &mut self.moves {
            moves.truncate(turns as usize);
        }
        while let Some(stint) = self.stints.pop_if(|stint| stint.until >= turns) {
            self.players[stint.seat] = stint.player;
        }
    }

    /// The round after this many turns, or after the last if there are fewer.
    pub fn game_at(&self, turns: u32) -> Round {
        let mut game = Round::new(self.game.terms().clone());
        while game.position().turns() < turns && self.replay_turn(&mut game) {}
        game
    }

    /// Plays the next recorded turn on an earlier state of this round. Returns whether there was one.
    fn replay_turn(&self, game: &mut Round) -> bool {
        let turn = game.position().turns();
        turn < self.game.position().turns() && game.step(&self.turn(turn)).is_ok()
    }

    /// The parameters of the link that plays its board and food afresh, with its last players.
    pub fn seed_link(&self) -> String {
        round_seed_link(self.game.terms().settings(), &self.players)
    }

    /// The parameters of its replay link, which go after `#`.
    pub fn link(&self) -> String {
        let (mut payload, turns) = (Vec::new(), self.game.position().turns());
        write_number(turns, &mut payload);
        let counts = self.players.len() as u32 + PER_STINT * self.stints.len() as u32;
        write_number(counts, &mut payload);
        for label in &self.players {
            write_label(label, &mut payload);
        }
        for stint in &self.stints {
            write_number(stint.seat as u32, &mut payload);
            write_number(stint.until, &mut payload);
            write_label(&stint.player, &mut payload);
        }
        let mut game = self.game_at(0);
        let mut coder = Coder::new(game.position());
        for turn in 0..turns {
            coder.write(game.position(), &self.turn(turn));
            self.replay_turn(&mut game);
        }
        payload.extend(coder.finish());
        round_link(self.game.terms().settings(), &self.players, &payload)
    }

    /// The moves that followed this many turns. Any move stands for that of a seat which has none.
    pub(crate) fn turn(&self, turns: u32) -> Vec<Direction> {
        let of_seat = |moves: &Vec<_>| moves.get(turns as usize).copied().unwrap_or(Direction::Up);
        self.moves.iter().map(of_seat).collect()
    }
}
