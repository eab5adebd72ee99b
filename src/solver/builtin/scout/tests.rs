use super::*;
use crate::Language::English;
use crate::game::Direction::{Down, Left, Up};
use crate::game::{Game, Mode, Twists};
use crate::solver::testing::{classic, play_on, think, twisted_game};
use crate::solver::{Pilot, Strategy};

fn twisted(twists: &str, diagram: &str) -> Board {
    classic(diagram).with_twists(twists.parse().unwrap())
}

#[test]
fn it_takes_the_portal_whose_other_end_has_a_way_on() {
    let diagram = "
        . . . . . . . .
        . > > @ . * . .
        . . . . . . # #
        . . . . . . . *";
    let thought = think("scout", &twisted("portal", diagram));
    let sentence = thought.sentence();
    assert!(
        sentence.starts_with("I can enter a portal in"),
        "{sentence}"
    );
    // Straight on, it would come out facing the edge, between that and a wall.
    assert!(thought.marks(Layer::Route)[0].len() > 3);
    let ends = [Layer::Target, Layer::Onward].map(|layer| thought.marks(layer)[0][0]);
    assert!(ends == [13, 31] || ends == [31, 13], "{ends:?}");
}

#[test]
fn it_runs_up_a_dead_end_only_where_a_flip_lets_it_out() {
    let diagram = "
        # # # * #
        # # # . #
        . . > @ .
        . . ^ . .
        . . ^ . .";
    assert_eq!(
        think("scout", &twisted("flip", diagram)).choice(),
        (Up, EAT)
    );
    let thought = think("scout", &twisted("wings", diagram));
    assert_eq!(thought.choice(), (Down, WAIT));
    assert_eq!(thought.marks(Layer::Rejected), [[13, 8, 3]]);
    assert_eq!(thought.marks(Layer::Unsafe), [[3]]);
}

#[test]
fn with_no_way_on_it_eats_what_it_can() {
    let diagram = "
        * @ < <
        # # # ^
        . . . ^
        . . . .";
    let thought = think("scout", &twisted("walls", diagram));
    assert_eq!(thought.choice(), (Left, RISK));
}

#[test]
fn it_fills_more_than_greedy_in_every_mix_and_promises_nothing() {
    for twists in Twists::mixes() {
        let length = |solver| -> usize {
            let game = |seed| twisted_game("10x10", Mode::Classic, 1, seed, twists);
            let end = |seed| play_on(solver, game(seed), |_, it| assert!(!it.guaranteed));
            (0..4).map(|seed| end(seed).board().snake().length()).sum()
        };
        assert!(length("scout") > length("greedy"), "{twists}");
    }
}

#[test]
fn it_eats_on_the_largest_board_in_the_hardest_mix() {
    let mut game = twisted_game(
        "128x128",
        Mode::Classic,
        2,
        1,
        Twists::mixes().last().unwrap(),
    );
    let mut pilot = Pilot::new("scout".parse().unwrap(), game.board());
    while game.score() < 4 {
        let decision = pilot.decide(game.board()).expect("it does not stall");
        game.step(decision.direction).unwrap();
    }
}

#[test]
fn a_solver_that_cannot_play_twists_names_those_who_can_and_scout_stands_in() {
    let twists = "flip".parse().unwrap();
    let game: Game = twisted_game("8x8", Mode::Classic, 1, 1, twists);
    let first_words = |solver| {
        let decision = Pilot::new(solver, game.board()).decide(game.board());
        decision.unwrap().sentence(English)
    };
    for solver in Strategy::every().filter(|solver| !solver.plays(twists)) {
        assert_eq!(
            solver.check(twists).unwrap_err().to_string(),
            format!("{solver} cannot play twists: use one of scout, greedy, bfs, astar")
        );
        assert_eq!(
            first_words(solver),
            first_words(Strategy::strongest_for(twists))
        );
    }
    let listed = Strategy::all_for(twists).map(Strategy::name);
    assert_eq!(Vec::from_iter(listed), ["greedy", "scout"]);
}
