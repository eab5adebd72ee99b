//! Seed links and replay links. Text goes through one `repair` pass, which undoes what people, mail
//! and chat apps do to a link, and then through a strict parser.

mod level;
mod params;
mod parse;
mod repair;
mod seal;
mod write;
mod writer;

pub use level::{pack_level, read_level};
pub use repair::is_backup;
pub(crate) use write::round_seed_link;
pub use write::seed_link;
pub(super) use write::{replay_link, round_link};
pub use writer::LinkWriter;

use std::str::FromStr;

use super::loader::Recording;
use super::{History, Label, Loader, RoundHistory};
use crate::Error;
use crate::game::versus::Terms;
use crate::game::{Foods, Level, Mode, Seed, Settings, Setup, Size, Twists};
use crate::options::SolverOption;
use crate::phrases::links::{NO_GAME, NO_REPLAY};
use crate::phrases::versus::{NO_LEVELS, NO_TWISTS, NOT_SOLO};
use crate::text::tidy;
use params::Params;

/// What a link asks for. A field is `None` where it does not say.
#[derive(Clone, Debug, Default)]
pub struct Link {
    pub size: Option<Size>,
    pub mode: Option<Mode>,
    pub foods: Option<Foods>,
    pub level: Option<Level>,
    pub goal: Option<usize>,
    pub twists: Option<Twists>,
    pub seed: Option<Seed>,
    /// With the options that the link sets, and not checked against any solver. In a replay,
    /// whoever made the last move.
    pub player: Option<Label>,
    /// The players of the other seats, if it starts a round of versus. They are not checked either.
    pub rivals: Vec<Label>,
    /// The number of moves after which to open the game. It may lie past the end.
    pub at: Option<u32>,
    /// Solvers' options by name. Of two values for one, the first counts.
    options: Vec<(&'static str, &'static str)>,
    params: Params,
    pub(super) recording: Option<Recording>,
    /// The payload of a round's replay.
    round: Option<Vec<u8>>,
}

impl Link {
    /// Reads a whole URL, its `#` or `?` part, bare parameters or a saved file. A replay's checksum
    /// is checked here, and its moves by [`Link::load`] or [`Link::load_round`].
    pub fn parse(text: &str) -> Result<Self, Error> {
        parse::link(repair::params(text)?)
    }

    /// Takes the value of an element's attribute, which counts only where the link is silent. A
    /// replay is silent on nothing, and a link that gives a size is not silent on the level. A bad
    /// value is an error even so, and a name that is no game parameter is ignored.
    pub fn offer(&mut self, name: &str, value: &str) -> Result<(), Error> {
        fn fill<T>(field: &mut Option<T>, value: T, counts: bool) {
            if counts && field.is_none() {
                *field = Some(value);
            }
        }
        let counts = !self.is_replay();
        match name {
            "size" => fill(&mut self.size, value.parse()?, counts),
            "mode" => fill(&mut self.mode, value.parse()?, counts),
            "foods" => fill(&mut self.foods, value.parse()?, counts),
            "seed" => fill(&mut self.seed, value.parse()?, counts),
            "goal" => fill(&mut self.goal, parse::goal(value)?, counts),
            "twists" => fill(&mut self.twists, value.parse()?, counts),
            "level" => {
                let counts = counts && self.param("size").is_none();
                fill(&mut self.level, read_level(value)?, counts);
            }
            "player" => fill(&mut self.player, value.parse()?, counts),
            "rivals" => {
                let rivals = parse::rivals(value)?;
                if counts && self.rivals.is_empty() {
                    self.rivals = rivals;
                }
            }
            _ => {
                if let Some(option) = SolverOption::named(name) {
                    self.options.push((option.name, attribute(option, value)?));
                }
            }
        }
        self.size = self.level.as_ref().map(Level::size).or(self.size);
        match counts {
            true => self.set_player(self.player.clone()),
            false => Ok(()),
        }
    }

    /// The solo game that it starts, with the defaults where it is silent. `spare_seed` counts only
    /// if [`Link::seed`] is `None`.
    pub fn setup(&self, spare_seed: Seed) -> Result<Setup, Error> {
        self.checked_setup(spare_seed, false)
    }

    /// See [`Setup::checked`].
    pub(crate) fn checked_setup(&self, spare_seed: Seed, may_seal: bool) -> Result<Setup, Error> {
        self.refuse_versus()?;
        Setup::checked(
            self.settings(spare_seed),
            self.level.clone(),
            self.goal,
            may_seal,
        )?
        .with_twists(self.twists.unwrap_or_default())
    }

    /// The same for a round of versus, whose first seat is `player`'s.
    pub fn start_round(&self, spare_seed: Seed) -> Result<RoundHistory, Error> {
        if self.level.is_some() || self.goal.is_some() {
            return Err(Error::new(&NO_LEVELS, &[]));
        }
        if self.has_twists() {
            return Err(Error::new(&NO_TWISTS, &[]));
        }
        let players = [&[self.player.clone().unwrap_or_default()], &self.rivals[..]];
        RoundHistory::new(self.settings(spare_seed), players.concat())
    }

    /// What either kind is played on. A round has only settings.
    pub(crate) fn board(&self) -> Result<Setup, Error> {
        match self.is_versus() {
            true => Ok(self.settings(0.into()).into()),
            false => self.setup(0.into()),
        }
    }

    fn settings(&self, spare_seed: Seed) -> Settings {
        let usual_size = match self.is_versus() {
            true => Terms::usual_size(),
            false => Size::default(),
        };
        Settings {
            size: self.size.unwrap_or(usual_size),
            mode: self.mode.unwrap_or_default(),
            foods: self.foods.unwrap_or_default(),
            seed: self.seed.clone().unwrap_or(spare_seed),
        }
    }

    /// Where a space or a line break leaves it open how far the player's name runs, takes the name
    /// that `is_known`, if there is one. The same goes for the list of rivals.
    pub fn prefer_player(&mut self, is_known: impl Fn(&str) -> bool) {
        if let Some(param) = self.params.find("rivals").filter(|_| !self.is_replay())
            && let Ok(rivals @ [_, ..]) =
                parse::rivals(&repair::list(param, &is_known).join(",")).as_deref()
        {
            self.rivals = rivals.into();
        }
        let param = self.params.find("player").filter(|_| !self.is_replay());
        if let Some(label) = param.and_then(|param| repair::known_player(param, is_known)) {
            // Too long a label for its options stays as it was read.
            let _ = self.set_player(Some(label));
        }
    }

    /// Any other parameter, by its lower-case name: in lower case, without spaces or closing
    /// punctuation. One with no value, such as `overlay`, is `Some("")`.
    pub fn param(&self, name: &str) -> Option<&str> {
        self.params.get(name)
    }

    /// Any other parameter as free text, like a seed: decoded, with its case, spaces and punctuation.
    /// Only punctuation that ends the whole link is taken for a sentence's, unless it is escaped.
    pub fn text(&self, name: &str) -> Option<String> {
        self.params
            .find(name)
            .map(|param| repair::unwrapped(&param.arrived))
    }

    /// Any other parameter as a type. One that has run into a sentence is cut back until it parses.
    pub fn read<T: FromStr>(&self, name: &str) -> Result<Option<T>, T::Err> {
        let param = self.params.find(name);
        let word = param.map(|param| repair::word(param, |text| text.parse::<T>().is_ok()));
        word.map(|word| word.parse()).transpose()
    }

    /// The same for a list with commas, such as a race's `arena`.
    pub fn read_list<T: FromStr>(&self, name: &str) -> Result<Option<Vec<T>>, T::Err> {
        let words = self.words(name, |text| text.parse::<T>().is_ok());
        (words.map(|words| words.iter().map(|word| word.parse()).collect())).transpose()
    }

    /// A list with commas, cut back until each word `fits`. Where no cut does that, it is whole.
    pub(crate) fn words(&self, name: &str, fits: impl Fn(&str) -> bool) -> Option<Vec<String>> {
        self.params
            .find(name)
            .map(|param| repair::list(param, fits))
    }

    /// `twists=none` names none.
    pub(crate) fn has_twists(&self) -> bool {
        self.twists.is_some_and(|twists| !twists.is_empty())
    }

    /// Whether it holds moves.
    pub fn is_replay(&self) -> bool {
        self.recording.is_some() || self.round.is_some()
    }

    /// Whether it starts or replays a round of versus.
    pub fn is_versus(&self) -> bool {
        !self.rivals.is_empty() || self.round.is_some()
    }

    pub(crate) fn refuse_versus(&self) -> Result<(), Error> {
        match self.is_versus() {
            true => Err(Error::new(&NOT_SOLO, &[])),
            false => Ok(()),
        }
    }

    /// Of a solo replay, before they are decoded.
    pub(crate) fn move_count(&self) -> u32 {
        self.recording.as_ref().map_or(0, |it| it.moves)
    }

    /// Whether it names no game parameter at all.
    pub fn is_empty(&self) -> bool {
        !self.is_replay() && !self.params.names_a_game()
    }

    /// Decodes a whole solo replay at once. Any other link is an error.
    pub fn load(&self) -> Result<History, Error> {
        self.refuse_versus()?;
        let history = match Loader::of(self) {
            Some(mut loader) => loader.advance(u32::MAX)?,
            None => None,
        };
        let cause = if self.is_empty() {
            &NO_GAME
        } else {
            &NO_REPLAY
        };
        history.ok_or_else(|| Error::new(cause, &[]))
    }

    /// Decodes the replay of a round. Any other link is an error.
    pub fn load_round(&self) -> Result<RoundHistory, Error> {
        let payload = (self.round.as_ref()).ok_or_else(|| Error::new(&NO_REPLAY, &[]))?;
        RoundHistory::decode(self.settings(0.into()), payload)
    }

    fn set_player(&mut self, player: Option<Label>) -> Result<(), Error> {
        self.player = match player {
            Some(solver) if !solver.is_human() => Some(solver.with_values(&self.options)?),
            person => person.map(|_| Label::human()),
        };
        Ok(())
    }
}

/// As in HTML, a switch that is there is on, unless it says otherwise.
pub fn is_on(value: &str) -> bool {
    !matches!(tidy(value).as_str(), "false" | "0" | "no" | "off")
}

fn attribute(option: &SolverOption, value: &str) -> Result<&'static str, Error> {
    match option.is_switch() {
        true => Ok(SolverOption::switch(is_on(value))),
        false => option.read(value),
    }
}
