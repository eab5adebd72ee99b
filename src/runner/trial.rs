//! The workshop's test of a bot in solo games.

use super::batch::{Batch, End, Entry};
use super::{Playout, State, Tally, TrialGame, nth_game};
use crate::Language;
use crate::game::{Board, Game, Seed, Setup};
use crate::replay::{History, Label, seed_link};
use crate::solver::{Answer, Fault, Solver, Strategy};

/// The most moves that one game makes in one call, so that a long plan cannot hold the caller up.
const STRIDE: usize = 256;

/// A bot's games on a run of seeds.
pub struct Trial {
    setup: Setup,
    bot: Label,
    batch: Batch<Attempt>,
    /// For each built-in solver, the seed links of the same games. A level is slow to write.
    rivals: Vec<(Strategy, Vec<String>)>,
}

struct Attempt {
    playout: Playout<Mailbox>,
    letters: String,
}

/// Stands in for a bot whose answers are brought to it.
struct Mailbox(Option<Answer>);

impl Solver for Mailbox {
    fn answer(&mut self, _: &Board) -> Answer {
        self.0.take().unwrap_or(Answer::Pending)
    }
}

impl Trial {
    pub fn new(setup: Setup, bot: Label, games: usize) -> Self {
        let setups = || (0..games as u64).map(|number| nth_game(&setup, number));
        let links = |player: Label| setups().map(|it| seed_link(&it, &player)).collect();
        Self {
            rivals: (Strategy::all_for(setup.twists()).map(|it| (it, links(it.into())))).collect(),
            batch: Batch::new(setups().map(Attempt::new).collect()),
            setup,
            bot,
        }
    }

    /// Plays on, and gives the numbers of the games that now wait for an answer.
    pub fn advance(&mut self) -> Vec<usize> {
        (self
            .batch
            .in_play()
            .filter_map(|(number, game)| game.play().then_some(number)))
        .collect()
    }

    pub fn board(&self, number: usize) -> &Board {
        self.batch.games[number].playout.game().board()
    }

    pub fn answer(&mut self, number: usize, answer: Answer) {
        if let Some(mailbox) = self.batch.games[number].playout.guest_mut() {
            mailbox.0 = Some(answer);
        }
    }

    pub fn lose_bot(&mut self, fault: Fault) {
        self.batch.lose_bot(fault);
    }

    pub fn is_over(&self) -> bool {
        self.batch.is_over()
    }

    pub(super) fn stopped_by(&self) -> Option<usize> {
        self.batch.stopped_by()
    }

    /// `None` until every game has been played.
    pub fn worst_game(&self) -> Option<TrialGame> {
        self.game(self.tally()?.worst_game?)
    }

    /// That of the fault that [`Ranking`](super::Ranking) tells of.
    pub fn faulty_game(&self) -> Option<TrialGame> {
        self.game(self.first_faulty()?)
    }

    fn first_faulty(&self) -> Option<usize> {
        (self.batch.games.iter()).position(|game| game.playout.standing().state == State::Failed)
    }

    fn game(&self, number: usize) -> Option<TrialGame> {
        let Attempt { playout, letters } = &self.batch.games[number];
        let (setup, end) = (playout.game().setup(), playout.standing());
        let mut history = History::new(setup.clone());
        history.push_letters(letters, &self.bot).ok()?;
        let end = End {
            moves: end.moves,
            crashed: end.state == State::Crashed,
            failed: end.state == State::Failed,
        };
        let seed = setup.settings().seed.to_string();
        Some(TrialGame::new(
            seed,
            &seed_link(setup, &self.bot),
            history.link(),
            end,
        ))
    }

    pub(super) fn bot(&self) -> &Label {
        &self.bot
    }

    pub(super) fn first_seed(&self) -> &Seed {
        &self.setup.settings().seed
    }

    pub(super) fn games(&self) -> usize {
        self.batch.games.len()
    }

    pub(super) fn rivals(&self) -> &[(Strategy, Vec<String>)] {
        &self.rivals
    }

    /// `None` until every game has been played.
    pub(super) fn tally(&self) -> Option<Tally> {
        let played = self.batch.games.iter().map(|game| game.playout.played());
        (self.batch.is_whole()).then(|| Tally::of(&played.collect::<Vec<_>>()))
    }

    /// From 0 to 1.
    pub(super) fn progress(&self) -> f64 {
        self.batch.games.iter().map(Attempt::progress).sum::<f64>() / self.batch.games.len() as f64
    }

    /// The seed and the message of the fault in the lowest-numbered game that has had one.
    pub(super) fn first_fault(&self, language: Language) -> Option<(String, String)> {
        let playout = &self.batch.games[self.first_faulty()?].playout;
        let seed = playout.game().settings().seed.to_string();
        Some((seed, playout.fault_message(self.bot.name(), language)?))
    }
}

impl Entry for Attempt {
    fn is_open(&self) -> bool {
        self.playout.standing().is_playing()
    }

    fn abandon(&mut self, fault: Fault) {
        self.playout.abandon(fault);
    }

    fn start_again(&mut self) {
        *self = Self::new(self.playout.game().setup().clone());
    }
}

impl Attempt {
    fn new(setup: Setup) -> Self {
        Self {
            playout: Playout::guest(Game::new(setup), Mailbox(None)),
            letters: String::new(),
        }
    }

    /// Makes a stride of moves at most. Returns whether it waits for an answer.
    fn play(&mut self) -> bool {
        let mut stride = 1..STRIDE;
        let Ok(waits) = (self.playout).play_slice(|| stride.next().is_some(), &mut self.letters);
        waits
    }

    /// Games that are played together end together, so each counts by its length.
    fn progress(&self) -> f64 {
        let board = self.playout.game().board();
        match self.is_open() {
            false => 1.0,
            true if self.letters.is_empty() => 0.0,
            true => board.snake().length() as f64 / board.goal() as f64,
        }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::bench::run;
    use crate::game::Settings;
    use crate::replay::Link;

    pub const GAMES: usize = 12;

    pub fn setup() -> Setup {
        Settings::new("6x6".parse().unwrap(), 5.into()).into()
    }

    pub fn start() -> Trial {
        Trial::new(setup(), "mine".parse().unwrap(), GAMES)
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

    pub fn finish(mut trial: Trial) -> Trial {
        while !trial.is_over() {
            assert!(trial.tally().is_none() && trial.progress() < 1.0);
            for number in trial.advance() {
                trial.answer(number, Erratic.answer(trial.board(number)));
            }
        }
        assert_eq!(trial.progress(), 1.0);
        trial
    }

    #[test]
    fn the_figures_are_those_of_games_played_one_by_one() {
        let tally = finish(start()).tally().unwrap();
        assert_eq!(tally, run(&setup(), GAMES as u64, |_| Erratic));
        assert!(tally.crashed > 0 && tally.stalled > 0 && tally.faulted > 0);
    }

    #[test]
    fn the_worst_game_is_named_by_both_links() {
        let trial = finish(start());
        let number = trial.tally().unwrap().worst_game.unwrap();
        let (worst, game) = (
            trial.worst_game().unwrap(),
            trial.batch.games[number].playout.game(),
        );
        assert_eq!(worst.seed, (5 + number).to_string());
        let ending = format!("seed={}&player=mine&t={}", worst.seed, game.moves() + 1);
        assert!(worst.rerun_link.unwrap().ends_with(&ending));
        let replay = Link::parse(&worst.replay_link).unwrap().load().unwrap();
        assert_eq!(replay.game(), game);
    }

    #[test]
    fn a_lost_bot_is_blamed_only_for_the_one_game_that_it_was_playing() {
        let mut trial = start();
        assert_eq!(trial.advance().len(), GAMES);
        trial.answer(0, trial.board(0).snake().heading().into());
        trial.advance();
        trial.lose_bot(Fault::new("slow"));
        assert_eq!((trial.advance(), trial.board(0).moves()), (vec![0], 0));
        assert_eq!(trial.first_fault(Language::English), None);

        trial.lose_bot(Fault::new("slow"));
        assert_eq!(trial.advance(), [1]);
        let (seed, message) = trial.first_fault(Language::English).unwrap();
        assert_eq!((&*seed, &*message), ("5", "mine failed at move 1: slow"));
        assert_eq!(trial.faulty_game().unwrap().seed, "5");
        assert_eq!(finish(trial).tally().unwrap().games, GAMES);
    }

    #[test]
    fn a_bot_that_keeps_running_away_stops_the_trial() {
        let mut trial = start();
        for _ in 0..=3 {
            assert!(!trial.is_over() && trial.stopped_by().is_none());
            trial.advance();
            trial.lose_bot(Fault::new("slow"));
        }
        assert_eq!(
            (trial.is_over(), trial.stopped_by(), trial.tally()),
            (true, Some(3), None)
        );
    }
}
