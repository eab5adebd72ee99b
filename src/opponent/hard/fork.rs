//! The moves that a search tries at a node.

use tinyvec::ArrayVec;

use super::bits::Bits;
use super::node::{Field, Node, Turn};
use crate::game::Cell;

/// A rival further away than this makes no choices, unless it is the nearest.
const IN_RANGE: u32 = 4;

pub(super) const MAX_REPLIES: usize = 10;

pub(super) struct Fork {
    /// The first snake's.
    pub moves: ArrayVec<[Cell; 4]>,
    /// Its rivals'. In a duel they are all that there are. With more snakes, one rival at a time
    /// makes a choice, and the others keep to open ground.
    pub replies: ArrayVec<[Turn; MAX_REPLIES]>,
}

impl Fork {
    pub fn at<const N: usize>(field: &Field<N>, node: &Node<N>) -> Self {
        let (own, blocked) = (&node.snakes[0], field.blocked(node));
        let mut fork = Self {
            moves: field.moves(own, &blocked),
            replies: ArrayVec::new(),
        };
        if let [_, rival] = &node.snakes[..] {
            fork.replies.extend(
                field
                    .moves(rival, &blocked)
                    .into_iter()
                    .map(|cell| [cell; _]),
            );
            return fork;
        }
        let (usual, nearest) = (usual_turn(field, node, &blocked), field.nearest_rival(node));
        fork.replies.push(usual);
        for (place, rival) in node.snakes.iter().enumerate().skip(1) {
            if place == nearest || field.terrain.distance(rival.head, own.head) <= IN_RANGE {
                for cell in field.moves(rival, &blocked) {
                    let mut reply = usual;
                    reply[place] = cell;
                    fork.replies.extend((reply != usual).then_some(reply));
                }
            }
        }
        fork
    }

    /// Each is given by its place in its list.
    pub fn turn(&self, own: usize, reply: usize) -> Turn {
        let mut turn = self.replies[reply];
        turn[0] = self.moves[own];
        turn
    }
}

/// Each rival keeps clear of the others, and takes the cell with the most ways on.
fn usual_turn<const N: usize>(field: &Field<N>, node: &Node<N>, blocked: &Bits<N>) -> Turn {
    let appeal = |cell: Cell| {
        let ways = field.terrain.neighbours(cell).into_iter();
        let ways = ways.filter(|&next| next != cell && !blocked.has(next));
        ways.count() + usize::from(node.foods.has(cell))
    };
    let mut turn = Turn::default();
    for (place, rival) in node.snakes.iter().enumerate().skip(1) {
        let moves = field.moves(rival, blocked).into_iter();
        let best = moves.max_by_key(|&cell| (!turn[1..place].contains(&cell), appeal(cell)));
        turn[place] = best.expect("a crash is a move too");
    }
    turn
}
