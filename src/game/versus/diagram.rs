//! Positions as text, in the marks of a level. A head is the number of its seat.
//!
//! ```text
//! . . . . . * .
//! > > 0 . . . .
//! . . . . 1 < <
//! ```

use std::fmt::{self, Display};

use super::Position;
use crate::game::Mark;

impl Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut marks = vec![Mark::Empty.symbol(); self.grid.cell_count()];
        for food in &self.foods {
            marks[food.index()] = Mark::Food.symbol();
        }
        // The last board of a round also shows whoever its last turn put out.
        let mut shown: Vec<_> = (('0'..).zip(&self.snakes))
            .filter(|(_, it)| it.is_living() || self.is_over() && it.moves == self.turns())
            .collect();
        shown.sort_by_key(|(_, snake)| snake.is_living());
        for (_, snake) in &shown {
            for (cell, ahead) in snake.body().skip(1).zip(snake.body()) {
                if let Some(direction) = self.grid.direction(cell, ahead) {
                    marks[cell.index()] = Mark::Arrow(direction).symbol();
                }
            }
        }
        for &(seat, snake) in &shown {
            marks[snake.head().index()] = seat;
        }
        marks.chunks(self.grid.width()).try_for_each(|row| {
            let row: Vec<_> = row.iter().map(char::to_string).collect();
            writeln!(out, "{}", row.join(" "))
        })
    }
}

#[cfg(test)]
impl Position {
    /// The position that a diagram shows, with every snake at full health and no tail stacked.
    pub(crate) fn from_diagram(mode: crate::game::Mode, diagram: &str) -> Self {
        use crate::game::{Cell, Direction, Grid, Size};

        let marks: Vec<_> = diagram.chars().filter(|it| !it.is_whitespace()).collect();
        let height = diagram.trim().lines().count();
        let grid = Grid::new(Size::new(marks.len() / height, height).unwrap(), mode);
        let cells = || (0..marks.len()).map(Cell::at);
        let behind = |&cell: &Cell| {
            Direction::ALL.into_iter().find_map(|way| {
                let before = grid.neighbour(cell, way.reverse())?;
                (marks[before.index()] == Mark::Arrow(way).symbol()).then_some(before)
            })
        };
        let heads = ('0'..).map_while(|seat| cells().find(|cell| marks[cell.index()] == seat));
        let snake = |head| {
            let body: Vec<_> = std::iter::successors(Some(head), behind).collect();
            let heading = grid.direction(body[1], head).unwrap();
            super::Snake::new(body, heading)
        };
        Self {
            grid,
            snakes: heads.map(snake).collect(),
            foods: cells().filter(|cell| marks[cell.index()] == '*').collect(),
        }
    }

    pub(crate) fn with_health(mut self, seat: usize, health: u8) -> Self {
        self.snakes[seat].health = health;
        self
    }
}
