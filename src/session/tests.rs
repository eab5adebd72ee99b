use std::cell::Cell as Counter;

use super::*;
use crate::Language;
use crate::game::Direction::{Down, Left, Right, Up};

const NO_LIMIT: Clock = &|| true;

fn open(link: &str) -> Session {
    let mut request = Request::parse(link).unwrap();
    request.advance(0.into(), NO_LIMIT).unwrap().unwrap()
}

fn at_speed(link: &str, speed: &str) -> Session {
    let mut session = open(link);
    session.set_paces(speed.parse().ok(), speed.parse().ok());
    session.rest();
    session
}

fn run(session: &mut Session, frames: u32, hertz: u32) {
    for _ in 0..frames {
        session.tick(1.0 / f64::from(hertz), NO_LIMIT);
    }
}

fn finished(link: &str) -> Session {
    let mut session = open(link);
    assert!(session.seek(u32::MAX, NO_LIMIT));
    session
}

#[test]
fn two_keys_inside_one_tick_make_two_turns() {
    let mut session = open("seed=1");
    session.steer(Up);
    session.steer(Left);
    session.seek(3, NO_LIMIT);
    assert_eq!(session.letters(), "ULL");
}

#[test]
fn a_reversal_is_dropped_and_a_held_key_is_one_turn() {
    let mut session = open("seed=1");
    assert!(!session.steer(Left));
    for direction in [Up, Up, Up, Up, Down, Right] {
        session.steer(direction);
    }
    session.seek(3, NO_LIMIT);
    assert_eq!(session.letters(), "URR");
}

#[test]
fn the_pace_is_the_same_at_any_frame_rate() {
    for hertz in [30, 60, 144] {
        let mut session = at_speed("mode=wrap&seed=1", "7.25");
        run(&mut session, 10 * hertz, hertz);
        assert_eq!(session.field("moves"), 73, "{hertz} Hz");
    }
}

#[test]
fn a_long_gap_between_frames_is_not_made_up() {
    let mut session = at_speed("mode=wrap&seed=1", "5");
    session.tick(60.0, NO_LIMIT);
    assert_eq!(session.letters(), "R");
}

#[test]
fn a_turn_pressed_a_moment_late_still_saves_the_snake() {
    let at_the_wall = || {
        let mut session = at_speed("size=4x4&seed=1", "10");
        run(&mut session, 14, 100);
        assert_eq!(session.letters(), "R");
        session
    };
    let (mut late, mut never) = (at_the_wall(), at_the_wall());
    late.steer(Up);
    run(&mut late, 1, 100);
    run(&mut never, 5, 100);
    assert_eq!((late.letters(), late.field("outcome")), ("RU".into(), 0));
    assert_eq!((never.letters(), never.field("outcome")), ("RR".into(), 2));
}

#[test]
fn turn_by_turn_moves_only_on_a_key() {
    let mut session = at_speed("seed=1", "turn");
    run(&mut session, 600, 60);
    for direction in [Right, Right, Left, Up] {
        session.steer(direction);
    }
    run(&mut session, 600, 60);
    assert_eq!(session.letters(), "RRU");
}

#[test]
fn max_plays_for_as_long_as_the_clock_allows() {
    let mut session = at_speed("seed=1&player=loops", "max");
    let looks = Counter::new(0);
    session.tick(0.0, &|| looks.replace(looks.get() + 1) < 99);
    assert_eq!(session.field("moves"), 100);
}

#[test]
fn recorded_moves_that_run_out_stop_where_the_person_takes_over() {
    for speed in ["max", "1000"] {
        let mut session = at_speed("seed=1", speed);
        session.seek(4, NO_LIMIT);
        session.seek(0, NO_LIMIT);
        session.tick(0.1, NO_LIMIT);
        assert_eq!(session.letters(), "RRRR");
    }
}

#[test]
fn the_thinking_view_and_stepping_back_change_no_move() {
    for strategy in crate::solver::Strategy::all() {
        let link = format!("size=7x6&foods=2&seed=5&player={strategy}");
        let mut watched = open(&link);
        while !watched.is_over() {
            let moves = watched.field("moves");
            for target in [moves / 2, moves, moves + 7] {
                watched.seek(target, NO_LIMIT);
                watched.reflect(true, NO_LIMIT);
            }
        }
        assert_eq!(watched.letters(), finished(&link).letters(), "{strategy}");
    }
}

#[test]
fn a_replay_is_explained_only_while_the_solver_makes_its_moves() {
    let mut replay = open(&finished("size=6x6&seed=5&player=loops").replay_link());
    replay.seek(40, NO_LIMIT);
    replay.reflect(true, NO_LIMIT);
    assert!(replay.sentence(Language::English).is_some());

    let mut forged = History::new(replay.settings().clone());
    for direction in [Right, Down, Left, Left, Left, Down] {
        forged
            .push(direction, "loops".parse::<Player>().unwrap())
            .unwrap();
    }
    let mut replay = Session::replay(forged);
    replay.seek(5, NO_LIMIT);
    replay.reflect(true, NO_LIMIT);
    assert_eq!(replay.thought, Some(Thought::Diverged));
    assert_eq!(replay.sentence(Language::English), None);
}

#[test]
fn a_saved_game_goes_on_as_it_would_have() {
    for strategy in crate::solver::Strategy::all() {
        let link = format!("size=8x8&seed=9&player={strategy}");
        let mut before = open(&link);
        before.seek(50, NO_LIMIT);
        let mut after = open(&before.replay_link());
        after.resume(Player::Solver(strategy), true);
        after.seek(u32::MAX, NO_LIMIT);
        assert_eq!(after.letters(), finished(&link).letters(), "{strategy}");
    }
}

#[test]
fn taking_over_forks_a_replay_and_records_who_played() {
    let original = finished("size=8x8&seed=9&player=loops");
    let mut fork = open(&original.replay_link());
    fork.seek(20, NO_LIMIT);
    fork.hand_to(Player::Human);
    fork.seek(21, NO_LIMIT);
    assert_eq!(fork.letters()[..20], original.letters()[..20]);
    assert_eq!((fork.field("total"), fork.field("assisted")), (21, 1));

    let mut shared = open(&fork.replay_link());
    let names = [19, 20].map(|moves| (shared.seek(moves, NO_LIMIT), shared.player_name()).1);
    assert_eq!(names, ["loops", "human"]);
}

#[test]
fn only_a_game_played_alone_is_unassisted() {
    let played = || {
        let mut session = open("seed=1");
        session.seek(3, NO_LIMIT);
        session
    };
    assert_eq!(played().field("assisted"), 0);
    let (mut rewound, mut helped) = (played(), played());
    rewound.seek(2, NO_LIMIT);
    helped.hand_to("loops".parse().unwrap());
    helped.hand_to(Player::Human);
    for session in [rewound, helped, open(&played().replay_link())] {
        assert_eq!(session.field("assisted"), 1);
    }
}

#[test]
fn a_crash_rewinds_to_an_escape_that_is_no_part_of_the_game() {
    let mut session = finished("size=10x10&seed=1");
    assert_eq!(session.letters(), "RRRRR");
    assert!(session.rewind());
    assert_eq!(session.letters(), "RRRR");
    while session.advance(NO_LIMIT) {}
    assert_eq!(session.field("outcome"), 0);
    assert!(session.field("moves") > 5);
    session.hand_to(Player::Human);
    assert_eq!(
        (session.letters(), session.field("steered")),
        ("RRRR".into(), 1)
    );
}

#[test]
fn a_ghost_keeps_level_with_the_player() {
    let link = "size=8x8&mode=wrap&seed=9&player=loops";
    let mut alone = open(link);
    alone.seek(60, NO_LIMIT);
    for ghost in [open(link), open(&finished(link).replay_link())] {
        let mut race = Session::against(ghost);
        race.seek(60, NO_LIMIT);
        assert!(race.reflect(false, NO_LIMIT));
        assert_eq!(race.field("ghostScore"), alone.field("score") + 1);
        assert_eq!(race.field("assisted"), 0);
    }
}

#[test]
fn attributes_fill_in_what_a_link_leaves_out() {
    let mut request = Request::parse("#size=8x6&player=loops").unwrap();
    for (name, value) in [("size", "30"), ("mode", "Wrap"), ("effort", "deep")] {
        request.offer(name, value).unwrap();
    }
    let session = request.advance(77.into(), NO_LIMIT).unwrap().unwrap();
    let expected = "size=8x6&mode=wrap&foods=1&seed=77&player=loops&effort=deep";
    assert_eq!(session.seed_link(), expected);
    assert!(request.offer("foods", "17").is_err());
}
