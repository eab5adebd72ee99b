//! Alpha-beta with iterative deepening. The snakes move at once, but the search lets the rivals
//! answer a move that they have seen, so what it finds holds however well they guess.
//!
//! Only the likeliest move of each choice is searched in full. The others are searched a turn less
//! deeply, unless that shows them to be better.

use super::features::measure;
use super::fork::{Fork, MAX_REPLIES};
use super::network::Network;
use super::node::{End, Field, HORIZON, Node, Turn};
use super::table::{Key, Table};

/// In thousandths of the network's advantage.
pub(super) type Score = i32;
/// In choices. A side with only one move takes none, so corridors are followed far.
pub(super) type Depth = i32;

pub(super) const POINT: f32 = 1000.0;
/// Less the turns until then.
pub(super) const WIN: Score = 100_000;
/// It would rather play on a little behind.
const DRAW: Score = -600;
pub(super) const TURN: Depth = 2;

/// The search has taken all its steps.
pub(super) struct Spent;

#[derive(Clone, Copy, Default)]
pub(super) struct Finding {
    /// The place of the best move in the root's fork.
    pub best: usize,
    pub score: Score,
    pub depth: Depth,
}

/// The scores that still matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
struct Window {
    alpha: Score,
    beta: Score,
}

/// A point at which one side chooses.
#[derive(Clone, Copy)]
struct Ply<'a, const N: usize> {
    node: &'a Node<N>,
    fork: &'a Fork,
    key: Key,
    /// The first snake's move, once it is for the rivals to answer.
    own: Option<usize>,
}

pub(super) struct Search<'a, const N: usize> {
    pub field: Field<N>,
    network: &'a Network,
    table: Table,
    /// How well entering each cell has done, for the first snake and for its rivals.
    merits: Vec<[i32; 2]>,
    /// Work is charged so that a step takes about as long on any board of up to 256 cells.
    pub steps_left: i64,
    pub positions: u64,
}

/// The turns until the end that `score` stands for, if it stands for one.
pub(super) fn turns_to_end(score: Score) -> Option<usize> {
    Some((WIN - score.abs()) as usize).filter(|&turns| turns <= HORIZON)
}

impl<'a, const N: usize> Search<'a, N> {
    pub fn new(field: Field<N>, network: &'a Network, steps: u32) -> Self {
        Self {
            merits: vec![[0; 2]; field.terrain.grid.cell_count()],
            field,
            network,
            table: Table::new(steps as usize / 16),
            steps_left: steps.into(),
            positions: 0,
        }
    }

    /// Searches ever deeper, until its steps run out or it sees the end.
    pub fn deepen(&mut self, root: &Node<N>) -> Finding {
        let mut found = Finding::default();
        while turns_to_end(found.score).is_none() && found.depth < TURN * HORIZON as Depth {
            let depth = found.depth + TURN;
            let score = self.explore(root, depth, Window::WHOLE);
            // A pass that was cut short may still have found a better move than the last.
            found.best = self
                .table
                .best(Key::of(&self.field, root))
                .unwrap_or(found.best);
            let Ok(score) = score else { break };
            (found.score, found.depth) = (score, depth);
        }
        found
    }

    /// The first snake's score after `turn`.
    pub fn score(&mut self, node: &Node<N>, turn: &Turn, depth: Depth) -> Result<Score, Spent> {
        self.play(node, turn, depth, Window::WHOLE)
    }

    /// The turns that it expects if the first snake makes the move at `first`, each after its node.
    pub fn line(&mut self, root: &Node<N>, first: usize) -> Vec<(Node<N>, Turn)> {
        let (mut line, mut next, mut own) = (Vec::new(), Ok(*root), Some(first));
        while let Ok(node) = next
            && line.len() < HORIZON
        {
            let (fork, key) = (Fork::at(&self.field, &node), Key::of(&self.field, &node));
            let best = |key, count| self.table.best(key).filter(|&place| place < count);
            let own = own.take().or(best(key, fork.moves.len()));
            let reply = own.and_then(|own| best(key.after(fork.moves[own]), fork.replies.len()));
            let Some((own, reply)) = own.zip(reply) else {
                break;
            };
            line.push((node, fork.turn(own, reply)));
            next = self.field.advance(&node, &fork.turn(own, reply));
        }
        line
    }

    fn play(
        &mut self,
        node: &Node<N>,
        turn: &Turn,
        depth: Depth,
        window: Window,
    ) -> Result<Score, Spent> {
        self.steps_left -= 12 * (node.snakes.len() as i64 - 1);
        self.positions += 1;
        if self.steps_left < 0 {
            return Err(Spent);
        }
        let turns = Score::from(node.turns) + 1;
        match self.field.advance(node, turn) {
            Err(End::Won) => Ok(WIN - turns),
            Err(End::Drawn) => Ok(DRAW),
            Err(End::Lost) => Ok(turns - WIN),
            Ok(next) if depth <= 0 || usize::from(next.turns) == HORIZON => Ok(self.judge(&next)),
            Ok(next) => self.explore(&next, depth, window),
        }
    }

    fn judge(&mut self, node: &Node<N>) -> Score {
        let (features, steps) = measure(&self.field, node);
        let terrain = &self.field.terrain;
        let passes = 1 + i64::from(terrain.grid.wraps());
        self.steps_left -= i64::from(steps + 8) * terrain.words as i64 * (1 + passes) / 4 + 16;
        (self.network.advantage(&self.network.hidden(&features)) * POINT) as Score
    }

    fn explore(&mut self, node: &Node<N>, depth: Depth, window: Window) -> Result<Score, Spent> {
        let fork = &Fork::at(&self.field, node);
        let choices = Depth::from(fork.moves.len() > 1) + Depth::from(fork.replies.len() > 1);
        let (key, own) = (Key::of(&self.field, node), None);
        self.choose(
            Ply {
                node,
                fork,
                key,
                own,
            },
            depth - choices,
            window,
        )
    }

    /// The score, like the window, is that of the side which chooses.
    fn choose(&mut self, ply: Ply<N>, depth: Depth, mut window: Window) -> Result<Score, Spent> {
        let (mut best, mut ranks) = (-WIN, self.ranks(ply));
        for tried in 0..ply.count() {
            let place = (0..ply.count())
                .max_by_key(|&place| ranks[place])
                .unwrap_or(0);
            ranks[place] = i32::MIN;
            let glance = (tried > 0 && depth > 0)
                .then(|| self.try_move(ply, place, depth - TURN, window.narrowest()));
            let score = match glance.transpose()? {
                Some(score) if score <= window.alpha => score,
                _ => self.try_move(ply, place, depth, window)?,
            };
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                self.table.put(ply.key, place);
            }
            if score >= window.beta {
                *self.merit(ply, place) += 2 * depth.max(0) + 1;
                break;
            }
        }
        Ok(best)
    }

    fn try_move(
        &mut self,
        ply: Ply<N>,
        place: usize,
        depth: Depth,
        window: Window,
    ) -> Result<Score, Spent> {
        Ok(-match ply.own {
            None => {
                let (key, own) = (ply.key.after(ply.fork.moves[place]), Some(place));
                self.choose(Ply { key, own, ..ply }, depth, window.turned())?
            }
            Some(own) => self.play(ply.node, &ply.fork.turn(own, place), depth, window.turned())?,
        })
    }

    /// The highest is tried first: the move that was best here before, then by merit.
    fn ranks(&mut self, ply: Ply<N>) -> [i32; MAX_REPLIES] {
        let mut ranks = [0; _];
        for (place, rank) in ranks.iter_mut().enumerate().take(ply.count()) {
            *rank = *self.merit(ply, place);
        }
        if let Some(best) = self.table.best(ply.key) {
            ranks[best] = i32::MAX;
        }
        ranks
    }

    fn merit(&mut self, ply: Ply<N>, place: usize) -> &mut i32 {
        match ply.own {
            None => &mut self.merits[ply.fork.moves[place].index()][0],
            Some(_) => &mut self.merits[ply.fork.replies[place][1].index()][1],
        }
    }
}

impl Window {
    const WHOLE: Self = Self {
        alpha: -WIN,
        beta: WIN,
    };

    /// As the other side sees it.
    fn turned(self) -> Self {
        Self {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }

    /// It only asks whether a score is above `alpha`.
    fn narrowest(self) -> Self {
        let beta = self.alpha + 1;
        Self { beta, ..self }
    }
}

impl<const N: usize> Ply<'_, N> {
    fn count(&self) -> usize {
        match self.own {
            None => self.fork.moves.len(),
            Some(_) => self.fork.replies.len(),
        }
    }
}
