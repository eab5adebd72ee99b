//! A position in words, for playing by ear.

use super::table::{AnyTable, Contender};
use crate::game::{Cell, Direction};
use crate::phrases::bearing::{
    DANGER, DOWN, FLIES, FLIPPED, FOOD, HEADING, JUMPED, LEFT, NEW_WALL, OWN_STATE, PORTAL, RIGHT,
    RIVAL, STEPS, UP, WALL,
};
use crate::text::{Language, Phrase};

const WAYS: [Phrase; 4] = [UP, RIGHT, DOWN, LEFT];

/// What a twist has just done, the moves that would crash, any rivals, the way to the nearest food,
/// and the heading: the urgent first. A board that is `turned` is seen a quarter turn to the left.
pub(super) fn describe(table: &AnyTable, turned: bool, language: Language) -> String {
    let (grid, seat) = (table.grid(), table.seat());
    let Contender {
        heading, length, ..
    } = table.contender(seat);
    let head = table.head(seat);
    let seen = |way: Direction| (way as usize + 3 * usize::from(turned)) % WAYS.len();
    let name = |way| WAYS[seen(way)].template(language).to_owned();
    let steps_to = |cell: Cell| {
        let (right, down) = grid.offset(head, cell);
        let counts = Direction::ALL.into_iter().zip([-down, right, down, -right]);
        let steps = counts.filter(|&(_, count)| count > 0);
        Vec::from_iter(
            steps.map(|(way, count)| STEPS.fill(language, &[count.to_string(), name(way)])),
        )
        .join(", ")
    };
    let danger = |way| {
        let next = grid.neighbour(head, way).zip(table.solo());
        match next.is_some_and(|(cell, solo)| solo.shown.board().is_wall(cell)) {
            true => WALL.fill(language, &[name(way)]),
            false => name(way),
        }
    };
    let say = |phrase: &Phrase, items: String| match items.is_empty() {
        true => items,
        false => phrase.fill(language, &[items]),
    };

    let fatal = (Direction::ALL.into_iter())
        .filter(|&way| way != heading.reverse() && !table.is_free(seat, way));
    let mut words = String::new();
    if let Some(solo) = table.solo().filter(|solo| solo.is_after_a_meal) {
        if solo.has_flipped() {
            words += &say(&FLIPPED, steps_to(solo.shown.board().snake().tail()));
        } else if solo.shown.board().jumps().any(|jump| jump.behind == 0) {
            words += JUMPED.template(language);
        }
        words += &say(&NEW_WALL, solo.new_wall().map(steps_to).unwrap_or_default());
    }
    words += &say(&DANGER, Vec::from_iter(fatal.map(danger)).join(", "));
    if let Some(versus) = table.versus() {
        let (position, names) = (versus.position(), versus.names(language));
        for (other, snake) in position.living().filter(|&(other, _)| other != seat) {
            words += &RIVAL.fill(
                language,
                &[
                    names[other].clone(),
                    steps_to(snake.head()),
                    snake.length().to_string(),
                ],
            );
        }
        words += &OWN_STATE.fill(
            language,
            &[
                length.to_string(),
                position.snakes()[seat].health().to_string(),
            ],
        );
    }
    let foods = table.foods();
    if let Some(place) = (0..foods.len()).min_by_key(|&at| grid.distance(head, foods[at])) {
        words += &say(&FOOD, steps_to(foods[place]));
        if let Some(board) = table.solo().map(|solo| solo.shown.board()) {
            let flight = board.flight(place).map(|flight| name(flight.heading));
            words += &say(&FLIES, flight.unwrap_or_default());
            words += &say(
                &PORTAL,
                board.partner(place).map(steps_to).unwrap_or_default(),
            );
        }
    }
    words + &say(&HEADING, name(heading))
}

#[cfg(test)]
mod tests {
    use crate::Language::English;
    use crate::session::tests::open;

    const AT_THE_WALL: &str = "level=...>v/....v/.*..@/...../.....";

    #[test]
    fn a_levels_wall_is_named() {
        let session = open(&format!("mode=wrap&{}", AT_THE_WALL.replace(".@", "%23@")));
        assert!(
            session
                .bearing(false, English)
                .starts_with("Danger left (a wall). ")
        );
    }

    #[test]
    fn a_turned_board_is_told_as_it_is_seen() {
        let said = open(&format!("{AT_THE_WALL}&seed=1")).bearing(true, English);
        assert_eq!(said, "Danger up. Food 3 down. Heading right.");
    }

    #[test]
    fn walls_are_dangers_only_where_they_kill() {
        let say = |mode| open(&format!("{AT_THE_WALL}&mode={mode}")).bearing(false, English);
        assert_eq!(say("classic"), "Danger right. Food 3 left. Heading down.");
        assert_eq!(say("wrap"), "Food 2 right. Heading down.");
    }

    #[test]
    fn a_round_tells_of_each_rival_and_of_hunger() {
        assert_eq!(
            open("size=9x7&rivals=easy").bearing(false, English),
            "Easy 6 right, 4 down, 3 long. 3 long, and starves in 100. Food 2 right. Heading right."
        );
    }
}
