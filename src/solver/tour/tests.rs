//! Tests of the tiles, and the games that every tile solver must win.

use std::collections::BTreeSet;

use super::*;
use crate::game::{Foods, Game, Mode, Outcome, Settings, Size, Step, splitmix64};
use crate::solver::Algorithm;
use crate::solver::toolkit::route::toward;

pub fn game(width: usize, height: usize, mode: Mode, foods: usize, seed: u64) -> Game {
    Game::new(Settings {
        size: Size::new(width, height).unwrap(),
        mode,
        foods: Foods::new(foods).unwrap(),
        seed: seed.into(),
    })
}

/// Each size up to `side`, with walls and without, and with 1, 3 and 16 foods.
pub fn every_small_game(side: usize) -> impl Iterator<Item = Game> {
    let sizes = (4..=side).flat_map(move |width| (4..=side).map(move |height| (width, height)));
    let rules = [Mode::Classic, Mode::Wrap].map(|mode| [1, 3, 16].map(|foods| (mode, foods)));
    let games =
        sizes.flat_map(move |size| rules.concat().into_iter().map(move |rule| (size, rule)));
    (games.zip(0..)).map(|((size, rule), seed)| game(size.0, size.1, rule.0, rule.1, seed))
}

/// The game after random moves along the lanes, which leave it in a tangle.
pub fn scrambled(mut game: Game) -> Game {
    let mut tiles = Tiles::under(game.board()).unwrap();
    if game.settings().seed.number() % 2 == 1 {
        tiles = Tiles::diagonal_under(game.board()).unwrap_or(tiles);
    }
    let (seed, cells) = (game.settings().seed.number(), game.board().open_cells());
    let length = 3 + splitmix64(seed, 0) as usize % (cells - 3);
    for count in 1..100 * cells as u64 {
        let board = game.board();
        if board.snake().length() == length {
            break;
        }
        tiles.slide_twins(board);
        let moves: Vec<Cell> = tiles.moves(board).collect();
        let cell = moves[splitmix64(seed, count) as usize % moves.len()];
        game.step(toward(board, cell)).unwrap();
        assert!(tiles.hold(game.board()), "\n{}", game.board());
    }
    game
}

/// Every position short of a win that lane moves, slides and meals lead to, each with no food, and
/// with its tiles.
pub fn every_body(start: &Board, tiles: Tiles) -> Vec<(Board, Tiles)> {
    let mut boards = vec![(start.clone(), tiles)];
    let mut seen = BTreeSet::new();
    let mut done = 0;
    while let Some((board, mut tiles)) = boards.get(done).cloned() {
        done += 1;
        tiles.slide_twins(&board);
        assert!(tiles.hold(&board), "\n{board}");
        for cell in tiles.ways(board.snake().head()) {
            for is_meal in [false, !board.snake().covers(cell)] {
                let mut next = board.clone();
                if is_meal {
                    next.place_food(cell);
                }
                if tiles.allow(&next, cell) {
                    assert_ne!(next.advance(toward(&board, cell)), Step::Crashed);
                    assert!(tiles.hold(&next), "\n{next}");
                    let body: Vec<Cell> = next.snake().body().collect();
                    if !next.is_won() && seen.insert((body, tiles.twins())) {
                        boards.push((next, tiles.clone()));
                    }
                }
            }
        }
    }
    boards
}

/// Plays to the end, which must be a win with no meal later than the proof allows.
pub fn win(solver: &mut dyn Algorithm, mut game: Game) -> u32 {
    let (mut score, mut fed_at) = (game.score(), game.moves());
    while game.outcome() == Outcome::Playing {
        let decision = solver.decide(game.board(), None);
        assert!(decision.guaranteed);
        game.step(decision.direction).unwrap();
        if game.score() > score {
            (score, fed_at) = (game.score(), game.moves());
        }
        let hungry = (game.moves() - fed_at) as usize;
        assert!(
            hungry <= 4 * game.board().open_cells(),
            "\n{}",
            game.board()
        );
    }
    assert_eq!(game.outcome(), Outcome::Won, "{:?}", game.settings());
    game.moves()
}

#[test]
fn the_starting_snake_lies_on_a_tour_of_the_whole_board() {
    let large = [(128, 128), (127, 127), (4, 127), (126, 5)];
    let large = large.map(|(width, height)| game(width, height, Mode::Classic, 1, 0));
    for game in every_small_game(13).chain(large) {
        let (board, grid) = (game.board(), game.board().grid());
        let tiles = Tiles::under(board).unwrap();
        let tour: Vec<Cell> = (Tour::new(&tiles, board).cells(board.snake().head())).collect();
        assert_eq!(tour.len(), grid.cell_count() - grid.cell_count() % 2);
        assert!(
            tour.windows(2)
                .all(|pair| grid.distance(pair[0], pair[1]) == 1)
        );
        assert!(tour.iter().rev().copied().take(3).eq(board.snake().body()));
    }
}

#[test]
fn diagonal_tiles_hold_the_start_of_every_odd_board() {
    let sides = || (5..=33).step_by(2).chain([125, 127]);
    for (width, height) in sides().flat_map(|width| sides().map(move |height| (width, height))) {
        let board = Board::start(Size::new(width, height).unwrap(), Mode::Classic);
        let tiles = Tiles::diagonal_under(&board).expect("they hold it");
        let tour = Tour::new(&tiles, &board);
        let cells: BTreeSet<Cell> = tour.cells(board.snake().head()).collect();
        assert_eq!(cells.len(), width * height - 1, "{width}x{height}");
    }
}

#[test]
fn one_tour_wins_from_any_tangle() {
    for mut game in every_small_game(11).map(scrambled) {
        let tiles = Tiles::under(game.board()).unwrap();
        let tour = Tour::new(&tiles, game.board());
        let limit = game.moves() + (game.board().open_cells() as u32).pow(2);
        while game.outcome() == Outcome::Playing && game.moves() < limit {
            let cell = tour.step(game.board());
            assert!(tiles.moves(game.board()).any(|allowed| allowed == cell));
            game.step(toward(game.board(), cell)).unwrap();
        }
        assert_eq!(game.outcome(), Outcome::Won, "{:?}", game.settings());
    }
}

#[test]
fn from_every_position_of_the_smallest_boards_the_tour_eats_within_two_laps() {
    for (width, height) in [(4, 4), (4, 5), (5, 4), (5, 5)] {
        let start = Board::start(Size::new(width, height).unwrap(), Mode::Classic);
        let layouts = [Tiles::under(&start), Tiles::diagonal_under(&start)];
        let layouts = layouts.into_iter().flatten();
        for (body, tiles) in &Vec::from_iter(layouts.flat_map(|tiles| every_body(&start, tiles))) {
            let (tour, cells) = (Tour::new(tiles, body), width * height);
            for food in (0..cells)
                .map(Cell::at)
                .filter(|&cell| !body.snake().covers(cell))
            {
                let mut board = body.clone();
                board.place_food(food);
                let step = |_| {
                    let cell = tour.step(&board);
                    assert!(
                        tiles.moves(&board).any(|allowed| allowed == cell),
                        "\n{board}"
                    );
                    board.advance(toward(&board, cell))
                };
                let end = (0..2 * cells).map(step).find(|&step| step != Step::Moved);
                assert_eq!(end, Some(Step::Ate), "food at {food:?}\n{body}");
            }
        }
    }
}

#[test]
fn a_body_that_runs_against_a_lane_is_not_held() {
    let board = Board::from_diagram(
        Mode::Classic,
        "> v . .
         . > @ .
         . . . .
         . . . *",
    );
    assert!(Tiles::under(&board).is_none());
}

#[test]
fn a_meal_in_a_twin_waits_until_the_tail_has_left_the_other() {
    let board = Board::from_diagram(
        Mode::Classic,
        ". . . . .
         . . . . .
         . . > > v
         . . ^ * @
         . . ^ < <",
    );
    let tiles = Tiles::under(&board).unwrap();
    assert!(tiles.moves(&board).eq([board.snake().tail()]));
}
