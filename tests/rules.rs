//! The rules, against recorded games and as properties.

use std::collections::BTreeSet;

use coil_snake::game::{
    Direction, Foods, Game, Level, Mode, Outcome, Seed, Settings, Setup, Size, Step,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

fn settings(width: usize, height: usize, mode: Mode, foods: usize, seed: &str) -> Settings {
    Settings::new(Size::new(width, height).unwrap(), seed.parse().unwrap())
        .with_mode(mode)
        .with_foods(Foods::new(foods).unwrap())
}

#[test]
fn recorded_games_reach_their_stated_ends_with_a_win_in_every_mode() {
    let mut modes_won = BTreeSet::new();
    let files = [
        include_str!("fixtures/games.jsonl"),
        include_str!("fixtures/levels.jsonl"),
        include_str!("fixtures/twists.jsonl"),
    ];
    for line in files.into_iter().flat_map(str::lines) {
        let record: Value = serde_json::from_str(line).unwrap();
        let number = |key: &str| record[key].as_u64().unwrap() as usize;
        let text = |key: &str| record[key].as_str().unwrap();
        let mode = text("mode").parse().unwrap();
        let (width, height) = (number("width"), number("height"));
        let settings = settings(width, height, mode, number("foods"), text("seed"));
        let level = (record["level"].as_array())
            .map(|rows| Level::from_rows(rows.iter().filter_map(Value::as_str)).unwrap());
        let goal = record.get("goal").map(|_| number("goal"));
        let twists = record["twists"].as_array().into_iter().flatten();
        let twists = Vec::from_iter(twists.filter_map(Value::as_str)).join(",");
        let setup = Setup::new(settings, level, goal).unwrap();
        let mut game = Game::new(setup.with_twists(twists.parse().unwrap()).unwrap());
        for letter in text("moves").chars() {
            game.step(letter.try_into().unwrap()).unwrap();
        }
        assert_eq!(game.outcome().to_string(), text("outcome"), "{line}");
        assert_eq!(game.board().snake().length(), number("length"), "{line}");
        if game.outcome() == Outcome::Won {
            modes_won.insert(mode.to_string());
        }
    }
    assert_eq!(modes_won.len(), Mode::ALL.len());
}

#[test]
fn a_reversal_or_a_move_after_the_end_is_refused_and_changes_nothing() {
    let mut game = Game::new(settings(4, 4, Mode::Classic, 1, "7"));
    let start = game.clone();
    let refusal = game.step(Direction::Left).unwrap_err().to_string();
    assert_eq!(refusal, "move 1 is illegal: it reverses the snake");
    assert_eq!(game, start);
    game.step(Direction::Right).unwrap();
    assert_eq!(game.step(Direction::Right), Ok(Step::Crashed));
    let refusal = game.step(Direction::Up).unwrap_err().to_string();
    assert_eq!(refusal, "move 3 is illegal: the game had already ended");
}

#[test]
fn a_seed_is_its_digits_or_else_its_hash() {
    let number = |text: &str| text.parse::<Seed>().unwrap().number();
    assert_eq!(number(" 007\n"), 7);
    assert_eq!(number("18446744073709551615"), u64::MAX);
    assert_eq!(number(""), 0xCBF2_9CE4_8422_2325);
    assert_eq!(number("a"), 0xAF63_DC4C_8601_EC8C);
    assert_ne!(number("+7"), 7);
    assert!("蛇".repeat(66).parse::<Seed>().is_ok());
    assert!("蛇".repeat(67).parse::<Seed>().is_err());
}

#[test]
fn settings_are_read_as_people_type_them() {
    for text in [
        "30x30",
        "30X30",
        "30×30",
        " 30 x 30 ",
        "30*30",
        "30",
        "３０ｘ３０",
    ] {
        assert_eq!(text.parse(), Size::new(30, 30), "{text}");
    }
    assert_eq!(" Wrap ".parse(), Ok(Mode::Wrap));
    assert_eq!("３".parse(), Foods::new(3));
    for text in [
        "3x30",
        "30x129",
        "",
        "x",
        "30x30x30",
        "-4",
        "99999999999999999999",
    ] {
        let message = text.parse::<Size>().unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("size \"{text}\"")),
            "{message}"
        );
        assert!(message.contains("4 to 128"), "{message}");
    }
    assert_eq!(
        "walls".parse::<Mode>().unwrap_err().to_string(),
        "mode \"walls\" is unknown: use one of classic, wrap, invincible"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_move_keeps_the_invariants(
        (width, height, foods) in (4..9usize, 4..9usize, 1..=16usize),
        mode in prop::sample::select(Mode::ALL),
        seed in any::<u64>(),
        turns in prop::collection::vec(0..3usize, 300),
    ) {
        let mut game = Game::new(settings(width, height, mode, foods, &seed.to_string()));
        for turn in turns {
            let before = game.board().clone();
            // Mostly safe moves, so that games get long.
            let onward = before.snake().heading().onward();
            let safe = (0..2).map(|skip| onward[(turn + skip) % 3]).find(|&way| before.target(way).is_some());
            let step = game.step(safe.unwrap_or(onward[turn])).unwrap();
            let (board, snake) = (game.board(), game.board().snake());
            let body: Vec<_> = snake.body().collect();
            let covered: BTreeSet<_> = body.iter().collect();

            prop_assert_eq!(step == Step::Crashed, *board == before);
            prop_assert_eq!(body.len(), before.snake().length() + usize::from(step == Step::Ate));
            prop_assert_eq!(game.score() + 3, body.len());
            prop_assert!(body.windows(2).all(|pair| board.grid().distance(pair[0], pair[1]) == 1));
            prop_assert!(mode == Mode::Invincible || covered.len() == body.len());
            prop_assert!(before.snake().body().all(|cell| snake.covers(cell) == covered.contains(&cell)));
            let free_foods: BTreeSet<_> = board.foods().iter().filter(|food| !covered.contains(food)).collect();
            prop_assert_eq!(free_foods.len(), foods.min(width * height - body.len()));
            prop_assert_eq!(game.outcome() == Outcome::Won, body.len() == width * height);
            if game.outcome() != Outcome::Playing {
                break;
            }
        }
    }
}
