//! Tests of the planner: the guarantee, the parts of the search, and what it shows.

use std::collections::BTreeSet;

use super::flood::Flood;
use super::itinerary::Route;
use super::judge::Judge;
use super::trail::Trail;
use super::*;
use crate::Language;
use crate::game::{Game, Mode, Outcome, Size, Step, splitmix64};
use crate::solver::Strategy;
use crate::solver::testing::{classic, think_on};
use crate::solver::tests::view::checked_decision;
use crate::solver::tour::tests::{every_body, every_small_game, game, scrambled, win};

fn with_budget(board: &Board, budget: usize) -> Planner {
    Planner::with(board, &weights::stored(weights::set_for(board)), budget)
}

fn mean_moves(side: usize, mode: Mode, foods: usize, effort: Effort, games: u32) -> u32 {
    let games = (0..games).map(|seed| game(side, side, mode, foods, seed.into()));
    let count = games.len() as u32;
    games
        .map(|game| win(&mut Planner::new(game.board(), effort), game))
        .sum::<u32>()
        / count
}

/// A meal wipes its memory, so eating from every position is winning against every run of food.
#[test]
fn it_eats_from_every_position_of_the_smallest_boards() {
    for (width, height, mode) in [
        (4, 4, Mode::Classic),
        (4, 5, Mode::Classic),
        (5, 4, Mode::Classic),
        (5, 5, Mode::Classic),
        (4, 4, Mode::Wrap),
    ] {
        let start = Board::start(Size::new(width, height).unwrap(), mode);
        let layouts = [Tiles::under(&start), Tiles::diagonal_under(&start)];
        let layouts = layouts.into_iter().flatten();
        let bodies: Vec<Board> = (layouts.flat_map(|tiles| every_body(&start, tiles)))
            .map(|(body, _)| body)
            .collect();
        let cells = width * height;
        for (budget, body) in [0, 400]
            .into_iter()
            .flat_map(|budget| bodies.iter().map(move |body| (budget, body)))
        {
            let fresh = with_budget(body, budget);
            for food in (0..cells)
                .map(Cell::at)
                .filter(|&cell| !body.snake().covers(cell))
            {
                let mut board = body.clone();
                board.place_food(food);
                let mut planner = fresh.clone();
                let step = |_| board.advance(planner.decide(&board, None).direction);
                let end = (0..4 * cells).map(step).find(|&step| step != Step::Moved);
                assert_eq!(end, Some(Step::Ate), "food at {food:?}\n{body}");
                assert!(planner.tiles.hold(&board), "\n{board}");
            }
        }
    }
}

#[test]
fn it_wins_on_every_size_to_11x11_from_the_start_and_from_a_tangle() {
    for game in every_small_game(11) {
        win(&mut with_budget(game.board(), 200), game.clone());
        let game = scrambled(game);
        win(&mut with_budget(game.board(), 200), game);
    }
}

#[test]
fn it_wins_with_no_budget_and_with_senseless_weights() {
    for (game, seed) in every_small_game(8).map(scrambled).zip(0..) {
        win(&mut with_budget(game.board(), 0), game.clone());
        let mut weights = weights::stored(0);
        for (weight, at) in weights.as_flattened_mut().iter_mut().zip(0..) {
            *weight = f32::from(splitmix64(seed, at) as i8);
        }
        win(&mut Planner::with(game.board(), &weights, 50), game);
    }
}

#[test]
fn its_view_stays_true_when_the_search_finds_no_meal() {
    let mut tactics = BTreeSet::new();
    for mut game in every_small_game(8).map(scrambled) {
        let mut planner = with_budget(game.board(), 0);
        while game.outcome() == Outcome::Playing {
            let decision = checked_decision(&mut planner, game.board());
            tactics.insert(decision.tactic);
            game.step(decision.direction).unwrap();
        }
    }
    assert!(tactics.contains(&APPROACH), "{tactics:?}");
}

#[test]
fn it_wins_on_thin_and_large_boards() {
    for (width, height, mode, foods) in [
        (128, 4, Mode::Classic, 1),
        (5, 127, Mode::Wrap, 2),
        (47, 49, Mode::Classic, 16),
    ] {
        let game = game(width, height, mode, foods, 1);
        win(&mut with_budget(game.board(), 300), game);
    }
}

#[test]
fn past_its_patience_it_sweeps_until_it_eats() {
    let mut game = game(8, 8, Mode::Classic, 1, 3);
    let mut planner = with_budget(game.board(), 100);
    planner.hunger.count(game.board());
    planner.hunger.moves = PATIENT_LAPS * 64;
    while game.score() == 0 {
        let decision = checked_decision(&mut planner, game.board());
        assert_eq!(decision.tactic, SWEEP_BOARD);
        game.step(decision.direction).unwrap();
    }
    assert_eq!(planner.decide(game.board(), None).tactic, FOLLOW);
}

#[test]
fn it_needs_fewer_moves_than_any_published_solver() {
    assert!(mean_moves(8, Mode::Classic, 1, Effort::Normal, 40) < 445);
    assert!(mean_moves(10, Mode::Classic, 1, Effort::Normal, 40) < 900);
    assert!(mean_moves(30, Mode::Classic, 1, Effort::Fast, 2) < 40_000);
}

#[test]
fn joined_edges_and_more_foods_each_save_moves() {
    let plain = mean_moves(14, Mode::Classic, 1, Effort::Fast, 10);
    assert!(mean_moves(14, Mode::Wrap, 1, Effort::Fast, 10) < plain * 95 / 100);
    assert!(mean_moves(14, Mode::Classic, 3, Effort::Fast, 10) < plain * 70 / 100);
}

#[test]
fn it_keeps_up_with_simpler_solvers_on_thin_and_crowded_boards() {
    for (width, height, mode, foods, games) in [
        (4, 64, Mode::Classic, 8, 6),
        (64, 4, Mode::Classic, 16, 6),
        (7, 5, Mode::Classic, 16, 40),
        (4, 4, Mode::Classic, 16, 10),
        (5, 5, Mode::Wrap, 13, 40),
        (6, 96, Mode::Classic, 16, 2),
    ] {
        let moves = |name: &str| -> u32 {
            let games = (0..games).map(|seed| game(width, height, mode, foods, seed));
            let strategy: Strategy = name.parse().unwrap();
            games
                .map(|game| win(&mut *(strategy.kind().start)(game.board(), strategy), game))
                .sum()
        };
        let best = ["cycle", "shortcut", "loops"].map(moves).into_iter().min();
        assert!(
            moves("planner") * 100 < best.unwrap() * 103,
            "{width}x{height}"
        );
    }
}

#[test]
fn an_odd_board_costs_under_a_quarter_more_than_the_even_ones_beside_it() {
    let [smaller, odd, larger] =
        [12, 13, 14].map(|side| mean_moves(side, Mode::Classic, 1, Effort::Fast, 20));
    assert!(
        odd * 100 < (smaller + larger) / 2 * 125,
        "{smaller} {odd} {larger}"
    );
}

/// The search decides where the twins go without moving them, and the tiles must then agree.
#[test]
fn the_tiles_allow_every_route_that_it_plans_through_the_doors() {
    let sizes = [(5, 5), (7, 7), (9, 5), (5, 11), (13, 13)].into_iter();
    let settings = sizes.flat_map(|size| [1, 3, 16].map(|foods| (size, foods)));
    for (((width, height), foods), seed) in settings.cycle().zip(0..90) {
        let mut game = game(width, height, Mode::Classic, foods, seed);
        let mut planner = Planner::new(game.board(), Effort::Fast);
        assert_eq!(planner.tiles.chain().links().len(), width.min(height));
        while game.outcome() == Outcome::Playing {
            let is_last_step = planner.itinerary.ahead().len() == 2;
            let ends_in_meal = planner.itinerary.ends_in_meal;
            let decision = checked_decision(&mut planner, game.board());
            assert_ne!(decision.tactic, SWEEP_BOARD, "\n{}", game.board());
            let step = game.step(decision.direction);
            assert!(!(is_last_step && ends_in_meal) || step == Ok(Step::Ate));
        }
    }
}

/// How many empty cells the head cannot reach while the tail stands still.
fn sealed_cells(lanes: &Lanes, trail: &Trail) -> usize {
    let (mut reached, mut stack) = (BTreeSet::new(), vec![trail.end()]);
    while let Some(vertex) = stack.pop() {
        let ways = [0, 1].map(|way| lanes.onward[usize::from(vertex)] ^ way);
        stack.extend(
            ways.into_iter()
                .filter(|&way| trail.stamp(way) == 0 && reached.insert(way)),
        );
    }
    lanes.open_cells - trail.length - reached.len()
}

#[test]
fn the_pockets_add_up_to_the_cells_that_a_flood_cannot_reach() {
    let (mut exact, mut trail) = (0, Trail::default());
    for game in every_small_game(13).map(scrambled) {
        let board = game.board();
        let tiles = Tiles::under(board).unwrap();
        let lanes = Lanes::new(&tiles, board);
        trail.reset(&lanes, board, Spare::of(&tiles, board));
        let pockets = || {
            trail
                .line
                .iter()
                .map(|segment| segment.pocket)
                .filter(|pocket| pocket.opens > 0)
        };
        // Two walls round a board whose edges join can enclose cells that neither counts.
        if lanes.links.is_empty() && pockets().all(|pocket| pocket.cells > 0) {
            let counted: usize = pockets().map(|pocket| usize::from(pocket.cells)).sum();
            let sealed = sealed_cells(&lanes, &trail);
            assert!(
                counted == sealed || counted == sealed + 2,
                "{counted}\n{board}"
            );
            exact += usize::from(counted > 0 && counted == sealed);
        }
    }
    assert!(exact > 80, "{exact}");
}

#[test]
fn the_flood_passes_cells_that_the_tail_will_have_left() {
    let board = classic(
        "> > > v * .
         . . . v . .
         . . . v . .
         . @ < < . .",
    );
    let lanes = Lanes::new(&Tiles::under(&board).unwrap(), &board);
    let mut trail = Trail::default();
    trail.reset(&lanes, &board, Spare::default());
    // Seven moves round the rim bring it to the wall's first cell, which is free by then.
    let soonest = Flood::default().spread(&lanes, &trail, trail.end(), 0, &trail.goals);
    assert_eq!(soonest, 8);
}

/// The search prices a route in parts, and without playing it.
#[test]
fn a_route_is_priced_as_its_moves_plus_the_position_after_it() {
    for foods in [1, 3] {
        let mut game = game(6, 5, Mode::Classic, foods, 2);
        let mut planner = Planner::new(game.board(), Effort::Fast);
        let (context, mut fed_at) = (planner.context.clone(), 0);
        while game.outcome() == Outcome::Playing {
            let old_foods = game.board().foods().to_vec();
            let direction = planner.decide(game.board(), None).direction;
            if game.step(direction) == Ok(Step::Ate) && !game.board().is_won() {
                let (mut trail, mut judge) = (Trail::default(), Judge::default());
                trail.reset(&context.lanes, game.board(), Spare::default());
                trail.foods.retain(|food| old_foods.contains(food));
                // The weights and shares are those of the length before the meal.
                trail.length -= 1;
                judge.reset(&context, &trail);
                let body = judge.body(&context, &trail, 1);
                trail.length += 1;
                let moves = game.moves() - std::mem::replace(&mut fed_at, game.moves());
                let price = moves as f32 + body + judge.outlook(&context, &trail);
                assert!(
                    (price - planner.itinerary.route.price).abs() < 0.01,
                    "{price}\n{}",
                    game.board()
                );
            }
        }
    }
}

#[test]
fn it_shows_its_route_and_a_rival_and_says_why_that_lost() {
    let board = classic(
        "> > > @ . .
         . . . . . .
         . . . . . .
         . . . . . .
         . . . . . .
         * . . . . .",
    );
    let thought = &think_on("planner", board, 1)[0];
    let [route, rival] = [Layer::Route, Layer::Rival].map(|layer| thought.marks(layer).remove(0));
    assert_ne!(route, rival);
    for cells in [&route, &rival] {
        assert_eq!((cells[0], cells[cells.len() - 1]), (3, 30));
    }
    assert_eq!(thought.marks(Layer::Target), [[30]]);
    let start = format!("I am taking {} steps to the food", route.len() - 1);
    assert!(thought.sentence().starts_with(&start));
    assert!(thought.sentence().contains("best rival"));
}

#[test]
fn the_reason_fits_the_rival_that_is_still_open() {
    let route = |cells: &[usize], price| Route {
        cells: cells.iter().copied().map(Cell::at).collect(),
        price,
    };
    let reason = |itinerary: &Itinerary, language| {
        let (phrase, numbers) = itinerary.reason();
        phrase.fill(language, &numbers.map(|number| number.to_string()))
    };
    let rivals = [
        route(&[0, 1, 2, 9, 4], 15.0),
        route(&[0, 9, 4], 11.0),
        route(&[0, 8, 4], 12.0),
        route(&[0, 1, 9, 8, 7, 6, 5, 4], 12.0),
    ];
    let mut itinerary = Itinerary::choose(route(&[0, 1, 2, 3, 4], 10.0), rivals.into_iter());
    assert!(
        reason(&itinerary, Language::Chinese)
            .contains("只要 2 步，但留下的局面以后多花的步数估计不少于省下的 2 步")
    );
    for part in [
        "4 steps to the food: the best rival takes only 2, but leaves a position that should cost at least the 2 steps that it saves",
        "3 steps to the food: the best rival takes 6, and its better position should not win back the 3 extra steps.",
        "2 steps to the food: the best rival takes as many, but leaves a position that should cost more later",
        "1 step away, and no rival",
    ] {
        let sentence = reason(&itinerary, Language::English);
        assert!(sentence.contains(part), "{sentence}");
        itinerary.advance();
    }
}

#[test]
fn neither_a_sketch_nor_a_fork_changes_a_move() {
    let mut game: Game = game(13, 11, Mode::Classic, 2, 5);
    let mut plain = Planner::new(game.board(), Effort::Fast);
    let mut watched = plain.clone();
    while game.outcome() == Outcome::Playing {
        let (board, mut sketch) = (game.board(), Sketch::default());
        watched = watched.clone();
        let decision = watched.decide(board, Some(&mut sketch));
        assert_eq!(decision, plain.decide(board, None));
        for cells in [Layer::Route, Layer::Rival]
            .into_iter()
            .flat_map(|layer| sketch.indices(layer))
        {
            assert_eq!(Cell(cells[0]), board.snake().head());
            assert!(
                cells
                    .windows(2)
                    .all(|pair| board.grid().distance(Cell(pair[0]), Cell(pair[1])) == 1)
            );
        }
        game.step(decision.direction).unwrap();
    }
}
