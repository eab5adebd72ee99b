//! One game on screen: its history, the position shown, who plays on, and how fast.
//! Live play, replay and a ghost all move through `Session::advance`.

mod bearing;
mod frame;
mod lesson;
mod pace;
mod request;
#[cfg(test)]
mod tests;
mod thinker;
mod timing;
mod turns;
mod view;

pub use pace::Pace;
pub use request::Request;

use crate::game::{Cell, Direction, Game, Outcome, Settings, Step};
use crate::replay::History;
use crate::solver::Player;
use lesson::Lesson;
use thinker::{Thinker, Thought};
use timing::Timing;
use turns::Turns;

/// Says whether there is time for more work.
pub type Clock<'a> = &'a dyn Fn() -> bool;

/// A solver that picks up a saved game works through this many of its own moves at most, so as to
/// play on exactly as it would have. Past that it starts afresh, which takes no time.
const LONGEST_CATCH_UP: u32 = 60_000;

pub struct Session {
    history: History,
    shown: Game,
    /// Where the tail was before the last move shown.
    vacated: Cell,
    /// Who makes the move after the end of the history. In a replay, nobody.
    player: Option<Player>,
    turns: Turns,
    timing: Timing,
    thinker: Option<Thinker>,
    /// Where a solver started afresh in the middle of its stretch.
    fresh_start: u32,
    /// The solver's thought about the position shown, while the thinking view is on.
    thought: Option<Thought>,
    stalled: bool,
    /// Whether a solver, a rewind or a replay had any part in the game.
    assisted: bool,
    /// Whether a person has had the game, so that steering takes it back from a solver.
    handed_over: bool,
    lesson: Option<Lesson>,
    ghost: Option<Box<Session>>,
}

impl Session {
    pub fn new(settings: Settings, player: Player) -> Self {
        let mut session = Self::replay(History::new(settings));
        session.resume(player, player != Player::Human);
        // A solver's first move builds its tables and has a browser compile its code. Deciding it
        // now keeps that out of the first frame of play.
        session.think(true, &|| true);
        session
    }

    pub fn replay(history: History) -> Self {
        let shown = history.game_at(0);
        Self {
            vacated: shown.board().snake().tail(),
            shown,
            history,
            player: None,
            turns: Turns::default(),
            timing: Timing::default(),
            thinker: None,
            fresh_start: 0,
            thought: None,
            stalled: false,
            assisted: true,
            handed_over: false,
            lesson: None,
            ghost: None,
        }
    }

    /// Lets `player` go on from the end of a saved game.
    pub fn resume(&mut self, player: Player, assisted: bool) {
        self.show(self.end());
        (self.player, self.assisted) = (Some(player), assisted);
        self.handed_over |= player == Player::Human || self.first_player() == Player::Human;
    }

    /// Gives the game to `player` from the position shown, and forgets any later moves.
    pub fn hand_to(&mut self, player: Player) {
        let at = self.cursor();
        if at < self.end() {
            self.history.truncate(at);
            (self.thinker, self.fresh_start) = (None, self.fresh_start.min(at));
        }
        self.stalled = false;
        self.resume(player, true);
    }

    /// A person's game on the same board as `ghost`, which moves whenever they do.
    pub fn against(ghost: Session) -> Self {
        let mut session = Self::new(ghost.settings().clone(), Player::Human);
        session.adopt_ghost(ghost);
        session
    }

    pub fn adopt_ghost(&mut self, ghost: Session) {
        self.ghost = Some(Box::new(ghost));
    }

    /// A key or a swipe. Returns false for a reversal, which cannot start a game.
    pub fn steer(&mut self, direction: Direction) -> bool {
        let heading = self.shown.board().snake().heading();
        if !self.is_steered() {
            return false;
        }
        self.turns.ask(direction, heading);
        let accepted = direction != heading.reverse() || self.turns.peek().is_some();
        if accepted && self.pace() == Pace::Turn && self.advance(&|| true) {
            self.timing.start_slide();
        }
        accepted
    }

    /// Goes to the position after `moves` moves, or as near as time allows. Past the end of the
    /// history, the player plays on. Returns whether there is nothing left to do.
    pub fn seek(&mut self, moves: u32, clock: Clock) -> bool {
        let recorded = moves.min(self.end());
        self.assisted |= recorded < self.end();
        if self.lesson.is_some() || recorded != self.shown.moves() {
            self.show(recorded);
        }
        while self.shown.moves() < moves && self.advance(clock) && clock() {}
        self.timing.settle();
        self.shown.moves() == moves || self.is_over()
    }

    /// The most moves that can be shown without a person making more.
    pub fn reach(&self) -> u32 {
        match self.player {
            Some(Player::Solver(_)) => u32::MAX,
            _ => self.end(),
        }
    }

    /// After a crash, shows the last position with an escape. Returns whether one was found.
    pub fn rewind(&mut self) -> bool {
        let Some(lesson) = self.lesson.take().or_else(|| Lesson::find(&self.history)) else {
            return false;
        };
        self.show(lesson.start);
        (self.lesson, self.assisted) = (Some(lesson), true);
        true
    }

    /// Brings the ghost and the thinking view up to the position shown, as far as time allows.
    /// Returns whether they are there.
    pub fn reflect(&mut self, explaining: bool, clock: Clock) -> bool {
        let moves = self.shown.moves();
        let mut level = true;
        if let Some(ghost) = &mut self.ghost {
            if ghost.shown.moves() > moves || ghost.shown.moves() + 1 < moves.min(ghost.end()) {
                ghost.show(moves.min(ghost.end()));
            }
            while ghost.shown.moves() < moves && ghost.advance(clock) && clock() {}
            level = ghost.shown.moves() == moves || ghost.is_over();
        }
        let wanted = explaining && self.lesson.is_none();
        self.thought = if wanted {
            self.think(true, clock)
        } else {
            None
        };
        level && self.thought != Some(Thought::Busy)
    }

    pub fn settings(&self) -> &Settings {
        self.history.game().settings()
    }

    fn first_player(&self) -> Player {
        let first = self.history.stretches().first().map(|first| first.player);
        first.or(self.player).unwrap_or_default()
    }

    fn end(&self) -> u32 {
        self.history.game().moves()
    }

    /// The moves of the history that lead to the position shown. An escape is no part of it.
    fn cursor(&self) -> u32 {
        (self.lesson.as_ref()).map_or(self.shown.moves(), |lesson| lesson.start)
    }

    fn is_live(&self) -> bool {
        self.player.is_some() && self.lesson.is_none() && self.shown.moves() == self.end()
    }

    fn is_steered(&self) -> bool {
        self.is_live() && self.player == Some(Player::Human)
    }

    /// Whether no move can follow the position shown.
    fn is_over(&self) -> bool {
        match &self.lesson {
            Some(lesson) => self.shown.moves() == lesson.start + lesson.escape.len() as u32,
            None if self.shown.moves() < self.end() => false,
            None => {
                self.player.is_none() || self.stalled || self.shown.outcome() != Outcome::Playing
            }
        }
    }

    fn show(&mut self, moves: u32) {
        self.shown = self.history.game_at(moves);
        self.vacated = self.shown.board().snake().tail();
        self.lesson = None;
        self.turns.clear();
        self.timing.settle();
    }

    /// Shows the next move: an escape's, a recorded one or a new one. Returns whether it moved.
    fn advance(&mut self, clock: Clock) -> bool {
        if self.is_over() {
            return false;
        }
        let at = self.shown.moves();
        let direction = match &self.lesson {
            Some(lesson) => Some(lesson.escape[(at - lesson.start) as usize]),
            None if at < self.end() => Some(self.history.direction(at)),
            None => self.play_new_move(clock),
        };
        let tail = self.shown.board().snake().tail();
        let Some(Ok(step)) = direction.map(|direction| self.shown.step(direction)) else {
            return false;
        };
        if step != Step::Crashed {
            self.vacated = tail;
        }
        true
    }

    fn play_new_move(&mut self, clock: Clock) -> Option<Direction> {
        let direction = match self.think(false, clock) {
            None => (self.turns.take()).unwrap_or(self.shown.board().snake().heading()),
            Some(Thought::Decided(decision)) => {
                self.thinker.as_mut()?.play(decision);
                decision.direction
            }
            Some(thought) => {
                self.stalled = thought == Thought::Stalled;
                return None;
            }
        };
        // A legal move fails only when the history is full.
        self.stalled = self.history.push(direction, self.player?).is_err();
        (!self.stalled).then_some(direction)
    }

    /// What the solver whose move is next makes of the position shown. `None` if no solver is next.
    fn think(&mut self, explain: bool, clock: Clock) -> Option<Thought> {
        let at = self.shown.moves();
        let live = at == self.end();
        let (start, player) = if live {
            let player = (self.player).filter(|_| self.shown.outcome() == Outcome::Playing)?;
            let last = self.history.stretches().last();
            let running = last.filter(|last| last.player == player);
            (running.map_or(at, |last| last.start), player)
        } else {
            let stretch = self.history.stretch_at(at)?;
            (stretch.start, stretch.player)
        };
        let Player::Solver(strategy) = player else {
            return None;
        };
        let afresh = (start..=at).contains(&self.fresh_start);
        let start = if afresh { self.fresh_start } else { start };
        self.thinker
            .take_if(|thinker| (thinker.start, thinker.strategy) != (start, strategy));
        let too_far = live && self.thinker.is_none() && at - start > LONGEST_CATCH_UP;
        if !too_far {
            let thought = (self.thinker)
                .get_or_insert_with(|| Thinker::new(strategy, &self.history, start))
                .think(&self.history, at, explain, clock);
            if !live || thought != Thought::Diverged {
                return Some(thought);
            }
        }
        (self.thinker, self.fresh_start) = (None, at);
        self.think(explain, clock)
    }
}
