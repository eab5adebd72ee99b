//! Random strokes, resizes, Undo and Redo.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::*;
use crate::game::{Direction, Mode};

fn brush() -> impl Strategy<Value = Brush> {
    let tools = select(&[
        Tool::Wall,
        Tool::Snake,
        Tool::Snake,
        Tool::Food,
        Tool::Erase,
    ]);
    (tools, any::<[bool; 2]>()).prop_map(|(tool, [across, down])| Brush { tool, across, down })
}

fn action() -> impl Strategy<Value = Action> {
    let point = || (-1..9, -1..9).prop_map(|(x, y)| Point(x, y));
    let press = (point(), brush(), prop::bool::weighted(0.2));
    let step = (select(&Direction::ALL), prop::option::of(brush()));
    prop_oneof![
        4 => press.prop_map(|(at, brush, block)| Action::Press { at, brush, block }),
        5 => prop::collection::vec(point(), 1..4).prop_map(Action::Drag),
        3 => step.prop_map(|(direction, brush)| Action::Step(direction, brush)),
        1 => brush().prop_map(Action::Tap),
        1 => (4..9_usize, 4..9_usize).prop_map(|(width, height)| Action::Resize(width, height)),
        5 => select(&[Action::Lift, Action::Cancel, Action::WallIn, Action::Undo, Action::Redo]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_snake_stays_whole_every_change_is_kept_and_undo_leads_back(
        mode in select(Mode::ALL),
        actions in prop::collection::vec(action(), 1..40),
    ) {
        let mut draft = open(&format!("mode: {mode}\n{EMPTY}"));
        let first = draft.design().clone();
        let mut kept = vec![first.clone()];
        for action in actions {
            // Ended here, the stroke's own step is among those kept.
            let goes_on = matches!(action, Action::Drag(_) | Action::Step(_, Some(_)) | Action::Cancel);
            for action in (!goes_on).then_some(Action::Lift).into_iter().chain([action]) {
                let before = format!("{:?}", view(&draft));
                let effect = act(&mut draft, action);
                let after = view(&draft);
                prop_assert!(after.pieces.snakes.len() <= 1 && after.pieces.strays.is_empty());
                match effect {
                    Effect::Nothing => prop_assert_eq!(before, format!("{after:?}")),
                    Effect::Show => {}
                    Effect::Keep => kept.push(draft.design().clone()),
                }
                prop_assert_eq!(Some(draft.design()), kept.last());
            }
        }

        act(&mut draft, Action::Cancel);
        let last = draft.design().clone();
        prop_assert_eq!(&design(&last.text().unwrap()), &last);
        let mut undone = 0;
        while act(&mut draft, Action::Undo) == Effect::Keep {
            prop_assert!(kept.contains(draft.design()));
            undone += 1;
        }
        prop_assert_eq!(draft.design(), &first);
        for _ in 0..undone {
            act(&mut draft, Action::Redo);
        }
        prop_assert_eq!(draft.design(), &last);
    }
}
