//! Seeking, forking and loading in slices.

use coil_snake::game::{Direction, Game, Step};
use coil_snake::internal::loader::Loader;
use coil_snake::replay::{History, Label, Link};

use crate::assert_same;
use crate::players::{play_like_a_person, settings, solve};

/// Long enough for the checkpoints to have been thinned.
fn long_game() -> History {
    let mut history = History::new(settings("48x48", "classic", 1, "1"));
    solve(&mut history, "loops".parse().unwrap(), 150_000);
    assert_eq!(history.game().moves(), 150_000);
    history
}

#[test]
fn a_seek_gives_the_position_that_playing_on_gives() {
    let history = long_game();
    let mut game = Game::new(history.game().settings().clone());
    let mut meals = Vec::new();
    for at in 0..history.game().moves() {
        if matches!(at % 4096, 0 | 1 | 2000 | 4095) {
            assert_eq!(history.game_at(at), game);
        }
        if game.step(history.direction(at)).unwrap() == Step::Ate {
            meals.push(game.moves());
        }
    }
    assert_eq!(history.game_at(u32::MAX), game);
    assert_eq!(history.meals(), meals);
}

#[test]
fn a_fork_is_the_game_that_would_have_been_played() {
    let history = long_game();
    for at in [0, 1, 4095, 8192, 8193, 131_072, 149_999] {
        let mut fork = history.clone();
        fork.truncate(at);
        let mut fresh = History::new(history.game().settings().clone());
        solve(&mut fresh, "loops".parse().unwrap(), at);
        for history in [&mut fork, &mut fresh] {
            play_like_a_person(history, at + 3, 0);
        }
        assert_same(&fork, &fresh);
    }
}

#[test]
fn a_loader_works_in_slices_and_reports_its_progress() {
    let history = long_game();
    let mut loader = Loader::of(&Link::parse(&history.link()).unwrap()).unwrap();
    for progress in [0.4, 0.8] {
        assert!(loader.advance(60_000).unwrap().is_none());
        assert_eq!(loader.progress(), progress);
    }
    assert_same(&loader.advance(60_000).unwrap().unwrap(), &history);
}

#[test]
fn memory_grows_by_bits_a_move() {
    let mut history = History::new(settings("30x30", "wrap", 1, "1"));
    let moves = 4_000_000;
    let memory = allocation_counter::measure(|| {
        for _ in 0..moves {
            history.push(Direction::Right, Label::human()).unwrap();
        }
    });
    let checkpoints = 32 * 25_000;
    assert!(memory.bytes_current < moves / 2 + checkpoints, "{memory:?}");
}
