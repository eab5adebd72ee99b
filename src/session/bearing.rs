//! A position in words, for playing by ear.

use crate::game::{Board, Direction};
use crate::phrases::bearing::{DANGER, DOWN, FOOD, HEADING, LEFT, RIGHT, STEPS, UP, WALL};
use crate::text::{Language, Phrase};

const WAYS: [Phrase; 4] = [UP, RIGHT, DOWN, LEFT];

/// The moves that would crash, the way to the nearest food, and the heading: the urgent first.
/// A board that is `turned` is seen a quarter turn to the left.
pub(super) fn describe(board: &Board, turned: bool, language: Language) -> String {
    let (grid, head) = (board.grid(), board.snake().head());
    let heading = board.snake().heading();
    let seen = |way: Direction| (way as usize + 3 * usize::from(turned)) % WAYS.len();
    let name = |way| WAYS[seen(way)].template(language).to_owned();
    let (mut dangers, mut steps) = (Vec::new(), Vec::new());
    let nearest = (board.foods().iter()).min_by_key(|&&food| grid.distance(head, food));
    let (right, down) = nearest.map_or((0, 0), |&food| grid.offset(head, food));
    for way in Direction::ALL {
        let count = [-down, right, down, -right][way as usize];
        if way != heading.reverse() && board.target(way).is_none() {
            let is_wall = grid
                .neighbour(head, way)
                .is_some_and(|cell| board.is_wall(cell));
            dangers.push(match is_wall {
                true => WALL.fill(language, &[name(way)]),
                false => name(way),
            });
        }
        if count > 0 {
            let values = [count.unsigned_abs().to_string(), name(way)];
            steps.push(STEPS.fill(language, &values));
        }
    }
    let say = |phrase: &Phrase, items: &[String]| match items {
        [] => String::new(),
        _ => phrase.fill(language, &[items.join(", ")]),
    };
    say(&DANGER, &dangers) + &say(&FOOD, &steps) + &say(&HEADING, &[name(heading)])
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
    fn a_levels_wall_is_named() {
        let board = Board::from_diagram(Mode::Wrap, &AT_THE_WALL.replace("* . . @", "* . # @"));
        assert!(describe(&board, false, Language::English).starts_with("Danger left (a wall). "));
    }

    #[test]
    fn a_turned_board_is_told_as_it_is_seen() {
        let board = Board::from_diagram(Mode::Classic, AT_THE_WALL);
        let said = describe(&board, true, Language::English);
        assert_eq!(said, "Danger up. Food 3 down. Heading right.");
    }

    #[test]
    fn walls_are_dangers_only_where_they_kill() {
        let say = |mode| {
            describe(
                &Board::from_diagram(mode, AT_THE_WALL),
                false,
                Language::English,
            )
        };
        assert_eq!(
            say(Mode::Classic),
            "Danger right. Food 3 left. Heading down."
        );
        assert_eq!(say(Mode::Wrap), "Food 2 right. Heading down.");
    }
}
