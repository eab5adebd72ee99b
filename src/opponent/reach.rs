//! How soon a snake can be on each cell, with tails receding as it goes.

use crate::game::versus::Position;
use crate::game::{Cell, Direction, Grid};

/// A breadth-first walk by one head, which no other head disturbs.
pub(super) struct Reach {
    /// For each cell, the move that enters it and the cell before it.
    arrivals: Vec<Option<(usize, Cell)>>,
}

impl Reach {
    /// From a head whose next move enters `first`.
    pub fn through(position: &Position, first: Cell) -> Self {
        let frees_in = release_times(position);
        let mut arrivals = vec![None; frees_in.len()];
        arrivals[first.index()] = Some((1, first));
        let mut queue = std::collections::VecDeque::from([(1, first)]);
        while let Some((moves, from)) = queue.pop_front() {
            for cell in neighbours(position.grid(), from) {
                if arrivals[cell.index()].is_none() && frees_in[cell.index()] <= moves + 1 {
                    arrivals[cell.index()] = Some((moves + 1, from));
                    queue.push_back((moves + 1, cell));
                }
            }
        }
        Self { arrivals }
    }

    pub fn moves_to(&self, cell: Cell) -> Option<usize> {
        self.arrivals[cell.index()].map(|(moves, _)| moves)
    }

    /// How many cells it reaches.
    pub fn room(&self) -> usize {
        self.arrivals.iter().flatten().count()
    }

    /// The cells that it enters on the way to one that it reaches, and that one.
    pub fn route(&self, to: Cell) -> Vec<Cell> {
        let before = |cell: &Cell| {
            let (moves, from) = self.arrivals[cell.index()]?;
            (moves > 1).then_some(from)
        };
        let mut route: Vec<_> = std::iter::successors(Some(to), before).collect();
        route.reverse();
        route
    }
}

/// Who reaches each cell first. Of heads that arrive together the longest takes the cell, and equals
/// leave it to no one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Territory {
    owners: Vec<Option<usize>>,
}

impl Territory {
    pub fn of(position: &Position) -> Self {
        let frees_in = release_times(position);
        let length = |seat: usize| position.snakes()[seat].length();
        let mut owners = vec![None; frees_in.len()];
        // The move on which each cell was reached, and the length of the longest to reach it then.
        let mut claims = vec![None; frees_in.len()];
        let mut fronts: Vec<_> = (position.living())
            .map(|(seat, snake)| (seat, snake.head()))
            .collect();
        let mut moves = 0;
        while !fronts.is_empty() {
            moves += 1;
            let mut reached = Vec::with_capacity(4 * fronts.len());
            for (seat, from) in fronts {
                for cell in neighbours(position.grid(), from) {
                    let (owner, claim) = (&mut owners[cell.index()], &mut claims[cell.index()]);
                    let own_claim = Some((std::cmp::Reverse(moves), length(seat)));
                    if frees_in[cell.index()] <= moves && own_claim > *claim {
                        (*owner, *claim) = (Some(seat), own_claim);
                        reached.push((seat, cell));
                    } else if own_claim == *claim && *owner != Some(seat) {
                        *owner = None;
                    }
                }
            }
            reached.retain(|&(seat, cell)| owners[cell.index()] == Some(seat));
            fronts = reached;
        }
        Self { owners }
    }

    /// The seat that is first to `cell`.
    pub fn owner(&self, cell: Cell) -> Option<usize> {
        self.owners[cell.index()]
    }

    /// The cells that `seat` reaches first, in reading order.
    pub fn cells(&self, seat: usize) -> impl Iterator<Item = Cell> {
        let cells = (0..self.owners.len()).map(Cell::at);
        cells.filter(move |&cell| self.owner(cell) == Some(seat))
    }
}

/// [`Position::frees_in`] for every cell.
fn release_times(position: &Position) -> Vec<usize> {
    let mut times = vec![0; position.grid().cell_count()];
    for (_, snake) in position.living() {
        for (time, cell) in (1..).zip(snake.body().rev()) {
            times[cell.index()] = time;
        }
    }
    times
}

fn neighbours(grid: Grid, cell: Cell) -> impl Iterator<Item = Cell> {
    (Direction::ALL.into_iter()).filter_map(move |way| grid.neighbour(cell, way))
}
