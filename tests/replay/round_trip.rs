//! A link gives back the game that made it, and is short.

use coil_snake::game::{Outcome, Settings};
use coil_snake::replay::{History, Label, Link, seed_link};
use coil_snake::solver::Strategy;
use proptest::collection::vec;
use proptest::prelude::{any, proptest};
use proptest::sample::select;
use proptest::strategy::Strategy as Generator;

use crate::players::{play_like_a_person, settings, solve};
use crate::{assert_same, load, seeded};

const MODES: [&str; 3] = ["classic", "wrap", "invincible"];

/// Every solver with every choice of options.
fn strategies() -> Vec<Strategy> {
    let mut strategies = Vec::new();
    for mut strategy in Strategy::all() {
        for effort in ["fast", "normal", "deep"] {
            for bold in ["0", "1"] {
                strategy.set("effort", effort).unwrap();
                strategy.set("bold", bold).unwrap();
                strategies.push(strategy);
            }
        }
    }
    strategies
}

fn any_player() -> impl Generator<Value = Label> {
    let others = [
        "human",
        "human",
        "human",
        " My-Bot_2",
        "_a_",
        "b-",
        "c:fast:wary",
    ];
    let others = others.map(|label| label.parse().unwrap());
    select(Vec::from_iter(
        strategies().into_iter().map(Label::from).chain(others),
    ))
}

fn any_settings() -> impl Generator<Value = Settings> {
    let side = || select(&[4, 5, 6, 7, 9, 16, 31, 128][..]);
    let seed = vec(any::<char>(), 0..50).prop_map(String::from_iter);
    (side(), side(), select(&MODES[..]), 1..=16usize, seed).prop_map(
        |(width, height, mode, foods, seed)| {
            settings(&format!("{width}x{height}"), mode, foods, &seed)
        },
    )
}

#[test]
fn any_moves_by_any_players() {
    let stretches = vec((any_player(), vec(0..3usize, 0..200)), 0..6);
    proptest!(seeded(1000), |(settings in any_settings(), stretches in stretches, careful: bool)| {
        let mut history = History::new(settings);
        for (player, turns) in stretches {
            for turn in turns {
                let board = history.game().board();
                let onward = board.snake().heading().onward();
                let mut ways = (0..3).map(|skip| onward[(turn + skip) % 3]);
                let safe = ways.find(|&way| careful && board.target(way).is_some());
                let ended = history.game().outcome() != Outcome::Playing;
                assert_eq!(history.push(safe.unwrap_or(onward[turn]), &player).is_err(), ended);
            }
        }
        let link = Link::parse(&history.link()).unwrap();
        assert_eq!(link.player.as_ref(), Some(history.player_at(u32::MAX)));
        assert_same(&link.load().unwrap(), &history);
    });
}

#[test]
fn any_seed_link() {
    proptest!(seeded(1000), |(settings in any_settings(), player in any_player())| {
        let link = Link::parse(&seed_link(&settings.clone().into(), &player)).unwrap();
        assert_eq!((link.size, link.mode), (Some(settings.size), Some(settings.mode)));
        assert_eq!((link.foods, link.seed), (Some(settings.foods), Some(settings.seed)));
        assert_eq!(link.player, Some(player));
    });
}

#[test]
fn two_thousand_moves_steered_like_a_person_fit_in_500_characters() {
    for seed in 0..20 {
        let mut history = History::new(settings(
            "20x20",
            "classic",
            1,
            &format!("{}", u32::MAX - seed),
        ));
        play_like_a_person(&mut history, 2000, 20);
        let url = format!("https://example.com/coil/#{}", history.link());
        assert!(url.len() <= 500, "{url}");
    }
}

#[test]
fn a_win_by_loops_takes_under_a_bit_a_move_even_counting_whole_bytes() {
    let mut history = History::new(settings("30x30", "classic", 1, "1"));
    solve(&mut history, "loops".parse().unwrap(), u32::MAX);
    assert_eq!(history.game().outcome(), Outcome::Won);
    assert!(8 * history.link().len() <= history.game().moves() as usize);
    assert_same(&load(&history.link()).unwrap(), &history);
}
