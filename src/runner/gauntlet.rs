//! The workshop's test of a bot in versus: a run of rounds against each built-in opponent.

use serde::Serialize;

use super::batch::{Batch, End, Entry};
use super::{Score, TrialGame};
use crate::bot::{VersusBoard, fault_message, one_move};
use crate::game::versus::Position;
use crate::game::{Direction, Grid, Settings};
use crate::opponent::Opponent;
use crate::replay::{Label, RoundHistory};
use crate::session::{Budget, OPPONENT_EFFORT};
use crate::solver::{Answer, Fault};
use crate::{Error, Language};

/// The bot has the first seat.
const SEAT: usize = 0;

pub struct Gauntlet {
    batch: Batch<Bout>,
    /// Against each opponent.
    rounds: usize,
}

struct Bout {
    history: RoundHistory,
    opponent: Opponent,
    /// The bot's move, until the opponent has chosen too.
    answer: Option<Direction>,
    fault: Option<Fault>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GauntletView {
    /// Against each opponent.
    rounds: usize,
    seed: String,
    rows: Vec<GauntletRow>,
    /// From 0 to 1.
    progress: f64,
    /// The seed and the message of the first fault.
    fault: Option<(String, String)>,
    /// The count of rounds in which the bot ran away, if they have stopped the test short.
    runaways: Option<usize>,
}

/// The bot's rounds so far against one opponent.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GauntletRow {
    opponent: &'static str,
    won: u32,
    drawn: u32,
    lost: u32,
}

impl Gauntlet {
    /// `rounds` against each, on the seed of `first` and those that follow it. The opponents play as
    /// they do in the page.
    pub fn new(first: &Settings, bot: &Label, rounds: usize) -> Result<Self, Error> {
        let mut bouts = Vec::new();
        for opponent in Opponent::ALL.map(|it| it.with_effort(OPPONENT_EFFORT)) {
            for number in 0..rounds as u64 {
                let settings = Settings {
                    seed: first.seed.plus(number),
                    ..first.clone()
                };
                bouts.push(Bout {
                    history: RoundHistory::new(settings, vec![bot.clone(), opponent.into()])?,
                    opponent,
                    answer: None,
                    fault: None,
                });
            }
        }
        let batch = Batch::new(bouts);
        Ok(Self { batch, rounds })
    }

    /// Plays on for as long as `budget` allows, and gives the numbers of the rounds that now wait
    /// for an answer.
    pub fn advance(&mut self, budget: Budget) -> Vec<usize> {
        for (_, bout) in self
            .batch
            .in_play()
            .filter(|(_, bout)| bout.answer.is_some())
        {
            bout.play_turn();
            if !budget() {
                break;
            }
        }
        let waiting = self
            .batch
            .in_play()
            .filter(|(_, bout)| bout.answer.is_none());
        waiting.map(|(number, _)| number).collect()
    }

    pub fn board(&self, number: usize) -> VersusBoard {
        VersusBoard::new(self.batch.games[number].position(), SEAT)
    }

    pub fn grid(&self) -> Grid {
        self.batch.games[0].position().grid()
    }

    pub fn answer(&mut self, number: usize, answer: Answer) {
        let bout = &mut self.batch.games[number];
        match one_move(answer) {
            Answer::Plan(plan) => bout.answer = Some(plan.moves[0]),
            Answer::Fault(fault) => bout.abandon(fault),
            Answer::Pending => {}
        }
    }

    pub fn lose_bot(&mut self, fault: Fault) {
        self.batch.lose_bot(fault);
    }

    pub fn is_over(&self) -> bool {
        self.batch.is_over()
    }

    pub fn view(&self, language: Language) -> GauntletView {
        let bouts = &self.batch.games;
        let done = bouts.iter().filter(|bout| !bout.is_open()).count();
        let tell = |bout: &Bout| {
            let (bot, turns) = (bout.history.players()[SEAT].name(), bout.position().turns());
            Some((
                bout.seed(),
                fault_message(bot, turns, bout.fault.as_ref()?, language),
            ))
        };
        GauntletView {
            rounds: self.rounds,
            seed: bouts[0].seed(),
            rows: bouts.chunks(self.rounds).map(row_of).collect(),
            progress: done as f64 / bouts.len() as f64,
            fault: bouts.iter().find_map(tell),
            runaways: self.batch.stopped_by(),
        }
    }

    /// The shortest round so far that the bot has lost to the opponent with this name.
    pub fn lost_game(&self, opponent: &str) -> Option<TrialGame> {
        let is_lost =
            |bout: &&Bout| bout.opponent.name() == opponent && bout.count(&mut Score::default());
        let lost = self.batch.games.iter().filter(is_lost);
        lost.min_by_key(|bout| bout.position().turns())
            .map(Bout::shown)
    }

    /// That of the fault that the view tells of.
    pub fn faulty_game(&self) -> Option<TrialGame> {
        let faulty = self.batch.games.iter().find(|bout| bout.fault.is_some());
        faulty.map(Bout::shown)
    }
}

fn row_of(bouts: &[Bout]) -> GauntletRow {
    let mut score = Score::default();
    for bout in bouts {
        bout.count(&mut score);
    }
    GauntletRow {
        opponent: bouts[0].opponent.name(),
        won: score.won as u32,
        drawn: score.drawn as u32,
        lost: score.lost() as u32,
    }
}

impl Entry for Bout {
    fn is_open(&self) -> bool {
        self.fault.is_none() && !self.position().is_over()
    }

    fn abandon(&mut self, fault: Fault) {
        self.fault = Some(fault);
    }

    fn start_again(&mut self) {
        self.history.truncate(0);
        self.answer = None;
    }
}

impl Bout {
    fn position(&self) -> &Position {
        self.history.game().position()
    }

    fn seed(&self) -> String {
        self.history.game().terms().settings().seed.to_string()
    }

    fn play_turn(&mut self) {
        let reply = self.opponent.choose(self.position(), 1 - SEAT).direction;
        if let Some(own) = self.answer.take() {
            self.history.push(&[own, reply]).expect("it is open");
        }
    }

    /// Counts it, and returns whether the bot has lost it.
    fn count(&self, score: &mut Score) -> bool {
        score.faults += u64::from(self.fault.is_some());
        score.count(self.position(), SEAT) || self.fault.is_some()
    }

    fn shown(&self) -> TrialGame {
        let failed = self.fault.is_some();
        let end = End {
            moves: self.position().turns(),
            crashed: !failed,
            failed,
        };
        TrialGame::new(
            self.seed(),
            &self.history.seed_link(),
            self.history.link(),
            end,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Link;

    /// On 7x7, by a bot that gives `answer`.
    fn finished(answer: impl Fn(&Position) -> Answer) -> Gauntlet {
        let settings = Settings::new("7x7".parse().unwrap(), 5.into());
        let mut gauntlet = Gauntlet::new(&settings, &"mine".parse().unwrap(), 4).unwrap();
        while !gauntlet.is_over() {
            for number in gauntlet.advance(&|| false) {
                gauntlet.answer(number, answer(gauntlet.batch.games[number].position()));
            }
        }
        gauntlet
    }

    #[test]
    fn every_round_is_counted_and_a_lost_one_opens() {
        let gauntlet =
            finished(|position| Opponent::Medium.choose(position, SEAT).direction.into());
        let view = gauntlet.view(Language::English);
        assert!(
            view.rows
                .iter()
                .all(|row| row.won + row.drawn + row.lost == 4)
        );
        assert!(view.rows[0].won > view.rows[2].won, "{view:?}");
        let lost = gauntlet.lost_game("hard").unwrap();
        let replay = Link::parse(&lost.replay_link)
            .unwrap()
            .load_round()
            .unwrap();
        assert_eq!(replay.game().position().winner(), Some(1));
        assert!(lost.rerun_link.unwrap().contains("player=mine&rivals=hard"));
    }

    #[test]
    fn a_plan_of_two_moves_is_a_fault_and_a_loss() {
        let gauntlet = finished(|_| crate::bot::read_moves("RR"));
        let view = gauntlet.view(Language::English);
        assert_eq!(Vec::from_iter(view.rows.iter().map(|row| row.lost)), [4; 3]);
        assert!(view.fault.unwrap().1.starts_with("mine failed at move 1"));
        assert_eq!(gauntlet.faulty_game().unwrap().seed, "5");
    }
}
