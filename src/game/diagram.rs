//! Boards as text: `@` is the head, `*` food, and each body arrow points toward the head.
//!
//! ```text
//! . . . *
//! > > v .
//! . @ < .
//! . . . .
//! ```

use std::fmt::{self, Display};

use super::Board;

const ARROWS: [char; 4] = ['^', '>', 'v', '<'];

impl Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (grid, snake) = (self.grid(), self.snake());
        let mut marks = vec!['.'; grid.cells()];
        for (cell, next) in snake.body().rev().zip(snake.body().rev().skip(1)) {
            let direction = grid.direction(cell, next).expect("segments touch");
            marks[cell.index()] = ARROWS[direction as usize];
        }
        marks[snake.head().index()] = '@';
        for food in self.foods() {
            marks[food.index()] = '*';
        }
        for (index, mark) in marks.into_iter().enumerate() {
            let ends_row = (index + 1) % grid.width() == 0;
            write!(out, "{mark}{}", if ends_row { '\n' } else { ' ' })?;
        }
        Ok(())
    }
}

#[cfg(test)]
impl Board {
    /// The position that a diagram shows.
    pub(crate) fn from_diagram(mode: super::Mode, diagram: &str) -> Self {
        use super::{Cell, Direction, Grid, Size, Snake};

        let marks: Vec<char> = diagram.chars().filter(|c| !c.is_whitespace()).collect();
        let height = diagram.trim().lines().count();
        let size = Size::new(marks.len() / height, height).unwrap();
        let grid = Grid::new(size, mode);
        let cells = || (0..size.cells()).map(Cell::at);
        let behind = |&cell: &Cell| {
            Direction::ALL.into_iter().find_map(|direction| {
                let from = grid.neighbour(cell, direction.reverse())?;
                (marks[from.index()] == ARROWS[direction as usize]).then_some(from)
            })
        };
        let head = cells().find(|cell| marks[cell.index()] == '@');
        let mut body: Vec<Cell> = std::iter::successors(head, behind).collect();
        let arrows = marks.iter().filter(|mark| ARROWS.contains(mark)).count();
        assert_eq!(body.len(), arrows + 1, "an arrow is not part of the body");
        let heading = grid.direction(body[1], body[0]).unwrap();
        body.reverse();
        let mut board = Self::with_snake(size, mode, Snake::new(size.cells(), &body, heading));
        for food in cells().filter(|cell| marks[cell.index()] == '*') {
            board.place_food(food);
        }
        board
    }
}

#[cfg(test)]
mod tests {
    use crate::game::{Board, Direction, Mode, Step};

    const COILED: &str = "\
. . . *
> > v .
. @ < .
. . . .
";

    #[test]
    fn a_diagram_reads_back_as_drawn() {
        let board = Board::from_diagram(Mode::Classic, COILED);
        assert_eq!(board.to_string(), COILED);
        assert_eq!(board.snake().heading(), Direction::Left);
    }

    #[test]
    fn the_head_may_enter_the_leaving_tail_but_no_other_segment() {
        let mut board = Board::from_diagram(Mode::Classic, COILED);
        assert_eq!(board.advance(Direction::Up), Step::Crashed);
        assert_eq!(board.to_string(), COILED);
        let mut board = Board::from_diagram(Mode::Classic, &COILED.replacen('>', ".", 1));
        assert_eq!(board.advance(Direction::Up), Step::Moved);
    }
}
