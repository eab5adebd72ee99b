//! Who played which stretch of a game. Players are stored by name, so a link outlives any change
//! to the list of solvers.

use super::{MAX_MOVES, damaged, too_many_moves};
use crate::Error;
use crate::phrases::links::BAD_NAME;
use crate::solver::{Effort, Player};
use crate::text::{cut, tidy};

const MAX_LABELS: usize = 1000;
const MAX_LABEL_BYTES: usize = 64;

/// A run of moves by one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// How many moves were made before it.
    pub start: u32,
    /// The default solver stands in for one that this version does not know.
    /// `History::player_name` has the recorded name.
    pub player: Player,
}

#[derive(Clone, Debug)]
pub(super) struct Roster {
    stretches: Vec<Stretch>,
    /// Each stretch's index in `labels`.
    roles: Vec<u16>,
    /// Such as `planner:deep`: `human`, then the others in order of first appearance.
    labels: Vec<String>,
    /// Saves building a label for every move.
    last_noted: Option<Player>,
}

impl Roster {
    pub fn new() -> Self {
        Self {
            stretches: Vec::new(),
            roles: Vec::new(),
            labels: vec![label_of(Player::Human)],
            last_noted: None,
        }
    }

    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    /// How many stretches begin within the first `moves` moves.
    pub fn begun_within(&self, moves: u32) -> usize {
        (self.stretches).partition_point(|stretch| stretch.start < moves)
    }

    /// The recorded name of the player of stretch number `index`.
    pub fn name(&self, index: usize) -> &str {
        let role = self.roles.get(index).map_or(0, |&role| usize::from(role));
        cut(&self.labels[role], ":").0
    }

    /// Notes that `player` makes the move that follows `start` others.
    pub fn note(&mut self, start: u32, player: Player) {
        if self.last_noted != Some(player) {
            self.note_label(start, &label_of(player));
            self.last_noted = Some(player);
        }
    }

    /// The label for a player named in a record, who need not be one of today's solvers.
    pub fn label_for(&self, name: &str, effort: Effort, bold: bool) -> Result<String, Error> {
        let tidied = tidy(name);
        let label = label(&tidied, effort, bold);
        let has_room = self.labels.len() < MAX_LABELS || self.labels.contains(&label);
        if has_room && tidied.len() <= 50 && !tidied.contains(':') && is_label(tidied.as_bytes()) {
            return Ok(label);
        }
        Err(Error::new(&BAD_NAME, &[&name]))
    }

    pub fn note_label(&mut self, start: u32, label: &str) {
        let known = self.labels.iter().position(|known| known == label);
        let role = known.unwrap_or_else(|| {
            self.labels.push(label.to_owned());
            self.labels.len() - 1
        }) as u16;
        if self.roles.last() != Some(&role) {
            let player = player(label);
            self.stretches.push(Stretch { start, player });
            self.roles.push(role);
        }
        self.last_noted = None;
    }

    pub fn truncate(&mut self, moves: u32) {
        let kept = self.begun_within(moves);
        self.stretches.truncate(kept);
        self.roles.truncate(kept);
        let last_role = self.roles.iter().copied().max().unwrap_or(0);
        self.labels.truncate(usize::from(last_role) + 1);
        self.last_noted = None;
    }

    /// Writes the stretches of a game of `moves` moves.
    pub fn write(&self, moves: u32, out: &mut Vec<u8>) {
        let mut spelled = 1;
        for (index, (stretch, &role)) in self.stretches.iter().zip(&self.roles).enumerate() {
            let end = (self.stretches.get(index + 1)).map_or(moves, |next| next.start);
            write_number(end - stretch.start, out);
            write_number(role.into(), out);
            if role == spelled {
                let label = &self.labels[usize::from(role)];
                write_number(label.len() as u32, out);
                out.extend_from_slice(label.as_bytes());
                spelled += 1;
            }
        }
        out.push(0);
    }

    /// Takes the stretches off the front of `bytes`, and counts their moves.
    pub fn read(bytes: &mut &[u8]) -> Result<(Self, u32), Error> {
        let (mut roster, mut start) = (Self::new(), 0);
        let mut players = vec![Player::Human];
        loop {
            let length = read_number(bytes)?;
            if length == 0 {
                return Ok((roster, start));
            }
            if length > MAX_MOVES - start {
                return Err(too_many_moves());
            }
            let role = read_number(bytes)? as usize;
            if role == players.len() && role < MAX_LABELS {
                let label = read_label(bytes).ok_or_else(damaged)?;
                players.push(player(&label));
                roster.labels.push(label);
            }
            let player = *players.get(role).ok_or_else(damaged)?;
            roster.stretches.push(Stretch { start, player });
            roster.roles.push(role as u16);
            start += length;
        }
    }
}

fn label_of(player: Player) -> String {
    match player {
        Player::Human => player.to_string(),
        Player::Solver(strategy) => label(strategy.name(), strategy.effort, strategy.bold),
    }
}

fn label(name: &str, effort: Effort, bold: bool) -> String {
    let mut label = name.to_owned();
    if effort != Effort::Normal {
        label = label + ":" + &effort.to_string();
    }
    if bold {
        label.push_str(":bold");
    }
    label
}

fn is_label(label: &[u8]) -> bool {
    let is_plain = |byte: &u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b':' | b'-' | b'_');
    (1..=MAX_LABEL_BYTES).contains(&label.len()) && label.iter().all(is_plain)
}

fn player(label: &str) -> Player {
    let (name, mut options) = cut(label, ":");
    let mut strategy = match name.parse() {
        Ok(Player::Human) => return Player::Human,
        Ok(Player::Solver(strategy)) => strategy,
        Err(_) => Default::default(),
    };
    while let Some(rest) = options {
        let option;
        (option, options) = cut(rest, ":");
        strategy.bold |= option == "bold";
        strategy.effort = option.parse().unwrap_or(strategy.effort);
    }
    Player::Solver(strategy)
}

fn read_label(bytes: &mut &[u8]) -> Option<String> {
    let length = read_number(bytes).ok()?;
    let label = bytes.split_off(..length as usize)?;
    is_label(label).then(|| String::from_utf8_lossy(label).into_owned())
}

/// Unsigned LEB128.
fn write_number(mut number: u32, out: &mut Vec<u8>) {
    while number >= 0x80 {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

/// A number of more than four bytes is past every limit, and reads as `u32::MAX`.
fn read_number(bytes: &mut &[u8]) -> Result<u32, Error> {
    let mut number = 0;
    for shift in [0, 7, 14, 21] {
        let byte = *bytes.split_off_first().ok_or_else(damaged)?;
        number |= u32::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Ok(number);
        }
    }
    Ok(u32::MAX)
}
