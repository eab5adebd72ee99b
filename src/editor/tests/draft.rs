//! Undo, the fields, the cursor, and what is shown during a stroke.

use super::*;
use crate::editor::trail::MOST_UNDOS;
use crate::game::Direction::{Down, Left, Right, Up};

#[test]
fn each_stroke_that_changes_something_is_one_step_and_a_new_one_ends_redo() {
    let mut draft = open(EMPTY);
    drag(&mut draft, WALL, &[(0, 0), (2, 0)]);
    drag(&mut draft, ERASE, &[(5, 3)]);
    hold(&mut draft, FOOD, &[(5, 0)]);
    act(&mut draft, Action::Undo);
    assert_drawn(&draft, "###...  ......  ......  ......");
    act(&mut draft, Action::Undo);
    assert_drawn(&draft, EMPTY);
    assert_eq!(act(&mut draft, Action::Undo), Effect::Nothing);
    assert_eq!(act(&mut draft, Action::Redo), Effect::Keep);
    assert!(view(&draft).can_redo);
    drag(&mut draft, WALL, &[(1, 0)]);
    assert_eq!(act(&mut draft, Action::Redo), Effect::Nothing);
    assert_drawn(&draft, "#.#...  ......  ......  ......");
}

#[test]
fn only_the_latest_steps_can_be_undone() {
    let mut draft = open(EMPTY);
    for seed in 1..=MOST_UNDOS + 3 {
        set(&mut draft, Field::Seed, &seed.to_string());
    }
    while act(&mut draft, Action::Undo) == Effect::Keep {}
    assert_eq!(draft.design().seed, "3");
}

#[test]
fn each_level_keeps_its_own_undo() {
    let mut draft = open(EMPTY);
    drag(&mut draft, WALL, &[(0, 0)]);
    let first = draft.design().clone();
    draft.open("second", None).unwrap();
    let blank = view(&draft);
    assert_eq!((blank.verdict.goal, blank.can_undo), (Some(144), false));
    for _ in 0..2 {
        draft.open("first", Some(first.clone())).unwrap();
    }
    act(&mut draft, Action::Undo);
    assert_drawn(&draft, EMPTY);
}

#[test]
fn another_tabs_change_drops_the_stroke_and_can_be_undone() {
    let mut draft = open(EMPTY);
    hold(&mut draft, WALL, &[(5, 3)]);
    assert!(!draft.adopt(design(EMPTY)).unwrap() && draft.has_stroke());
    assert!(draft.adopt(Design::default()).is_err() && draft.has_stroke());
    assert!(draft.adopt(design("#... .... .... ....")).unwrap() && !draft.has_stroke());
    act(&mut draft, Action::Undo);
    assert_drawn(&draft, EMPTY);
}

#[test]
fn an_emptied_field_falls_back_and_a_bad_one_is_kept_to_be_mended() {
    let mut draft = open(&format!("foods: 3\ngoal: 9\n{EMPTY}"));
    for field in [Field::Foods, Field::Goal, Field::Seed] {
        set(&mut draft, field, " ");
    }
    let Design {
        foods, goal, seed, ..
    } = draft.design();
    assert_eq!([foods, goal, seed], ["1", "", "3469"]);
    assert_eq!(set(&mut draft, Field::Goal, " 25 "), Effect::Keep);
    assert_eq!(set(&mut draft, Field::Goal, "25"), Effect::Show);
    assert!((view(&draft).verdict.problems[0].message).contains("from 4 to 24"));
    assert!(
        draft
            .act(Action::Set(Field::Mode, "portal".into()))
            .is_err()
    );
    assert_eq!(draft.design().mode, "classic");
}

#[test]
fn a_fault_shows_during_its_stroke_which_can_be_dropped() {
    let mut draft = open(EMPTY);
    hold(&mut draft, WALL, &[(1, 0), (1, 1), (0, 1)]);
    assert_eq!(indices(&view(&draft).hatched), [0]);
    assert_eq!(
        act(&mut draft, Action::Drag(vec![Point(-1, 1)])),
        Effect::Nothing
    );
    assert_eq!(act(&mut draft, Action::Cancel), Effect::Show);
    assert!(view(&draft).pieces.walls == Default::default() && !view(&draft).can_undo);
}

#[test]
fn a_lone_head_is_a_fault_only_once_its_stroke_has_ended() {
    let mut draft = open(EMPTY);
    hold(&mut draft, SNAKE, &[(0, 0)]);
    assert!(view(&draft).verdict.problems.is_empty());
    act(&mut draft, Action::Lift);
    assert!((view(&draft).verdict.problems[0].message).contains("drag on from its head"));
}

#[test]
fn sealed_cells_are_walled_in_unless_the_snake_is_among_them() {
    let mut draft = open(".*#...  ###...  ....>@  ......");
    assert!(view(&draft).can_wall_in);
    act(&mut draft, Action::WallIn);
    assert_drawn(&draft, "###...  ###...  ....>@  ......");
    assert!(!view(&open(">@.#..  ####..  ......  ......")).can_wall_in);
}

#[test]
fn the_cursor_stops_at_the_rim_outlasts_a_resize_and_names_its_cell() {
    let mut draft = open("......  ......  .#....  *.....");
    let mut step = |direction| {
        act(&mut draft, Action::Step(direction, None));
        let spot = draft.spot();
        (spot.holds, spot.is_at_fault)
    };
    let heard = [Up, Left, Down, Down, Down, Up, Right, Right, Right].map(&mut step);
    let (empty, food) = (("empty", false), ("food", false));
    assert_eq!(heard[..6], [empty, empty, empty, empty, food, empty]);
    assert_eq!(
        heard[6..],
        [("wall", true), ("snake", false), ("head", false)]
    );

    drag(&mut draft, ERASE, &[(4, 0), (5, 1)]);
    act(&mut draft, Action::Resize(4, 4));
    assert_eq!(draft.spot().at, Point(3, 1));
    act(&mut draft, Action::Undo);
    assert_eq!(draft.spot().at, Point(5, 1));
}
