//! The workshop's test of a bot. The bot is costly to reach in its sandbox, so it is asked about
//! many boards at once.

use serde::Serialize;

use super::{Playout, State, Tally, nth_game};
use crate::Language;
use crate::game::{Board, Game, Seed, Setup};
use crate::replay::{History, Label, LinkWriter, seed_link};
use crate::solver::{Answer, Fault, Solver, Strategy};

/// The most moves that one game makes in one call, so that a long plan cannot hold the caller up.
const STRIDE: usize = 256;
/// Each game that the bot loses its sandbox in takes a second, so a test stops after this many.
const MOST_RUNAWAYS: usize = 3;
/// How many moves before its end a game opens.
const LEAD: u32 = 3;
/// A longer game takes too long to play again.
const LONGEST_RERUN: u32 = 20_000;

/// A bot's games on a run of seeds.
pub struct Trial {
    setup: Setup,
    bot: Label,
    games: Vec<Attempt>,
    /// For each built-in solver, the seed links of the same games. A level is slow to write.
    rivals: Vec<(Strategy, Vec<String>)>,
    /// How many are played at once.
    width: usize,
    runaways: usize,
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

/// One of a trial's games, to be shown.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrialGame {
    seed: String,
    /// The parameters of its board, without a player.
    board: String,
    crashed: bool,
    /// The moves after which to show it, unless that is at its end.
    opens_at: Option<u32>,
    /// The link that has the bot play it again, unless it is too long for that.
    rerun_link: Option<String>,
    replay_link: String,
}

impl Trial {
    pub fn new(setup: Setup, bot: Label, games: usize) -> Self {
        let setups = || (0..games as u64).map(|number| nth_game(&setup, number));
        let links = |player: Label| setups().map(|it| seed_link(&it, &player)).collect();
        Self {
            rivals: (Strategy::all().map(|it| (it, links(it.into())))).collect(),
            games: (0..games).map(|it| Attempt::new(&setup, it)).collect(),
            setup,
            bot,
            width: games,
            runaways: 0,
        }
    }

    /// Plays on, and gives the numbers of the games that now wait for an answer.
    pub fn advance(&mut self) -> Vec<usize> {
        let open = (self.games.iter_mut().enumerate()).filter(|(_, game)| game.is_open());
        let turns = open.take(self.width);
        (turns.filter_map(|(number, game)| game.play().then_some(number))).collect()
    }

    pub fn board(&self, number: usize) -> &Board {
        self.games[number].playout.game().board()
    }

    pub fn answer(&mut self, number: usize, answer: Answer) {
        if let Some(mailbox) = self.games[number].playout.guest_mut() {
            mailbox.0 = Some(answer);
        }
    }

    /// The bot has been stopped, and has forgotten its games. If it had one, that ends with `fault`.
    /// Of several, any may be to blame, so they start again, one at a time.
    pub fn lose_bot(&mut self, fault: Fault) {
        let open = (self.games.iter_mut().enumerate()).filter(|(_, game)| game.is_open());
        for (number, game) in open.take(self.width) {
            match self.width {
                1 => game.playout.abandon(fault.clone()),
                _ => *game = Attempt::new(&self.setup, number),
            }
        }
        self.runaways += usize::from(self.width == 1);
        self.width = 1;
    }

    pub fn is_over(&self) -> bool {
        self.is_whole() || self.runaways >= MOST_RUNAWAYS
    }

    fn is_whole(&self) -> bool {
        !self.games.iter().any(Attempt::is_open)
    }

    /// The count of games in which the bot ran away, if they have stopped the trial short.
    pub(super) fn stopped_by(&self) -> Option<usize> {
        (self.is_over() && !self.is_whole()).then_some(self.runaways)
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
        (self.games.iter()).position(|game| game.playout.standing().state == State::Failed)
    }

    fn game(&self, number: usize) -> Option<TrialGame> {
        let Attempt { playout, letters } = &self.games[number];
        let (setup, end) = (playout.game().setup(), playout.standing());
        let mut history = History::new(setup.clone());
        history.push_letters(letters, &self.bot).ok()?;
        let link = LinkWriter::from(seed_link(setup, &self.bot).as_str());
        // One move more reaches a fault too.
        let rerun = link.clone().with("t", end.moves + 1);
        Some(TrialGame {
            seed: setup.settings().seed.to_string(),
            board: link.without("player").to_string(),
            crashed: end.state == State::Crashed,
            // A fault is told where it happens.
            opens_at: (end.state != State::Failed).then(|| end.moves.saturating_sub(LEAD)),
            rerun_link: (end.moves <= LONGEST_RERUN).then(|| rerun.to_string()),
            replay_link: history.link(),
        })
    }

    pub(super) fn bot(&self) -> &Label {
        &self.bot
    }

    pub(super) fn first_seed(&self) -> &Seed {
        &self.setup.settings().seed
    }

    pub(super) fn games(&self) -> usize {
        self.games.len()
    }

    pub(super) fn rivals(&self) -> &[(Strategy, Vec<String>)] {
        &self.rivals
    }

    /// `None` until every game has been played.
    pub(super) fn tally(&self) -> Option<Tally> {
        let played = self.games.iter().map(|game| game.playout.played());
        (self.is_whole()).then(|| Tally::of(&played.collect::<Vec<_>>()))
    }

    /// From 0 to 1.
    pub(super) fn progress(&self) -> f64 {
        self.games.iter().map(Attempt::progress).sum::<f64>() / self.games.len() as f64
    }

    /// The seed and the message of the fault in the lowest-numbered game that has had one.
    pub(super) fn first_fault(&self, language: Language) -> Option<(String, String)> {
        let playout = &self.games[self.first_faulty()?].playout;
        let seed = playout.game().settings().seed.to_string();
        Some((seed, playout.fault_message(self.bot.name(), language)?))
    }
}

impl Attempt {
    fn new(first: &Setup, number: usize) -> Self {
        Self {
            playout: Playout::guest(Game::new(nth_game(first, number as u64)), Mailbox(None)),
            letters: String::new(),
        }
    }

    fn is_open(&self) -> bool {
        self.playout.standing().is_playing()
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
            trial.games[number].playout.game(),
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
        for _ in 0..=MOST_RUNAWAYS {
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
