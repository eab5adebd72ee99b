//! Looks for the last turn from which `hard` would have survived in a seat that went out. It plays
//! the round on from ever earlier turns, a slice at a time, with the rivals answering its moves.

use super::{EFFORT, STRONGEST, Table, Versus, padded};
use crate::game::Direction;
use crate::game::versus::Round;
use crate::opponent::{Opponent, Proof};
use crate::session::Budget;
use crate::session::lesson::Lesson;

/// The most turns that it goes back.
pub(super) const FARTHEST_BACK: u32 = 40;
/// To survive is to win, or to last this many turns longer than the snake did.
const MARGIN: u32 = 20;

/// What a lesson's search could prove.
#[derive(Clone, Copy, Default)]
pub struct Proofs {
    /// That the seat could force a win from the lesson's start.
    pub(super) win: bool,
    /// That its rival could force one a turn later.
    pub(super) later_loss: bool,
    /// Whether the escape ends in a win, which is no proof.
    pub(super) ends_won: bool,
}

pub struct Inquest {
    seat: usize,
    players: Vec<Opponent>,
    /// The turn that put the seat out.
    fatal: u32,
    attempt: Attempt,
}

/// The round, played on from one turn.
struct Attempt {
    round: Round,
    lesson: Lesson,
    /// The moves of the next turn, as far as they have been chosen.
    moves: Vec<Direction>,
    /// What `hard` proved at the start, and what it did a turn later.
    proofs: [Option<Proof>; 2],
}

impl Versus {
    /// The seat that a lesson is for: the chosen one if it is out, or else the first person's that is.
    pub(super) fn loser(&self) -> Option<usize> {
        let snakes = self.history.game().position().snakes();
        let people = (0..self.seats()).filter(|&seat| self.history.players()[seat].is_human());
        ([self.seat].into_iter().chain(people)).find(|&seat| !snakes[seat].is_living())
    }

    /// Who plays each seat in a lesson for `seat`. A person or a guest cannot be asked again.
    pub(super) fn stand_ins(&self, seat: usize) -> Vec<Opponent> {
        let players = self.history.players().iter().enumerate();
        let rivals =
            players.map(|(other, player)| Opponent::from_label(player).filter(|_| other != seat));
        rivals
            .map(|rival| rival.unwrap_or(STRONGEST).with_effort(EFFORT))
            .collect()
    }
}

impl Inquest {
    pub(in crate::session) fn new(versus: &Versus) -> Option<Self> {
        let seat = versus.loser()?;
        let fatal = versus.history.moves(seat).len() as u32;
        Some(Self {
            seat,
            players: versus.stand_ins(seat),
            fatal,
            attempt: Attempt::new(versus, seat, fatal - 1, None),
        })
    }

    /// Works for as long as `budget` allows. Once it is done it gives the lesson, if there is one,
    /// and chooses its seat.
    pub(in crate::session) fn advance(
        &mut self,
        versus: &mut Versus,
        budget: Budget,
    ) -> Option<Option<Lesson>> {
        loop {
            self.attempt.choose(&self.players, self.seat);
            let (position, start) = (self.attempt.round.position(), self.attempt.lesson.start);
            if !position.snakes()[self.seat].is_living() {
                if start == self.fatal.saturating_sub(FARTHEST_BACK) {
                    return Some(None);
                }
                self.attempt = Attempt::new(versus, self.seat, start - 1, self.attempt.proofs[0]);
            } else if position.is_over() || position.turns() >= self.fatal + MARGIN {
                versus.choose_seat(self.seat);
                return Some(Some(self.attempt.take_lesson()));
            }
            if !budget() {
                return None;
            }
        }
    }
}

impl Attempt {
    fn new(versus: &Versus, seat: usize, start: u32, later_proof: Option<Proof>) -> Self {
        let round = versus.history.game_at(start);
        Self {
            lesson: Lesson {
                start,
                escape: Vec::new(),
                route: vec![round.position().snakes()[seat].head()],
                entered: Vec::new(),
                proofs: None,
            },
            round,
            moves: Vec::new(),
            proofs: [None, later_proof],
        }
    }

    /// Has one more seat choose, and plays the turn once all have.
    fn choose(&mut self, players: &[Opponent], seat: usize) {
        let next = self.moves.len();
        let choice = players[next].choose(self.round.position(), next);
        if next == seat && self.lesson.escape.is_empty() {
            self.proofs[0] = choice.proof;
        }
        self.moves.push(choice.direction);
        if self.moves.len() == players.len() {
            self.round
                .step(&self.moves)
                .expect("an attempt stops at the end");
            self.lesson
                .escape
                .push(padded(&std::mem::take(&mut self.moves)));
            self.lesson
                .route
                .push(self.round.position().snakes()[seat].head());
        }
    }

    fn take_lesson(&mut self) -> Lesson {
        Lesson {
            start: self.lesson.start,
            escape: std::mem::take(&mut self.lesson.escape),
            route: std::mem::take(&mut self.lesson.route),
            entered: Vec::new(),
            proofs: Some(Proofs {
                win: matches!(self.proofs[0], Some(Proof::Win(_))),
                later_loss: matches!(self.proofs[1], Some(Proof::Loss(_))),
                ends_won: self.round.position().is_over(),
            }),
        }
    }
}
