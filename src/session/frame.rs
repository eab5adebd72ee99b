//! The flat buffer that the page draws from: a header of [`FIELDS`], then four lists, each led by
//! its length: the foods, the snake, the ghost and the sketch. A snake runs from its head to the
//! cell that its tail has just left. `www/element/frame.js` reads it.

use super::{Pace, Session, Thought};
use crate::game::Outcome;
use crate::solver::Player;

const FIELDS: [&str; 24] = [
    "words",
    "width",
    "height",
    "wraps",
    "moves",
    "total",
    "score",
    "length",
    "outcome",
    "facing",
    "slidePermille",
    "ratePermille",
    "over",
    "replay",
    "steered",
    "handedOver",
    "turnByTurn",
    "assisted",
    "guaranteed",
    "lesson",
    "thought",
    "rung",
    "ghostScore",
    "atWall",
];

impl Session {
    pub fn write_frame(&self, words: &mut Vec<u32>) {
        words.clear();
        words.extend_from_slice(&self.header());
        let foods = self.shown.board().foods();
        words.push(foods.len() as u32);
        for food in foods {
            words.push(food.0.into());
        }
        self.write_snake(words);
        match &self.ghost {
            // A ghost whose game is over has nowhere to slide from.
            Some(ghost) if ghost.shown.moves() == self.shown.moves() && !ghost.is_over() => {
                ghost.write_snake(words);
            }
            _ => words.push(0),
        }
        let escape = (self.lesson.as_ref()).map(|lesson| lesson.sketch(self.shown.moves()));
        let thinker = (self.thinker.as_ref()).filter(|_| self.decided_rung().is_some());
        let sketch = escape.as_ref().or(thinker.map(|thinker| &thinker.sketch));
        let marks = sketch.map_or(&[][..], |sketch| sketch.words());
        words.push(marks.len() as u32);
        for &word in marks {
            words.push(word.into());
        }
        words[0] = words.len() as u32;
    }

    fn header(&self) -> [u32; FIELDS.len()] {
        let (game, snake) = (&self.shown, self.shown.board().snake());
        let grid = game.board().grid();
        let (outcome, facing) = match game.outcome() {
            Outcome::Playing if self.stalled && self.is_live() => (3, snake.heading()),
            Outcome::Playing => (0, snake.heading()),
            Outcome::Won => (1, snake.heading()),
            Outcome::Crashed => (2, self.history.direction(game.moves() - 1)),
        };
        let solving = self.is_live() && self.player != Some(Player::Human);
        let certain = (self.thinker.as_ref()).is_some_and(|thinker| thinker.guaranteed);
        let solver_began =
            (self.history.stretches().last()).is_some_and(|last| Some(last.player) == self.player);
        let guaranteed = solving && certain && (solver_began || self.decided_rung().is_some());
        let thought = match self.thought {
            None | Some(Thought::Stalled) => 0,
            Some(Thought::Decided(_)) => 1,
            Some(Thought::Busy) => 2,
            Some(Thought::Diverged) => 3,
        };
        [
            // The size of the whole frame, which is known last.
            0,
            grid.width() as u32,
            grid.height() as u32,
            grid.wraps().into(),
            game.moves(),
            self.end(),
            game.score() as u32,
            snake.length() as u32,
            outcome,
            facing as u32,
            (self.timing.slide() * 1000.0) as u32,
            (self.rate() * 1000.0) as u32,
            self.is_over().into(),
            self.player.is_none().into(),
            self.is_steered().into(),
            (solving && self.handed_over).into(),
            (self.is_steered() && self.pace() == Pace::Turn).into(),
            self.assisted.into(),
            guaranteed.into(),
            self.lesson.is_some().into(),
            thought,
            self.decided_rung().unwrap_or(0).into(),
            // One more than the score, so that 0 means no ghost.
            (self.ghost.as_ref()).map_or(0, |ghost| ghost.shown.score() as u32 + 1),
            grid.neighbour(snake.head(), facing).is_none().into(),
        ]
    }

    fn decided_rung(&self) -> Option<u8> {
        match self.thought? {
            Thought::Decided(decision) => Some(decision.rung),
            _ => None,
        }
    }

    fn write_snake(&self, words: &mut Vec<u32>) {
        let snake = self.shown.board().snake();
        words.push(snake.length() as u32 + 1);
        for cell in snake.body() {
            words.push(cell.0.into());
        }
        words.push(self.vacated.0.into());
    }
}

#[cfg(test)]
impl Session {
    pub(super) fn field(&self, name: &str) -> u32 {
        self.header()[FIELDS.iter().position(|&field| field == name).unwrap()]
    }
}

#[test]
fn the_page_reads_the_fields_in_this_order() {
    let reader = include_str!("../../www/element/frame.js");
    let (_, list) = reader.split_once("const [").unwrap();
    let (list, _) = list.split_once(']').unwrap();
    let names: Vec<_> = list
        .split(',')
        .map(str::trim)
        .filter(|name| !name.is_empty())
        .collect();
    assert_eq!(names, FIELDS);
}
