//! The game that a link and an element's attributes ask for.

use serde::Deserialize;

use super::{Clip, Editable, Speed};
use crate::Error;
use crate::phrases::session::{BAD_CLIP, EMPTY_CLIP};
use crate::replay::{Link, MAX_MOVES, is_on};
use crate::text::tidy;

/// The attributes that choose a game, besides the solvers' options.
pub const ATTRIBUTES: [&str; 14] = [
    "size", "mode", "foods", "seed", "level", "goal", "twists", "player", "rivals", "seat", "race",
    "t", "from", "to",
];
/// Those that are only on or off.
pub const SWITCHES: [&str; 1] = ["race"];

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Request {
    pub link: String,
    /// Attributes, which count where the link is silent.
    pub offers: Vec<(String, String)>,
    pub speed: Option<Speed>,
    pub pace: Option<Speed>,
    pub editable: Option<Editable>,
    /// The seed that the game drew when it was opened before. It counts as none that was chosen.
    pub drawn_seed: Option<String>,
}

impl Request {
    pub(crate) fn read_link(&self) -> Result<Link, Error> {
        let mut link = Link::parse(&self.link)?;
        for (name, value) in &self.offers {
            link.offer(name, value)?;
        }
        Ok(link)
    }

    /// Walls may cut cells off only where a reader can take them away.
    pub(super) fn may_seal(&self) -> bool {
        matches!(self.editable, Some(Editable::Walls | Editable::Both))
    }

    /// Gives `link` the seed that was drawn before, unless it has its own.
    pub(crate) fn offer_drawn_seed(&self, link: &mut Link) -> Result<(), Error> {
        (self.drawn_seed.iter()).try_for_each(|seed| link.offer("seed", seed))
    }

    /// Whether a person races the link's game, and does not watch it.
    pub(super) fn is_race(&self, link: &Link) -> bool {
        let value = link.param("race").or(self.offer("race"));
        value.is_some_and(is_on)
    }

    /// The chosen seat of a round, as it was written.
    pub(super) fn seat<'a>(&'a self, link: &'a Link) -> Option<&'a str> {
        link.param("seat").or(self.offer("seat"))
    }

    /// The count of moves at which the game opens.
    pub(super) fn start(&self, link: &Link) -> Result<u32, Error> {
        Ok(link.at.or(self.count(link, "t")?).unwrap_or(0))
    }

    pub(super) fn clip(&self, link: &Link) -> Result<Clip, Error> {
        let from = self.count(link, "from")?.unwrap_or(0);
        match self.count(link, "to")? {
            Some(to) if to <= from => Err(Error::new(&EMPTY_CLIP, &[&from, &to])),
            to => Ok(Clip { from, to }),
        }
    }

    pub(crate) fn offer(&self, name: &str) -> Option<&str> {
        let found = self.offers.iter().find(|(offered, _)| offered == name);
        found.map(|(_, value)| value.as_str())
    }

    /// Other sites add a `from` of their own to a link, so there only a number counts.
    fn count(&self, link: &Link, name: &str) -> Result<Option<u32>, Error> {
        let in_range = |count: &u32| *count <= MAX_MOVES;
        let offered = self.offer(name).map(|text| {
            let count = tidy(text).parse().ok().filter(in_range);
            count.ok_or_else(|| Error::new(&BAD_CLIP, &[&name, &text]))
        });
        let linked = link.read(name).ok().flatten().filter(in_range);
        Ok(linked.or(offered.transpose()?))
    }
}
