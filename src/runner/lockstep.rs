//! A run of games that its caller moves on. A bot that is costly to reach, such as one in a page's
//! sandbox, can then be asked about many boards at once.

use std::cell::Cell;
use std::rc::Rc;

use serde::Serialize;

use crate::Language;
use crate::bench::{Played, Tally};
use crate::bot::fault_message;
use crate::game::{Board, Outcome, Setup};
use crate::replay::{History, Label, seed_link};
use crate::solver::{Answer, Builtin, Fault, Pilot, Progress, Solver, Strategy};

/// The most moves that one game makes in one call, so that a long plan cannot hold the caller up.
const STRIDE: usize = 256;

/// Games on the seed of a setup and those that follow it, numbered from 0.
pub struct Lockstep {
    setup: Setup,
    player: Label,
    games: Vec<(History, State)>,
    /// How many are played at once.
    width: usize,
}

enum State {
    Unstarted,
    Running(Box<Pilot<Box<dyn Solver>>>, Mailbox),
    Ended(Option<Fault>),
}

/// Stands in for a bot whose answers are brought to it.
#[derive(Clone, Default)]
struct Mailbox(Rc<Cell<Option<Answer>>>);

impl Solver for Mailbox {
    fn answer(&mut self, _: &Board) -> Answer {
        self.0.take().unwrap_or(Answer::Pending)
    }
}

/// How the games that have ended went.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    tally: Tally,
    worst: Option<WorstGame>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct WorstGame {
    seed: String,
    moves: u32,
    crashed: bool,
    seed_link: String,
    replay_link: String,
}

impl Lockstep {
    /// A built-in `player` asks no questions, and plays one game at a time.
    pub fn new(setup: Setup, player: Label, games: usize) -> Self {
        let width = Strategy::from_label(&player).map_or(games, |_| 1);
        let games = (0..games).map(|number| unstarted(&setup, number)).collect();
        Self {
            setup,
            player,
            games,
            width,
        }
    }

    /// Plays on, and gives the numbers of the games that now wait for an answer.
    pub fn advance(&mut self) -> Vec<usize> {
        let mut questions = Vec::new();
        let open = (self.games.iter_mut().enumerate()).filter(|(_, game)| !has_ended(game));
        for (number, (history, state)) in open.take(self.width) {
            if state.play(history, &self.player) {
                questions.push(number);
            }
        }
        questions
    }

    pub fn board(&self, number: usize) -> &Board {
        self.games[number].0.game().board()
    }

    pub fn answer(&mut self, number: usize, answer: Answer) {
        if let State::Running(_, mailbox) = &self.games[number].1 {
            mailbox.0.set(Some(answer));
        }
    }

    /// The bot has been stopped, and has forgotten its games. If it had one, that ends with `fault`.
    /// Of several, any may be to blame, so they start again, one at a time.
    pub fn lose_bot(&mut self, fault: Fault) {
        for (number, game) in self.games.iter_mut().enumerate() {
            match game.1 {
                State::Running(..) if self.width == 1 => game.1 = State::Ended(Some(fault.clone())),
                State::Running(..) => *game = unstarted(&self.setup, number),
                State::Unstarted | State::Ended(_) => {}
            }
        }
        self.width = 1;
    }

    pub fn ended(&self) -> usize {
        self.games.iter().filter(|game| has_ended(game)).count()
    }

    /// From 0 to 1. Games that are played together end together, so each counts by its length.
    pub fn progress(&self) -> f64 {
        let share = |(history, state): &(History, State)| {
            let board = history.game().board();
            match state {
                State::Unstarted => 0.0,
                State::Running(..) => board.snake().length() as f64 / board.goal() as f64,
                State::Ended(_) => 1.0,
            }
        };
        self.games.iter().map(share).sum::<f64>() / self.games.len() as f64
    }

    /// The message of the fault in the lowest-numbered game that has had one.
    pub fn first_fault(&self, language: Language) -> Option<String> {
        self.games.iter().find_map(|(history, state)| {
            let (name, moves) = (self.player.name(), history.game().moves());
            Some(fault_message(name, moves, state.fault()?, language))
        })
    }

    pub fn report(&self) -> Report {
        let ended: Vec<_> = self.games.iter().filter(|game| has_ended(game)).collect();
        let played = |(history, state): &&(History, State)| {
            Played::of(history.game(), state.fault().is_some())
        };
        let tally = Tally::of(&ended.iter().map(played).collect::<Vec<_>>());
        let worst = tally.worst_game.map(|place| {
            let (history, game) = (&ended[place].0, ended[place].0.game());
            WorstGame {
                seed: game.settings().seed.as_str().into(),
                moves: game.moves(),
                crashed: game.outcome() == Outcome::Crashed,
                seed_link: seed_link(game.setup(), &self.player),
                replay_link: history.link(),
            }
        });
        Report { tally, worst }
    }
}

fn unstarted(setup: &Setup, number: usize) -> (History, State) {
    let seed = setup.settings().seed.plus(number as u64);
    (History::new(setup.with_seed(seed)), State::Unstarted)
}

fn has_ended((_, state): &(History, State)) -> bool {
    matches!(state, State::Ended(_))
}

impl State {
    /// Makes a stride of moves at most. Returns whether it waits for an answer.
    fn play(&mut self, history: &mut History, player: &Label) -> bool {
        if let Self::Unstarted = self {
            let (board, mailbox) = (history.game().board(), Mailbox::default());
            let solver: Box<dyn Solver> = match Strategy::from_label(player) {
                Some(strategy) => Box::new(Builtin::new(strategy, board)),
                None => Box::new(mailbox.clone()),
            };
            *self = Self::Running(Box::new(Pilot::with(solver, board)), mailbox);
            history.hand_to(player.clone());
        }
        for _ in 0..STRIDE {
            let Self::Running(pilot, _) = self else { break };
            match pilot.poll(history.game().board()) {
                Progress::Pending => return true,
                Progress::Move(decision) => {
                    // A legal move fails only when the history is full.
                    let is_full = history.push(decision.direction, player.clone()).is_err();
                    if is_full || history.game().outcome() != Outcome::Playing {
                        *self = Self::Ended(None);
                    }
                }
                Progress::Fault(fault) => *self = Self::Ended(Some(fault)),
                Progress::Stalled | Progress::Finished => *self = Self::Ended(None),
            }
        }
        false
    }

    fn fault(&self) -> Option<&Fault> {
        match self {
            Self::Ended(fault) => fault.as_ref(),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::run;
    use crate::game::Settings;
    use crate::replay::Link;

    const GAMES: usize = 12;

    fn setup() -> Setup {
        Settings::new("6x6".parse().unwrap(), 5.into()).into()
    }

    fn start(player: &str) -> Lockstep {
        Lockstep::new(setup(), player.parse().unwrap(), GAMES)
    }

    /// Crashes, stalls or fails, as the food falls.
    struct Erratic;

    impl Solver for Erratic {
        fn answer(&mut self, board: &Board) -> Answer {
            let heading = board.snake().heading();
            match board.foods()[0].index() % 3 {
                0 => heading.into(),
                1 => heading.turn_left().into(),
                _ => heading.reverse().into(),
            }
        }
    }

    fn answer_all(games: &mut Lockstep) {
        for number in games.advance() {
            games.answer(number, Erratic.answer(games.board(number)));
        }
    }

    fn finish(mut games: Lockstep) -> Report {
        while games.ended() < GAMES {
            answer_all(&mut games);
        }
        assert_eq!(games.progress(), 1.0);
        games.report()
    }

    #[test]
    fn the_figures_are_those_of_games_played_one_by_one() {
        let Report { tally, .. } = finish(start("mine"));
        assert_eq!(tally, run(&setup(), GAMES as u64, |_| Erratic));
        assert!(tally.crashed > 0 && tally.stalled > 0 && tally.faulted > 0);
        for strategy in Strategy::all() {
            let alone = run(&setup(), GAMES as u64, |it| Builtin::new(strategy, it));
            assert_eq!(finish(start(strategy.name())).tally, alone);
        }
    }

    #[test]
    fn the_worst_game_is_named_by_both_links() {
        let Report { tally, worst } = finish(start("greedy"));
        let worst = worst.unwrap();
        assert_eq!(worst.seed, (5 + tally.worst_game.unwrap()).to_string());
        let ending = format!("seed={}&player=greedy", worst.seed);
        assert!(worst.seed_link.ends_with(&ending) && worst.crashed);
        let replay = Link::parse(&worst.replay_link).unwrap().load().unwrap();
        assert_eq!(replay.game().moves(), worst.moves);
    }

    #[test]
    fn a_lost_bot_is_blamed_only_for_the_one_game_that_it_was_playing() {
        let mut games = start("mine");
        assert_eq!(games.advance().len(), GAMES);
        games.answer(0, games.board(0).snake().heading().into());
        games.advance();
        games.lose_bot(Fault::new("slow"));
        assert_eq!((games.advance(), games.board(0).moves()), (vec![0], 0));
        assert_eq!(games.first_fault(Language::English), None);

        games.lose_bot(Fault::new("slow"));
        assert_eq!((games.advance(), games.ended()), (vec![1], 1));
        let message = games.first_fault(Language::English).unwrap();
        assert_eq!(message, "mine failed at move 1: slow");
        assert_eq!(finish(games).tally.games, GAMES);
    }
}
