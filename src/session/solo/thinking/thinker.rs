//! A built-in solver following one stretch of a history. At the end of the history it picks the next move;
//! anywhere earlier it is run again, to say why it moved as it did.

use super::Thought;
use crate::game::{Game, Step};
use crate::replay::{History, Label};
use crate::session::Budget;
use crate::solver::{Decision, Pilot, Progress, Sketch, Strategy};
use crate::text::Phrase;

const MOST_CHECKPOINTS: usize = 32;

#[derive(Clone)]
struct Position {
    pilot: Pilot,
    game: Game,
    /// How many moves toward the next meal each tactic has made.
    tactic_moves: [u32; 8],
}

pub(super) struct Thinker {
    pub start: u32,
    pub strategy: Strategy,
    pub label: Label,
    now: Position,
    /// A solver is asked once for each position, so its answer waits here until it is played.
    pending: Option<Decision>,
    /// Whether the latest decision made the win certain.
    guaranteed: bool,
    diverged_at: u32,
    /// Oldest first, and at least `spacing` moves apart.
    checkpoints: Vec<Position>,
    spacing: u32,
    pub sketch: Sketch,
    /// By meal, one more than the tactic that made most of the moves toward it, or 0 if unknown.
    pub meal_tactics: Vec<u8>,
}

impl Thinker {
    pub fn new(strategy: Strategy, label: Label, history: &History, start: u32) -> Self {
        let game = history.game_at(start);
        let now = Position {
            pilot: Pilot::new(strategy, game.board()),
            game,
            tactic_moves: [0; 8],
        };
        Self {
            start,
            strategy,
            label,
            checkpoints: vec![now.clone()],
            now,
            pending: None,
            guaranteed: false,
            diverged_at: u32::MAX,
            spacing: 64,
            sketch: Sketch::default(),
            meal_tactics: Vec::new(),
        }
    }

    pub fn tactics(&self) -> &'static [Phrase] {
        self.now.pilot.tactics()
    }

    pub fn has_come_to(&self, moves: u32) -> bool {
        self.now.game.moves() == moves
    }

    /// Whether it holds a decision about the position after `moves` moves.
    pub fn has_decided(&self, moves: u32) -> bool {
        self.pending.is_some() && self.has_come_to(moves)
    }

    /// Whether it has come as far as `moves` moves, and is certain to win from there.
    pub fn is_sure_after(&self, moves: u32) -> bool {
        self.guaranteed && self.has_come_to(moves)
    }

    /// Its thought after `moves` moves of `history`. With `explain` it also fills the sketch, and
    /// keeps checkpoints so that stepping back is quick.
    pub fn think(
        &mut self,
        history: &History,
        moves: u32,
        explain: bool,
        budget: Budget,
    ) -> Thought {
        if moves >= self.diverged_at {
            return Thought::Diverged;
        }
        self.jump_near(moves);
        while self.now.game.moves() < moves {
            let at = self.now.game.moves();
            let decision = self.decide(false, explain);
            let Some(decision) = decision.filter(|made| made.direction == history.direction(at))
            else {
                self.diverged_at = at;
                return Thought::Diverged;
            };
            self.play(decision);
            if self.now.game.moves() < moves && !budget() {
                return Thought::Busy;
            }
        }
        let recorded = (moves < history.game().moves()).then(|| history.direction(moves));
        match (self.decide(explain, explain), recorded) {
            (Some(decision), None) => Thought::Decided(decision),
            (Some(decision), Some(made)) if decision.direction == made => {
                Thought::Decided(decision)
            }
            (None, None) => Thought::Stopped,
            _ => Thought::Diverged,
        }
    }

    /// Plays the decision that `think` has just given.
    pub fn play(&mut self, decision: Decision) {
        self.pending = None;
        let Position {
            game, tactic_moves, ..
        } = &mut self.now;
        tactic_moves[usize::from(decision.tactic)] += 1;
        if game.step(decision.direction) == Ok(Step::Ate) {
            if self.meal_tactics.len() < game.score() {
                self.meal_tactics.resize(game.score(), 0);
            }
            let busiest = (0..8).max_by_key(|&tactic| tactic_moves[usize::from(tactic)]);
            self.meal_tactics[game.score() - 1] = busiest.map_or(0, |tactic| tactic + 1);
            *tactic_moves = [0; 8];
        }
    }

    fn jump_near(&mut self, moves: u32) {
        let at = self.now.game.moves();
        if at == moves {
            return;
        }
        let mut newest_first = self.checkpoints.iter().rev();
        if let Some(near) = newest_first.find(|checkpoint| checkpoint.game.moves() <= moves)
            && (at > moves || at < near.game.moves())
        {
            (self.now, self.pending) = (near.clone(), None);
        }
    }

    fn decide(&mut self, sketching: bool, keep_checkpoints: bool) -> Option<Decision> {
        if self.pending.is_none() {
            if keep_checkpoints {
                self.keep_checkpoint();
            }
            self.sketch.clear();
            let Position { pilot, game, .. } = &mut self.now;
            let sketch = sketching.then_some(&mut self.sketch);
            let top_tactic = pilot.tactics().first();
            if let Progress::Move(decision) = pilot.poll_and_sketch(game.board(), sketch) {
                self.pending = Some(decision);
            }
            // A solver that has recovered from a hand-over changes to its own tactics.
            if pilot.tactics().first() != top_tactic {
                let earlier = game.score().min(self.meal_tactics.len());
                self.meal_tactics[..earlier].fill(0);
                self.now.tactic_moves = [0; 8];
            }
            self.guaranteed = self.pending.is_some_and(|decision| decision.guaranteed);
        }
        self.pending
    }

    fn keep_checkpoint(&mut self) {
        let newest = self.checkpoints.last().map_or(0, |last| last.game.moves());
        if self.now.game.moves() < newest + self.spacing {
            return;
        }
        if self.checkpoints.len() == MOST_CHECKPOINTS {
            let mut keep = false;
            self.checkpoints.retain(|_| {
                keep = !keep;
                keep
            });
            self.spacing *= 2;
        }
        self.checkpoints.push(self.now.clone());
    }
}
