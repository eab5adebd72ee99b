//! Random commands and frames, and what must hold after each.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Command, English, Page, Phase, Rc, Role, SPENT, Session, Speed, Status, UNLIMITED};
use super::{open, open_on, restore};
use crate::game::{Direction, Game};
use crate::replay::UncheckedRoundRecord;
use crate::session::mode::Ending;
use crate::session::table::AnyTable;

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
        Skip,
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
        2 => (0..3_usize, select(&Direction::ALL)).prop_map(|(person, way)| SteerAs(person, way)),
        1 => (0..5_usize).prop_map(ChooseSeat),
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
        "size=6x5&twists=portal,wings&foods=3",
        "size=6&mode=wrap&twists=flip,walls&foods=5",
    ]);
    let player = select(&["human", "human", "greedy", "loops", "bot"]);
    let extra = select(&["", "", "&speed=turn", "&race", "&t=5", "&from=3&to=14"]);
    let game = (board, player, 0..99_u32).prop_map(|(board, player, seed)| {
        let player = match board.contains("twists") {
            true => player.replace("loops", "scout"),
            false => player.into(),
        };
        format!("{board}&seed={seed}&player={player}")
    });
    live_or_replayed(game, extra)
}

fn round_link() -> impl Strategy<Value = String> {
    let board = select(&["size=7", "size=8x7&mode=wrap&foods=6"]);
    let player = select(&["human", "human", "easy", "bot"]);
    let rivals = select(&[
        "easy",
        "medium",
        "hard",
        "human",
        "bot",
        "easy,easy",
        "human,easy,human",
    ]);
    let extra = select(&["", "", "&speed=turn", "&seat=1", "&t=5", "&from=3&to=14"]);
    let round = (board, player, rivals, 0..99_u32).prop_map(|(board, player, rivals, seed)| {
        format!("{board}&seed={seed}&player={player}&rivals={rivals}")
    });
    live_or_replayed(round, extra)
}

fn live_or_replayed(
    link: impl Strategy<Value = String>,
    extra: impl Strategy<Value = &'static str>,
) -> impl Strategy<Value = String> {
    (link, extra, any::<bool>()).prop_map(|(link, extra, replay)| {
        match replay && !link.contains("bot") {
            true => {
                let mut session = open(&link);
                session.dispatch(Command::Step(80));
                session.replay_link() + extra
            }
            false => link + extra,
        }
    })
}

/// A restored solver takes some ticks to prove its win again.
fn lasting(status: Status) -> Status {
    Status {
        guaranteed: false,
        explaining: false,
        ..status
    }
}

fn check_record(session: &Session) {
    match &session.table {
        AnyTable::Solo(solo) => {
            let mut game = Game::new(solo.shown.setup().clone());
            for letter in session.letters().chars() {
                game.step(letter.try_into().unwrap()).unwrap();
            }
            assert_eq!(game, solo.shown);
            assert!(session.is_assisted() || solo.history.stretches().len() <= 1);
            assert_eq!(
                open(&session.game_link()).solo().shown.setup(),
                game.setup()
            );
        }
        AnyTable::Versus(versus) => {
            let record = session.round_record();
            let unchecked: UncheckedRoundRecord =
                serde_json::from_value(serde_json::json!(record)).unwrap();
            assert_eq!(
                unchecked.check().unwrap().game().position(),
                versus.position()
            );
            let is_helped = session.is_assisted() || session.status().role == Role::Lesson;
            assert!(is_helped || record.stints.is_empty());
            assert_eq!(
                open(&session.game_link()).table.settings(),
                session.table.settings()
            );
        }
    }
}

fn check(session: &Session) {
    check_record(session);
    let (scene, record) = (session.scene(English), session.record());
    let (status, mut cells) = (scene.status, Vec::new());
    session.write_cells(&mut cells);
    let snakes: usize = scene.cells.snakes.iter().map(|pose| pose.cells).sum();
    let ghost = scene.cells.ghost.map_or(0, |ghost| ghost.cells);
    assert_eq!(cells.len(), scene.cells.foods.len() + snakes + ghost);
    let waits = matches!(
        status.phase,
        Phase::Idle | Phase::Waiting | Phase::Countdown
    );
    assert!(!waits || status.role == Role::Steering);
    assert_eq!(
        session.explanation(English).sentence.is_empty(),
        !status.explaining
    );

    // A fault goes with its guest, and a ghost that waits for one has yet to catch up.
    if !matches!(session.table.ending(), Some(Ending::Fault(..))) && !session.table.is_behind() {
        let mut restored = restore(&session.snapshot());
        while restored.table.is_behind() {
            restored.catch_up(UNLIMITED);
        }
        assert_eq!(restored.snapshot(), session.snapshot());
        assert_eq!(restored.record(), record);
        assert_eq!(lasting(restored.status()), lasting(status));
    }
}

fn play(link: &str, actions: Vec<Action>) {
    let mut session = open_on(Rc::new(Page::default()), link);
    for action in actions {
        let before = session.status();
        match action {
            Action::Send(command) => drop(session.dispatch(command)),
            Action::Tick { seconds, hurried } => {
                let wanted = session.wants_time();
                let events = session.tick(seconds, if hurried { SPENT } else { UNLIMITED });
                assert!(wanted || events.is_empty());
                assert!(!events.is_empty() || lasting(session.status()) == lasting(before));
            }
        }
        check(&session);
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_position_is_the_record_replayed_and_a_snapshot_restores_it(
        link in link(),
        actions in prop::collection::vec(action(), 1..60),
    ) {
        play(&link, actions);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_same_holds_through_the_rounds_of_a_match(
        link in round_link(),
        actions in prop::collection::vec(action(), 1..60),
    ) {
        play(&link, actions);
    }
}
