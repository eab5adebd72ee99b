//! What each tool draws.

use super::*;
use crate::game::Direction::{Down, Left, Right};

fn across(brush: Brush) -> Brush {
    Brush {
        across: true,
        ..brush
    }
}

#[test]
fn walls_follow_a_quick_drag_without_gaps_and_pass_over_the_snake() {
    let mut draft = open(
        "
        *.....
        .>@...
        ......
        ......",
    );
    drag(&mut draft, WALL, &[(0, 0), (4, 2), (9, 2), (9, 9)]);
    assert_drawn(
        &draft,
        "
        ##....
        .>@#..
        ...###
        .....#",
    );
}

#[test]
fn the_mirrors_copy_a_wall_and_a_tap_takes_all_its_images_away() {
    let mut draft = open(EMPTY);
    let both = Brush {
        down: true,
        ..across(WALL)
    };
    drag(&mut draft, across(WALL), &[(0, 0), (1, 0)]);
    drag(&mut draft, both, &[(0, 1)]);
    assert_drawn(
        &draft,
        "
        ##..##
        #....#
        #....#
        ......",
    );
    drag(&mut draft, both, &[(5, 2)]);
    assert_drawn(&draft, "##..##  ......  ......  ......");
    assert_eq!(indices(&draft.reach(Point(-3, 1), both)), [6, 11, 12, 17]);
    assert_eq!(indices(&draft.reach(Point(0, 1), across(SNAKE))), [6]);
}

#[test]
fn a_block_is_the_rectangle_between_the_ends_of_a_stroke() {
    let mut draft = open(EMPTY);
    for (brush, at, way) in [
        (WALL, Point(5, 3), vec![Point(0, 0), Point(2, 1)]),
        (ERASE, Point(3, 2), vec![Point(4, 3)]),
    ] {
        let block = true;
        act(&mut draft, Action::Press { at, brush, block });
        act(&mut draft, Action::Drag(way));
    }
    act(&mut draft, Action::Lift);
    assert_drawn(
        &draft,
        "
        ......
        ..####
        ..#..#
        ..#..#",
    );
}

#[test]
fn food_is_tapped_on_and_off_and_carried_to_the_last_free_cell() {
    let mut draft = open(
        "
        *.....
        *..#..
        ......
        ......",
    );
    drag(&mut draft, FOOD, &[(0, 0)]);
    drag(&mut draft, FOOD, &[(0, 1), (3, 1)]);
    drag(&mut draft, across(FOOD), &[(1, 3)]);
    assert_eq!(drag(&mut draft, FOOD, &[(3, 1)]), Effect::Show);
    assert_drawn(
        &draft,
        "
        ......
        ..*#..
        ......
        .*..*.",
    );
}

#[test]
fn the_snake_stops_at_a_wall_backs_off_and_grows_at_either_end() {
    let mut draft = open(
        "
        ......
        ..*#..
        ......
        ......",
    );
    drag(&mut draft, SNAKE, &[(0, 1), (4, 1), (2, 1), (1, 1), (1, 2)]);
    assert_drawn(
        &draft,
        "
        ......
        >v*#..
        .@....
        ......",
    );
    drag(&mut draft, SNAKE, &[(0, 1), (0, 0), (2, 0)]);
    drag(&mut draft, SNAKE, &[(2, 2)]);
    assert_drawn(
        &draft,
        "
        v<<...
        >v*#..
        .>@...
        ......",
    );
}

#[test]
fn a_snake_that_a_wall_has_stopped_catches_up() {
    let mut draft = open("..#...  ......  ......  ......");
    drag(&mut draft, SNAKE, &[(0, 0), (3, 0), (3, 1)]);
    assert_drawn(
        &draft,
        "
        >v#...
        .>>@..
        ......
        ......",
    );
}

#[test]
fn a_tap_on_the_body_cuts_the_head_back_and_a_stroke_elsewhere_starts_anew() {
    let mut draft = open(">>>>@.  ......  .....^  #.....");
    drag(&mut draft, SNAKE, &[(2, 0)]);
    drag(&mut draft, SNAKE, &[(0, 3), (1, 3)]);
    assert_drawn(&draft, ">>@...  ......  .....^  #.....");
    drag(&mut draft, across(SNAKE), &[(1, 2), (1, 3)]);
    assert_drawn(&draft, "......  ......  .v....  #@....");
}

#[test]
fn the_usual_snake_is_drawn_once_it_is_led_on() {
    let mut draft = open(EMPTY);
    drag(&mut draft, SNAKE, &[(3, 2), (3, 1)]);
    assert_drawn(&draft, "......  ...@..  .>>^..  ......");
    assert!(view(&draft).usual_snake.is_none());
}

#[test]
fn the_keys_draw_a_snake_across_a_joined_edge() {
    let mut draft = open(&format!("mode: wrap\n{EMPTY}"));
    act(&mut draft, Action::Tap(WALL));
    for direction in [Down, Right] {
        assert_eq!(
            act(&mut draft, Action::Step(direction, None)),
            Effect::Nothing
        );
    }
    for direction in [Left, Left, Down] {
        act(&mut draft, Action::Step(direction, Some(SNAKE)));
    }
    assert_eq!(act(&mut draft, Action::Step(Down, None)), Effect::Keep);
    act(&mut draft, Action::Tap(FOOD));
    assert_drawn(
        &draft,
        "
        #.....
        <<...v
        .....@
        .....*",
    );

    set(&mut draft, Field::Mode, "classic");
    let View {
        pieces, verdict, ..
    } = view(&draft);
    assert!((verdict.problems[0].message).contains("row 2, column 1: the snake is broken"));
    assert_eq!(pieces.strays, [(Cell::at(6), Left), (Cell::at(7), Left)]);
    assert_eq!(pieces.snakes[0].facing, Down);
}

#[test]
fn erasing_leaves_the_first_stretch_of_the_snake_unless_that_is_one_cell() {
    for (x, left) in [(0, ".>>>>@"), (2, "...>>@"), (5, ">>>>@."), (4, "......")] {
        let mut draft = open(">>>>>@  ......  ......  ......");
        drag(&mut draft, ERASE, &[(x, 0)]);
        assert_drawn(&draft, &format!("{left}  ......  ......  ......"));
    }
}

#[test]
fn a_mirror_erases_walls_and_food_but_not_the_snake() {
    let mut draft = open(
        "
        #....#
        #....*
        ^...>@
        #....#",
    );
    drag(&mut draft, across(ERASE), &[(0, 0), (0, 2)]);
    assert_drawn(&draft, "......  ......  ....>@  #....#");
}

#[test]
fn a_new_size_keeps_the_top_left_and_the_first_stretch_of_the_snake_that_fits() {
    let mut draft = open(
        "
        #>>>v.
        ....v*
        .v<<<.
        .>>>>@",
    );
    act(&mut draft, Action::Resize(4, 5));
    assert_drawn(
        &draft,
        "
        #...
        ....
        .v<<
        .>>@
        ....",
    );
    let refusal = draft.act(Action::Resize(4, 200)).unwrap_err();
    assert!(refusal.to_string().contains("4x200"));
}
