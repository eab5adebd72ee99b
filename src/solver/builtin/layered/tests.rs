use super::*;
use crate::Language;
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::Mode;
use crate::solver::testing::*;
use crate::solver::tests::view::checked_decision;

/// The food is walled off, and the cell behind the tail is seven steps away.
const FAR_FROM_TAIL: &str = "
    * v < < < < < < <
    v < . . . . . . .
    v . . . . . . . .
    v . . . . . . . .
    > @ . . . . . . .";

fn says(decision: Decision, words: &str) -> bool {
    decision.sentence(Language::English).contains(words)
}

#[test]
fn it_refuses_the_bait() {
    let thought = think("layered", &classic(BAIT));
    assert_ne!(thought.decision.tactic, CHASE);
    assert_eq!(thought.marks(Layer::Rejected), [[12, 6, 0]]);
    assert_eq!(thought.marks(Layer::Trapped).len(), 1);
}

#[test]
fn of_two_safe_foods_it_prefers_the_one_with_room_and_keeps_to_it() {
    let board = classic(
        "* . . . . . . .
         . . . . . . . .
         > > @ . . . . .
         . . . . . * . .
         . . . . . . . .
         . . . . . . . .",
    );
    for thought in think_on("layered", board, 4) {
        assert_eq!(thought.decision.tactic, CHASE);
        assert_eq!(thought.marks(Layer::Target), [[29]]);
    }
}

#[test]
fn past_its_budget_it_drops_to_the_next_tactic() {
    let board = classic(&FAR_FROM_TAIL.replace("> @ . . . . . . .", "> @ . . . . . . *"));
    let mut solver = Layered::new(&board);
    assert_eq!(solver.clone().decide(&board, None).tactic, CHASE);
    solver.budget = 20;
    let decision = checked_decision(&mut solver, &board);
    assert_eq!(decision.tactic, ESCAPE);
    assert!(says(decision, "gave up"));
}

#[test]
fn without_safe_food_it_aims_up_the_body_from_the_tail() {
    let thought = think("layered", &classic(FAR_FROM_TAIL));
    assert_eq!(thought.choice(), (Right, ESCAPE));
    assert_eq!(thought.marks(Layer::Route)[0].last(), Some(&5));
    assert_eq!(thought.marks(Layer::Goal), [[5]]);
}

#[test]
fn near_its_tail_it_patrols_straight_then_right_then_left() {
    let open_ahead = "
        * v < < < < .
        v < . . . . .
        > > > @ . . .
        . . . . . . .";
    let open_to_both_sides = "
        * v < < < < .
        v < . @ . . .
        v . . ^ . . .
        > > > ^ . . .";
    let open_to_the_left = "
        * v < < < <
        v < . . . .
        > > > > > @
        . . . . . .";
    for (diagram, direction) in [
        (open_ahead, Right),
        (open_to_both_sides, Right),
        (open_to_the_left, Up),
    ] {
        assert_eq!(
            think("layered", &classic(diagram)).choice(),
            (direction, PATROL)
        );
    }
}

#[test]
fn on_a_crowded_board_it_patrols_after_ten_moves_without_safe_food() {
    let board = classic(
        "* v < < < <
         v < . . . .
         > > > > v .
         v < < < < .
         > > > > > @",
    );
    let mut solver = Layered::new(&board);
    assert!(!says(solver.clone().decide(&board, None), "% full"));
    solver.moves_without_safe_food = PATIENCE - 1;
    let decision = solver.decide(&board, None);
    assert_eq!(decision.tactic, PATROL);
    assert!(says(decision, "76% full"));
}

#[test]
fn after_two_u_turns_in_a_row_it_takes_the_long_way_to_its_tail() {
    let board = classic(FAR_FROM_TAIL);
    let after = |moves: &[Direction]| {
        let mut solver = Layered::new(&board);
        for pair in moves.windows(2) {
            solver.patrol.record(pair[0], pair[1]);
        }
        solver.decide(&board, None)
    };
    assert_eq!(
        after(&[Right, Down, Left, Left, Down, Right]).tactic,
        ESCAPE
    );
    let decision = after(&[Right, Down, Left, Down, Right]);
    assert_eq!(decision.tactic, PATROL);
    // All 30 empty cells, then the tail.
    assert!(says(decision, "31 steps to go"));
}

#[test]
fn its_last_stand_uses_up_a_sealed_pocket() {
    let thoughts = think_on("layered", classic(SEALED), 8);
    assert!(
        thoughts
            .iter()
            .all(|thought| thought.decision.tactic == STAND)
    );
    assert!(says(thoughts[6].decision, "last longest"));
    assert!(says(thoughts[7].decision, "trapped"));
}

#[test]
fn its_last_stand_waits_for_a_pocket_to_open() {
    let thoughts = think_on("layered", classic(POCKET), 12);
    assert!(says(thoughts[0].decision, "until my body opens"));
    assert!(
        thoughts
            .iter()
            .any(|thought| thought.decision.tactic == CHASE)
    );
}

#[test]
fn it_fills_nine_tenths_of_the_board() {
    for (size, mode, foods) in [("16x16", Mode::Classic, 1), ("13x11", Mode::Wrap, 16)] {
        let end = |seed| play_on("layered", new_game(size, mode, foods, seed), |_, _| {});
        let cells = end(0).board().open_cells();
        let filled: usize = (0..10).map(|seed| end(seed).board().snake().length()).sum();
        assert!(filled >= 9 * cells, "{size}: {filled}");
    }
}
