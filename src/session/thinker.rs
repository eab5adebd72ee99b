//! A solver following one stretch of a history. At the end of the history it picks the next move;
//! anywhere earlier it is run again, to say why it moved as it did.

use super::Clock;
use crate::Language;
use crate::game::{Game, Step};
use crate::replay::History;
use crate::solver::{Decision, Pilot, Sketch, Strategy};

const MOST_SNAPSHOTS: usize = 32;

/// What a solver makes of a position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Thought {
    Decided(Decision),
    /// It is still working through the moves that led here.
    Busy,
    /// It would not have made the recorded moves, so it cannot speak for them.
    Diverged,
    Stalled,
}

#[derive(Clone)]
struct Position {
    pilot: Pilot,
    game: Game,
    /// How many moves toward the next meal each rung has made.
    rung_moves: [u32; 8],
}

pub(super) struct Thinker {
    pub start: u32,
    pub strategy: Strategy,
    now: Position,
    /// A solver is asked once for each position, so its answer waits here until it is played.
    pending: Option<Decision>,
    /// Whether the latest decision made the win certain.
    pub guaranteed: bool,
    diverged_at: u32,
    /// Oldest first, and at least `spacing` moves apart.
    snapshots: Vec<Position>,
    spacing: u32,
    pub sketch: Sketch,
    /// By meal, one more than the rung that made most of the moves toward it, or 0 if unknown.
    pub meal_rungs: Vec<u8>,
}

impl Thinker {
    pub fn new(strategy: Strategy, history: &History, start: u32) -> Self {
        let game = history.game_at(start);
        let now = Position {
            pilot: Pilot::new(strategy, game.board()),
            game,
            rung_moves: [0; 8],
        };
        Self {
            start,
            strategy,
            snapshots: vec![now.clone()],
            now,
            pending: None,
            guaranteed: false,
            diverged_at: u32::MAX,
            spacing: 64,
            sketch: Sketch::default(),
            meal_rungs: Vec::new(),
        }
    }

    pub fn pilot(&self) -> &Pilot {
        &self.now.pilot
    }

    /// Its thought after `moves` moves of `history`. With `explain` it also fills the sketch, and
    /// keeps snapshots so that stepping back is quick.
    pub fn think(&mut self, history: &History, moves: u32, explain: bool, clock: Clock) -> Thought {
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
            if self.now.game.moves() < moves && !clock() {
                return Thought::Busy;
            }
        }
        let recorded = (moves < history.game().moves()).then(|| history.direction(moves));
        match (self.decide(explain, explain), recorded) {
            (Some(decision), None) => Thought::Decided(decision),
            (Some(decision), Some(made)) if decision.direction == made => {
                Thought::Decided(decision)
            }
            (None, None) => Thought::Stalled,
            _ => Thought::Diverged,
        }
    }

    /// Plays the decision that `think` has just given.
    pub fn play(&mut self, decision: Decision) {
        self.pending = None;
        let Position {
            game, rung_moves, ..
        } = &mut self.now;
        rung_moves[usize::from(decision.rung)] += 1;
        if game.step(decision.direction) == Ok(Step::Ate) {
            if self.meal_rungs.len() < game.score() {
                self.meal_rungs.resize(game.score(), 0);
            }
            let busiest = (0..8).max_by_key(|&rung| rung_moves[usize::from(rung)]);
            self.meal_rungs[game.score() - 1] = busiest.map_or(0, |rung| rung + 1);
            *rung_moves = [0; 8];
        }
    }

    fn jump_near(&mut self, moves: u32) {
        let at = self.now.game.moves();
        if at == moves {
            return;
        }
        let mut newest_first = self.snapshots.iter().rev();
        if let Some(near) = newest_first.find(|snapshot| snapshot.game.moves() <= moves)
            && (at > moves || at < near.game.moves())
        {
            (self.now, self.pending) = (near.clone(), None);
        }
    }

    fn decide(&mut self, sketching: bool, keep_snapshots: bool) -> Option<Decision> {
        if self.pending.is_none() {
            if keep_snapshots {
                self.keep_snapshot();
            }
            self.sketch.clear();
            let Position { pilot, game, .. } = &mut self.now;
            let sketch = sketching.then_some(&mut self.sketch);
            let top_rung = pilot.ladder(Language::English).next();
            self.pending = pilot.decide_and_sketch(game.board(), sketch);
            // A solver that has recovered from a hand-over changes to its own ladder.
            if pilot.ladder(Language::English).next() != top_rung {
                let earlier = game.score().min(self.meal_rungs.len());
                self.meal_rungs[..earlier].fill(0);
                self.now.rung_moves = [0; 8];
            }
            self.guaranteed = self.pending.is_some_and(|decision| decision.guaranteed);
        }
        self.pending
    }

    fn keep_snapshot(&mut self) {
        let newest = self.snapshots.last().map_or(0, |last| last.game.moves());
        if self.now.game.moves() < newest + self.spacing {
            return;
        }
        if self.snapshots.len() == MOST_SNAPSHOTS {
            let mut keep = false;
            self.snapshots.retain(|_| {
                keep = !keep;
                keep
            });
            self.spacing *= 2;
        }
        self.snapshots.push(self.now.clone());
    }
}
