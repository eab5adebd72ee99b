//! Every solver on random levels.

use crate::Language;
use crate::game::{
    Board, Cell, Direction, Foods, Game, Grid, Level, Mode, Outcome, Settings, Setup, Size, Step,
    splitmix64,
};
use crate::solver::testing::{classic, pilot, play_on, think, think_on, win_against_all_food};
use crate::solver::tour::tests::scrambled;
use crate::solver::tour::{Tiles, Tour};
use crate::solver::{Layer, OutOfReach, Pilot, Strategy};

const TILE_SOLVERS: [&str; 4] = ["cycle", "shortcut", "loops", "planner"];

/// A level in the making, and the random numbers that it is made from.
struct Draft {
    settings: Settings,
    grid: Grid,
    marks: Vec<char>,
    draws: u64,
}

impl Draft {
    /// All wall, with sides up to `side`.
    fn new(seed: u64, side: usize) -> Self {
        let [width, height, mode, foods] =
            [0, 1, 2, 3].map(|draw| splitmix64(!seed, draw) as usize);
        let size = Size::new(4 + width % (side - 3), 4 + height % (side - 3)).unwrap();
        let settings = Settings {
            mode: [Mode::Classic, Mode::Wrap][mode % 2],
            foods: Foods::new([1, 1, 3, 16][foods % 4]).unwrap(),
            ..Settings::new(size, seed.into())
        };
        Self {
            grid: Grid::new(size, settings.mode),
            marks: vec!['#'; size.cells()],
            settings,
            draws: 4,
        }
    }

    fn below(&mut self, count: usize) -> usize {
        self.draws += 1;
        splitmix64(!self.settings.seed.number(), self.draws) as usize % count
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    fn cells_with(&self, mark: char) -> Vec<Cell> {
        (0..self.marks.len())
            .map(Cell::at)
            .filter(|cell| self.marks[cell.index()] == mark)
            .collect()
    }

    /// Opens the block of cells around `first`, and then blocks that touch the open ones, until
    /// `wanted` cells are open.
    fn carve(&mut self, first: Cell, wanted: usize, block: impl Fn(Cell) -> Vec<Cell>) {
        let (mut rim, mut open) = (vec![first], 0);
        while open < wanted {
            let at = self.below(rim.len());
            for cell in block(rim.swap_remove(at)) {
                if std::mem::replace(&mut self.marks[cell.index()], '.') == '#' {
                    open += 1;
                    rim.extend(
                        Direction::ALL
                            .into_iter()
                            .filter_map(|way| self.grid.neighbour(cell, way)),
                    );
                }
            }
        }
    }

    /// Moves the head on to `cell`, leaving body behind.
    fn grow(&mut self, head: Cell, cell: Cell) {
        self.marks[head.index()] =
            ['^', '>', 'v', '<'][self.grid.direction(head, cell).unwrap() as usize];
        self.marks[cell.index()] = '@';
    }

    fn level(&self) -> Level {
        let rows: Vec<String> = self
            .marks
            .chunks(self.grid.width())
            .map(String::from_iter)
            .collect();
        rows.join("\n").parse().unwrap()
    }

    /// Starts `level`. One game in three has a goal.
    fn start(&mut self, level: Level) -> Game {
        let start =
            |goal| Game::new(Setup::new(self.settings.clone(), Some(level.clone()), goal).unwrap());
        let game = start(None);
        let (length, open) = (game.board().snake().length(), game.board().open_cells());
        let goal = length
            + 1
            + splitmix64(self.draws, self.settings.seed.number()) as usize % (3 * (open - length));
        if goal < open { start(Some(goal)) } else { game }
    }
}

/// Walls of whole tiles, and a drawn snake of any length that follows the lanes.
fn tile_level(seed: u64, side: usize) -> Game {
    let mut draft = Draft::new(seed, side);
    let grid = draft.grid;
    let strip = |at: usize, side: usize| {
        let first = (at / 2).min(side / 2 - 1) * 2;
        first..if first + 3 == side { side } else { first + 2 }
    };
    let tile = |cell| -> Vec<Cell> {
        let (x, y) = grid.xy(cell);
        let row = |y| strip(x, grid.width()).map(move |x| grid.cell(x, y));
        strip(y, grid.height()).flat_map(row).collect()
    };
    let first = Cell::at(draft.below(grid.cell_count()));
    let wanted = grid.cell_count() * (25 + draft.below(70)) / 100;
    draft.carve(first, wanted, tile);
    let (top_row, flip) = (tile(first), draft.below(2));
    draft.grow(top_row[flip], top_row[1 - flip]);
    let mut game =
        Game::new(Setup::new(draft.settings.clone(), Some(draft.level()), None).unwrap());
    if draft.below(2) == 0 {
        game = scrambled(game);
    }
    draft.start(Level::from(game.board()))
}

/// Walls anywhere or nowhere, a snake that may be doomed, and some drawn food.
pub fn any_level(seed: u64) -> Game {
    let mut draft = Draft::new(seed, 8);
    let (grid, count) = (draft.grid, draft.grid.cell_count());
    let mut head = Cell::at(draft.below(count));
    let wanted = [
        count,
        count - 1,
        count - 2,
        count - 4,
        count * 3 / 4,
        3 + draft.below(count - 3),
    ];
    let wanted = draft.pick(&wanted);
    draft.carve(head, wanted, |cell| vec![cell]);
    draft.marks[head.index()] = '@';
    let longest = draft.pick(&[2, 3, 5, wanted]).min(wanted - 1);
    for _ in 1..longest {
        let around = Direction::ALL
            .into_iter()
            .filter_map(|way| grid.neighbour(head, way));
        let free: Vec<_> = around
            .filter(|cell| draft.marks[cell.index()] == '.')
            .collect();
        if !free.is_empty() {
            let next = draft.pick(&free);
            draft.grow(std::mem::replace(&mut head, next), next);
        }
    }
    for _ in 0..draft.below(4) {
        let empty = draft.cells_with('.');
        if !empty.is_empty() {
            let cell = draft.pick(&empty);
            draft.marks[cell.index()] = '*';
        }
    }
    draft.start(draft.level())
}

fn assert_certain_win(solver: &str, mut game: Game) {
    let mut strategy: Strategy = solver.parse().unwrap();
    strategy.set("effort", "fast").unwrap();
    let (start, mut pilot) = (game.board().clone(), Pilot::new(strategy, game.board()));
    while let Some(decision) = pilot.decide(game.board()) {
        assert!(decision.guaranteed, "{solver}\n{start}");
        assert_ne!(
            game.step(decision.direction),
            Ok(Step::Crashed),
            "{solver}\n{start}"
        );
    }
    assert_eq!(game.outcome(), Outcome::Won, "{solver}\n{start}");
}

#[test]
fn the_tile_solvers_win_ten_thousand_levels_of_whole_tiles() {
    let (mut walled, mut twinned) = (0, 0);
    for seed in 0..10_000 {
        let game = tile_level(seed, if seed % 100 == 0 { 24 } else { 10 });
        let tiles = Tiles::under(game.board()).expect("the tiles hold the start");
        walled += usize::from(game.board().has_walls());
        twinned += usize::from(tiles.twins().is_some());
        for solver in TILE_SOLVERS {
            assert_certain_win(solver, game.clone());
        }
    }
    assert!(
        walled > 9_000 && twinned > 1_000,
        "{walled} with walls, {twinned} with twins"
    );
}

#[test]
fn the_view_is_true_on_levels_of_whole_tiles() {
    for seed in 0..200 {
        for strategy in Strategy::every() {
            super::view::watch(strategy, tile_level(seed, 9));
        }
    }
}

#[test]
fn on_any_level_no_solver_breaks_its_word_or_beats_the_checkerboard() {
    let (mut promises, mut verdicts) = (0, 0);
    for seed in 0..2_000 {
        let game = any_level(seed);
        let verdict = OutOfReach::of(game.board());
        verdicts += usize::from(verdict.is_some());
        for solver in Strategy::every() {
            let (start, mut guaranteed) = (game.board(), false);
            let end = play_on(solver.name(), game.clone(), |_, decision| {
                assert!(
                    decision.guaranteed || !guaranteed,
                    "{solver} withdrew its word\n{start}"
                );
                guaranteed = decision.guaranteed;
            });
            assert!(
                !guaranteed || end.outcome() == Outcome::Won,
                "{solver}\n{start}"
            );
            assert!(
                verdict.is_none_or(|verdict| end.board().snake().length() <= verdict.longest())
            );
            promises += usize::from(guaranteed);
        }
    }
    assert!(
        promises > 2_000 && verdicts > 100,
        "{promises} promises, {verdicts} verdicts"
    );
}

#[test]
fn no_food_sequence_breaks_a_guarantee_on_a_small_level() {
    let mut checked = 0;
    for game in (0..3_000).map(any_level) {
        let board = game.board();
        if board.open_cells() <= 15
            && board.foods().len() == 1
            && game.settings().foods.count() == 1
            && Tiles::under(board).is_none()
            && think("shortcut", board).decision.guaranteed
        {
            win_against_all_food(
                pilot("shortcut", board),
                board.clone(),
                &mut Default::default(),
            );
            checked += 1;
        }
    }
    assert!(checked > 15, "{checked}");
}

#[test]
fn a_woven_tour_holds_the_body_and_passes_every_open_cell() {
    let (mut plain, mut twinned) = (0, 0);
    for game in (0..2_000).map(any_level) {
        let (board, snake) = (game.board(), game.board().snake());
        let Some(tour) = Tour::weave(board, 1) else {
            continue;
        };
        let lap: Vec<_> = tour.cells(snake.head()).collect();
        assert!(
            lap.iter()
                .rev()
                .copied()
                .take(snake.length())
                .eq(snake.body()),
            "\n{board}"
        );
        assert!(
            lap.windows(2)
                .all(|pair| board.grid().distance(pair[0], pair[1]) == 1),
            "\n{board}"
        );
        assert_eq!(
            lap.len() + usize::from(tour.twins().is_some()),
            board.open_cells(),
            "\n{board}"
        );
        *(if tour.twins().is_some() {
            &mut twinned
        } else {
            &mut plain
        }) += 1;
    }
    assert!(
        plain > 100 && twinned > 100,
        "{plain} plain, {twinned} with twins"
    );
}

pub fn game_on(level: &str, goal: Option<usize>) -> Game {
    let settings = Settings::new(Size::default(), 1.into());
    Game::new(Setup::new(settings, Some(level.parse().unwrap()), goal).unwrap())
}

const BORDERED: &str = "
    ########
    #......#
    #.>@...#
    #..##..#
    #..##..#
    #......#
    #......#
    ########";

const TWO_PILLARS: &str = "
    ........
    ........
    ..#..#..
    ........
    .>>@....
    ........";

const ODD_WITH_PILLARS: &str = "
    .......
    .......
    ..#....
    .......
    ...#...
    >>@....
    .......";

#[test]
fn a_border_shifts_the_tiles_and_lone_pillars_get_a_woven_tour() {
    for (level, has_tiles) in [
        (BORDERED, true),
        (TWO_PILLARS, false),
        (ODD_WITH_PILLARS, false),
    ] {
        let game = game_on(level, None);
        assert_eq!(Tiles::under(game.board()).is_some(), has_tiles);
        for solver in TILE_SOLVERS {
            assert_certain_win(solver, game.clone());
        }
    }
}

#[test]
fn for_a_low_goal_it_goes_for_the_food_and_promises_only_the_last_meal() {
    let game = game_on(TWO_PILLARS, Some(10));
    for solver in TILE_SOLVERS {
        let end = play_on(solver, game.clone(), |game, decision| {
            assert_eq!(decision.guaranteed, game.board().snake().length() == 9);
        });
        let careful = play_on("lookahead", game.clone(), |_, _| {});
        assert_eq!(end.outcome(), Outcome::Won);
        assert!(end.moves() <= careful.moves());
    }
}

#[test]
fn planner_leaves_the_lanes_for_the_meal_that_reaches_a_goal() {
    let board = classic(
        "> > @ . . .
         . . * . . .
         . . . . . .
         . . . . . .",
    );
    assert_eq!(
        think("planner", &board).decision.direction,
        Direction::Right
    );
    assert_eq!(
        think("planner", &board.with_goal(4)).marks(Layer::Route),
        [[2, 8]]
    );
}

#[test]
fn the_free_solvers_go_round_a_wall_and_up_a_dead_end_only_to_win() {
    let board = classic(
        "> > @ # * #
         . . . # . #
         . . . # . #
         . . . . . .",
    );
    for solver in ["greedy", "layered", "lookahead"] {
        let route = [2, 8, 14, 20, 21, 22, 16, 10, 4];
        assert_eq!(
            think(solver, &board.clone().with_goal(4)).marks(Layer::Route),
            [route]
        );
        assert_eq!(
            think(solver, &board).marks(Layer::Rejected).is_empty(),
            solver == "greedy"
        );
    }
}

#[test]
fn the_careful_solvers_do_not_settle_into_a_lap_round_a_wall() {
    let level = "
        ............
        ............
        ..##....##..
        ..##....##..
        ....>>@.....
        ............
        ....####....
        ....####....";
    let setup = game_on(level, None).setup().clone();
    for solver in ["layered", "lookahead"] {
        let end = |seed: u64| play_on(solver, Game::new(setup.with_seed(seed.into())), |_, _| {});
        let filled: usize = (0..20).map(|seed| end(seed).board().snake().length()).sum();
        assert!(100 * filled >= 95 * 20 * 80, "{solver}: {filled}");
    }
}

#[test]
fn the_checkerboard_verdict_is_given_only_where_it_holds() {
    let mutilated = "
        # . . . .
        . > @ . .
        . . . * .
        . . . . .
        . . . . .";
    // Without this corner the colours are level. Without its neighbour they differ by two.
    assert_eq!(OutOfReach::of(&classic(mutilated)), None);
    let lopsided = mutilated.replace("# . .", ". # .");
    let verdict = OutOfReach::of(&classic(&lopsided)).unwrap();
    assert_eq!(verdict.longest(), 23);
    assert!(
        verdict
            .message(Language::English)
            .contains("13 of one colour and 11 of the other")
    );
    assert_eq!(OutOfReach::of(&classic(&lopsided).with_goal(23)), None);
    // Round an odd side, a snake can step between cells of one colour.
    assert_eq!(
        OutOfReach::of(&Board::from_diagram(Mode::Wrap, &lopsided)),
        None
    );
    for solver in Strategy::every() {
        for thought in think_on(solver.name(), classic(&lopsided), 2) {
            assert!(thought.sentence().ends_with("long enough to win here."));
        }
    }
}
