//! Boards as text, in the marks of a [`Level`].
//!
//! ```text
//! . . # *
//! > > v .
//! . @ < .
//! . . . .
//! ```

use std::fmt::{self, Display};

use super::{Board, Level};

impl Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Level::showing(self, self.snake().length()).fmt(out)
    }
}

#[cfg(test)]
impl Board {
    /// The position that a diagram shows. Unlike a level, it may be full or have sealed cells.
    pub(crate) fn from_diagram(mode: super::Mode, diagram: &str) -> Self {
        diagram.parse::<Level>().unwrap().board(mode).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use crate::game::{Board, Direction, Mode, Step};

    const COILED: &str = "\
. . # *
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
