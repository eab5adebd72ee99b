//! A solo game, as a session's table.

mod escape;
mod gap;
mod thinking;

pub use gap::Gap;
pub use thinking::Search;

use super::edit::sealed_cells;
use super::mode::Ending;
use super::table::{Answers, Contender, Pose, Reflection, Stance, Table, Turn};
use super::{Budget, Explanation, Host, Session};
use crate::Language;
use crate::figure::Layers;
use crate::game::{self, Cell, Direction, Game, Grid, Outcome, Seed, Settings, Step, Twist};
use crate::replay::{Entry, GameRecord, History, Label, seed_link};
use crate::solver::{EscapeFinder, Strategy};
use thinking::Thinking;

pub(super) struct Solo {
    pub history: History,
    pub shown: Game,
    /// The cell that the tail left at the last move shown, or else the tail's own.
    vacated: Cell,
    /// Whether the last move shown was a meal.
    pub is_after_a_meal: bool,
    /// The cells that a reader's walls cut off. While there are any, no move is made.
    pub sealed: Vec<Cell>,
    thinking: Thinking,
    pub ghost: Option<Session>,
}

impl Solo {
    /// Shows the start of `history`.
    pub fn new(history: History) -> Self {
        let shown = history.game_at(0);
        Self {
            vacated: shown.board().snake().tail(),
            is_after_a_meal: false,
            sealed: sealed_cells(&shown),
            shown,
            history,
            thinking: Thinking::default(),
            ghost: None,
        }
    }

    /// The next game on this board, which takes the ghost along.
    pub fn again(&mut self, seed: Seed, player: Label) -> Self {
        let mut history = History::new(self.shown.setup().with_seed(seed.clone()));
        history.hand_to(player);
        let ghost = self.ghost.take().map(|mut ghost| match ghost.is_replay() {
            true => ghost,
            false => ghost.afresh(Some(seed)),
        });
        Self {
            ghost,
            ..Self::new(history)
        }
    }

    /// The game up to the position shown, whose last moves are those of `detour`.
    pub fn record(&self, detour: &[Turn]) -> GameRecord {
        let recorded = 0..self.shown.moves() - detour.len() as u32;
        let recorded = recorded.map(|at| self.history.direction(at));
        let directions = recorded.chain(detour.iter().map(|turn| turn[0]));
        GameRecord::of_game(&self.shown, directions.map(Direction::letter).collect())
    }

    /// A ghost whose game is over has nowhere to slide from.
    pub fn visible_ghost(&self) -> Option<&Self> {
        let ghost = self.ghost.as_ref().filter(|ghost| !ghost.is_over())?;
        (ghost.table.solo()).filter(|ghost| ghost.moves() == self.moves())
    }

    pub fn facing(&self) -> Direction {
        match self.shown.outcome() {
            Outcome::Crashed => self.history.direction(self.end() - 1),
            _ => self.shown.board().snake().heading(),
        }
    }

    /// The one that the last move shown left.
    pub fn new_wall(&self) -> Option<Cell> {
        (self.shown.board().new_wall()).filter(|_| self.is_after_a_meal)
    }

    pub fn has_flipped(&self) -> bool {
        self.is_after_a_meal && self.shown.board().twists().has(Twist::Flip)
    }

    pub fn pose(&self) -> Pose {
        let (board, snake) = (self.shown.board(), self.shown.board().snake());
        let has_eaten = snake.tail() == self.vacated;
        let links = snake.length() - usize::from(has_eaten);
        let mut jumps = Vec::<game::Jump>::new();
        for jump in board.jumps().filter(|jump| jump.behind < links) {
            jumps.insert(jumps.partition_point(|it| it.behind < jump.behind), jump);
        }
        Pose {
            seat: 0,
            cells: snake.length() + 1,
            facing: self.facing(),
            has_eaten,
            crashed: self.shown.outcome() == Outcome::Crashed,
            has_flipped: self.has_flipped(),
            jumps,
        }
    }

    /// Whether the snake has crashed or is bound to, so that this is no position to play on from.
    fn is_lost(&self) -> bool {
        let board = self.shown.board();
        let can_crash = self.settings().mode != game::Mode::Invincible;
        self.shown.outcome() == Outcome::Crashed
            || (can_crash && EscapeFinder::new(board).is_hopeless(board))
    }
}

impl Table for Solo {
    fn settings(&self) -> &Settings {
        self.shown.settings()
    }

    fn grid(&self) -> Grid {
        self.shown.board().grid()
    }

    fn seats(&self) -> usize {
        1
    }

    fn seat(&self) -> usize {
        0
    }

    fn choose_seat(&mut self, _: usize) {}

    fn moves(&self) -> u32 {
        self.shown.moves()
    }

    fn end(&self) -> u32 {
        self.history.game().moves()
    }

    fn ending(&self) -> Option<Ending> {
        let (history, next) = (&self.history, self.history.next_player());
        match history.game().outcome() {
            Outcome::Won => Some(Ending::Won),
            Outcome::Crashed => Some(Ending::Crashed),
            _ if history.has_stalled() => Some(Ending::Stalled),
            _ => next.map_or(Some(Ending::Stopped), |next| {
                let fault = self.thinking.fault_of(next)?;
                Some(Ending::Fault(next.clone(), fault.clone()))
            }),
        }
    }

    fn contender(&self, _: usize) -> Contender {
        let snake = self.shown.board().snake();
        Contender {
            heading: snake.heading(),
            length: snake.length(),
            score: self.shown.score(),
            outcome: self.shown.outcome(),
        }
    }

    fn head(&self, _: usize) -> Cell {
        self.shown.board().snake().head()
    }

    fn is_free(&self, _: usize, direction: Direction) -> bool {
        self.shown.board().target(direction).is_some()
    }

    fn foods(&self) -> &[Cell] {
        self.shown.board().foods()
    }

    fn poses(&self) -> Vec<Pose> {
        vec![self.pose()]
    }

    fn add_trail(&self, _: usize, cells: &mut Vec<Cell>) {
        cells.extend(self.shown.board().snake().body().chain([self.vacated]));
    }

    fn show(&mut self, moves: u32) {
        self.shown = self.history.game_at(moves);
        self.vacated = self.shown.board().snake().tail();
        let meals = &self.history.meals()[..self.shown.score()];
        self.is_after_a_meal = meals.last() == Some(&self.shown.moves());
    }

    fn step(&mut self, turn: Turn) {
        let tail = self.shown.board().snake().tail();
        let step = self.shown.step(turn[0]).expect("the move was checked");
        self.is_after_a_meal = step == Step::Ate;
        match step {
            Step::Moved => self.vacated = tail,
            Step::Ate => self.vacated = self.shown.board().snake().tail(),
            Step::Crashed => {}
        }
    }

    fn recorded(&self) -> Turn {
        [self.history.direction(self.moves()); _]
    }

    fn append(&mut self, turn: Turn) -> bool {
        let player = self.history.next_player().cloned();
        // A legal move fails only when the history is full.
        player.is_some_and(|player| self.history.push(turn[0], player).is_ok())
    }

    fn truncate(&mut self, moves: u32) {
        self.history.truncate(moves);
        self.thinking.forget_after(moves);
    }

    fn journal(&self, _: usize) -> &[Entry] {
        self.history.journal()
    }

    fn next_player(&self, _: usize) -> Option<&Label> {
        self.history.next_player()
    }

    fn mover(&self, _: usize, moves: u32) -> &Label {
        self.history.player_at(moves)
    }

    fn hand_to(&mut self, _: usize, player: Label) {
        self.history.hand_to(player);
    }

    fn note_rewind(&mut self, to: u32) {
        self.history.note_rewind(to);
    }

    fn strongest(&self) -> Label {
        Strategy::strongest_for(self.shown.setup().twists()).into()
    }

    fn take_over_point(&self) -> Option<(u32, Option<Vec<Cell>>)> {
        let outcome = Some(self.shown.outcome()).filter(|&outcome| outcome != Outcome::Won)?;
        let lesson = self.is_lost().then(|| self.escape_before(&self.shown));
        Some(match lesson.flatten() {
            Some(lesson) => (lesson.start, Some(lesson.route_after(lesson.start))),
            None => (self.moves() - u32::from(outcome == Outcome::Crashed), None),
        })
    }

    fn ask(&mut self, host: &dyn Host, budget: Budget) -> Answers {
        self.take_solvers_move(host, budget)
    }

    fn has_homework(&self, is_playing: bool) -> bool {
        !is_playing && self.is_guarantee_unknown()
    }

    fn do_homework(&mut self, host: &dyn Host, budget: Budget) -> Reflection {
        self.recall_guarantee(host, budget)
    }

    fn reflect(&mut self, stance: Option<Stance>, host: &dyn Host, budget: Budget) -> Reflection {
        self.update_thought(stance, host, budget)
    }

    fn is_behind(&self) -> bool {
        self.ghost.as_ref().is_some_and(Session::is_seeking) || self.thinking.is_busy()
    }

    fn explain(&self, layers: Layers, is_playing: bool, language: Language) -> Explanation {
        self.tell_thought(layers, is_playing, language)
    }

    fn seed_link(&self, players: &[Label]) -> String {
        seed_link(self.shown.setup(), &players[0])
    }

    fn replay_link(&self) -> String {
        self.history.link()
    }
}
