//! A game for a friend to beat, and its link. Each number comes from replaying the link's moves.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Claim;
use super::tab::Notice;
use crate::game::Setup;
use crate::replay::{Link, LinkWriter, is_on};
use crate::session::Speed;

/// In characters.
pub const LONGEST_NAME: usize = 24;
/// Some hours of play. They are replayed at once, and a short link can hold many more.
pub const MOST_MOVES: u32 = 200_000;

/// The parameters that hold a run's name, its mark of help and its moves.
type Names = [&'static str; 3];
const RUN: Names = ["challenge", "helped", "moves"];
const EARLIER: Names = ["firstname", "firsthelped", "first"];
/// The switch that opens a challenge on its run, as a replay.
pub const WATCH: &str = "watch";

/// One person's game.
#[derive(Clone, Debug)]
pub struct Run {
    /// Empty if they gave none.
    pub name: String,
    pub replay: String,
    /// Whether a solver, a replay or a rewind had a part in it.
    pub helped: bool,
    pub claim: Claim,
}

#[derive(Clone, Debug)]
pub struct Challenge {
    /// The game to beat.
    pub run: Run,
    /// The one that it answers, if it was sent back.
    pub earlier: Option<Run>,
    pub pace: Speed,
    pub setup: Setup,
}

/// A challenge as Coil wrote it, which is how it is stored. Only opening it replays its runs.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChallengeLink(pub String);

/// A parameter's value as it is spelt.
fn spelt<'a>(link: &'a str, name: &str) -> Option<&'a str> {
    (link.split('&')).find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
}

impl ChallengeLink {
    pub fn open(&self) -> Option<Challenge> {
        Challenge::read(&Link::parse(&self.0).ok()?, Speed::default()).ok()?
    }

    pub fn without_names(&self) -> String {
        let link = LinkWriter::from(self.0.as_str());
        link.without(RUN[0]).without(EARLIER[0]).to_string()
    }

    /// Those of the run to beat. Their checksum covers the board too.
    pub fn moves(&self) -> Option<&str> {
        spelt(&self.0, RUN[2])
    }

    pub fn earlier_moves(&self) -> Option<&str> {
        spelt(&self.0, EARLIER[2])
    }
}

impl Run {
    /// `replay` has its moves, and `link` what a replay cannot tell.
    fn read(replay: &Link, link: &Link, [name, helped, _]: Names) -> Result<Self, Notice> {
        if replay.move_count() > MOST_MOVES {
            return Err(Notice::LongChallenge);
        }
        let history = replay.load().map_err(|_| Notice::BadChallenge)?;
        let by_a_solver = history.stretches().iter().any(|it| !it.label.is_human());
        Ok(Self {
            name: tidy_name(&link.text(name).unwrap_or_default()),
            replay: history.link(),
            helped: by_a_solver || link.param(helped).is_some_and(is_on),
            claim: Claim::of(history.game()),
        })
    }

    fn write(&self, link: LinkWriter, [name, helped, moves]: Names) -> LinkWriter {
        let link = match self.name.is_empty() {
            true => link,
            false => link.with(name, &self.name),
        };
        (link.switch(helped, self.helped)).with_escaped(moves, self.moves())
    }

    /// As a link has them.
    pub fn moves(&self) -> &str {
        spelt(&self.replay, RUN[2]).unwrap_or_default()
    }

    /// Orders one person's tries. One without help beats any with it.
    pub fn rank(&self) -> impl Ord + use<> {
        let Claim { score, moves, .. } = self.claim;
        (!self.helped, score, Reverse(moves), self.replay.clone())
    }
}

impl Challenge {
    /// `None` for any other link. `pace` counts if it gives none.
    pub fn read(link: &Link, pace: Speed) -> Result<Option<Self>, Notice> {
        if link.param(RUN[0]).is_none() || !link.is_replay() {
            return Ok(None);
        }
        let run = Run::read(link, link, RUN)?;
        let earlier = link.text(EARLIER[2]).map(|moves| {
            let replay = LinkWriter::from(run.replay.as_str()).with(RUN[2], moves);
            let replay = Link::parse(&replay.to_string()).map_err(|_| Notice::BadChallenge)?;
            Run::read(&replay, link, EARLIER)
        });
        let speed = link.read("speed").map_err(|_| Notice::BadChallenge)?;
        Ok(Some(Self {
            earlier: earlier.transpose()?,
            pace: speed.unwrap_or(pace),
            setup: link.setup(0.into()).map_err(|_| Notice::BadChallenge)?,
            run,
        }))
    }

    /// It is also a race.
    pub fn link(&self) -> String {
        self.write(unsigned(&self.run.replay, self.pace))
    }

    pub fn stored(&self) -> ChallengeLink {
        ChallengeLink(self.link())
    }

    pub fn watch_link(&self) -> String {
        let link = unsigned(&self.run.replay, self.pace).without("race");
        self.write(link.switch(WATCH, true))
    }

    /// The moves come last, so that their checksum finds its end in a sentence.
    fn write(&self, start: LinkWriter) -> String {
        let mut link = start.without(RUN[2]);
        if let Some(earlier) = &self.earlier {
            link = earlier.write(link, EARLIER);
        }
        self.run.write(link, RUN).to_string()
    }

    pub fn sign(&mut self, name: &str) {
        self.run.name = tidy_name(name);
    }
}

fn unsigned(replay: &str, pace: Speed) -> LinkWriter {
    let race = LinkWriter::from(replay).switch("race", true);
    race.with("speed", pace).switch(RUN[0], true)
}

/// A challenge to beat a stored game, which is yet to be read and signed.
pub fn challenge_link(replay: &str, pace: Speed, helped: bool) -> String {
    unsigned(replay, pace).switch(RUN[1], helped).to_string()
}

/// One line, without the marks that cannot be seen, or would turn the text around it from right to left.
fn tidy_name(name: &str) -> String {
    let is_barred = |letter: char| match letter {
        '\u{61C}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}' => true,
        '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' => true,
        _ => letter.is_control(),
    };
    let words = Vec::from_iter(name.split_whitespace()).join(" ");
    let name = words.replace(is_barred, "");
    match name.trim().chars().nth(LONGEST_NAME) {
        Some(_) => String::from_iter(name.trim().chars().take(LONGEST_NAME - 1)) + "…",
        None => name.trim().into(),
    }
}
