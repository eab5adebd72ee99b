//! The corners of a turn. `tests/replay/versus.rs` replays whole recorded rounds.

use super::{Cause, Position, Round, Terms};
use crate::game::{Direction, Foods, Mode, Settings, Size};

const FACE_TO_FACE: &str = "\
. . . . . . .
> > 0 * 1 < <
. . . . . . .
. . . . . . .
";

const ALONGSIDE: &str = "
    . > > 1 . . .
    > > 0 . . . .
    . . . . . . .
    . . . . . . .";

fn classic(diagram: &str) -> Position {
    Position::from_diagram(Mode::Classic, diagram)
}

fn after(mut position: Position, letters: &str) -> Position {
    let moves = letters.chars().map(|letter| letter.try_into().unwrap());
    position.advance(&moves.collect::<Vec<_>>());
    position
}

fn outs(position: &Position) -> Vec<Option<Cause>> {
    position.snakes().iter().map(|snake| snake.out()).collect()
}

fn settings(size: &str) -> Settings {
    Settings::new(size.parse().unwrap(), 1.into())
}

#[test]
fn a_diagram_reads_back_as_drawn() {
    assert_eq!(classic(FACE_TO_FACE).to_string(), FACE_TO_FACE);
}

#[test]
fn equal_heads_on_one_food_both_eat_and_draw() {
    let end = after(classic(FACE_TO_FACE), "RL");
    assert_eq!(outs(&end), [Some(Cause::Head); 2]);
    assert!(end.snakes().iter().all(|snake| snake.length() == 4));
    assert_eq!((end.is_over(), end.winner()), (true, None));
}

#[test]
fn the_longer_snake_wins_a_head_on() {
    let longer = FACE_TO_FACE.replacen('.', "v", 1);
    assert_eq!(after(classic(&longer), "RL").winner(), Some(0));
}

#[test]
fn a_meal_on_the_last_point_of_health_saves_a_snake() {
    let hungry = || classic(FACE_TO_FACE).with_health(0, 1);
    assert_eq!(after(hungry(), "RU").snakes()[0].health(), 100);
    assert_eq!(outs(&after(hungry(), "UU")), [Some(Cause::Hunger), None]);
}

#[test]
fn a_snake_that_starves_or_leaves_the_board_blocks_no_one_and_one_that_crashes_does() {
    let starving = classic(ALONGSIDE).with_health(1, 1);
    assert_eq!(outs(&after(starving, "UR")), [None, Some(Cause::Hunger)]);
    let end = |letters| outs(&after(classic(ALONGSIDE), letters));
    assert_eq!(end("UU"), [None, Some(Cause::Edge)]);
    assert_eq!(end("UL"), [Some(Cause::Body), Some(Cause::Itself)]);
}

#[test]
fn a_reversal_is_safe_on_the_first_turn_alone() {
    let mut duel = Round::new(Terms::new(settings("7"), 2).unwrap());
    duel.step(&[Direction::Left, Direction::Left]).unwrap();
    assert_eq!(outs(duel.position()), [None, None]);
    duel.step(&[Direction::Right, Direction::Left]).unwrap();
    assert_eq!(outs(duel.position()), [Some(Cause::Itself), None]);
    let end = duel.clone();
    let refusal = duel.step(&[Direction::Up; 2]).unwrap_err().to_string();
    assert_eq!(refusal, "move 3 is illegal: the game had already ended");
    assert_eq!(duel, end);
}

#[test]
fn food_stops_at_sixteen_and_where_the_board_is_full() {
    let start = |seed: u64| {
        let settings = Settings::new("7".parse().unwrap(), seed.into());
        Round::new(Terms::new(settings.with_foods(Foods::new(16).unwrap()), 2).unwrap())
    };
    for mut duel in (0..20).map(start) {
        for _ in 0..4 {
            duel.step(&[Direction::Right, Direction::Left]).unwrap();
            assert_eq!(duel.position().foods().len(), 16);
        }
    }
    let mut duel = start(1);
    duel.position = classic(
        "> > > v
         0 < < <
         1 < < <
         . . > ^",
    );
    duel.top_up(16);
    assert_eq!(duel.position().foods().len(), 2);
}

#[test]
fn terms_out_of_range_are_refused_with_the_limits() {
    let refusal = |settings, seats| Terms::new(settings, seats).unwrap_err().to_string();
    assert!(refusal(settings("6x11"), 2).contains("7 to 32"));
    assert!(refusal(settings("11x33"), 2).contains("7 to 32"));
    assert!(refusal(settings("11"), 1).contains("2 to 4 seats, not 1"));
    assert!(refusal(settings("11"), 5).contains("2 to 4 seats, not 5"));
    assert!(refusal(settings("11").with_mode(Mode::Invincible), 2).contains("classic or wrap"));
    assert_eq!(Terms::read_size("７×32"), Size::new(7, 32));
    assert!((Terms::read_size("200").unwrap_err().to_string()).contains("7 to 32"));
}
