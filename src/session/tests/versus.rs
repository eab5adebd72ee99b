//! Rounds and matches.

use super::*;
use crate::Language::Chinese;
use crate::game::Direction::Down;

const DUEL: &str = "size=9&seed=1&rivals=easy";

impl Session {
    fn report(&self) -> String {
        let report = self.scene(English).versus.unwrap().report.unwrap();
        format!("{}: {}", report.title, report.lines.join(" "))
    }

    fn tally(&self) -> MatchStatus {
        self.status().versus.unwrap().tally.unwrap()
    }

    /// Runs until the first snake, which nobody steers, is out.
    fn run_into_the_wall(&mut self) {
        self.send([Command::Play, Command::Steer(Up)]);
        while self.status().outcome == crate::replay::RecordOutcome::Playing {
            self.run(1, 60);
        }
    }

    fn settle(&mut self) {
        while self.is_working() {
            self.tick(0.0, SPENT);
        }
    }
}

fn refusal(link: &str) -> String {
    let opening = Opening::new(&request(link), Rc::new(Page::default()));
    opening.err().unwrap().to_string()
}

#[test]
fn a_round_that_cannot_be_played_says_why() {
    for (link, cause) in [
        ("rivals=hrad", "human, easy, medium, hard, bot"),
        ("rivals=planner", "plays only solo games"),
        ("player=hard", "give it rivals"),
        ("rivals=easy,easy,easy,easy", "2 to 4 seats"),
        ("rivals=easy&size=6", "from 7 to 32"),
        ("rivals=easy&mode=invincible", "classic or wrap"),
        ("rivals=easy&goal=9", "no levels or goals"),
        ("rivals=easy&race", "no ghosts"),
        ("rivals=easy&seat=2", "from 0 to 1"),
    ] {
        assert!(refusal(link).contains(cause), "{}", refusal(link));
    }
}

#[test]
fn a_round_starts_after_its_countdown_and_never_at_a_key() {
    let mut session = open("size=9&seed=1&rivals=human");
    session.send([
        Command::Play,
        Command::SteerAs(0, Down),
        Command::SteerAs(1, Up),
    ]);
    session.run(230, 60);
    let scene = session.scene(English);
    assert_eq!((scene.count, scene.status.moves), (Some(1), 0));
    assert!(scene.versus.unwrap().teaches);
    session.run(10, 60);
    assert_eq!(session.round_record().moves, ["D", "U"]);

    session.send([Command::LookAway, Command::SteerAs(0, Right)]);
    assert_eq!(session.status().phase, Phase::Countdown);
}

#[test]
fn each_person_has_a_queue_of_their_own() {
    let mut session = open("size=9&seed=1&rivals=human");
    let keys = [
        (0, Down),
        (1, Up),
        (0, Right),
        (2, Left),
        (1, Down),
        (0, Down),
    ];
    session.send(keys.map(|(person, way)| Command::SteerAs(person, way)));
    while session.status().moves < 3 {
        session.run(1, 60);
    }
    assert_eq!(session.round_record().moves, ["DRD", "UUU"]);
}

#[test]
fn turn_by_turn_waits_for_every_person_and_for_a_guest() {
    let mut session = played("size=9&seed=1&rivals=human,bot", "R");
    session.run(30, 60);
    assert_eq!(session.status().moves, 0);
    session.send([
        Command::SteerAs(1, Left),
        Command::SteerAs(0, Down),
        Command::SteerAs(1, Up),
    ]);
    assert_eq!(session.status().moves, 1);
    session.run(30, 60);
    assert_eq!(session.round_record().moves[..2], ["RD", "LU"]);
}

#[test]
fn a_rivals_move_does_not_depend_on_the_persons_and_is_not_shown() {
    let replies = ["U", "R", "D"].map(|key| {
        let mut session = played("size=7&seed=3&rivals=hard", "RDD");
        session.dispatch(Command::Explain(true));
        session.run(10, 60);
        let marks = session.explanation(English).marks;
        assert!(
            marks
                .iter()
                .all(|it| serde_json::json!(it.layer) == "territory")
        );
        session.press(&key.replace('U', "L"));
        session.round_record().moves[1].clone()
    });
    assert_eq!(replies[0].len(), 4);
    assert!(replies.iter().all(|reply| *reply == replies[0]));
}

#[test]
fn rivals_think_one_a_frame_and_are_ready_before_the_turn() {
    let mut session = open("size=11&seed=1&rivals=hard,hard,hard");
    session.dispatch(Command::Play);
    let frames = (1..).find(|_| {
        session.run(1, 60);
        !session.has_homework()
    });
    assert_eq!(frames, Some(3));
    while session.status().moves == 0 {
        session.tick(1.0 / 60.0, SPENT);
    }
    assert!(session.has_homework());
}

#[test]
fn a_match_is_first_to_three_on_the_seeds_that_follow_the_first() {
    let mut session = open(DUEL);
    let id = session.tally().id;
    for round in 1..=3 {
        assert_eq!(
            (session.status().seed, session.tally().round),
            (round.to_string(), Some(round))
        );
        assert_eq!(session.scene(English).versus.unwrap().teaches, round == 1);
        session.run_into_the_wall();
        let title = if round < 3 { "round" } else { "match" };
        assert_eq!(
            session.report(),
            format!("Easy wins the {title}: You hit the wall.")
        );
        session = restore(&session.snapshot());
        assert_eq!(
            (session.tally().wins, &session.tally().id),
            (vec![0, round], &id)
        );
        assert_eq!(session.tally().winner, (round == 3).then_some(1));
        session.dispatch(Command::Play);
    }
    assert_eq!(
        (session.status().seed.as_str(), session.tally().wins),
        ("1", vec![0, 0])
    );
}

#[test]
fn the_end_is_shown_again_while_the_status_stays_at_it() {
    let mut session = open("size=9&seed=1&rivals=easy");
    session.dispatch(Command::Play);
    while !session.is_over() {
        session.run(1, 60);
    }
    let (status, mut healths) = (session.status(), Vec::new());
    while session.wants_time() {
        session.run(1, 60);
        let versus = session.scene(English).versus.unwrap();
        healths.push((versus.is_recap, versus.seats[0].health));
        assert_eq!(session.status(), status);
    }
    healths.dedup();
    let last = healths[0].1;
    let again = [3, 2, 1, 0].map(|earlier| (true, last + earlier));
    assert_eq!(
        healths,
        [&[(false, last)], &again[..], &[(false, last)]].concat()
    );
}

#[test]
fn a_head_on_is_told_with_both_lengths() {
    let meet = |first: &str, second: &str| {
        let mut session = played("size=7&seed=4&rivals=human", "");
        for ways in first.chars().zip(second.chars()) {
            let steer = |person, letter: char| Command::SteerAs(person, letter.try_into().unwrap());
            session.send([steer(0, ways.0), steer(1, ways.1)]);
        }
        session
    };
    assert_eq!(
        meet("RRDD", "LLUU").report(),
        "A draw: Player 1 met Player 2 head on, and both were 4 long."
    );
    let uneven = meet("RRDD", "UULL");
    assert_eq!(
        uneven.report(),
        "Player 1 wins the round: Player 2 lost a head-on with Player 1: 3 long against 4."
    );
    assert_eq!(
        uneven.scene(Chinese).versus.unwrap().seats[1].name,
        "玩家2号"
    );
}

#[test]
fn the_others_play_on_and_can_be_skipped() {
    let mut session = open("size=9&seed=1&rivals=easy,easy");
    session.run_into_the_wall();
    assert_eq!(session.report(), "The others play on: You hit the wall.");
    session.dispatch(Command::Skip);
    session.settle();
    assert_eq!(session.round_record().outcome, "over");
    assert!(session.report().contains("You hit the wall.") && !session.is_assisted());
}

#[test]
fn a_lesson_is_the_last_turn_from_which_hard_survives() {
    let mut session = open(DUEL);
    session.run_into_the_wall();
    session.dispatch(Command::FindEscape);
    assert!(session.scene(English).versus.unwrap().is_inquiring);
    session.settle();
    assert_eq!(
        (session.status().role, session.status().moves),
        (Role::Lesson, 1)
    );
    assert!(
        session
            .report()
            .starts_with("A way out, 1 turn earlier: Playing for you, Hard")
    );
    assert!(session.report().contains("could not prove"));
    let mut opening = Opening::restore(session.snapshot(), Rc::new(Page::default())).unwrap();
    let slices = (1..).find(|_| opening.advance(SPENT).unwrap().is_some());
    assert!(slices > Some(5));

    session.dispatch(Command::WatchEscape);
    session.run(600, 60);
    let record = session.round_record();
    assert_eq!((record.out[0], record.players[0].as_str()), (None, "hard"));
    assert!(record.moves[0].len() == 22 || record.winner == Some(0));
}

#[test]
fn another_try_at_a_lost_round_counts_for_nothing_and_the_match_goes_on() {
    let mut session = open(DUEL);
    session.run_into_the_wall();
    session.dispatch(Command::FindEscape);
    session.settle();
    session.dispatch(Command::TakeOver);
    assert_eq!(
        (session.status().phase, session.tally().round),
        (Phase::Waiting, None)
    );
    session.run_into_the_wall();
    session.dispatch(Command::Restart);
    let tally = session.tally();
    assert_eq!(
        (tally.round, tally.wins, tally.assisted),
        (Some(2), vec![0, 1], false)
    );
}

#[test]
fn a_hand_over_is_in_the_link_and_marks_the_match() {
    let mut session = played(DUEL, "RR");
    session.send([Command::HandOver, Command::Step(500)]);
    assert!(session.tally().assisted);
    assert_eq!(
        session.scene(English).versus.unwrap().seats[0].name,
        "Your AI"
    );
    let replay = finished(&session.replay_link()).round_record();
    assert_eq!(replay, session.round_record());
    assert_eq!(
        (replay.players[0].as_str(), replay.stints[0].until),
        ("hard", 2)
    );
}

#[test]
fn any_seat_of_a_replay_explains_itself_and_can_be_taken_over() {
    let mut played = played("size=9&seed=1&rivals=easy,medium", "RRDD");
    played.dispatch(Command::Pause);
    let mut session = open(&format!("{}&t=2", played.replay_link()));
    session.dispatch(Command::Explain(true));
    assert!(session.sentence().starts_with("Easy: "));
    session.dispatch(Command::ChooseSeat(2));
    assert!(session.sentence().starts_with("Medium: "));
    assert!(session.game_link().contains("&seat=2"));

    session.dispatch(Command::TakeOver);
    let status = session.status();
    assert_eq!((status.total, status.role), (2, Role::Steering));
    assert_eq!(status.versus.unwrap().players, ["hard", "easy", "human"]);
    session.dispatch(Command::Restart);
    assert!(
        session
            .seed_link()
            .ends_with("player=hard&rivals=easy,human")
    );
    assert_eq!(
        (session.tally().round, session.is_assisted()),
        (Some(1), false)
    );
}

#[test]
fn a_page_does_not_wait_for_a_deeper_search_to_be_made_again() {
    let settings = crate::game::Settings::new("9x9".parse().unwrap(), 1.into());
    let players = ["hard:deep", "easy"].map(|label| label.parse().unwrap());
    let mut history = crate::replay::RoundHistory::new(settings, players.into()).unwrap();
    history.push(&[Right, Left]).unwrap();
    let mut session = open_on(Rc::new(Page::default()), &history.link());
    session.dispatch(Command::Explain(true));
    assert_eq!(
        session.sentence(),
        "Hard made this move. Its reasons were not kept."
    );
}

#[test]
fn a_guest_is_asked_once_a_turn_and_its_fault_ends_the_round() {
    let page = Rc::new(Page::default());
    let mut session = open_on(page.clone(), "size=11&seed=1&player=medium&rivals=bot");
    session.send([
        Command::ChooseSeat(1),
        Command::Explain(true),
        Command::Play,
    ]);
    session.run(600, 60);
    assert_eq!(*page.answered.borrow(), Vec::from_iter(0..=30));
    assert_eq!(
        session.scene(English).fault.unwrap(),
        "bot failed at move 31: tired"
    );
    session.dispatch(Command::Seek(7));
    assert_eq!(session.sentence(), "bot: why 7");
}
