//! Reads a bot's answer: moves as text, or an object that holds them.

use serde::{Deserialize, Deserializer};

use super::{MAX_ANSWER_BYTES, plain, too_long};
use crate::Error;
use crate::game::{Cell, Direction, Grid};
use crate::phrases::bot::{BAD_CELLS, BAD_MOVE, BAD_REASON, NO_MOVE, NOT_MOVES, ONE_MOVE};
use crate::solver::{Answer, Fault, Plan};

/// An answer that is only text: `U`, `up` or a plan such as `UURD`, in any letter case.
pub fn read_moves(text: &str) -> Answer {
    plan_of(text).map_or_else(Answer::Fault, Answer::Plan)
}

/// An answer as versus takes it: a plan that is not of one move is a fault.
pub fn one_move(answer: Answer) -> Answer {
    match answer {
        Answer::Plan(plan) if plan.moves.len() != 1 => {
            Answer::Fault(Error::new(&ONE_MOVE, &[&plan.moves.len()]).into())
        }
        answer => answer,
    }
}

/// An answer with what the thinking view shows. Only `move` is needed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    /// A move or a plan.
    pub moves: Option<String>,
    pub reason: Option<String>,
    /// Cells as `[x, y]`. One that is not on the board is left out.
    pub route: Option<Vec<(f64, f64)>>,
    pub marks: Option<Vec<(f64, f64)>>,
}

impl Reply {
    /// Reads an object whose fields `field` gives by name. A fault names the shape that one should have.
    pub fn from_fields<'de, D: Deserializer<'de>>(
        field: impl Fn(&str) -> D,
    ) -> Result<Self, Fault> {
        let wrong = |phrase, name: &str| Fault::from(Error::new(phrase, &[&name]));
        let text = |name, phrase| Option::deserialize(field(name)).map_err(|_| wrong(phrase, name));
        let cells = |name| Option::deserialize(field(name)).map_err(|_| wrong(&BAD_CELLS, name));
        Ok(Self {
            moves: text("move", &BAD_MOVE)?,
            reason: text("reason", &BAD_REASON)?,
            route: cells("route")?,
            marks: cells("marks")?,
        })
    }

    /// What this means as an answer on `grid`.
    pub fn read(&self, grid: Grid) -> Answer {
        (self.plan(grid)).map_or_else(Answer::Fault, Answer::Plan)
    }

    fn plan(&self, grid: Grid) -> Result<Plan, Fault> {
        let moves = self.moves.as_deref().unwrap_or_default();
        let reason = self.reason.as_deref().unwrap_or_default();
        let route = self.route.as_deref().unwrap_or_default();
        let marks = self.marks.as_deref().unwrap_or_default();
        // An object from a page was never text, so a cell counts as the least it could take.
        let cell_bytes = (route.len() + marks.len()) * "[0,0],".len();
        if moves.len() + reason.len() + cell_bytes > MAX_ANSWER_BYTES {
            return Err(too_long());
        }
        let mut plan = plan_of(moves)?;
        plan.reason = Some(plain(reason)).filter(|reason| !reason.is_empty());
        (plan.route, plan.marks) = (cells_on(grid, route), cells_on(grid, marks));
        Ok(plan)
    }
}

fn plan_of(text: &str) -> Result<Plan, Fault> {
    const WORDS: [&str; 4] = ["up", "right", "down", "left"];
    if text.len() > MAX_ANSWER_BYTES {
        return Err(too_long());
    }
    let text = text.trim();
    if text.is_empty() {
        return Err(Error::new(&NO_MOVE, &[]).into());
    }
    if let Some(place) = (WORDS.iter()).position(|word| word.eq_ignore_ascii_case(text)) {
        return Ok(Plan::new([Direction::ALL[place]]));
    }
    let moves: Result<Vec<_>, _> = text.chars().map(Direction::try_from).collect();
    match moves {
        Ok(moves) => Ok(Plan::new(moves)),
        Err(_) => Err(Error::new(&NOT_MOVES, &[&plain(text)]).into()),
    }
}

fn cells_on(grid: Grid, points: &[(f64, f64)]) -> Vec<Cell> {
    let whole = |number: f64| (number >= 0.0 && number.fract() == 0.0).then_some(number as usize);
    let cell = |&(x, y): &(f64, f64)| grid.cell_at(whole(x)?, whole(y)?);
    points.iter().filter_map(cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Direction::{Down, Left, Right, Up};
    use crate::game::{Board, Mode};

    fn board() -> Board {
        Board::start("8x4".parse().unwrap(), Mode::Classic)
    }

    fn read_json(json: &str) -> Answer {
        let object: serde_json::Value = json.parse().unwrap();
        let reply = Reply::from_fields(|name| &object[name]);
        reply.map_or_else(Answer::Fault, |reply| reply.read(board().grid()))
    }

    #[track_caller]
    fn assert_fault(answer: Answer, cause: &str) {
        let Answer::Fault(fault) = answer else {
            panic!("{answer:?} is no fault");
        };
        assert!(fault.to_string().contains(cause), "{fault}");
    }

    #[test]
    fn a_move_is_a_letter_or_a_word_in_any_case() {
        for (direction, word) in [(Up, "up"), (Right, "Right"), (Down, "DOWN"), (Left, "lEFT")] {
            for text in [word, &word[..1], &format!(" {word}\r\n")] {
                assert_eq!(read_moves(text), direction.into(), "{text}");
            }
        }
        assert_eq!(read_moves("UuRd"), Plan::new([Up, Up, Right, Down]).into());
    }

    #[test]
    fn other_text_is_a_fault_that_quotes_it() {
        assert_fault(read_moves("upward"), "\"upward\" is no move");
        assert_fault(read_moves("UU\u{1b}R"), "\"UU�R\" is no move");
        assert_fault(read_moves(" \n"), "has no move");
        assert_fault(read_json(r#"{"direction":"U"}"#), "has no move");
    }

    #[test]
    fn an_object_adds_a_reason_and_the_cells_that_are_on_the_board() {
        let cell = |x, y| board().grid().cell_at(x, y).unwrap();
        let answer = read_json(
            r#"{"move":"UL","reason":"two\nlines","route":[[3,1],[3.0,0],[3,-1]],
                "marks":[[8,0],[0.5,0],[1e30,1e30],[7,3]],"mood":"calm"}"#,
        );
        let plan = Plan::new([Up, Left]).with_reason("two lines");
        let plan = plan.with_route([cell(3, 1), cell(3, 0)]);
        assert_eq!(answer, plan.with_marks([cell(7, 3)]).into());
        let bare = read_json(r#"{"move":"up","reason":"","route":null}"#);
        assert_eq!(bare, Up.into());
    }

    #[test]
    fn a_field_of_the_wrong_shape_is_named_with_the_right_one() {
        let cells = "must be a list of cells, each as [x, y]";
        for (fields, name, shape) in [
            (r#""move":"U","marks":[{"x":1,"y":2}]"#, "marks", cells),
            (r#""move":"U","marks":[1,2]"#, "marks", cells),
            (r#""move":"U","route":"UU""#, "route", cells),
            (r#""move":["U","L"]"#, "move", "must be text"),
            (r#""move":"U","reason":7"#, "reason", "must be text"),
        ] {
            assert_fault(
                read_json(&format!("{{{fields}}}")),
                &format!("\"{name}\" {shape}"),
            );
        }
    }

    #[test]
    fn an_answer_past_the_limit_is_refused() {
        let longest = "U".repeat(MAX_ANSWER_BYTES);
        assert!(matches!(read_moves(&longest), Answer::Plan(_)));
        assert_fault(read_moves(&(longest + "U")), "1 MB");
        let reply = Reply {
            moves: Some("U".into()),
            marks: Some(vec![(0.0, 0.0); MAX_ANSWER_BYTES / 5]),
            ..Reply::default()
        };
        assert_fault(reply.read(board().grid()), "1 MB");
    }
}
