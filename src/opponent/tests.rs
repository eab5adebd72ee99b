//! What each opponent does, and that what it says is true.

use super::*;
use crate::Language::{Chinese, English};
use crate::game::Direction::{self, Down, Left, Right, Up};
use crate::game::versus::{Round, Terms};
use crate::game::{Foods, Mode, Settings};

const FAST: Opponent = Opponent::Hard(Effort::Fast);

pub(super) fn classic(diagram: &str) -> Position {
    Position::from_diagram(Mode::Classic, diagram)
}

pub(super) fn start(size: &str, mode: Mode, foods: usize, seats: usize, seed: u64) -> Round {
    let settings = Settings::new(size.parse().unwrap(), seed.into());
    let settings = settings
        .with_mode(mode)
        .with_foods(Foods::new(foods).unwrap());
    Round::new(Terms::new(settings, seats).unwrap())
}

/// Shows `watch` each living seat's choice, and gives the last position.
fn play_out(
    mut game: Round,
    players: &[Opponent],
    mut watch: impl FnMut(&Position, usize, &Choice),
) -> Position {
    while !game.position().is_over() {
        let mut moves = vec![Up; players.len()];
        for (seat, _) in game.position().living() {
            let choice = players[seat].choose(game.position(), seat);
            watch(game.position(), seat, &choice);
            moves[seat] = choice.direction;
        }
        game.step(&moves).unwrap();
    }
    game.position().clone()
}

/// The duels that `player` won and lost, taking each seat in turn.
fn duels(player: Opponent, rival: Opponent, games: u64) -> [usize; 2] {
    let mut results = [0; 2];
    for seed in 0..games {
        let (seat, mut players) = (seed as usize % 2, [rival; 2]);
        players[seat] = player;
        let end = play_out(
            start("11", Mode::Classic, 1, 2, seed),
            &players,
            |_, _, _| {},
        );
        if let Some(winner) = end.winner() {
            results[usize::from(winner != seat)] += 1;
        }
    }
    results
}

#[test]
fn each_opponent_beats_the_one_below() {
    let [won, lost] = duels(Opponent::Medium, Opponent::Easy, 200);
    assert!(won >= 4 * lost, "{won} to {lost}");
    let [won, lost] = duels(FAST, Opponent::Medium, 20);
    assert!(won >= 9 * lost, "{won} to {lost}");
}

#[test]
fn a_choice_crashes_only_when_trapped_and_its_lines_lead_from_the_heads() {
    for (seed, mode) in [(1, Mode::Classic), (2, Mode::Wrap), (3, Mode::Classic)] {
        let players = [Opponent::Easy, Opponent::Medium, FAST, Opponent::Medium];
        play_out(
            start("9x8", mode, 3, 4, seed),
            &players,
            |position, seat, choice| {
                let is_trapped = Direction::ALL
                    .iter()
                    .all(|&way| position.target(seat, way).is_none());
                assert_eq!(
                    position.target(seat, choice.direction).is_none(),
                    is_trapped
                );
                assert_eq!(
                    choice.line.first().copied(),
                    position.target(seat, choice.direction)
                );
                let rivals = choice
                    .rival_lines
                    .iter()
                    .map(|(rival, line)| (*rival, line));
                for (seat, line) in rivals.chain([(seat, &choice.line)]) {
                    let cells = [&[position.snakes()[seat].head()], &line[..]].concat();
                    assert!(
                        cells
                            .windows(2)
                            .all(|it| position.grid().distance(it[0], it[1]) == 1)
                    );
                }
                assert_ne!(choice.sentence(English), choice.sentence(Chinese));
            },
        );
    }
}

const FOOD_BY_A_LONGER_HEAD: &str = "
    . . . . . . . .
    . . . . . . . .
    > > 0 * 1 < < <
    . . . . . . . .
    . . . . . . . .";

const FOOD_IN_A_DEAD_END: &str = "
    * 0 . . . . .
    > ^ . . . . .
    ^ . . . . . .
    ^ . . . . . .
    ^ . . . 1 < <";

#[test]
fn easy_makes_the_mistakes_that_the_others_do_not() {
    let moves = |diagram| {
        [Opponent::Easy, Opponent::Medium, FAST].map(|it| it.choose(&classic(diagram), 0).direction)
    };
    let [easy, better @ ..] = moves(FOOD_BY_A_LONGER_HEAD);
    assert_eq!(easy, Right);
    assert!(!better.contains(&Right));
    let [easy, better @ ..] = moves(FOOD_IN_A_DEAD_END);
    assert_eq!((easy, better), (Left, [Right; 2]));
}

#[test]
fn a_cell_goes_to_the_nearest_head_then_the_longest_and_tails_recede() {
    let owners = |diagram: &str| {
        let (position, mut text) = (classic(diagram), String::new());
        let territory = Territory::of(&position);
        for x in 0..position.grid().width() {
            let owner = territory.owner(position.grid().cell(x, 0));
            text.push(owner.map_or('-', |seat| ['0', '1'][seat]));
        }
        text
    };
    let equals = "
        0 . . . 1
        ^ . . . ^
        ^ . . . ^
        . . . . .";
    assert_eq!(owners(equals), "00-11");
    assert_eq!(owners(&equals.replace(". . . . .", ". . . . ^")), "00111");
}

#[test]
fn hard_proves_a_cut_off_from_both_sides() {
    let position = classic(
        ". . > > 1 . .
         > > > > > 0 .
         . . . . . . .
         . . . . . . .",
    );
    let (winner, loser) = (FAST.choose(&position, 0), FAST.choose(&position, 1));
    assert_eq!((winner.direction, winner.proof), (Up, Some(Proof::Win(1))));
    assert_eq!(loser.proof, Some(Proof::Loss(1)));
    assert!(
        winner
            .sentence(English)
            .contains("I can win within 1 turn,")
    );
}

#[test]
fn hard_does_not_call_a_guess_or_a_famine_a_proof() {
    let cornered = classic(
        "0 . . . . . .
         ^ 1 < < < . .
         . . . . . . .
         . . . . . . .",
    );
    let choices = [0, 1].map(|seat| FAST.choose(&cornered, seat));
    assert_eq!(choices.each_ref().map(|it| it.proof), [None; 2]);
    assert!([Right, Down].contains(&choices[0].direction));
    assert!(choices[0].sentence(English).contains("taking a chance"));

    let far_apart = "
        > > 0 . . . .
        . . . . . . .
        . . . . . . .
        . . . . 1 < <";
    let against = |health| FAST.choose(&classic(far_apart).with_health(1, health), 0);
    assert_eq!(against(1).proof, Some(Proof::Win(1)));
    assert_eq!(against(2).proof, None);
    assert!(
        against(2)
            .sentence(English)
            .starts_with("I see a win within 2 turns")
    );
}

#[test]
fn a_proved_win_comes_true_in_time_however_much_food_falls() {
    let mut proofs = 0;
    for seed in 0..24 {
        let (mode, foods) = (
            [Mode::Classic, Mode::Wrap][seed as usize % 2],
            1 + seed as usize % 16,
        );
        let mut due = u32::MAX;
        let end = play_out(
            start("7", mode, foods, 2, seed),
            &[FAST, Opponent::Medium],
            |position, _, choice| {
                if let Some(Proof::Win(turns)) = choice.proof {
                    due = due.min(position.turns() + turns as u32);
                    proofs += 1;
                }
            },
        );
        assert!(
            due == u32::MAX || end.winner() == Some(0) && end.turns() <= due,
            "seed {seed}"
        );
    }
    assert!(proofs > 24, "{proofs}");
}

#[test]
fn an_opponent_survives_its_label_and_a_solo_solver_is_named_as_one() {
    for opponent in Opponent::ALL {
        for opponent in Effort::ALL.map(|effort| opponent.with_effort(effort)) {
            assert_eq!(Opponent::from_label(&opponent.into()), Some(opponent));
        }
    }
    assert_eq!(" HARD ".parse(), Ok(Opponent::Hard(Effort::Normal)));
    let refusal = "Planner".parse::<Opponent>().unwrap_err().to_string();
    assert_eq!(
        refusal,
        "planner plays only solo games: in versus, use one of easy, medium, hard"
    );
}
