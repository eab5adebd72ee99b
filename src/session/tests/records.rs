//! Bests, the daily board and games saved by storage version 1.

use super::*;
use crate::session::records::{Claim, FirstSave};

fn with_a_meal(link: &str) -> Session {
    let mut solver = open(&format!("{link}&player=greedy"));
    while solver.now().score == 0 {
        solver.dispatch(Command::Step(1));
    }
    played(link, &solver.letters())
}

#[test]
fn more_meals_make_a_best_and_among_wins_fewer_moves() {
    let claim = |score, moves, won| Claim { score, moves, won };
    let best = Some(claim(13, 50, false));
    assert!(claim(1, 9, false).beats(None) && claim(14, 99, false).beats(best));
    assert!(claim(13, 49, true).beats(best));
    assert!(!claim(13, 49, false).beats(best) && !claim(13, 50, true).beats(best));
}

#[test]
fn only_a_game_played_alone_claims_a_best() {
    let mut session = with_a_meal("size=6&seed=1");
    assert_eq!(session.now().claim.map(|claim| claim.score), Some(1));
    assert_eq!(session.now().category.unwrap(), "classic/6x6/1/turn");
    session.dispatch(Command::HandOver);
    assert_eq!(session.now().claim, None);
    assert_eq!(
        with_a_meal("size=6&seed=1&mode=invincible").now().claim,
        None
    );
    assert_eq!(open("player=loops").now().category, None);
}

#[test]
fn a_days_board_has_its_own_best_and_marks_any_other_pace() {
    let link = "size=15x15&mode=classic&foods=1&seed=2027-03-04&player=human&speed=rising";
    let category = open(link).now().category.unwrap();
    assert_eq!(category, "classic/15x15/1/rising/2027-03-04");
    for (speed, mark) in [
        ("rising", ""),
        ("4", " (at speed 4)"),
        ("turn", " (turn by turn)"),
    ] {
        let mut session = finished(&format!("{link}&speed={speed}"));
        session.dispatch(Command::FindEscape);
        let expected = format!("Coil 2027-03-04: score 0 in 8 moves{mark}");
        assert_eq!(session.now().daily, Some(expected));
        assert_eq!(finished(&session.replay_link()).now().daily, None);
    }
}

#[test]
fn every_game_of_the_released_profile_opens_as_it_was() {
    let profile = include_str!("../../../tests/fixtures/released-profile.json");
    let profile: serde_json::Value = serde_json::from_str(profile).unwrap();
    let saves = profile["storage"]["coil.v1.games"].as_object().unwrap();
    assert_eq!(saves.len(), 5);
    for save in saves.values() {
        let upgraded = serde_json::from_value::<FirstSave>(save.clone()).unwrap();
        let session = restore(&upgraded.upgrade().unwrap());
        let (status, old) = (session.now(), &save["snapshot"]);
        assert_eq!(session.replay_link(), old["replay"]);
        assert_eq!(
            (status.moves.into(), status.score.into()),
            (old["at"].clone(), save["score"].clone())
        );
        assert_eq!(status.assisted, old["assisted"]);
        assert_eq!(status.personal, save["personal"]);
        assert_eq!(status.lead.is_some(), old["order"]["ghost"].is_string());
    }
}
