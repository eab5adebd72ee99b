//! Lines of play, side by side. Each is played on a copy of the board by the game's own move
//! function, so it holds under any twist, until a meal brings food or a wall that nobody could know.

use crate::game::{Board, Cell, Direction, Step};

/// The best few lines of one length, no two of which last entered the same cell.
pub(crate) struct Lines {
    width: usize,
    /// The best first.
    lines: Vec<Line>,
    /// Those of a move ago, whose buffers are used again.
    spare: Vec<Line>,
    /// Each move of any line, after the place here of the move before it.
    moves: Vec<(Option<usize>, Direction)>,
    offers: Vec<Offer>,
    pub length: usize,
}

#[derive(Clone)]
pub(crate) struct Line {
    /// Where it leads.
    pub board: Board,
    last_move: Option<usize>,
}

/// A move that a line could go on with.
struct Offer {
    cost: u32,
    cell: Cell,
    line: usize,
    direction: Direction,
}

/// The work of playing a move on a copy, counted in the cells that a search visits meanwhile.
pub(crate) fn work_of_a_move(board: &Board) -> usize {
    16 + board.grid().cell_count() / 24
}

/// How many ways lead on from `cell`, once this move has entered it.
pub(crate) fn openings(board: &Board, direction: Direction, cell: Cell) -> u32 {
    let beyond = (direction.onward().into_iter()).filter_map(|way| board.neighbour(cell, way));
    beyond
        .filter(|&next| board.snake().frees_in(next) <= 2)
        .count() as u32
}

impl Lines {
    /// The one line of no moves.
    pub fn new(board: &Board, width: usize) -> Self {
        let (board, last_move) = (board.clone(), None);
        Self {
            width,
            lines: vec![Line { board, last_move }],
            spare: Vec::new(),
            moves: Vec::new(),
            offers: Vec::new(),
            length: 0,
        }
    }

    /// The best first. There is always one.
    pub fn all(&self) -> &[Line] {
        &self.lines
    }

    pub fn moves_of(&self, line: &Line) -> Vec<Direction> {
        let (mut moves, mut last) = (Vec::new(), line.last_move);
        while let Some(place) = last {
            moves.push(self.moves[place].1);
            last = self.moves[place].0;
        }
        moves.reverse();
        moves
    }

    /// The work that the lines took at their last move.
    pub fn work(&self) -> usize {
        self.lines.len() * work_of_a_move(&self.lines[0].board)
    }

    /// Goes on by the moves of least `cost`, which is given the board, the move and the cell that it
    /// enters. Returns whether any move has a cost. If none has, the lines stay as they are.
    pub fn extend(&mut self, cost: &dyn Fn(&Board, Direction, Cell) -> Option<u32>) -> bool {
        self.offers.clear();
        for line in 0..self.lines.len() {
            for direction in self.lines[line].board.snake().heading().onward() {
                let board = &self.lines[line].board;
                if let Some(cell) = board.target(direction)
                    && let Some(cost) = cost(board, direction, cell)
                {
                    self.consider(Offer {
                        cost,
                        cell,
                        line,
                        direction,
                    });
                }
            }
        }
        if self.offers.is_empty() {
            return false;
        }
        self.spare
            .resize_with(self.offers.len(), || self.lines[0].clone());
        for (offer, next) in self.offers.iter().zip(&mut self.spare) {
            let line = &self.lines[offer.line];
            next.board.copy_from(&line.board);
            next.board.advance(offer.direction);
            next.last_move = Some(self.moves.len());
            self.moves.push((line.last_move, offer.direction));
        }
        std::mem::swap(&mut self.lines, &mut self.spare);
        self.length += 1;
        true
    }

    fn consider(&mut self, offer: Offer) {
        match self.offers.iter().position(|it| it.cell == offer.cell) {
            Some(rival) if self.offers[rival].cost <= offer.cost => return,
            Some(rival) => drop(self.offers.remove(rival)),
            None => {}
        }
        let place = self.offers.partition_point(|it| it.cost <= offer.cost);
        self.offers.insert(place, offer);
        self.offers.truncate(self.width);
    }
}

/// Plays `moves` on a copy, up to the first meal: a twist may put the head anywhere after that. Gives
/// the head's cell with those that it enters, and the copy.
pub(crate) fn walk(board: &Board, moves: &[Direction]) -> (Vec<Cell>, Board) {
    let (mut copy, mut cells) = (board.clone(), vec![board.snake().head()]);
    for &direction in moves {
        cells.extend(copy.target(direction));
        if copy.advance(direction) != Step::Moved {
            break;
        }
    }
    (cells, copy)
}
