use super::guest::GuestPlan;
use super::{Answer, Builtin, Decision, Fault, Sketch, Solver, Strategy};
use crate::game::{Board, Cell};
use crate::text::Phrase;

/// A solver at work on one game. It plays out the solver's plans a move at a time, and stops the
/// solver after a fault or if it only circles.
#[derive(Clone)]
pub struct Pilot<S = Builtin> {
    solver: S,
    plan: GuestPlan,
    fault: Option<Fault>,
    /// The latest move given, and where the head was then. Every move shifts the head.
    latest: Option<(Cell, Decision)>,
    length: usize,
    hungry_moves: usize,
}

/// What a pilot has for a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The move to play next.
    Move(Decision),
    /// The solver is not ready. Poll again later, with the same board.
    Pending,
    /// The solver has gone too long without a meal.
    Stalled,
    /// The solver has failed, and is not asked again.
    Fault(Fault),
    /// The game is won.
    Finished,
}

impl Pilot {
    /// Starts `strategy` on any position.
    pub fn new(strategy: Strategy, board: &Board) -> Self {
        Self::with(Builtin::new(strategy, board), board)
    }

    /// The next move, which must be played before asking again. `None` once the game is won, or
    /// when the solver has stalled.
    pub fn decide(&mut self, board: &Board) -> Option<Decision> {
        // This is not built on `poll`, whose copies of the decision slow a game of `cycle` by a
        // sixth.
        if board.is_won() || self.has_stalled(board) {
            return None;
        }
        self.notice_meal(board);
        self.hungry_moves += 1;
        Some(self.solver.decide(board, None))
    }
}

impl<S: Solver> Pilot<S> {
    /// Starts any solver on any position.
    pub fn with(mut solver: S, board: &Board) -> Self {
        if let Some(builtin) = solver.as_builtin_mut() {
            builtin.take_up(board);
        }
        Self {
            solver,
            plan: GuestPlan::default(),
            fault: None,
            latest: None,
            length: board.snake().length(),
            hungry_moves: 0,
        }
    }

    /// The next move, or why there is none. Until that move is played, polling gives it again
    /// without asking the solver. Once another is played in its place, start a new pilot.
    pub fn poll(&mut self, board: &Board) -> Progress {
        self.poll_and_sketch(board, None)
    }

    /// The same. For a move that it has not given before, it also adds to `sketch`.
    pub(crate) fn poll_and_sketch(
        &mut self,
        board: &Board,
        sketch: Option<&mut Sketch>,
    ) -> Progress {
        let head = board.snake().head();
        match self.latest {
            Some((from, decision)) if from == head => return Progress::Move(decision),
            _ if board.is_won() => return Progress::Finished,
            _ if self.has_stalled(board) => return Progress::Stalled,
            _ => {}
        }
        self.notice_meal(board);
        let decision = match self.solver.as_builtin_mut() {
            Some(builtin) => builtin.decide(board, sketch),
            None => match self.ask_guest(board, sketch) {
                Ok(Some(decision)) => decision,
                Ok(None) => return Progress::Pending,
                Err(fault) => {
                    self.plan = GuestPlan::default();
                    return Progress::Fault(self.fault.insert(fault).clone());
                }
            },
        };
        self.hungry_moves += 1;
        self.latest = Some((head, decision));
        Progress::Move(decision)
    }

    fn notice_meal(&mut self, board: &Board) {
        if board.snake().length() != self.length {
            (self.length, self.hungry_moves) = (board.snake().length(), 0);
            self.plan = GuestPlan::default();
        }
    }

    /// `None` while the guest is not ready.
    fn ask_guest(
        &mut self,
        board: &Board,
        sketch: Option<&mut Sketch>,
    ) -> Result<Option<Decision>, Fault> {
        if let Some(fault) = self.fault.take() {
            return Err(fault);
        }
        if self.plan.has_run_out() {
            self.plan = GuestPlan::default();
            match self.solver.answer(board) {
                Answer::Plan(plan) => self.plan = GuestPlan::new(plan, board),
                Answer::Pending => return Ok(None),
                Answer::Fault(fault) => return Err(fault),
            }
        }
        let decision = self.plan.next_move(board)?;
        if let Some(sketch) = sketch {
            self.plan.draw(board, sketch);
        }
        Ok(Some(decision))
    }

    /// A guest's own words about the move just given. A built-in's are [`Decision::sentence`].
    pub fn reason(&self) -> Option<&str> {
        self.plan.reason()
    }

    /// Tells the solver that its game has ended.
    pub fn finish(&mut self, last: &Board) {
        self.solver.finish(last);
    }

    pub fn solver(&self) -> &S {
        &self.solver
    }

    pub fn solver_mut(&mut self) -> &mut S {
        &mut self.solver
    }

    /// Whether the solver is stopped here, once the move just given has been played.
    pub(crate) fn has_stalled(&self, board: &Board) -> bool {
        board.snake().length() == self.length && self.hungry_moves >= board.patience() as usize
    }

    /// The names of a built-in's tactics, most preferred first. A guest has none.
    pub(crate) fn tactics(&self) -> &'static [Phrase] {
        self.solver.as_builtin().map_or(&[], Builtin::tactics)
    }
}

#[cfg(test)]
mod tests;
