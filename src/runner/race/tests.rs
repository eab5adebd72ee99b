use super::view::RaceVerdict;
use super::*;
use crate::session::Request;
use State::{Crashed, Playing, Stalled, Won};

fn field(link: &str, players: &str) -> Result<Field, crate::Error> {
    let request = Request {
        link: link.into(),
        offers: vec![("players".into(), players.into())],
        ..Request::default()
    };
    Field::read(&request, &["mine".into()], 1.into())
}

/// It runs at full speed.
fn race(link: &str) -> Race {
    let mut race = Race::new(field(link, "").unwrap());
    race.speed = Some(Speed::Max);
    race.set_paused(false);
    race
}

fn board(outcome: State, length: usize, moves: u32) -> Sighting {
    let phase = if outcome == Playing {
        Phase::Paused
    } else {
        Phase::Over
    };
    Sighting {
        phase,
        outcome,
        length,
        moves,
    }
}

/// The batches of a frame, where each move takes `cost`.
fn batches(race: &mut Race, speed: &str, cost: f64) -> Vec<u32> {
    race.speed = speed.parse().ok();
    race.pass(0.1, 0.0);
    let mut now = 0.0;
    let batch = || {
        let moves = race.next_batch()?;
        now += cost * f64::from(moves);
        race.see(&[(); 2].map(|()| board(Playing, 3, race.moves)), now);
        Some(moves)
    };
    std::iter::from_fn(batch).collect()
}

#[test]
fn batches_double_until_the_moves_due_are_made_or_the_frame_is_spent() {
    let mut race = race("#arena=cycle,loops");
    assert_eq!(batches(&mut race, "200", 0.0), [1, 2, 4, 8, 6]);
    assert_eq!(batches(&mut race, "max", 1.0), [1, 2, 4]);
    assert_eq!(batches(&mut race, "max", 100.0), [1]);
    // Moves that a frame had no time for are not made up.
    assert_eq!(batches(&mut race, "30", 0.0), [1, 2]);
}

#[test]
fn it_waits_for_a_bot_but_not_for_one_that_has_failed() {
    let mut race = race("#arena=mine,loops");
    let at = |bot, rival| [board(Playing, 3, bot), board(Playing, 3, rival)];
    race.pass(0.1, 0.0);
    assert_eq!(race.next_batch(), Some(1));
    race.see(&at(0, 1), 1.0);
    race.pass(0.1, 16.0);
    assert!(race.is_waiting() && race.next_batch().is_none());
    race.see(&at(1, 1), 30.0);
    assert_eq!(race.next_batch(), Some(2));
    race.see(&at(1, 3), 31.0);

    let mut failed = at(2, 3);
    failed[0].phase = Phase::Over;
    race.see(&failed, 60.0);
    assert!(!race.is_waiting() && race.next_batch().is_none());
    assert_eq!(race.racing().collect::<Vec<_>>(), [1]);
    assert_eq!(race.status().racers[0].state, State::Failed);
}

/// Each lane's outcome, length and last meal give the lanes in order with their places.
fn judge(link: &str, lanes: [(State, usize, u32); 3]) -> (String, Option<RaceVerdict>) {
    let mut race = race(&format!("#arena=greedy,cycle,loops&size=4{link}"));
    for (lane, (.., last_meal)) in lanes.into_iter().enumerate() {
        race.note_meal(lane, last_meal);
    }
    race.see(&lanes.map(|(end, length, at)| board(end, length, at)), 0.0);
    let RaceStatus {
        racers, verdict, ..
    } = race.status();
    let rows = racers.iter().map(|it| format!("{} {}", it.place, it.name));
    (rows.collect::<Vec<_>>().join(", "), verdict)
}

#[test]
fn the_longest_leads_and_of_two_as_long_the_sooner() {
    let order = "1 loops, 2 cycle, 3 greedy".to_owned();
    let lanes = [(Crashed, 5, 4), (Playing, 9, 30), (Playing, 9, 20)];
    assert_eq!(judge("", lanes), (order.clone(), None));
    let lanes = [(Crashed, 5, 4), (Playing, 9, 30), (Won, 16, 40)];
    assert_eq!(judge("", lanes), (order, Some(RaceVerdict::Winner)));
}

#[test]
fn a_race_can_end_in_a_tie_or_with_no_winner() {
    let tie = judge("", [(Crashed, 5, 4), (Won, 16, 40), (Won, 16, 40)]);
    let order = "1 cycle, 1 loops, 3 greedy";
    assert_eq!(tie, (order.into(), Some(RaceVerdict::Tie)));
    let lost = [(Crashed, 5, 4), (Stalled, 9, 30), (Crashed, 6, 9)];
    assert_eq!(judge("", lost).1, Some(RaceVerdict::NoWinner));
    assert_eq!(judge("&goal=12", lost).1, Some(RaceVerdict::NobodyReached));
}

#[test]
fn it_is_idle_until_it_runs_and_makes_no_move_while_paused() {
    let mut race = Race::new(field("", "cycle,loops").unwrap());
    assert!(batches(&mut race, "", 0.0).is_empty());
    assert_eq!(race.status().phase, Phase::Idle);
    race.set_paused(false);
    // With no speed, 10x10 runs at 48 moves a second.
    assert_eq!(batches(&mut race, "", 0.0), [1, 2, 2]);
    race.set_paused(true);
    assert!(batches(&mut race, "", 0.0).is_empty());
    assert_eq!(race.status().phase, Phase::Paused);
}

#[test]
fn players_are_read_as_people_type_them_and_a_link_wins() {
    let names = |link, players| field(link, players).unwrap().names.join(" ");
    for typed in [
        "cycle,mine",
        " Cycle, MINE ",
        "cycle\n  mine",
        "cycle，mine,",
        "cycle、mine",
    ] {
        assert_eq!(names("", typed), "cycle mine", "{typed}");
    }
    assert_eq!(names("arena=bfs,dfs", "cycle,mine"), "bfs dfs");
    let links = field("seed=7", "cycle,mine").unwrap().links;
    assert_eq!(
        links[1],
        "size=10x10&mode=classic&foods=1&seed=7&player=mine"
    );
}

#[test]
fn no_word_of_players_is_dropped() {
    let fault = |players| field("", players).err().unwrap().to_string();
    assert!(fault("cycle loops plannr").contains("\"plannr\" is unknown"));
    assert!(fault("cycle").contains("players \"cycle\" is not allowed"));
}
