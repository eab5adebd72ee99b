//! The search for a run of lane moves, clear of food, after which the tiles hold the snake.

use crate::game::{Board, Cell, splitmix64};
use crate::solver::tour::{Spin, Tiles};

/// The search for a run may visit this many cells a move for each segment of the snake.
const VISITS_PER_SEGMENT: u64 = 8;

#[derive(Clone)]
pub(super) struct LaneSearch {
    pub tiles: Tiles,
    line: Vec<Cell>,
    on_line: Vec<bool>,
    /// Cells still to try, each with the length of the line that it continues.
    untried: Vec<(usize, Cell)>,
}

impl LaneSearch {
    /// Takes the spin of the tiles that more of the body already follows. `None` if the board
    /// has no tiles.
    pub fn new(board: &Board) -> Option<Self> {
        let one = Tiles::new(board, Spin::Clockwise)?;
        let other = Tiles::new(board, Spin::Anticlockwise)?;
        let fewer = strays(&other, board).count() < strays(&one, board).count();
        Some(Self {
            tiles: if fewer { other } else { one },
            line: Vec::new(),
            on_line: vec![false; board.grid().cell_count()],
            untried: Vec::new(),
        })
    }

    /// The other cell that shares a place with `cell`, or else `cell` itself.
    fn twin_of(&self, cell: Cell) -> Cell {
        match self.tiles.twins() {
            Some([a, b] | [b, a]) if cell == a => b,
            _ => cell,
        }
    }

    /// The lane moves after which the tiles hold the snake: those that take the tail past the last
    /// stray step, and out of one twin if the body is in both.
    fn moves_needed(&self, board: &Board) -> usize {
        let snake = board.snake();
        let stray = strays(&self.tiles, board).next();
        let twins = self.tiles.twins();
        let in_both = twins.map_or(0, |[a, b]| snake.frees_in(a).min(snake.frees_in(b)));
        let past_stray = stray.map_or(0, |behind| snake.length() - behind);
        past_stray.max(in_both as usize)
    }

    /// A whole run, if one turns up soon. A search that is stuck deep in a dead end does better to
    /// begin again on the next move, with other `lots`.
    pub fn search(&mut self, board: &Board, lots: u64) -> Option<&[Cell]> {
        let (snake, needed) = (board.snake(), self.moves_needed(board));
        self.untried.clear();
        self.cut_line(0);
        for visit in 0..VISITS_PER_SEGMENT * snake.length() as u64 {
            if self.line.len() == needed {
                return Some(&self.line);
            }
            let mut ways = (self.tiles).ways(*self.line.last().unwrap_or(&snake.head()));
            ways.swap(0, (splitmix64(lots, visit) % 2) as usize);
            for &cell in &ways[usize::from(ways[0] == ways[1])..] {
                let is_open = |cell: Cell| {
                    snake.frees_in(cell) as usize <= self.line.len() + 1
                        && !self.on_line[cell.index()]
                };
                if is_open(cell) && is_open(self.twin_of(cell)) && !board.foods().contains(&cell) {
                    self.untried.push((self.line.len(), cell));
                }
            }
            let (depth, cell) = self.untried.pop()?;
            self.cut_line(depth);
            self.line.push(cell);
            self.on_line[cell.index()] = true;
        }
        None
    }

    fn cut_line(&mut self, length: usize) {
        for cell in &self.line[length..] {
            self.on_line[cell.index()] = false;
        }
        self.line.truncate(length);
    }
}

/// The segments, counted from the head, that the body leaves by a step against the lanes.
fn strays(tiles: &Tiles, board: &Board) -> impl Iterator<Item = usize> {
    let snake = board.snake();
    (1..snake.length()).filter(|&behind| {
        let ways = tiles.ways(snake.segment(behind));
        !ways.contains(&snake.segment(behind - 1))
    })
}
