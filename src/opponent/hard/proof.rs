//! Proves a win in a duel, for a snake that sees neither its rival's move nor the food to come.
//!
//! A search knows only the food that is on the board. New food could be eaten on any turn but the
//! first, by either snake. So here the winner must do without every cell that such meals could keep
//! a tail on, must win a head-on by more than they could add, and cannot wait for its rival to starve.

use super::bits::Bits;
use super::node::{End, Field, HORIZON, Node};
use super::search::Spent;
use crate::game::Cell;
use crate::game::versus::Position;

/// The steps that a position takes.
const COST: u32 = 8;

/// The first move of the quickest win that it can prove for `seat`, and the most turns that it takes.
pub(super) fn forced_win<const N: usize>(
    position: &Position,
    seat: usize,
    steps: u32,
) -> Option<(Cell, usize)> {
    let (field, mut root) = Field::<N>::new(position, seat);
    let [_, rival] = &mut root.snakes[..] else {
        return None;
    };
    if rival.health > 1 {
        rival.health = u8::MAX;
    }
    let mut prover = Prover { field, steps };
    for turns in 1..=HORIZON {
        if let Some(cell) = prover.winning_move(&root, turns).ok()? {
            return Some((cell, turns));
        }
    }
    None
}

struct Prover<const N: usize> {
    field: Field<N>,
    steps: u32,
}

impl<const N: usize> Prover<N> {
    fn winning_move(&mut self, node: &Node<N>, turns: usize) -> Result<Option<Cell>, Spent> {
        let (own, rival) = (&node.snakes[0], &node.snakes[1]);
        let blocked = self.field.blocked(node);
        let replies = self.field.moves(rival, &blocked);
        let unseen_meals = node.turns.saturating_sub(1);
        let mut doubtful = blocked | self.lingering_tails(node, unseen_meals);
        if own.length <= rival.length + u16::from(unseen_meals) && rival.health > 1 {
            doubtful = doubtful | replies.into_iter().collect();
        }
        'moves: for cell in self.field.moves(own, &doubtful) {
            for reply in replies {
                self.steps = self.steps.checked_sub(COST).ok_or(Spent)?;
                match self.field.advance(node, &[cell, reply, reply, reply]) {
                    Err(End::Won) => {}
                    Ok(next) if turns > 1 && self.winning_move(&next, turns - 1)?.is_some() => {}
                    _ => continue 'moves,
                }
            }
            return Ok(Some(cell));
        }
        Ok(None)
    }

    /// The cells that the tails will have left after this turn, but would not have after `meals` more.
    fn lingering_tails(&self, node: &Node<N>, meals: u8) -> Bits<N> {
        let wakes = node.snakes.iter().map(|snake| self.field.wake(snake));
        let cells = wakes.flat_map(|wake| wake.iter().rev().take(meals.into()));
        cells.fold(Bits::EMPTY, |all, &cell| all | cell)
    }
}
