use serde::Serialize;

use crate::game::{Board, Direction, Mode};

/// A position as a bot is shown it. Cells are `[x, y]`, with `y` growing downward.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BotBoard {
    pub width: usize,
    pub height: usize,
    pub mode: Mode,
    /// How many moves have been made.
    #[serde(rename = "move")]
    pub moves: u32,
    pub heading: Direction,
    /// The length that wins.
    pub goal: usize,
    /// The head comes first.
    pub snake: Vec<(usize, usize)>,
    pub foods: Vec<(usize, usize)>,
    pub walls: Vec<(usize, usize)>,
}

impl From<&Board> for BotBoard {
    fn from(board: &Board) -> Self {
        let grid = board.grid();
        let xy = |cell| grid.xy(cell);
        Self {
            width: grid.width(),
            height: grid.height(),
            mode: board.mode(),
            moves: board.moves(),
            heading: board.snake().heading(),
            goal: board.goal(),
            snake: board.snake().body().map(xy).collect(),
            foods: board.foods().iter().copied().map(xy).collect(),
            walls: board.walls().map(xy).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bot_sees_the_position_and_nothing_else() {
        let diagram = "
            . . . . . . # .
            . > > @ . . # .
            . . . . . . . *
            . . . . . . . .";
        let mut board = Board::from_diagram(Mode::Classic, diagram).with_goal(30);
        board.advance(Direction::Down);
        assert_eq!(
            serde_json::to_string(&BotBoard::from(&board)).unwrap(),
            concat!(
                r#"{"width":8,"height":4,"mode":"classic","move":1,"heading":"D","goal":30,"#,
                r#""snake":[[3,2],[3,1],[2,1]],"foods":[[7,2]],"walls":[[6,0],[6,1]]}"#
            )
        );
    }
}
