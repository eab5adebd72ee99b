//! Twists, where they meet keys, time, hand-overs and lessons.

use super::*;
use crate::game::{Outcome, Twists};
use crate::solver::EscapeFinder;

/// Up is a meal, after which the head is at the left, heading left.
const FLIP: &str = "twists=flip&seed=1&level=......*.../....>>@.../........../..........";

fn flipped() -> Session {
    let mut session = open(&format!("{FLIP}&speed=10"));
    session.dispatch(Command::Play);
    session.press("UR");
    session.run(1, 100);
    session
}

#[test]
fn a_flip_drops_the_queued_turns_and_holds_for_a_beat() {
    let mut session = flipped();
    assert!(session.counts().snakes[0].has_flipped);
    session.run(65, 100);
    assert_eq!(session.letters(), "U");
    session.run(10, 100);
    assert_eq!(session.letters(), "UL");
    session.run(10, 100);
    assert_eq!(session.letters(), "ULL");
    assert!(!session.counts().snakes[0].has_flipped);
}

#[test]
fn the_time_of_a_game_counts_the_beat() {
    let mut session = flipped();
    let hundredths = |session: &Session| (session.status().seconds.unwrap() * 100.0).round();
    assert_eq!(hundredths(&session), 10.0);
    session.run(85, 100);
    assert_eq!((&*session.letters(), hundredths(&session)), ("ULL", 90.0));
}

#[test]
fn a_key_steers_the_new_head_unless_it_came_too_soon_to_be_meant_for_it() {
    for (hundredths, facing, letters) in [(5, 'L', "UL"), (30, 'D', "UD")] {
        let mut session = flipped();
        session.run(hundredths, 100);
        session.press("D");
        assert_eq!(session.counts().snakes[0].facing.letter(), facing);
        session.run(75 - hundredths, 100);
        assert_eq!(session.letters(), letters);
    }
}

#[test]
fn keys_work_if_the_clock_is_stopped_just_after_a_flip() {
    let mut session = flipped();
    session.dispatch(Command::AskSpeeds {
        speed: Some(Speed::TurnByTurn),
        pace: None,
    });
    session.press("D");
    assert_eq!(session.letters(), "UD");
}

#[test]
fn a_position_looks_the_same_whether_it_was_played_or_sought() {
    let link = "size=8&seed=3&foods=2&twists=portal,flip,walls,wings&player=scout";
    let (mut played, mut sought) = (open(link), open(&finished(link).replay_link()));
    for moves in 1..80 {
        played.dispatch(Command::Step(1));
        sought.dispatch(Command::Seek(moves));
        let look = |session: &Session| {
            let Scene {
                cells, new_wall, ..
            } = session.scene(English);
            let pose = &cells.snakes[0];
            let jumps = pose.jumps.iter().filter(|it| it.behind + 2 < pose.cells);
            let jumps = Vec::from_iter(jumps.copied());
            (pose.has_flipped, jumps, cells.foods, new_wall)
        };
        assert_eq!(look(&played), look(&sought), "move {moves}");
    }
}

#[test]
fn a_screen_reader_is_told_of_each_twist() {
    let said = |twists: &str, letters| {
        let level = ">>@**../......./......./.*...*./......./.......";
        played(&format!("seed=1&level={level}&twists={twists}"), letters).bearing(false, English)
    };
    let portal = "Danger up. Food 1 right. It is a portal, and its twin is 2 right. Heading right.";
    assert_eq!(said("portal", ""), portal);
    assert!(said("portal", "R").starts_with("Through the portal. "));
    assert!(
        said("flip", "R").starts_with("Head and tail swapped. Tail 3 right. Danger up, left. ")
    );
    assert!(said("walls", "RR").starts_with("New wall "));
    assert!(!said("walls", "RRD").contains("New wall"));
    let flying = open("size=8&seed=1&twists=wings").bearing(false, English);
    assert!(flying.contains(". It has wings, and faces "), "{flying}");
}

#[test]
fn a_hand_over_goes_to_scout_which_explains_itself_and_promises_nothing() {
    for twists in Twists::mixes() {
        let mut session = played(&format!("size=8&seed=2&twists={twists}"), "U");
        session.send([Command::HandOver, Command::Explain(true), Command::Step(40)]);
        let status = session.status();
        assert_eq!((&*status.player, status.guaranteed), ("scout", false));
        assert!(status.score > 0 && session.sentence().contains("I "));
    }
}

#[test]
fn a_crash_in_any_mix_has_an_escape_that_is_drawn_in_one_line_and_gets_away() {
    for (seed, twists) in (0..).zip(Twists::mixes().flat_map(|mix| [mix; 4])) {
        let mode = ["classic", "wrap"][seed % 2];
        let link = format!("size=9&mode={mode}&seed={seed}&twists={twists}&player=greedy");
        let mut session = finished(&link);
        session.dispatch(Command::WatchEscape);
        assert_eq!(session.status().role, Role::Lesson, "{link}");
        while !session.is_over() {
            let (grid, route) = (session.grid(), session.escape().unwrap());
            assert!(route.windows(2).all(|it| grid.distance(it[0], it[1]) == 1));
            session.run(1, 10);
        }
        assert_ne!(session.solo().shown.outcome(), Outcome::Crashed, "{link}");
    }
}

#[test]
fn an_escape_is_none_if_real_food_or_walls_shut_it() {
    for game in [
        "seed=11&twists=portal,flip,walls,wings",
        "seed=17&twists=flip,walls,wings",
    ] {
        let mut session = finished(&format!("size=8&foods=4&player=greedy&{game}"));
        session.dispatch(Command::WatchEscape);
        session.run(100, 10);
        let board = session.solo().shown.board();
        assert!(session.is_over() && EscapeFinder::new(board).find(board).is_some());
    }
}

#[test]
fn a_level_whose_walls_grow_names_no_number_to_fill_it() {
    let level = "level=......../.>>@..../......../......../......../........";
    let goal_score = |more| open(&format!("{level}&{more}")).scene(English).goal_score;
    let scores = ["twists=walls", "twists=walls&goal=9", "twists=flip"].map(goal_score);
    assert_eq!(scores, [None, Some(6), Some(45)]);
}

#[test]
fn what_cannot_have_twists_says_so() {
    for (link, cause) in [
        (
            "twists=flip&player=planner",
            "planner cannot play twists: use one of scout",
        ),
        ("twists=flip&player=loops&race", "loops cannot play twists"),
        ("twists=flip&rivals=easy", "versus has no twists"),
        ("twists=flip&mode=invincible", "invincible has no twists"),
        ("twists=portal&foods=9", "at most 8 pairs"),
    ] {
        let refusal = Opening::new(&request(link), Rc::new(Page::default())).err();
        assert!(refusal.unwrap().to_string().contains(cause), "{link}");
    }
}
