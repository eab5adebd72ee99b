//! A solver that is slow to answer, cannot be copied, and fails.

use super::*;
use crate::replay::RecordOutcome;

#[test]
fn a_guest_is_asked_once_a_move_however_its_game_is_reviewed() {
    let page = Rc::new(Page::default());
    let mut session = open_on(page.clone(), "seed=1&player=bot&t=3");
    session.send([Command::Explain(true), Command::Step(5), Command::Step(2)]);
    assert_eq!(session.sentence(), "Waiting for bot to answer…");
    session.run(30, 60);
    assert_eq!(
        (session.table.end(), session.sentence()),
        (10, "why 10".into())
    );
    session.dispatch(Command::Seek(4));
    assert_eq!(session.sentence(), "why 4");
    session.dispatch(Command::Seek(12));
    session.run(30, 60);
    assert_eq!(*page.answered.borrow(), Vec::from_iter(0..=12));
}

#[test]
fn a_fault_ends_the_game_where_it_stands_and_names_the_bot() {
    let mut session = open("seed=1&player=bot&speed=max");
    session.dispatch(Command::Play);
    assert_eq!(session.run(100, 60).last(), Some(&Event::Ended));
    session.send([Command::Seek(0), Command::Seek(99)]);
    let scene = session.scene(English);
    assert_eq!(scene.fault.unwrap(), "bot failed at move 31: tired");
    assert_eq!(
        (scene.status.outcome, scene.status.total),
        (RecordOutcome::Playing, 30)
    );
    assert!(session.replay_link().contains("player=bot"));

    session.dispatch(Command::Play);
    session.run(6, 60);
    assert!((1..30).contains(&session.table.end()));
}

#[test]
fn a_guest_cannot_take_a_built_in_name() {
    for name in ["Planner", "human", "two words", "a:b"] {
        assert!(<dyn Host>::guest_label(name).is_err(), "{name}");
    }
}

#[test]
fn a_game_with_no_move_is_its_bots_as_a_replay_too() {
    let replay = open(&open("size=8&seed=1&player=bot").replay_link()).status();
    assert_eq!(
        (&*replay.player, &*replay.opener, replay.role),
        ("bot", "bot", Role::Replay)
    );
}
