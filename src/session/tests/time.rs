//! Keys, frames and the transport.

use super::*;

fn started(link: &str, first: Direction) -> Session {
    let mut session = open(link);
    session.send([Command::Play, Command::Steer(first)]);
    session
}

#[test]
fn a_game_waits_for_its_first_key_and_a_reversal_is_none() {
    let mut session = open("seed=1");
    assert_eq!(session.status().phase, Phase::Idle);
    let says_why = |session: &Session| session.scene(Default::default()).cannot_reverse;
    session.send([Command::Play]);
    assert!(!says_why(&session));
    session.send([Command::Steer(Left)]);
    session.run(120, 60);
    assert_eq!(
        (session.status().phase, session.table.end()),
        (Phase::Waiting, 0)
    );
    assert!(!session.wants_time() && says_why(&session));
}

#[test]
fn any_arrow_starts_or_resumes_a_game() {
    let mut session = open("seed=1&speed=10");
    for (key, phase, moves) in [
        (Up, Phase::Running, "U"),
        (Up, Phase::Running, "UU"),
        (Left, Phase::Running, "UUL"),
        (Right, Phase::Countdown, "UUL"),
    ] {
        session.send([Command::Pause, Command::Steer(key)]);
        session.run(1, 60);
        assert_eq!(
            (session.status().phase, &*session.letters()),
            (phase, moves)
        );
    }
}

#[test]
fn a_goal_is_told_in_foods_and_has_a_clock_on_a_bare_board() {
    let shown = |link: &str| {
        let scene = open(link).scene(Default::default());
        (scene.goal_score, scene.is_timed)
    };
    assert_eq!(shown("size=13&goal=28"), (Some(25), true));
    assert_eq!(shown("size=13&goal=28&speed=turn"), (Some(25), false));
    assert_eq!(shown("level=>>>@/..../..../....&goal=9"), (Some(5), false));
    assert_eq!(shown("mode=invincible"), (None, true));
    assert_eq!(shown("size=13"), (None, false));
}

#[test]
fn two_keys_inside_one_tick_make_two_turns_and_a_held_key_one() {
    for (keys, moves) in [("L", "ULL"), ("UUUDR", "URR")] {
        let mut session = started("seed=1&speed=10", Up);
        session.press(keys);
        session.run(25, 100);
        assert_eq!(session.letters(), moves);
    }
}

#[test]
fn the_rate_is_the_same_at_any_frame_rate() {
    for hertz in [30, 60, 144] {
        let mut session = started("mode=wrap&seed=1&speed=7.25", Right);
        session.run(10 * hertz, hertz);
        assert_eq!(session.table.end(), 73, "{hertz} Hz");
    }
}

#[test]
fn a_long_gap_between_frames_is_not_made_up() {
    let mut session = started("mode=wrap&seed=1&speed=5", Right);
    session.tick(60.0, UNLIMITED);
    assert_eq!(session.letters(), "R");
}

#[test]
fn a_turn_pressed_a_moment_late_still_saves_the_snake() {
    let at_the_wall = || {
        let mut session = started("size=4x4&seed=1&speed=10", Right);
        session.run(14, 100);
        assert_eq!(session.letters(), "R");
        session
    };
    let (mut late, mut never) = (at_the_wall(), at_the_wall());
    late.press("U");
    late.run(1, 100);
    never.run(5, 100);
    assert_eq!((late.letters(), late.is_over()), ("RU".into(), false));
    assert_eq!((never.letters(), never.is_over()), ("RR".into(), true));
}

#[test]
fn only_a_late_turn_from_a_crash_is_a_near_miss() {
    for (size, frames, expected) in [(4, 8, true), (4, 3, false), (8, 8, false)] {
        let mut session = started(&format!("size={size}&seed=1&speed=10"), Right);
        session.run(frames, 100);
        assert_eq!(
            session.press("U").contains(&Event::NearMiss { seat: 0 }),
            expected
        );
    }
}

#[test]
fn the_clock_runs_by_the_pace_in_a_persons_own_game() {
    assert_eq!(
        finished("size=20&seed=1&speed=4").status().seconds,
        Some(2.5)
    );
    assert_eq!(finished("size=20&seed=1&speed=turn").status().seconds, None);
    assert_eq!(finished("size=4&player=loops").status().seconds, None);
}

#[test]
fn resuming_counts_down_from_three() {
    let mut session = started("size=60&seed=1&speed=5", Right);
    session.run(1, 60);
    session.send([Command::LookAway, Command::Toggle]);
    let mut counts = Vec::new();
    while let Some(count) = session.count() {
        counts.push(count);
        assert_eq!(session.table.end(), 1);
        session.run(1, 10);
    }
    counts.dedup();
    session.run(1, 60);
    assert_eq!((counts, session.table.end()), (vec![3, 2, 1], 2));
}

#[test]
fn a_crash_in_the_middle_of_a_slide_leaves_the_snake_whole() {
    let session = played("size=8&seed=1", "UUUUU");
    assert_eq!((session.is_over(), session.slide()), (true, 1.0));
}

#[test]
fn turn_by_turn_moves_only_on_a_key_and_finishes_its_slide() {
    let mut session = played("seed=1", "RRLU");
    assert!(session.wants_time() && session.slide() == 0.0);
    session.run(600, 60);
    assert_eq!((session.letters(), session.slide()), ("RRU".into(), 1.0));
    assert!(!session.wants_time());
}

#[test]
fn max_plays_for_as_long_as_the_budget_allows() {
    let mut session = open("seed=1&player=loops&speed=max");
    session.dispatch(Command::Play);
    let looks = Counter::new(0);
    session.tick(0.0, &|| looks.replace(looks.get() + 1) < 99);
    assert_eq!(session.table.end(), 100);
}

#[test]
fn recorded_moves_that_run_out_wait_for_the_person() {
    for speed in ["max", "1000"] {
        let mut session = open("seed=1");
        let watch = Command::WatchAt(speed.parse().unwrap());
        session.send([Command::Step(4), Command::Seek(0), watch, Command::Play]);
        session.run(10, 10);
        assert_eq!(
            (session.table.end(), session.status().phase),
            (4, Phase::Waiting)
        );
    }
}

#[test]
fn a_loop_rests_and_then_draws_a_new_seed_unless_one_was_given() {
    for (seed, same) in [("", false), ("&seed=5", true)] {
        let mut session = open(&format!("size=4&player=loops&speed=max{seed}"));
        let first = session.status().seed;
        session.send([Command::Loop(true), Command::Play]);
        let is_start = |event: &Event| matches!(event, Event::Started { .. });
        assert!(!session.run(24, 10).iter().any(is_start));
        assert!(session.run(4, 10).iter().any(is_start));
        assert_eq!(session.status().seed == first, same);
    }
}

#[test]
fn a_clip_repeats_only_its_own_moves() {
    let mut session = open("size=8&player=loops&from=20&to=30&speed=10");
    let seed = session.status().seed;
    session.send([Command::Loop(true), Command::Play]);
    let mut shown = Vec::new();
    for _ in 0..150 {
        session.run(1, 50);
        shown.push(session.status().moves);
    }
    shown.dedup();
    assert_eq!(
        shown[..12],
        [21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 20, 21]
    );
    session.dispatch(Command::Seek(500));
    assert_eq!((session.status().moves, session.status().seed), (30, seed));
}

#[test]
fn a_step_tells_of_each_meal_and_a_seek_of_none() {
    let meals = |events: &[Event]| {
        let is_meal = |event: &&Event| matches!(event, Event::Ate { .. });
        events.iter().filter(is_meal).count()
    };
    let mut session = open("size=4&seed=7&player=loops");
    let sought = session.dispatch(Command::Seek(u32::MAX));
    let stepped = session.send([Command::Seek(0), Command::Step(1000)]);
    assert_eq!((meals(&sought), meals(&stepped)), (0, 13));
    assert!(sought.contains(&Event::Ended) && stepped.contains(&Event::Ended));
}
