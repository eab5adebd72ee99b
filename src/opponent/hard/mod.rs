//! An engine. It searches ahead on bitboards, and a small network judges the positions at the end by
//! who reaches each cell first.
//!
//! | File | Job |
//! |---|---|
//! | `bits`, `terrain`, `node` | the board and the rules, as bits |
//! | `fork`, `search`, `table` | the moves to try, alpha-beta, and its memory |
//! | `flood`, `features`, `network` | the judging of a position |
//! | `proof`, `gamble` | what follows when the search sees the end |
//! | `account` | the reason that it gives |

mod account;
mod bits;
mod features;
mod flood;
mod fork;
mod gamble;
mod network;
mod node;
mod proof;
mod search;
mod table;
mod terrain;
#[cfg(test)]
mod tests;
#[cfg(feature = "fit")]
pub mod training;

use super::{Choice, Effort, Proof, whim};
use crate::game::Grid;
use crate::game::versus::Position;
use account::Account;
use fork::Fork;
use network::Network;
use node::Field;
use search::{Finding, POINT, Score, Search, TURN, turns_to_end};
use terrain::words_for;

/// A network, and the steps that it may search for a move.
#[derive(Clone, Copy)]
pub struct Engine<'a> {
    pub network: &'a Network,
    pub steps: u32,
}

/// A choice, with what a benchmark or the tuning wants to know of it.
#[cfg_attr(not(feature = "fit"), allow(dead_code))]
pub struct Thought {
    pub choice: Choice,
    score: Score,
    /// How many the search reached.
    pub positions: u64,
}

impl Engine<'_> {
    pub fn at(effort: Effort) -> Self {
        Self {
            network: Network::stored(),
            steps: match effort {
                Effort::Fast => 80_000,
                Effort::Normal => 1_100_000,
                Effort::Deep => 8_800_000,
            },
        }
    }

    /// A move at `fast` must fit a browser's frame, and a step on a large board takes longer.
    pub fn on(grid: Grid, effort: Effort) -> Self {
        let mut engine = Self::at(effort);
        if effort == Effort::Fast && grid.cell_count() > 256 {
            engine.steps /= 4;
        }
        engine
    }

    /// For a living snake that has a rival.
    pub fn think(self, position: &Position, seat: usize) -> Thought {
        match words_for(position.grid()) {
            // A search for each size is 6 kB of download, and more words make the same moves.
            2 if !cfg!(target_family = "wasm") => self.think_in::<2>(position, seat),
            ..=4 => self.think_in::<4>(position, seat),
            _ => self.think_in::<16>(position, seat),
        }
    }

    fn think_in<const N: usize>(self, position: &Position, seat: usize) -> Thought {
        let (field, root) = Field::<N>::new(position, seat);
        let moves = Fork::at(&field, &root).moves;
        // With one move there is nothing to decide, but still something to tell.
        let steps = self.steps / if moves.len() == 1 { 8 } else { 1 };
        let mut search = Search::new(field, self.network, steps);
        let found = search.deepen(&root);
        let Finding {
            mut best,
            score,
            depth,
        } = found;

        let (mut proof, proof_steps) = (None, self.steps / 8);
        // The search may miss a win that was proved a turn ago, so being well ahead is reason enough.
        if score > POINT as Score {
            if let Some((cell, turns)) = proof::forced_win::<N>(position, seat, proof_steps) {
                best = moves
                    .iter()
                    .position(|&own| own == cell)
                    .expect("a proof makes only free moves");
                proof = Some(Proof::Win(turns));
            }
        } else if turns_to_end(score).is_some() {
            let won = proof::forced_win::<N>(position, root.snakes[1].seat.into(), proof_steps);
            proof = won.map(|(_, turns)| Proof::Loss(turns));
            search.steps_left = search.steps_left.max((self.steps / 4).into());
            best = gamble::draw(&mut search, &root, depth - TURN, whim(position, seat))
                .unwrap_or(best);
        }

        let mut account = Account::new(position, seat, moves[best]);
        for (node, turn) in search.line(&root, best) {
            account.expect(&node.snakes, &turn);
        }
        Thought {
            choice: account.tell(moves.len(), found, proof),
            score,
            positions: search.positions,
        }
    }
}
