//! The games of a bot's test. The bot is costly to reach in its sandbox, so it is asked about many
//! boards at once.

use serde::Serialize;

use crate::replay::LinkWriter;
use crate::solver::Fault;

/// Each game that the bot loses its sandbox in takes a second, so a test stops after this many.
const MOST_RUNAWAYS: usize = 3;
/// How many moves before its end a game opens.
const LEAD: u32 = 3;
/// A longer game takes too long to play again.
const LONGEST_RERUN: u32 = 20_000;

pub(super) trait Entry {
    fn is_open(&self) -> bool;
    fn abandon(&mut self, fault: Fault);
    fn start_again(&mut self);
}

pub(super) struct Batch<Game> {
    pub games: Vec<Game>,
    /// How many are played at once.
    width: usize,
    runaways: usize,
}

/// One of a test's games, to be shown.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrialGame {
    pub(super) seed: String,
    /// The parameters of its board, without the bot.
    board: String,
    crashed: bool,
    /// The moves after which to show it, unless that is at its end.
    opens_at: Option<u32>,
    /// The link that has the bot play it again, unless it is too long for that.
    pub(super) rerun_link: Option<String>,
    pub(super) replay_link: String,
}

/// How one of a test's games ended for the bot.
pub(super) struct End {
    pub moves: u32,
    pub crashed: bool,
    pub failed: bool,
}

impl TrialGame {
    pub(super) fn new(seed: String, seed_link: &str, replay_link: String, end: End) -> Self {
        let link = LinkWriter::from(seed_link);
        // One move more reaches a fault too.
        let rerun = link.clone().with("t", end.moves + 1);
        Self {
            seed,
            board: link.without("player").to_string(),
            crashed: end.crashed,
            // A fault is told where it happens.
            opens_at: (!end.failed).then(|| end.moves.saturating_sub(LEAD)),
            rerun_link: (end.moves <= LONGEST_RERUN).then(|| rerun.to_string()),
            replay_link,
        }
    }
}

impl<Game: Entry> Batch<Game> {
    pub fn new(games: Vec<Game>) -> Self {
        Self {
            width: games.len(),
            games,
            runaways: 0,
        }
    }

    /// Those that are being played, each after its number.
    pub fn in_play(&mut self) -> impl Iterator<Item = (usize, &mut Game)> {
        let open = (self.games.iter_mut().enumerate()).filter(|(_, game)| game.is_open());
        open.take(self.width)
    }

    /// The bot has been stopped, and has forgotten its games. If it had one, that ends with `fault`.
    /// Of several, any may be to blame, so they start again, one at a time.
    pub fn lose_bot(&mut self, fault: Fault) {
        let is_alone = self.width == 1;
        for (_, game) in self.in_play() {
            match is_alone {
                true => game.abandon(fault.clone()),
                false => game.start_again(),
            }
        }
        self.runaways += usize::from(is_alone);
        self.width = 1;
    }

    pub fn is_over(&self) -> bool {
        self.is_whole() || self.runaways >= MOST_RUNAWAYS
    }

    pub fn is_whole(&self) -> bool {
        !self.games.iter().any(Game::is_open)
    }

    /// The count of games in which the bot ran away, if they have stopped the test short.
    pub fn stopped_by(&self) -> Option<usize> {
        (self.is_over() && !self.is_whole()).then_some(self.runaways)
    }
}
