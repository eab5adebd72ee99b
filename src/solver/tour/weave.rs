//! A tour of any shape of board, with the body already on it.
//!
//! Finding one is NP-hard, so this may miss it. It gives every cell two threads to its neighbours,
//! which is a matching between the colours of a checkerboard, and so covers the board in closed
//! pieces. Two pieces that run side by side are spliced into one. While some stay apart, it forces
//! a thread between two of them, mends the matching, and splices again.

use std::collections::VecDeque;

use super::Tour;
use super::sets::DisjointSets;
use crate::game::{Board, Cell, Direction, splitmix64};

/// The cells that one search may go over while it forces threads. A small board gets many tries.
const WORK: usize = 100_000;
const LEAST_TRIES: usize = 16;
const MOST_TRIES: usize = 400;
/// How many places for the twins one search tries.
const TWIN_PLACES: usize = 8;
/// The tries of a search that is one of many.
const BRIEF_TRIES: usize = 8;

impl Tour {
    /// A tour through every open cell on which the body lies, if one turns up. Other `lots` may
    /// find one that these miss.
    pub fn weave(board: &Board, lots: u64) -> Option<Self> {
        // With no walls the tiles give other proofs, so a miss matters less than a slow move.
        let tries = match board.has_walls() {
            true => (WORK / board.grid().cell_count()).max(LEAST_TRIES),
            false => WORK / 4 / board.grid().cell_count(),
        };
        Self::weave_within(
            board,
            lots,
            tries.min(MOST_TRIES),
            TWIN_PLACES.min(tries / 2 + 1),
        )
    }

    /// The same for a small part of the work, and so it misses more.
    pub fn weave_briefly(board: &Board, lots: u64) -> Option<Self> {
        let tries = WORK / 8 / board.grid().cell_count();
        Self::weave_within(board, lots, tries.min(BRIEF_TRIES), 1)
    }

    fn weave_within(board: &Board, lots: u64, tries: usize, places: usize) -> Option<Self> {
        let bare = Weave::new(board, false);
        let tour = match bare.imbalance() {
            0 => bare.finish(lots, tries),
            // One cell too many of a colour can share a place with another.
            excess @ (-2 | 2) => (0..places as u64).find_map(|place| {
                let lots = splitmix64(lots, place);
                let weave = bare.with_twins(excess > 0, lots)?;
                weave.finish(lots, tries / places)
            }),
            _ => None,
        };
        let grid = board.grid();
        if tour.is_none() && grid.wraps() && (grid.width() | grid.height()) % 2 == 1 {
            return Weave::new(board, true).finish(lots, tries);
        }
        tour
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Thread {
    /// It may never be there.
    Barred,
    Absent,
    Present,
    /// It must stay, as a step of the body does.
    Fixed,
}

#[derive(Clone)]
struct Weave<'a> {
    board: &'a Board,
    /// The thread from each cell in each direction.
    threads: Vec<[Thread; 4]>,
    twins: Option<[Cell; 2]>,
}

impl<'a> Weave<'a> {
    /// With only the body's threads. Across the joined edges of an odd side, neighbours have the
    /// same colour. Where it `mixes` such threads in, `mend` may miss a matching.
    fn new(board: &'a Board, mixes: bool) -> Self {
        let (grid, snake) = (board.grid(), board.snake());
        let mut weave = Self {
            board,
            threads: vec![[Thread::Barred; 4]; grid.cell_count()],
            twins: None,
        };
        for cell in weave.cells() {
            for way in Direction::ALL {
                if board
                    .neighbour(cell, way)
                    .is_some_and(|next| mixes || weave.is_dark(next) != weave.is_dark(cell))
                {
                    weave.set(cell, way, Thread::Absent);
                }
            }
        }
        for (cell, next) in snake.body().zip(snake.body().skip(1)) {
            weave.set(
                cell,
                grid.direction(cell, next).expect("segments touch"),
                Thread::Fixed,
            );
        }
        weave
    }

    /// The cells that need threads.
    fn cells(&self) -> impl Iterator<Item = Cell> + use<'a> {
        let (board, second_twin) = (self.board, self.twins.map(|[_, second]| second));
        let cells = (0..board.grid().cell_count()).map(Cell::at);
        cells.filter(move |&cell| !board.is_wall(cell) && Some(cell) != second_twin)
    }

    fn is_dark(&self, cell: Cell) -> bool {
        let (x, y) = self.board.grid().xy(cell);
        (x + y) % 2 == 1
    }

    fn beyond(&self, cell: Cell, way: Direction) -> Cell {
        self.board
            .grid()
            .neighbour(cell, way)
            .expect("a thread stays on the board")
    }

    fn thread(&self, cell: Cell, way: Direction) -> Thread {
        self.threads[cell.index()][way as usize]
    }

    fn set(&mut self, cell: Cell, way: Direction, thread: Thread) {
        let other = self.beyond(cell, way);
        self.threads[cell.index()][way as usize] = thread;
        self.threads[other.index()][way.reverse() as usize] = thread;
    }

    /// The directions in which `cell` has a thread of this kind.
    fn ways(&self, cell: Cell, kind: Thread) -> impl Iterator<Item = Direction> + use<> {
        let threads = self.threads[cell.index()];
        Direction::ALL
            .into_iter()
            .filter(move |&way| threads[way as usize] == kind)
    }

    /// The directions in which `cell` is tied to a neighbour.
    fn ties(&self, cell: Cell) -> impl Iterator<Item = Direction> + use<> {
        self.ways(cell, Thread::Present)
            .chain(self.ways(cell, Thread::Fixed))
    }

    fn lacks(&self, cell: Cell) -> i32 {
        2 - self.ties(cell).count() as i32
    }

    /// How many more threads the dark cells lack than the light ones.
    fn imbalance(&self) -> i32 {
        let signed = |cell| {
            if self.is_dark(cell) {
                self.lacks(cell)
            } else {
                -self.lacks(cell)
            }
        };
        self.cells().map(signed).sum()
    }

    /// Makes twins of two cells of one colour, across a 2x2 square. The second is clear of the snake,
    /// and the first can still be tied to the other two corners.
    fn with_twins(&self, are_dark: bool, lots: u64) -> Option<Self> {
        let is_open = |cell, way| self.thread(cell, way) == Thread::Absent;
        let can_tie = |cell, way| is_open(cell, way) && self.lacks(self.beyond(cell, way)) > 0;
        let fits = |&(second, way): &(Cell, Direction)| {
            let across = way.turn_right();
            is_open(second, way) && is_open(second, across) && {
                let side = self.beyond(second, way);
                self.thread(side, across) != Thread::Barred && {
                    let first = self.beyond(side, across);
                    let is_tied = |way| self.thread(first, way) == Thread::Fixed;
                    let (mut lacks, ways) = (self.lacks(first), [way.reverse(), way.turn_left()]);
                    ways.into_iter().all(|way| {
                        lacks -= i32::from(!is_tied(way));
                        is_tied(way) || can_tie(first, way) && lacks >= 0
                    })
                }
            }
        };
        let cells = (self.cells())
            .filter(|&cell| self.is_dark(cell) == are_dark && !self.board.snake().covers(cell));
        let corners = cells.flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
        // The twin that the tour leaves out is best placed where it has no other use.
        let merit = |&(cell, way): &(Cell, Direction)| {
            let lot = splitmix64(lots, 4 * cell.index() as u64 + way as u64) % 1024;
            let uses = Direction::ALL.into_iter().filter(|&way| can_tie(cell, way));
            let uses = uses.count() as u64;
            if uses < 2 {
                lot
            } else {
                1024 + lot * uses * uses
            }
        };
        let (second, way) = corners.filter(fits).min_by_key(merit)?;
        let first = self.beyond(self.beyond(second, way), way.turn_right());
        let mut weave = self.clone();
        weave.twins = Some([first, second]);
        for side in self.ways(second, Thread::Absent) {
            weave.set(second, side, Thread::Barred);
        }
        weave.set(first, way.reverse(), Thread::Fixed);
        weave.set(first, way.turn_left(), Thread::Fixed);
        Some(weave)
    }

    fn finish(mut self, lots: u64, tries: usize) -> Option<Tour> {
        self.mend()?;
        let (mut sets, mut pieces) = self.splice();
        for attempt in 0..tries as u64 {
            if pieces == 1 {
                break;
            }
            let lot = splitmix64(lots, attempt);
            let mut changed = self.clone();
            if changed.force_thread(&mut sets, lot).is_some() {
                let (new_sets, new_pieces) = changed.splice();
                // Now and then it takes a step back, to get out of a rut.
                if new_pieces <= pieces + usize::from(lot.is_multiple_of(4)) {
                    (self, sets, pieces) = (changed, new_sets, new_pieces);
                }
            }
        }
        (pieces == 1).then(|| self.tour())
    }

    /// Gives every cell two threads, if that can be done.
    fn mend(&mut self) -> Option<()> {
        let mut arrivals = vec![None; self.threads.len()];
        for cell in self.cells() {
            while self.lacks(cell) > 0 {
                self.augment(cell, &mut arrivals)?;
            }
        }
        Some(())
    }

    /// Finds a path from `start` to another cell that lacks a thread, along absent and present
    /// threads by turns, and flips them all. `arrivals` is blank before and, if it succeeds, after.
    fn augment(&mut self, start: Cell, arrivals: &mut [Option<Direction>]) -> Option<()> {
        let (mut queue, mut seen) = (VecDeque::from([(start, Thread::Absent)]), Vec::new());
        let mut end = loop {
            let (cell, kind) = queue.pop_front()?;
            if kind == Thread::Present && self.lacks(cell) > 0 {
                break cell;
            }
            for way in self.ways(cell, kind) {
                let next = self.beyond(cell, way);
                if next != start && arrivals[next.index()].is_none() {
                    arrivals[next.index()] = Some(way);
                    seen.push(next);
                    queue.push_back((next, kind.flipped()));
                }
            }
        };
        while let Some(way) = arrivals[end.index()] {
            end = self.beyond(end, way.reverse());
            self.set(end, way, self.thread(end, way).flipped());
        }
        for cell in seen {
            arrivals[cell.index()] = None;
        }
        Some(())
    }

    /// Splices all the pieces that it can. Tells which cells share a piece, and how many are left.
    fn splice(&mut self) -> (DisjointSets, usize) {
        let mut sets = DisjointSets::new(self.threads.len());
        let mut pieces = self.cells().count();
        for cell in self.cells() {
            for way in self.ties(cell) {
                pieces -= usize::from(sets.join(cell, self.beyond(cell, way)));
            }
        }
        loop {
            let before = pieces;
            for cell in self.cells() {
                for way in [Direction::Down, Direction::Right] {
                    pieces -= usize::from(self.splice_at(cell, way, &mut sets));
                }
            }
            if pieces == before || pieces == 1 {
                return (sets, pieces);
            }
        }
    }

    /// Swaps the thread from `cell` and its parallel in another piece for two that cross between
    /// them.
    fn splice_at(&mut self, cell: Cell, way: Direction, sets: &mut DisjointSets) -> bool {
        let side = way.turn_left();
        if self.thread(cell, way) != Thread::Present || self.thread(cell, side) != Thread::Absent {
            return false;
        }
        let (next, beside) = (self.beyond(cell, way), self.beyond(cell, side));
        let fits = self.thread(beside, way) == Thread::Present
            && self.thread(next, side) == Thread::Absent;
        if !fits || !sets.join(cell, beside) {
            return false;
        }
        self.set(cell, way, Thread::Absent);
        self.set(beside, way, Thread::Absent);
        self.set(cell, side, Thread::Present);
        self.set(next, side, Thread::Present);
        true
    }

    /// Ties two pieces together where `lot` says, and mends what that breaks.
    fn force_thread(&mut self, sets: &mut DisjointSets, lot: u64) -> Option<()> {
        let can_change = |cell| self.ways(cell, Thread::Present).next().is_some();
        let gaps = self
            .cells()
            .flat_map(|cell| self.ways(cell, Thread::Absent).map(move |way| (cell, way)));
        let gaps: Vec<_> = gaps
            .filter(|&(cell, way)| {
                let other = self.beyond(cell, way);
                sets.root(cell) != sets.root(other) && can_change(cell) && can_change(other)
            })
            .collect();
        let pick = |draw, count: usize| splitmix64(lot, draw).checked_rem(count as u64);
        let (cell, way) = gaps[pick(0, gaps.len())? as usize];
        for (draw, end) in [(1, cell), (2, self.beyond(cell, way))] {
            let loose: Vec<_> = self.ways(end, Thread::Present).collect();
            self.set(
                end,
                loose[pick(draw, loose.len())? as usize],
                Thread::Absent,
            );
        }
        self.set(cell, way, Thread::Fixed);
        self.mend()?;
        self.set(cell, way, Thread::Present);
        Some(())
    }

    /// The one piece, in the snake's direction.
    fn tour(&self) -> Tour {
        let snake = self.board.snake();
        let mut next: Vec<_> = (0..self.threads.len()).map(Cell::at).collect();
        let (mut cell, mut heading) = (snake.head(), snake.heading());
        for _ in self.cells() {
            let onward = self.ties(cell).find(|&way| way != heading.reverse());
            heading = onward.expect("every cell has two threads");
            next[cell.index()] = self.beyond(cell, heading);
            cell = next[cell.index()];
        }
        if let Some([first, second]) = self.twins {
            next[second.index()] = next[first.index()];
        }
        Tour {
            next,
            twins: self.twins,
        }
    }
}

impl Thread {
    fn flipped(self) -> Self {
        if self == Self::Absent {
            Self::Present
        } else {
            Self::Absent
        }
    }
}
