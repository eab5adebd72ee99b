use super::*;
use crate::game::Direction::{Down, Left, Right, Up};
use crate::game::{Board, Game, Mode, Outcome, Settings, Setup, Step, splitmix64};
use crate::solver::testing::twisted_game;

fn board(twists: &str, diagram: &str) -> Board {
    Board::from_diagram(Mode::Classic, diagram).with_twists(twists.parse().unwrap())
}

const TWO_PAIRS: &str = "
    > > @ * . .
    . . . . * .
    . * . . . .
    . . . * . *";

#[test]
fn a_mix_is_read_as_typed_and_written_in_order() {
    let read = |text: &str| text.parse::<Twists>().map(|twists| twists.to_string());
    for text in ["wings,portal", " Portal ， WINGS,", "portal+wings wings"] {
        assert_eq!(read(text).as_deref(), Ok("portal,wings"), "{text}");
    }
    assert_eq!([read(" None"), read("")], [Ok("".into()), Ok("".into())]);
    assert_eq!(
        read("flip,wing").unwrap_err().to_string(),
        "twist \"wing\" is unknown: use one of portal, flip, walls, wings"
    );
    assert!(read("none,flip").is_err());
}

#[test]
fn twists_are_refused_in_invincible_and_portals_past_eight_pairs() {
    let refusal = |mode, foods: &str, twists: &str| {
        let settings = Settings::new(Default::default(), 1.into()).with_mode(mode);
        let setup = Setup::from(settings.with_foods(foods.parse().unwrap()));
        let refusal = setup.with_twists(twists.parse().unwrap()).err();
        refusal.map(|error| error.to_string())
    };
    assert!(refusal(Mode::Invincible, "1", "flip").is_some_and(|it| it.contains("invincible")));
    assert!(refusal(Mode::Wrap, "9", "portal").is_some_and(|it| it.contains("8 pairs")));
    assert_eq!(refusal(Mode::Wrap, "8", "portal"), None);
    assert_eq!(refusal(Mode::Classic, "16", "wings"), None);
    assert_eq!(refusal(Mode::Invincible, "1", "none"), None);
}

#[test]
fn a_portal_puts_the_head_on_its_partner_and_the_other_pairs_keep_their_numbers() {
    let mut board = board("portal", TWO_PAIRS);
    assert_eq!(board.advance(Right), Step::Ate);
    let after = "\
> > > . . .
. . . . @ .
. * . . . .
. . . * . *
";
    assert_eq!(board.to_string(), after);
    let numbers = [0, 1, 2].map(|place| board.pair_number(place));
    assert_eq!(numbers, [Some(1), Some(1), None]);
    for (behind, way) in [Up, Right, Down].into_iter().enumerate() {
        let (direction, pair) = (Right, 0);
        let jump = portal::Jump {
            behind,
            direction,
            pair,
        };
        assert_eq!(Vec::from_iter(board.jumps()), [jump]);
        assert!(!board.is_unbroken());
        board.advance(way);
    }
    assert!(board.is_unbroken());
}

#[test]
fn a_flip_turns_each_link_round_through_a_portal_too() {
    let mut board = board("portal,flip", TWO_PAIRS);
    board.advance(Right);
    assert!(board.to_string().starts_with("@ < < . . .\n. . . . < .\n"));
    assert_eq!(board.snake().heading(), Left);
    let jumps = board.jumps().map(|jump| (jump.behind, jump.direction));
    assert_eq!(Vec::from_iter(jumps), [(2, Left)]);
}

/// The solver's copy must be right about all that it is not yet to be told.
#[test]
fn a_copy_plays_as_the_game_does_but_for_new_food_and_walls() {
    for (seed, twists) in (0..).zip(Twists::mixes().flat_map(|mix| [mix; 8])) {
        let mode = [Mode::Classic, Mode::Wrap][seed as usize % 2];
        let mut game: Game = twisted_game("7x6", mode, 1 + seed as usize % 5, seed, twists);
        while game.outcome() == Outcome::Playing && game.moves() < 300 {
            let mut copy = game.board().clone();
            let ways = copy.snake().heading().onward();
            let lot = splitmix64(seed, game.moves().into()) as usize % 3;
            let mut turns = (0..3).map(|skip| ways[(lot + skip) % 3]);
            let way = turns.find(|&way| copy.target(way).is_some());
            let step = game.step(way.unwrap_or(ways[0])).unwrap();
            assert_eq!(copy.advance(way.unwrap_or(ways[0])), step);
            let (board, snake) = (game.board(), game.board().snake());
            assert_eq!(copy.snake(), snake);
            assert!(step == Step::Ate || copy == *board);

            let is_jump = |&behind: &usize| {
                let ahead = (board.grid()).neighbour(snake.segment(behind + 1), snake.link(behind));
                ahead != Some(snake.segment(behind))
            };
            let mut jumps = Vec::from_iter(board.jumps().map(|jump| jump.behind));
            jumps.retain(|behind| behind + 1 < snake.length());
            jumps.sort_unstable();
            assert_eq!(
                jumps,
                Vec::from_iter((0..snake.length() - 1).filter(is_jump))
            );
        }
    }
}
