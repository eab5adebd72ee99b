use super::view::RaceVerdict;
use super::*;
use State::{Crashed, Playing, Stalled, Won};

const MAX: f64 = 1e9;

fn race(link: &str) -> Race {
    Race::new(Lineup::read(link, &["mine".into()], 1.into()).unwrap())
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
fn batches(race: &mut Race, rate: f64, cost: f64) -> Vec<u32> {
    race.pass(0.1, rate, 0.0);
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
    assert_eq!(batches(&mut race, 200.0, 0.0), [1, 2, 4, 8, 6]);
    assert_eq!(batches(&mut race, MAX, 1.0), [1, 2, 4]);
    assert_eq!(batches(&mut race, MAX, 100.0), [1]);
    // Moves that a frame had no time for are not made up.
    assert_eq!(batches(&mut race, 30.0, 0.0), [1, 2]);
}

#[test]
fn it_waits_for_a_bot_but_not_for_one_that_has_failed() {
    let mut race = race("#arena=mine,loops");
    let at = |bot, rival| [board(Playing, 3, bot), board(Playing, 3, rival)];
    race.pass(0.1, MAX, 0.0);
    assert_eq!(race.next_batch(), Some(1));
    race.see(&at(0, 1), 1.0);
    race.pass(0.1, MAX, 16.0);
    assert!(race.is_waiting() && race.next_batch().is_none());
    race.see(&at(1, 1), 30.0);
    assert_eq!(race.next_batch(), Some(2));
    race.see(&at(1, 3), 31.0);

    let mut failed = at(2, 3);
    failed[0].phase = Phase::Over;
    race.see(&failed, 60.0);
    assert!(!race.is_waiting() && race.next_batch().is_none());
    assert_eq!(race.racing().collect::<Vec<_>>(), [1]);
    assert_eq!(race.view().racers[0].standing.state, State::Failed);
}

/// Each lane's outcome, length and last meal give the lanes in order with their places.
fn judge(link: &str, lanes: [(State, usize, u32); 3]) -> (String, Option<RaceVerdict>) {
    let mut race = race(&format!("#arena=greedy,cycle,loops&size=4{link}"));
    for (lane, (.., last_meal)) in lanes.into_iter().enumerate() {
        race.note_meal(lane, last_meal);
    }
    race.see(&lanes.map(|(end, length, at)| board(end, length, at)), 0.0);
    let RaceView {
        racers, verdict, ..
    } = race.view();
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
fn the_chart_spans_a_round_number_of_moves_and_thins_a_long_line() {
    let mut race = race("#arena=cycle,loops&size=40x25");
    (1..=500).for_each(|meal| race.note_meal(0, 4 * meal));
    race.see(&[board(Playing, 503, 2100), board(Crashed, 3, 30)], 0.0);
    let chart = race.view().chart;
    assert_eq!(chart.span, 3000.0);
    assert_eq!(chart.lines[1], [0.0, 99.7, 1.0, 99.7]);
    assert_eq!(chart.lines[0].len(), 2 * (1 + 500 / 4 + 1));
    assert!(chart.lines[0].ends_with(&[66.67, 49.7, 70.0, 49.7]));
}
