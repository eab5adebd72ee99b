//! The loop that lets a solver play one game, to its end or a slice at a time.

use std::convert::Infallible;

use super::{Played, Standing, State};
use crate::Language;
use crate::bot::fault_message;
use crate::game::{Board, Game, Outcome, Step};
use crate::solver::{Decision, Fault, Pilot, Progress, Solver, Strategy};

/// Is told of each move. A game is the same whoever watches it, and keeps no moves of its own.
pub trait Watcher {
    type Error;

    /// The solver is about to be asked.
    fn asking(&mut self) {}

    /// `game` is as it stood before the move. `reason` is a guest's own.
    fn see(
        &mut self,
        game: &Game,
        decision: &Decision,
        reason: Option<&str>,
    ) -> Result<(), Self::Error>;
}

/// Nobody watches.
impl Watcher for () {
    type Error = Infallible;

    fn see(&mut self, _: &Game, _: &Decision, _: Option<&str>) -> Result<(), Infallible> {
        Ok(())
    }
}

/// Keeps the moves, as a game record has them.
impl Watcher for String {
    type Error = Infallible;

    fn see(&mut self, _: &Game, decision: &Decision, _: Option<&str>) -> Result<(), Infallible> {
        self.push(decision.direction.letter());
        Ok(())
    }
}

/// A game and its solver, which is built in or a guest of type `S`.
pub struct Playout<S = Box<dyn Solver>> {
    seat: Seat<S>,
    course: Course,
}

enum Seat<S> {
    BuiltIn(Pilot),
    Guest(Pilot<S>),
}

/// All of a playout but its solver.
struct Course {
    game: Game,
    state: State,
    last_meal: u32,
    fault: Option<Fault>,
}

impl<S: Solver> Playout<S> {
    pub fn built_in(game: Game, strategy: Strategy) -> Self {
        Self::new(Seat::BuiltIn(Pilot::new(strategy, game.board())), game)
    }

    pub fn guest(game: Game, solver: S) -> Self {
        Self::new(Seat::Guest(Pilot::with(solver, game.board())), game)
    }

    fn new(seat: Seat<S>, game: Game) -> Self {
        let course = Course {
            game,
            state: State::Playing,
            last_meal: 0,
            fault: None,
        };
        Self { seat, course }
    }

    /// Plays a move, and on for as long as `has_time` after each. Returns whether it stopped
    /// because the solver is not ready.
    pub fn play_slice<W: Watcher>(
        &mut self,
        has_time: impl FnMut() -> bool,
        watcher: &mut W,
    ) -> Result<bool, W::Error> {
        match &mut self.seat {
            Seat::Guest(pilot) => self.course.run(pilot, Pilot::poll, has_time, watcher),
            Seat::BuiltIn(pilot) => {
                // `decide` keeps no copy of the move, which saves a simple solver a fifth of its time.
                let decide = |pilot: &mut Pilot, board: &Board| {
                    (pilot.decide(board)).map_or(Progress::Stalled, Progress::Move)
                };
                self.course.run(pilot, decide, has_time, watcher)
            }
        }
    }

    /// Plays to the end. A solver that is not ready is asked again at once.
    pub fn play_out<W: Watcher>(&mut self, watcher: &mut W) -> Result<(), W::Error> {
        while self.play_slice(|| true, watcher)? {}
        Ok(())
    }

    /// Ends the game where it stands, for a solver that is gone.
    pub(super) fn abandon(&mut self, fault: Fault) {
        self.course.state = self.course.fail(fault);
    }

    pub fn guest_mut(&mut self) -> Option<&mut S> {
        match &mut self.seat {
            Seat::Guest(pilot) => Some(pilot.solver_mut()),
            Seat::BuiltIn(_) => None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.course.game
    }

    pub fn into_game(self) -> Game {
        self.course.game
    }

    pub fn standing(&self) -> Standing {
        Standing {
            state: self.course.state,
            length: self.game().board().snake().length(),
            moves: self.game().moves(),
            last_meal: self.course.last_meal,
        }
    }

    /// What a tally needs, once it has ended.
    pub fn played(&self) -> Played {
        Played::at(&self.standing(), self.game().board().open_cells())
    }

    /// What went wrong, if the solver has failed. `name` is the solver's.
    pub fn fault_message(&self, name: &str, language: Language) -> Option<String> {
        let fault = self.course.fault.as_ref()?;
        Some(fault_message(name, self.game().moves(), fault, language))
    }
}

impl Course {
    fn run<S: Solver, W: Watcher>(
        &mut self,
        pilot: &mut Pilot<S>,
        poll: impl Fn(&mut Pilot<S>, &Board) -> Progress,
        mut has_time: impl FnMut() -> bool,
        watcher: &mut W,
    ) -> Result<bool, W::Error> {
        if self.state != State::Playing {
            return Ok(false);
        }
        self.state = loop {
            watcher.asking();
            let step = match poll(pilot, self.game.board()) {
                Progress::Move(decision) => {
                    watcher.see(&self.game, &decision, pilot.reason())?;
                    self.game.step(decision.direction)
                }
                Progress::Pending => return Ok(true),
                Progress::Fault(fault) => break self.fail(fault),
                Progress::Stalled | Progress::Finished => break State::Stalled,
            };
            match step {
                Ok(Step::Moved) => {}
                Ok(Step::Ate) => self.last_meal = self.game.moves(),
                Ok(Step::Crashed) => break State::Crashed,
                Err(error) => break self.fail(error.into()),
            }
            if self.game.outcome() == Outcome::Won {
                break State::Won;
            }
            if !has_time() {
                return Ok(false);
            }
        };
        pilot.finish(self.game.board());
        Ok(false)
    }

    fn fail(&mut self, fault: Fault) -> State {
        self.fault = Some(fault);
        State::Failed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Settings;
    use crate::solver::{Answer, Builtin};

    fn game() -> Game {
        Game::new(Settings::new("6x6".parse().unwrap(), 3.into()))
    }

    #[test]
    fn a_game_is_the_same_whole_or_in_slices_and_in_either_seat() {
        for strategy in Strategy::all() {
            let (mut letters, mut sliced_letters) = (String::new(), String::new());
            let mut whole: Playout = Playout::built_in(game(), strategy);
            let Ok(()) = whole.play_out(&mut letters);
            let mut sliced = Playout::guest(game(), Builtin::new(strategy, game().board()));
            for moves in 1..=letters.len() {
                assert_eq!(sliced.play_slice(|| false, &mut sliced_letters), Ok(false));
                assert_eq!(sliced.standing().moves as usize, moves);
            }
            let Ok(()) = sliced.play_out(&mut sliced_letters);
            assert_eq!(sliced_letters, letters);
            assert_eq!(sliced.standing(), whole.standing());
            assert!(!whole.standing().is_playing());
        }
    }

    /// Gives the answer that it holds, and counts the ends that it is told of.
    struct Prompted(Option<Answer>, usize);

    impl Solver for Prompted {
        fn answer(&mut self, _: &Board) -> Answer {
            self.0.take().unwrap_or(Answer::Pending)
        }

        fn finish(&mut self, _: &Board) {
            self.1 += 1;
        }
    }

    #[test]
    fn it_waits_for_a_guest_and_tells_it_once_of_the_end() {
        let up = game().board().snake().heading().turn_left();
        let mut playout = Playout::guest(game(), Prompted(Some(up.into()), 0));
        assert_eq!(playout.play_slice(|| true, &mut ()), Ok(true));
        playout.guest_mut().unwrap().0 = Some(Fault::new("no").into());
        for _ in 0..2 {
            assert_eq!(playout.play_slice(|| true, &mut ()), Ok(false));
        }
        assert_eq!(playout.standing().state, State::Failed);
        assert_eq!(playout.guest_mut().unwrap().1, 1);
        let message = playout.fault_message("mine", Language::English);
        assert_eq!(message.unwrap(), "mine failed at move 2: no");
    }
}
