//! A position in words, for playing by ear.

use crate::game::{Board, Direction};
use crate::phrases::bearing::{DANGER, DOWN, FOOD, HEADING, LEFT, RIGHT, STEPS, UP};
use crate::text::{Language, Phrase, add_to_list};

const WAYS: [Phrase; 4] = [UP, RIGHT, DOWN, LEFT];

/// The moves that would crash, the way to the nearest food, and the heading: the urgent first.
pub(super) fn describe(board: &Board, language: Language) -> String {
    let (grid, head) = (board.grid(), board.snake().head());
    let heading = board.snake().heading();
    let name = |way: Direction| WAYS[way as usize].template(language).to_owned();
    let (mut dangers, mut steps) = (String::new(), String::new());
    let nearest = (board.foods().iter()).min_by_key(|&&food| grid.distance(head, food));
    let (right, down) = nearest.map_or((0, 0), |&food| grid.offset(head, food));
    for way in Direction::ALL {
        let count = [-down, right, down, -right][way as usize];
        if way != heading.reverse() && board.target(way).is_none() {
            add_to_list(&mut dangers, &name(way));
        }
        if count > 0 {
            let values = [count.unsigned_abs().to_string(), name(way)];
            add_to_list(&mut steps, &STEPS.fill(language, &values));
        }
    }
    let say = |phrase: &Phrase, items: String| match items.as_str() {
        "" => items,
        _ => phrase.fill(language, &[items]),
    };
    say(&DANGER, dangers) + &say(&FOOD, steps) + &say(&HEADING, name(heading))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;

    const AT_THE_WALL: &str = "
        . . . > v
        . . . . v
        . * . . @
        . . . . .
        . . . . .";

    #[test]
    fn walls_are_dangers_only_where_they_kill() {
        let say = |mode| describe(&Board::from_diagram(mode, AT_THE_WALL), Language::English);
        assert_eq!(
            say(Mode::Classic),
            "Danger right. Food 3 left. Heading down."
        );
        assert_eq!(say(Mode::Wrap), "Food 2 right. Heading down.");
    }
}
