use serde::Serialize;

use crate::game::versus::{Position, Snake};
use crate::game::{Board, Direction, Mode, Twist, Twists};

/// A position as a bot is shown it. Cells are `[x, y]`, with `y` growing downward.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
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
    /// In order. Portals pair off: the first with the second, and so on.
    pub foods: Vec<(usize, usize)>,
    pub walls: Vec<(usize, usize)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub twists: Option<Twists>,
    /// With `wings`, the way that each food flies, if it does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub flights: Option<Vec<Option<Direction>>>,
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
            twists: board.twists().if_any(),
            flights: (board.twists().has(Twist::Wings)).then(|| board.flights().collect()),
        }
    }
}

/// The same for a seat in versus, which has no goal. A cell repeats where segments are stacked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VersusBoard {
    width: usize,
    height: usize,
    mode: Mode,
    #[serde(rename = "move")]
    moves: u32,
    heading: Direction,
    snake: Vec<(usize, usize)>,
    health: u8,
    foods: Vec<(usize, usize)>,
    /// There are none, but a bot that was written for solo games looks.
    walls: [(usize, usize); 0],
    /// The living ones, in seat order.
    rivals: Vec<BotSnake>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct BotSnake {
    snake: Vec<(usize, usize)>,
    health: u8,
}

impl VersusBoard {
    pub fn new(position: &Position, seat: usize) -> Self {
        let (grid, own) = (position.grid(), &position.snakes()[seat]);
        let xy = |cell| grid.xy(cell);
        let shown = |snake: &Snake| BotSnake {
            snake: snake.body().map(xy).collect(),
            health: snake.health(),
        };
        Self {
            width: grid.width(),
            height: grid.height(),
            mode: position.mode(),
            moves: position.turns(),
            heading: own.heading(),
            snake: own.body().map(xy).collect(),
            health: own.health(),
            foods: position.foods().iter().copied().map(xy).collect(),
            walls: [],
            rivals: position.rivals(seat).map(shown).collect(),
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
