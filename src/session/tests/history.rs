//! Replays, forks, lessons, ghosts, and what is worked out from them.

use super::*;
use crate::replay::RecordOutcome;
use crate::solver::Strategy;

#[test]
fn the_thinking_view_and_stepping_back_change_no_move() {
    for strategy in Strategy::all() {
        let link = format!("size=7x6&foods=2&seed=5&player={strategy}");
        let mut watched = open(&link);
        watched.dispatch(Command::Explain(true));
        while !watched.is_over() {
            let moves = watched.solo().shown.moves();
            for target in [moves / 2, moves, moves + 7] {
                watched.dispatch(Command::Seek(target));
                watched.run(1, 60);
            }
        }
        assert_eq!(watched.letters(), finished(&link).letters(), "{strategy}");
    }
}

#[test]
fn a_replay_is_explained_only_by_the_solver_that_makes_its_moves() {
    let explained = |player: &str, letters: &str| {
        let mut history = History::new(open("size=6&seed=5").solo().shown.setup().clone());
        (history.push_letters(letters, &player.parse().unwrap())).unwrap();
        let mut replay = open(&format!("{}&t=5", history.link()));
        replay.dispatch(Command::Explain(true));
        replay.run(1, 60);
        assert!(replay.seed_link().ends_with(player));
        (
            replay.sentence(),
            replay.explanation(English).tactic.is_some(),
        )
    };
    let own = finished("size=6&seed=5&player=loops").letters();
    assert!(explained("loops", &own).1);
    for (player, letters, excuse) in [
        (
            "loops",
            "RDLLLD",
            "Today’s solver would have moved differently",
        ),
        ("stranger", &own, "stranger made this move."),
        ("human", &own, "A person made this move"),
    ] {
        let (sentence, has_tactic) = explained(player, letters);
        assert!(sentence.starts_with(excuse) && !has_tactic, "{sentence}");
    }
}

#[test]
fn a_saved_game_goes_on_as_it_would_have() {
    for strategy in Strategy::all() {
        let link = format!("size=8x8&seed=9&player={strategy}");
        let mut after = restore(&open(&format!("{link}&t=50")).snapshot());
        after.dispatch(Command::Seek(u32::MAX));
        assert_eq!(after.letters(), finished(&link).letters(), "{strategy}");
    }
}

#[test]
fn a_fork_of_a_replay_is_a_persons_game_under_its_own_link() {
    let original = finished("size=8x8&seed=9&player=loops");
    let mut fork = open(&format!("{}&t=20", original.replay_link()));
    let events = fork.send([Command::TakeOver, Command::Step(1)]);
    let Event::Started { cause, previous } = &events[0] else {
        panic!("{events:?}");
    };
    assert_eq!(
        (*cause, &previous.replay),
        (Cause::Fork, &original.replay_link())
    );
    assert_eq!(fork.letters()[..20], original.letters()[..20]);
    assert!(fork.status().assisted && fork.seed_link().ends_with("player=human"));
    assert!(fork.game_link().starts_with(&fork.replay_link()));

    let shared = |moves| {
        open(&format!("{}&t={moves}", fork.replay_link()))
            .status()
            .player
    };
    assert_eq!([19, 20].map(shared), ["loops", "human"]);
}

#[test]
fn a_game_is_assisted_once_a_move_follows_a_rewind_or_a_hand_over() {
    let assisted = |commands: &[Command]| {
        let mut session = played("seed=1", "UUU");
        session.send(commands.iter().copied());
        session.status().assisted
    };
    let (back, on) = (Command::Seek(2), Command::Step(2));
    assert!(!assisted(&[]) && !assisted(&[back]) && !assisted(&[back, Command::Seek(9)]));
    assert!(assisted(&[back, on]) && assisted(&[back, on, back]));
    assert!(assisted(&[back, Command::TakeOver, Command::Step(1)]));
    assert!(assisted(&[Command::HandOver, Command::TakeOver]));
    assert!(open(&played("seed=1", "U").replay_link()).status().assisted);
}

#[test]
fn a_game_handed_over_at_any_move_is_taken_back_after_a_restore() {
    for letters in ["", "UU"] {
        let mut before = played("seed=1", letters);
        before.dispatch(Command::HandOver);
        let mut session = restore(&before.snapshot());
        assert_eq!(session.status().role, Role::HandedOver);
        session.press("R");
        let status = session.status();
        assert_eq!((status.role, status.personal), (Role::Steering, true));
        assert!(session.began_with_a_person() && session.pace() == Speed::TurnByTurn);
    }
}

#[test]
fn a_crash_leads_to_an_escape_that_is_no_part_of_the_game() {
    let mut session = played("size=10x10&seed=1", "RRRRR");
    session.dispatch(Command::FindEscape);
    assert_eq!(
        (session.letters(), session.scene(English).escape_lead),
        ("RRRR".into(), 1)
    );
    session.dispatch(Command::WatchEscape);
    session.run(600, 10);
    let status = session.status();
    assert_eq!(
        (status.outcome, status.phase),
        (RecordOutcome::Playing, Phase::Over)
    );
    assert!(status.moves > 5 && status.total == 5 && status.ended && !status.assisted);

    session.dispatch(Command::TakeOver);
    let has_hint = |session: &Session| !session.explanation(English).marks.is_empty();
    assert!(session.letters() == "RRRR" && has_hint(&session));
    session.press("U");
    assert!(session.letters() == "RRRRU" && !has_hint(&session) && session.status().assisted);
}

#[test]
fn a_stalled_game_is_stalled_as_a_replay_too_and_a_person_can_go_on() {
    let games = (0..).map(|seed| finished(&format!("size=6&player=lookahead&seed={seed}")));
    let mut games = games.filter(|game| game.status().outcome == RecordOutcome::Stalled);
    let mut replay = finished(&games.next().unwrap().replay_link());
    assert_eq!(replay.game_record().outcome, RecordOutcome::Stalled);
    replay.dispatch(Command::TakeOver);
    assert_eq!(replay.status().phase, Phase::Waiting);
}

#[test]
fn a_ghost_keeps_level_through_a_restore_and_a_restart() {
    let link = "size=8x8&mode=wrap&seed=9&player=loops";
    let ghost_score = open(&format!("{link}&t=60")).status().score as i32;
    for ghost in [link, &finished(link).replay_link()] {
        let mut race = played(&format!("race&{ghost}"), &"R".repeat(60));
        let status = race.status();
        assert_eq!(status.lead, Some(status.score as i32 - ghost_score));
        assert!(!status.assisted && race.game_link().ends_with("&race&speed=turn"));
        assert_eq!(restore(&race.snapshot()).status(), status);
        race.dispatch(Command::Restart);
        assert_eq!(race.status().lead, Some(0));
    }
}

#[test]
fn a_race_on_a_drawn_seed_gives_both_snakes_the_same_one() {
    let mut race = open("player=loops&race");
    for _ in 0..2 {
        assert_eq!(
            race.solo().shown.setup(),
            race.ghost().unwrap().solo().shown.setup()
        );
        race.dispatch(Command::Restart);
    }
}

#[test]
fn attributes_fill_in_what_a_link_leaves_out() {
    let with = |offers: &[(&str, &str)]| {
        let offers = offers
            .iter()
            .map(|&(name, value)| (name.into(), value.into()));
        let request = Request {
            offers: offers.collect(),
            ..request("#size=8x6&seed=77&from=feed")
        };
        Opening::new(&request, Rc::new(Page::default())).map(finish)
    };
    let offers = [
        ("size", "30"),
        ("mode", "Wrap"),
        ("player", "planner"),
        ("effort", "deep"),
        ("t", "4"),
    ];
    let expected = "size=8x6&mode=wrap&foods=1&seed=77&player=planner&effort=deep&t=4";
    assert_eq!(with(&offers).unwrap().game_link(), expected);
    for (name, value) in [("foods", "17"), ("player", "nobody"), ("to", "soon")] {
        let message = with(&[(name, value)]).err().unwrap().to_string();
        assert!(
            message.starts_with(&format!("{name} \"{value}\"")),
            "{message}"
        );
    }
}

#[test]
fn a_race_ends_in_moves_where_both_win_and_against_the_ghosts_whole_game() {
    let won_by = |player| finished(&format!("size=8&goal=9&seed=1&player={player}"));
    let (quick, slow) = (won_by("planner"), won_by("cycle"));
    let moves = (slow.table.end() - quick.table.end()) as i32;
    let gap =
        |ghost: &str, letters: &str| played(&format!("race&{ghost}"), letters).scene(English).gap;
    assert!(moves > 0);
    for ghost in [quick.replay_link(), quick.seed_link()] {
        assert_eq!(gap(&ghost, &slow.letters()), Some(Gap::Moves(-moves)));
        assert_eq!(gap(&ghost, &quick.letters()), Some(Gap::Moves(0)));
    }
    assert_eq!(
        gap(&slow.replay_link(), &quick.letters()),
        Some(Gap::Moves(moves))
    );
    assert_eq!(gap(&slow.replay_link(), "RRR"), Some(Gap::Foods(0)));
    assert_eq!(gap(&slow.replay_link(), "RRRR"), Some(Gap::Foods(-6)));
}

#[test]
fn a_lost_position_is_taken_over_at_the_last_way_out() {
    let link = "size=10x10&seed=42&player=greedy";
    let crashed = finished(link);
    let way_out = crashed.solo().find_escape().unwrap().start;
    assert!(way_out < crashed.table.end() - 1);
    for at in [
        crashed.table.end(),
        crashed.table.end() - 1,
        crashed.table.end() - 4,
    ] {
        for link in [link, &crashed.replay_link()] {
            let mut session = open(&format!("{link}&t={at}"));
            session.dispatch(Command::TakeOver);
            assert_eq!(
                (session.table.end(), session.scene(English).is_retry),
                (way_out, true)
            );
        }
    }
}

#[test]
fn a_position_with_a_way_out_is_taken_over_where_it_stands() {
    for (player, at) in [("greedy", 313), ("planner", 700), ("lookahead", 900)] {
        let mut session = open(&format!("size=10x10&seed=42&player={player}&t={at}"));
        session.dispatch(Command::TakeOver);
        assert_eq!(
            (session.table.end(), session.scene(English).is_retry),
            (at, false)
        );
    }
}

#[test]
fn again_is_a_persons_turn_while_they_have_the_game() {
    let again_after = |commands: &[Command]| {
        let mut session = open("size=8&seed=1&player=loops&t=5");
        session.send(commands.iter().copied().chain([Command::Restart]));
        session.status().player
    };
    assert_eq!(
        again_after(&[Command::TakeOver, Command::Step(20)]),
        "human"
    );
    assert_eq!(
        again_after(&[Command::TakeOver, Command::HandOver]),
        "loops"
    );
}

#[test]
fn a_guaranteed_win_is_still_guaranteed_after_a_restore() {
    let mut before = played("size=8&seed=1", "UU");
    before.send([Command::HandOver, Command::Step(40)]);
    assert!(before.status().guaranteed);
    let mut after = restore(&before.snapshot());
    while after.wants_time() {
        after.tick(0.0, SPENT);
    }
    assert_eq!(after.status(), before.status());
}
