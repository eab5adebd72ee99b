//! One round, played out.

use std::thread;
use std::time::{Duration, Instant};

use coil_snake::Language;
use coil_snake::game::versus::Terms;
use coil_snake::game::{Direction, Settings};
use coil_snake::internal::bot::fault_message;
use coil_snake::opponent::Opponent;
use coil_snake::replay::{Label, RoundHistory, RoundRecord};
use coil_snake::solver::{Answer, Fault};
use cpu_time::ThreadTime;
use serde::Serialize;

use crate::Failure;
use crate::bot::{Bot, Connection, GameId, Remarks, Seat, Sight};

pub enum Contestant {
    Builtin(Opponent),
    Bot(Bot),
}

/// A round that was played until it ended or a bot had a fault.
pub struct Bout {
    pub history: RoundHistory,
    /// An entry a seat.
    pub showings: Vec<Showing>,
}

/// What a contestant did in a round, besides its moves.
#[derive(Default)]
pub struct Showing {
    /// Its place among the contestants.
    pub contestant: usize,
    /// An opponent's on the CPU, and a bot's on the clock.
    pub time: Duration,
    /// The whole message.
    pub fault: Option<String>,
    pub remarks: Remarks,
}

/// A round's record, with what only the command knows of it.
#[derive(Serialize)]
pub struct BoutRecord {
    #[serde(flatten)]
    record: RoundRecord,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    missed_moves: Option<Vec<u64>>,
}

/// A contestant in its seat.
enum Player<'a> {
    Builtin(Opponent),
    Bot(&'a Bot, Box<dyn Connection>),
}

impl Contestant {
    pub fn label(&self) -> Label {
        match self {
            Self::Builtin(opponent) => (*opponent).into(),
            Self::Bot(bot) => bot.label.clone(),
        }
    }

    fn sit(&self, id: GameId, start: Sight) -> Result<Player<'_>, Failure> {
        Ok(match self {
            Self::Builtin(opponent) => Player::Builtin(*opponent),
            Self::Bot(bot) => Player::Bot(bot, bot.connect(id, start)?),
        })
    }
}

impl Bout {
    /// Plays game `number` of a run that starts on `terms`.
    pub fn play(contestants: &[Contestant], terms: &Terms, number: u64) -> Result<Self, Failure> {
        let mut seating: Vec<_> = (0..contestants.len()).collect();
        seating.rotate_left(number as usize % contestants.len());
        let mut settings: Settings = terms.settings().clone();
        settings.seed = settings.seed.plus(number);
        let labels = seating.iter().map(|&place| contestants[place].label());
        let mut history = RoundHistory::new(settings, labels.collect())?;

        let (id, mut players, mut showings) = (GameId::new()?, Vec::new(), Vec::new());
        for (seat, &contestant) in seating.iter().enumerate() {
            players.push(contestants[contestant].sit(id, sight(&history, seat))?);
            showings.push(Showing {
                contestant,
                ..Showing::default()
            });
        }
        while !history.game().position().is_over()
            && let Some(moves) = ask_all(&history, &mut players, &mut showings)
        {
            history.push(&moves)?;
        }
        for (seat, player) in players.iter_mut().enumerate() {
            if let Player::Bot(bot, connection) = player {
                showings[seat].remarks = connection.end(sight(&history, seat));
                bot.check_reached(connection.as_ref())?;
            }
        }
        Ok(Self { history, showings })
    }

    /// For standard error: each fault, and what else a bot did amiss.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let seed = &self.history.game().terms().settings().seed;
        (self.showings.iter().zip(self.history.players())).filter_map(move |(showing, label)| {
            let warning = (showing.remarks).warning(label.name(), showing.fault.as_deref())?;
            Some(format!("seed {seed}: {warning}"))
        })
    }

    pub fn record(&self) -> BoutRecord {
        let faults: Vec<_> = self
            .showings
            .iter()
            .filter_map(|it| it.fault.as_deref())
            .collect();
        let missed: Vec<_> = self
            .showings
            .iter()
            .map(|it| it.remarks.missed_moves)
            .collect();
        BoutRecord {
            record: (&self.history).into(),
            fault: (!faults.is_empty()).then(|| faults.join(". ")),
            missed_moves: missed.iter().any(|&count| count > 0).then_some(missed),
        }
    }
}

fn sight(history: &RoundHistory, seat: usize) -> Sight<'_> {
    Sight::Versus(Seat {
        position: history.game().position(),
        number: seat,
        players: history.players(),
        foods: history.game().terms().settings().foods.count(),
    })
}

/// A move a seat, or `None` after a fault. Each bot is asked on a thread of its own, and the
/// opponents think meanwhile.
fn ask_all(
    history: &RoundHistory,
    players: &mut [Player],
    showings: &mut [Showing],
) -> Option<Vec<Direction>> {
    let position = history.game().position();
    let mut moves: Vec<_> = position.snakes().iter().map(|it| it.heading()).collect();
    thread::scope(|scope| {
        let mut opponents = Vec::new();
        let seats = players.iter_mut().zip(&mut moves).zip(&mut *showings);
        for (seat, ((player, direction), showing)) in seats.enumerate() {
            match player {
                _ if !position.snakes()[seat].is_living() => {}
                Player::Builtin(opponent) => opponents.push((seat, *opponent, direction, showing)),
                Player::Bot(bot, connection) => {
                    scope.spawn(move || {
                        let asked = Instant::now();
                        match one_move(connection.ask(sight(history, seat))) {
                            Ok(answer) => *direction = answer,
                            Err(fault) => {
                                let (name, moves) = (bot.label.name(), position.turns());
                                showing.fault =
                                    Some(fault_message(name, moves, &fault, Language::English));
                            }
                        }
                        showing.time += asked.elapsed();
                    });
                }
            }
        }
        for (seat, opponent, direction, showing) in opponents {
            let asked = ThreadTime::now();
            *direction = opponent.choose(position, seat).direction;
            showing.time += asked.elapsed();
        }
    });
    showings
        .iter()
        .all(|it| it.fault.is_none())
        .then_some(moves)
}

fn one_move(answer: Answer) -> Result<Direction, Fault> {
    match answer {
        Answer::Plan(plan) => Ok(plan.moves[0]),
        Answer::Fault(fault) => Err(fault),
        Answer::Pending => unreachable!("a connection waits for its answer"),
    }
}
