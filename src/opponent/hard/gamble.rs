//! Where the rivals have an answer to every move, they must still guess which is coming. So each move
//! is scored against each answer, and one is drawn at the odds that are hardest to guess against.

use super::fork::Fork;
use super::network::chance;
use super::node::Node;
use super::search::{Depth, POINT, Search, Spent, turns_to_end};

const PASSES: usize = 200;
/// The chance that a rival lets a won game slip, for each turn that it must still play.
const SLIP: f32 = 0.004;

/// The place of a move in the root's fork. `whim` is a random number.
pub(super) fn draw<const N: usize>(
    search: &mut Search<N>,
    root: &Node<N>,
    depth: Depth,
    whim: u64,
) -> Result<usize, Spent> {
    let fork = Fork::at(&search.field, root);
    let mut chances = vec![Vec::new(); fork.moves.len()];
    for (own, row) in chances.iter_mut().enumerate() {
        for reply in 0..fork.replies.len() {
            let score = search.score(root, &fork.turn(own, reply), depth)?;
            row.push(match turns_to_end(score) {
                Some(turns) if score < 0 => SLIP * turns as f32,
                _ => chance(score as f32 / POINT),
            });
        }
    }
    Ok(fictitious_play(
        &chances,
        PASSES + (whim % PASSES as u64) as usize,
    ))
}

/// Each side in turn gives its best answer to all that the other has played so far. The first comes
/// to play each row about as often as it should, so its row after a random number of passes is a
/// fair draw.
fn fictitious_play(chances: &[Vec<f32>], passes: usize) -> usize {
    let highest = |totals: &[f32]| {
        let places = 0..totals.len();
        places
            .max_by(|&a, &b| totals[a].total_cmp(&totals[b]))
            .unwrap_or(0)
    };
    let mut gains: Vec<f32> = chances.iter().map(|row| row.iter().sum()).collect();
    let mut rivals_gains = vec![0.0; chances[0].len()];
    for _ in 0..passes {
        let row = &chances[highest(&gains)];
        for (gain, chance) in rivals_gains.iter_mut().zip(row) {
            *gain -= chance;
        }
        let column = highest(&rivals_gains);
        for (gain, row) in gains.iter_mut().zip(chances) {
            *gain += row[column];
        }
    }
    highest(&gains)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_move_that_a_rival_most_wants_to_stop_is_made_less_often_and_a_hopeless_one_never() {
        let chances = [vec![0.0, 0.9], vec![0.3, 0.0], vec![0.0, 0.0]];
        let mut counts = [0; 3];
        for passes in PASSES..2 * PASSES {
            counts[fictitious_play(&chances, passes)] += 1;
        }
        // The exact odds are a quarter and three quarters.
        assert!((30..70).contains(&counts[0]), "{counts:?}");
        assert_eq!(counts[2], 0);
    }
}
