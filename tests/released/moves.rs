//! Each solver plays as it did. One that is improved on purpose gets new lines in `moves.txt`.

use coil_snake::game::{Game, Outcome, Settings};
use coil_snake::solver::{Pilot, Strategy};

fn strategy(text: &str) -> Strategy {
    Strategy::from_label(&text.parse().unwrap()).unwrap()
}

fn moves(players: &str, settings: Settings) -> String {
    let mut game = Game::new(settings);
    let mut letters = String::new();
    for stretch in players.split(',') {
        let (player, limit) = stretch.split_once('/').unwrap_or((stretch, "100000000"));
        let end = game.moves() + limit.parse::<u32>().unwrap();
        let mut pilot = Pilot::new(strategy(player), game.board());
        while game.outcome() == Outcome::Playing
            && game.moves() < end
            && let Some(decision) = pilot.decide(game.board())
        {
            game.step(decision.direction).unwrap();
            letters.push(decision.direction.letter());
        }
    }
    letters + "\n"
}

/// The line as it would be written today. The digest is FNV-1a.
fn play(line: &str) -> String {
    let words: Vec<_> = line.split(' ').collect();
    let [players, size, mode, foods, games, _] = words[..] else {
        panic!("cannot read {line:?}");
    };
    let settings = |seed: u64| {
        Settings::new(size.parse().unwrap(), seed.into())
            .with_mode(mode.parse().unwrap())
            .with_foods(foods.parse().unwrap())
    };
    let seeds = 1..=games.parse().unwrap();
    let letters: String = seeds.map(|seed| moves(players, settings(seed))).collect();
    let digest = letters.bytes().fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
    });
    format!("{players} {size} {mode} {foods} {games} {digest:016x}")
}

#[test]
fn solvers_make_the_same_moves() {
    let lines = include_str!("moves.txt").lines();
    let changed: Vec<_> = (lines.filter(|line| !line.starts_with('#')))
        .filter_map(|line| Some(play(line)).filter(|now| now != line))
        .collect();
    assert!(changed.is_empty(), "now:\n{}", changed.join("\n"));
}
