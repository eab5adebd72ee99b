//! Levels: a drawing of the start of a game.

mod check;
mod fault;
mod floor;
mod surroundings;
mod typed;

pub use fault::{LevelFault, LevelFaultKind};
pub(crate) use surroundings::{is_drawn_in, lines_of};

use std::fmt::{self, Display};
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::{Board, Cell, Direction, Size};
use crate::text::tidy;

/// What a level has in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Empty,
    Wall,
    Food,
    Head,
    /// A part of the body, which points to the next one toward the head.
    Arrow(Direction),
}

impl Mark {
    const ALL: [Self; 8] = [
        Self::Empty,
        Self::Wall,
        Self::Food,
        Self::Head,
        Self::Arrow(Direction::Up),
        Self::Arrow(Direction::Right),
        Self::Arrow(Direction::Down),
        Self::Arrow(Direction::Left),
    ];

    /// The mark that a person means by this character.
    fn typed_as(typed: char) -> Option<Self> {
        // A Chinese keyboard has its own dot and angles, and autocorrection joins three dots.
        let symbol = match typed {
            '。' | '…' => '.',
            '《' => '<',
            '》' => '>',
            _ => tidy(&typed.to_string()).parse().unwrap_or(typed),
        };
        Self::ALL.into_iter().find(|mark| mark.symbol() == symbol)
    }

    pub(super) fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Wall => '#',
            Self::Food => '*',
            Self::Head => '@',
            Self::Arrow(direction) => ['^', '>', 'v', '<'][direction as usize],
        }
    }
}

/// A rectangle of marks that draws the start of a game. It parses from a row of marks a line:
///
/// ```text
/// ......#.      .  empty     #  wall     *  food
/// .>>v..#.      @  the head
/// ...@...*      ^ > v <  body, each pointing to the next cell toward the head
/// ........
/// ```
///
/// It may be unfinished. Whether it can be played depends on the mode, so [`Level::faults`] and
/// [`Setup::new`](super::Setup::new) check that.
#[derive(Clone, Debug, Eq)]
pub struct Level {
    size: Size,
    marks: Arc<[Mark]>,
    /// For messages: the line of each row, if it was read from lines of text.
    lines: Arc<[usize]>,
}

impl PartialEq for Level {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.marks == other.marks
    }
}

impl Level {
    pub(crate) fn new(size: Size, marks: Vec<Mark>) -> Self {
        assert_eq!(marks.len(), size.cells());
        let (marks, lines) = (marks.into(), Arc::default());
        Self { size, marks, lines }
    }

    /// `board`, with the first `length` segments of its snake.
    pub(super) fn showing(board: &Board, length: usize) -> Self {
        let (grid, snake) = (board.grid(), board.snake());
        let mut marks = vec![Mark::Empty; grid.cell_count()];
        for behind in (1..length).rev() {
            marks[snake.segment(behind).index()] = Mark::Arrow(snake.link(behind - 1));
        }
        marks[snake.head().index()] = Mark::Head;
        for food in board.foods() {
            marks[food.index()] = Mark::Food;
        }
        for wall in board.walls() {
            marks[wall.index()] = Mark::Wall;
        }
        Self::new(grid.size(), marks)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The rows without spaces, as a game record has them.
    pub fn rows(&self) -> Vec<String> {
        let rows = self.marks.chunks(self.size.width());
        rows.map(|row| row.iter().map(|mark| mark.symbol()).collect())
            .collect()
    }

    /// Every mark, in reading order.
    pub(crate) fn marks(&self) -> &[Mark] {
        &self.marks
    }

    pub(crate) fn mark(&self, cell: Cell) -> Mark {
        self.marks[cell.index()]
    }

    pub(crate) fn with_mark(&self, cell: Cell, mark: Mark) -> Self {
        let mut marks = self.marks.to_vec();
        marks[cell.index()] = mark;
        Self::new(self.size, marks)
    }

    /// The cells whose mark is `wanted`, in reading order.
    pub(crate) fn cells_with(&self, wanted: impl Fn(Mark) -> bool) -> Vec<Cell> {
        let cells = (0..self.marks.len()).map(Cell::at);
        cells.filter(|&cell| wanted(self.mark(cell))).collect()
    }
}

/// A position as a level. A snake that crosses itself or goes through a portal cannot be drawn, so
/// it is cut where it first does.
impl From<&Board> for Level {
    fn from(board: &Board) -> Self {
        let snake = board.snake();
        let is_on_top = |&(behind, cell): &(usize, Cell)| {
            snake.frees_in(cell) as usize == snake.length() - behind
        };
        let length = snake.body().enumerate().take_while(is_on_top).count();
        let jumps = board.jumps().map(|jump| jump.behind + 1);
        Self::showing(board, jumps.fold(length, usize::min))
    }
}

/// A row a line, with spaces between the marks so that the board looks square.
impl Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for (count, mark) in (1..).zip(self.marks()) {
            let ends_row = usize::is_multiple_of(count, self.size.width());
            write!(
                out,
                "{}{}",
                mark.symbol(),
                if ends_row { '\n' } else { ' ' }
            )?;
        }
        Ok(())
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}
