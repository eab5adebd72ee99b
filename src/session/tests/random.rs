//! Random commands and frames, and what must hold after each.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Command, English, Page, Phase, Rc, Role, SPENT, Session, Speed, Status, UNLIMITED};
use super::{open, open_on, restore};
use crate::game::{Direction, Game};

#[derive(Clone, Copy, Debug)]
enum Action {
    Send(Command),
    Tick { seconds: f64, hurried: bool },
}

fn action() -> impl Strategy<Value = Action> {
    use Command::*;
    let plain = &[
        Play,
        Play,
        Pause,
        Toggle,
        LookAway,
        Restart,
        HandOver,
        TakeOver,
        FindEscape,
        WatchEscape,
    ];
    let speeds = &[
        Speed::Max,
        Speed::Rising,
        Speed::TurnByTurn,
        Speed::Fixed(40.0),
    ];
    let command = prop_oneof![
        8 => select(plain),
        6 => select(&Direction::ALL).prop_map(Steer),
        2 => (-9..30).prop_map(Step),
        1 => (0..60_u32).prop_map(Seek),
        1 => (0..9_u32).prop_map(ShowVisits),
        1 => select(speeds).prop_map(WatchAt),
        1 => any::<bool>().prop_map(Explain),
        1 => any::<bool>().prop_map(Loop),
    ];
    let tick = (0.0..0.2, any::<bool>());
    prop_oneof![
        3 => command.prop_map(Action::Send),
        2 => tick.prop_map(|(seconds, hurried)| Action::Tick { seconds, hurried }),
    ]
}

fn link() -> impl Strategy<Value = String> {
    let board = select(&[
        "size=4",
        "size=6x5&mode=wrap",
        "size=5&foods=4",
        "size=6&goal=6",
        "size=4&mode=invincible",
    ]);
    let player = select(&["human", "human", "greedy", "loops", "bot"]);
    let extra = select(&["", "", "&speed=turn", "&race", "&t=5", "&from=3&to=14"]);
    (board, player, extra, 0..99_u32, any::<bool>()).prop_map(
        |(board, player, extra, seed, replay)| {
            let link = format!("{board}&seed={seed}&player={player}");
            match replay && player != "bot" {
                true => {
                    let mut session = open(&link);
                    session.dispatch(Command::Step(80));
                    session.replay_link() + extra
                }
                false => link + extra,
            }
        },
    )
}

/// A restored solver takes some ticks to prove its win again.
fn lasting(status: Status) -> Status {
    Status {
        guaranteed: false,
        explaining: false,
        ..status
    }
}

fn check(session: &Session) {
    let (scene, record) = (session.scene(English), session.record());
    let mut game = Game::new(session.shown.setup().clone());
    for letter in record.moves.chars() {
        game.step(letter.try_into().unwrap()).unwrap();
    }
    assert_eq!(game, session.shown);

    let (status, mut cells) = (scene.status, Vec::new());
    session.write_cells(&mut cells);
    assert_eq!(
        cells.len(),
        scene.cells.foods + scene.cells.snake + scene.cells.ghost
    );
    let waits = matches!(
        status.phase,
        Phase::Idle | Phase::Waiting | Phase::Countdown
    );
    assert!(!waits || status.role == Role::Steering);
    assert!(status.assisted || session.history.stretches().len() <= 1);
    assert_eq!(
        session.explanation(English).sentence.is_empty(),
        !status.explaining
    );
    assert_eq!(
        open(&session.game_link()).shown.setup(),
        session.shown.setup()
    );

    // A fault goes with its guest, and a ghost that waits for one has yet to catch up.
    if session
        .last_ending()
        .is_none_or(|ending| !matches!(ending, super::mode::Ending::Fault(_)))
        && !session.is_behind()
    {
        let mut restored = restore(&session.snapshot());
        while restored.is_behind() {
            restored.catch_up(UNLIMITED);
        }
        assert_eq!(restored.snapshot(), session.snapshot());
        assert_eq!(restored.record(), record);
        assert_eq!(lasting(restored.status()), lasting(status));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_position_is_the_record_replayed_and_a_snapshot_restores_it(
        link in link(),
        actions in prop::collection::vec(action(), 1..60),
    ) {
        let mut session = open_on(Rc::new(Page::default()), &link);
        for action in actions {
            let before = session.status();
            match action {
                Action::Send(command) => drop(session.dispatch(command)),
                Action::Tick { seconds, hurried } => {
                    let wanted = session.wants_time();
                    let events = session.tick(seconds, if hurried { SPENT } else { UNLIMITED });
                    prop_assert!(wanted || events.is_empty());
                    prop_assert!(!events.is_empty() || lasting(session.status()) == lasting(before));
                }
            }
            check(&session);
        }
    }
}
