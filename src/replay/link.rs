//! Seed links and replay links: what their parameters mean.

use std::str::FromStr;

use super::loader::Recording;
use super::params::{Params, move_number, percent_decode, percent_encode, without_spaces};
use super::seal::{seal, unseal};
use super::{History, Loader, damaged};
use crate::Error;
use crate::game::{Foods, Mode, Seed, Settings, Size};
use crate::phrases::links::{BAD_AT, NEWER, NO_REPLAY, SEVERAL};
use crate::solver::{Effort, Player};
use crate::text::{choose, cut};

/// The parameters of a link that plays this board and food afresh. They go after `#`.
pub fn seed_link(settings: &Settings, player: Player) -> String {
    let mut link = game_params(settings, &player.to_string());
    if let Player::Solver(strategy) = player {
        if strategy.effort != Effort::default() {
            link = link + "&effort=" + &strategy.effort.to_string();
        }
        if strategy.bold {
            link.push_str("&bold=1");
        }
    }
    link
}

/// `v` comes first, so that a replay link cut anywhere never passes for a seed link.
pub(super) fn replay_link(settings: &Settings, player: &str, payload: &[u8]) -> String {
    let (game, moves) = (game_params(settings, player), seal(settings, payload));
    format!("v=1&{game}&moves={moves}")
}

fn game_params(settings: &Settings, player: &str) -> String {
    let seed = percent_encode(settings.seed.as_str());
    let (size, mode, foods) = (settings.size, settings.mode, settings.foods);
    format!("size={size}&mode={mode}&foods={foods}&seed={seed}&player={player}")
}

/// What a link asks for. A field is `None` where it does not say; a replay sets all but `at`.
#[derive(Clone, Debug, Default)]
pub struct Link {
    pub size: Option<Size>,
    pub mode: Option<Mode>,
    pub foods: Option<Foods>,
    pub seed: Option<Seed>,
    /// With `effort` and `bold` applied. In a replay, whoever made the last move.
    pub player: Option<Player>,
    /// The number of moves after which to open the game. It may lie past the end.
    pub at: Option<u32>,
    params: Params,
    recording: Option<Recording>,
}

impl Link {
    /// Reads a whole URL, its `#` or `?` part, bare parameters or a saved file. A replay's checksum
    /// and length are checked here, and its moves by the [`Loader`].
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut link = Self {
            params: Params::find(text)?,
            ..Self::default()
        };
        link.interpret()?;
        Ok(link)
    }

    /// Fills in the fields from the parameters.
    fn interpret(&mut self) -> Result<(), Error> {
        self.recording = read_recording(&self.params)?;
        self.params.take("moves");
        let params = &self.params;
        let at = params.get_fitting("t", &|text| move_number(text).is_some());
        self.at = at.as_deref().map(read_at).transpose()?;
        if let Some(recording) = &self.recording {
            let Settings {
                size,
                mode,
                foods,
                seed,
            } = recording.settings().clone();
            (self.size, self.mode, self.foods) = (Some(size), Some(mode), Some(foods));
            (self.seed, self.player) = (Some(seed), Some(recording.last_player()));
        } else {
            self.size = read_size(params)?;
            self.mode = read(params, "mode")?;
            self.foods = read(params, "foods")?;
            self.seed = params.get("seed").map(str::parse).transpose()?;
            self.player = read_player(params)?;
        }
        Ok(())
    }

    /// Any other parameter, by its lower-case name: in lower case, without spaces or closing
    /// punctuation. One with no value, such as `overlay`, is `Some("")`.
    pub fn param(&self, name: &str) -> Option<&str> {
        self.params.get(name)
    }

    pub fn is_replay(&self) -> bool {
        self.recording.is_some()
    }

    /// Whether it names no game parameter at all.
    pub fn is_empty(&self) -> bool {
        !self.params.names_a_game()
    }

    /// Starts decoding the moves of a replay.
    pub fn loader(&self) -> Option<Loader> {
        self.recording.clone().map(Loader::new)
    }

    /// Decodes a whole replay at once. Any other link is an error.
    pub fn load(&self) -> Result<History, Error> {
        let history = match self.loader() {
            Some(mut loader) => loader.advance(u32::MAX)?,
            None => None,
        };
        history.ok_or_else(|| Error::new(&NO_REPLAY, &[]))
    }
}

fn read<T: FromStr<Err = Error>>(params: &Params, name: &str) -> Result<Option<T>, Error> {
    let value = params.get_fitting(name, &|text| text.parse::<T>().is_ok());
    value.map(|text| text.parse()).transpose()
}

/// Only a size with both its sides is cut out of a sentence: `30 x 300` must not pass for `30`.
fn read_size(params: &Params) -> Result<Option<Size>, Error> {
    let is_whole = |text: &str| move_number(text).is_none() && text.parse::<Size>().is_ok();
    let value = params.get_fitting("size", &is_whole);
    value.map(|text| text.parse()).transpose()
}

fn read_at(text: &str) -> Result<u32, Error> {
    move_number(text).ok_or_else(|| Error::new(&BAD_AT, &[&text]))
}

fn read_player(params: &Params) -> Result<Option<Player>, Error> {
    let mut player = read(params, "player")?;
    let effort = read(params, "effort")?;
    let bold = params.get_fitting("bold", &|text| matches!(text, "0" | "1"));
    let bold = match bold.as_deref() {
        None | Some("false") => false,
        Some("" | "true") => true,
        Some(text) => choose("bold", text, &["0", "1"])? == 1,
    };
    if let Some(Player::Solver(strategy)) = &mut player {
        (strategy.effort, strategy.bold) = (effort.unwrap_or_default(), bold);
    }
    Ok(player)
}

/// `None` for a seed link.
fn read_recording(params: &Params) -> Result<Option<Recording>, Error> {
    let moves = match (params.get("v"), params.get("moves")) {
        (None, None) => return Ok(None),
        (Some("1") | None, Some(moves)) => moves,
        (Some(version), _) if version.parse().is_ok_and(|version: u32| version > 1) => {
            return Err(Error::new(&NEWER, &[&version]));
        }
        _ => return Err(damaged()),
    };
    // Markdown's `[link](link)` and HTML's anchor give the same one twice.
    let value_of = |text: &str| without_spaces(cut(text, "\")<>]|").0);
    let last = value_of(moves);
    let is_same = |other: String| other.starts_with(&last) || last.starts_with(&other);
    if !params.all("moves").map(value_of).all(is_same) {
        return Err(Error::new(&SEVERAL, &[]));
    }

    let mut settings = Settings {
        size: read_size(params)?.unwrap_or_default(),
        mode: read(params, "mode")?.unwrap_or_default(),
        foods: read(params, "foods")?.unwrap_or_default(),
        seed: 0.into(),
    };
    // A space or a `%` may be the seed's own or may have come on the way. The checksum tells.
    let seed = params.get("seed").ok_or_else(damaged)?;
    for spelling in [seed, &without_spaces(seed), &percent_decode(seed)] {
        let Ok(seed) = spelling.parse() else { continue };
        settings.seed = seed;
        if let Some(payload) = unseal(&settings, moves) {
            return Recording::read(settings, &payload).map(Some);
        }
    }
    Err(damaged())
}
