//! What a built-in solver is, and how it serves as a [`Solver`].

use super::builtin::beeline::Beeline;
use super::builtin::scout;
use super::{Answer, Decision, OutOfReach, Plan, Sketch, Solver, SolverOption, Strategy};
use crate::game::{Board, Mode, Snake};
use crate::text::Phrase;

/// What the rest of Coil knows about a built-in solver.
pub(super) struct Kind {
    pub name: &'static str,
    /// Its idea, in a line for a menu.
    pub summary: Phrase,
    pub options: &'static [SolverOption],
    /// Starts it on any position of a `classic` or `wrap` game.
    pub start: fn(&Board, Strategy) -> Box<dyn Algorithm>,
}

/// A built-in solver's play. Unlike a guest, it explains itself in every language and can be
/// copied.
pub(crate) trait Algorithm: Fork + Send {
    /// The names of its tactics, most preferred first.
    fn tactics(&self) -> &'static [Phrase];

    /// The next move, which is never a reversal. It is asked once for each position, and its move
    /// is always played before it is asked again. Drawing on `sketch` must not change any move.
    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision;
}

/// Lets a replay viewer keep a solver's state and come back to it.
pub(crate) trait Fork {
    fn fork(&self) -> Box<dyn Algorithm>;
}

impl<T: Algorithm + Clone + 'static> Fork for T {
    fn fork(&self) -> Box<dyn Algorithm> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn Algorithm> {
    fn clone(&self) -> Self {
        (**self).fork()
    }
}

/// Plays on as before, and says that no play can win.
#[derive(Clone)]
struct Hopeless(Box<dyn Algorithm>);

impl Algorithm for Hopeless {
    fn tactics(&self) -> &'static [Phrase] {
        self.0.tactics()
    }

    fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        Decision {
            is_hopeless: true,
            ..self.0.decide(board, sketch)
        }
    }
}

/// One of Coil's own solvers, as a [`Solver`].
///
/// A guest may keep one and ask it for advice on any position: it starts afresh whenever its last
/// move was not the one played.
#[derive(Clone)]
pub struct Builtin {
    strategy: Strategy,
    algorithm: Box<dyn Algorithm>,

    /// The snake that `algorithm` is ready for. A pilot needs no such check, and leaves it `None`.
    expected: Option<Snake>,
}

impl Builtin {
    /// Starts `strategy` on any position. `scout` stands in for one that cannot
    /// [play](Strategy::plays) its twists.
    pub fn new(strategy: Strategy, board: &Board) -> Self {
        let mut algorithm = match board.mode() {
            Mode::Invincible => Box::new(Beeline),
            _ if !strategy.plays(board.twists()) => (scout::KIND.start)(board, strategy),
            Mode::Classic | Mode::Wrap => (strategy.kind().start)(board, strategy),
        };
        if OutOfReach::of(board).is_some() {
            algorithm = Box::new(Hopeless(algorithm));
        }
        Self {
            strategy,
            algorithm,

            expected: Some(board.snake().clone()),
        }
    }

    pub(super) fn tactics(&self) -> &'static [Phrase] {
        self.algorithm.tactics()
    }

    pub(super) fn decide(&mut self, board: &Board, sketch: Option<&mut Sketch>) -> Decision {
        self.algorithm.decide(board, sketch)
    }

    /// Starts afresh, unless `board` is where its own play has led.
    pub(super) fn take_up(&mut self, board: &Board) {
        if self.expected.as_ref() != Some(board.snake()) {
            *self = Self::new(self.strategy, board);
        }
        self.expected = None;
    }
}

impl Solver for Builtin {
    fn answer(&mut self, board: &Board) -> Answer {
        if board.is_won() {
            return Plan::default().into();
        }
        self.take_up(board);
        let direction = self.decide(board, None).direction;
        let mut next = board.clone();
        next.advance(direction);
        self.expected = Some(next.snake().clone());
        direction.into()
    }

    fn as_builtin(&self) -> Option<&Builtin> {
        Some(self)
    }

    fn as_builtin_mut(&mut self) -> Option<&mut Builtin> {
        Some(self)
    }
}
