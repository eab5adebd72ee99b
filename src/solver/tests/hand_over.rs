//! The tile solvers, handed positions of which an exhaustive search knows the truth.

use super::levels::any_level;
use super::oracle::{Aim, Oracle};
use crate::game::{Direction, Game, Mode, Outcome, Setup, splitmix64};
use crate::replay::Link;
use crate::solver::testing::{history, new_game, pilot, play_on};
use crate::solver::toolkit::search::legal_moves;
use crate::solver::tour::Tiles;

/// The most cells that a late position leaves to fill.
const MOST_FREE: usize = 10;

/// The positions that the oracle may visit for one answer.
const FUEL: usize = 20_000;

fn free_cells(game: &Game) -> usize {
    game.board().open_cells() - game.board().snake().length()
}

/// Careful play until few cells are free, and then some moves at random.
fn late_position(size: &str, mode: Mode, seed: u64) -> Option<Game> {
    let lot = |draw, count: usize| splitmix64(seed, draw) as usize % count;
    let games = history("lookahead", new_game(size, mode, 1 + lot(0, 3), seed));
    // With no cycle to end its search, an odd board takes the oracle far longer.
    let is_odd = games[0].board().open_cells() % 2 == 1;
    let free = 2 + lot(1, if is_odd { 4 } else { MOST_FREE - 1 });
    let mut game = games.into_iter().find(|game| free_cells(game) == free)?;
    for draw in 0..lot(2, 12) as u64 {
        let moves: Vec<_> = legal_moves(game.board()).collect();
        if !moves.is_empty() && free_cells(&game) > 1 {
            game.step(moves[lot(3 + draw, moves.len())]).unwrap();
        }
    }
    Some(game)
}

/// A few moves before the crash that ends careless play.
fn reckless_position(size: &str, mode: Mode, seed: u64) -> Option<Game> {
    let mut games = history("greedy", new_game(size, mode, 1 + seed as usize % 5, seed));
    games.truncate(games.len().checked_sub(2 + seed as usize % 7)?);
    games.pop()
}

/// A snake drawn along a cycle through every cell, which owes nothing to the tiles.
fn on_a_random_cycle(size: &str, length: usize, foods: usize, seed: u64) -> Game {
    let game = new_game(size, Mode::Classic, foods, seed);
    let grid = game.board().grid();
    let (width, count) = (grid.width(), grid.cell_count());
    let zigzag = |at: usize| match (at % width, at / width) {
        (x, y) if y % 2 == 0 => grid.cell(x, y),
        (x, y) => grid.cell(width - 1 - x, y),
    };
    let mut path: Vec<_> = (0..count).map(zigzag).collect();
    // The end joins a neighbour, and the part beyond that is turned round.
    for draw in 0.. {
        let end = path[count - 1];
        if draw > 10 * count && grid.distance(path[0], end) == 1 {
            break;
        }
        let lot = splitmix64(seed, draw as u64) as usize;
        if let Some(next) = grid.neighbour(end, Direction::ALL[lot % 4]) {
            let at = path.iter().position(|&cell| cell == next).unwrap();
            path[at + 1..].reverse();
        }
    }
    let mut marks = vec!['.'; count];
    for pair in path[..length].windows(2) {
        let way = grid.direction(pair[0], pair[1]).unwrap();
        marks[pair[0].index()] = ['^', '>', 'v', '<'][way as usize];
    }
    marks[path[length - 1].index()] = '@';
    let rows: Vec<String> = marks.chunks(width).map(String::from_iter).collect();
    let level = rows.join("\n").parse().unwrap();
    Game::new(Setup::new(game.settings().clone(), Some(level), None).unwrap())
}

/// What the oracle knows of some positions, and how many of each kind ended as they should.
#[derive(Debug, Default)]
struct Tally {
    on_a_cycle: usize,
    guaranteed_at_once: usize,
    winnable: usize,
    won: usize,
    survivable: usize,
    survived: usize,
}

impl Tally {
    fn add(&mut self, game: &Game, solver: &str) {
        let (board, mut promises) = (game.board(), Vec::new());
        let end = play_on(solver, game.clone(), |_, decision| {
            promises.push(decision.guaranteed);
        });
        let (mut oracle, won) = (Oracle::new(game, Aim::Win), end.outcome() == Outcome::Won);
        let verdict = oracle.is_certain(FUEL);
        assert!(promises.is_sorted(), "{solver} withdrew its word\n{board}");
        assert!(won || !promises.contains(&true), "{solver}\n{board}");
        assert!(verdict != Some(false) || !promises[0], "{solver}\n{board}");
        // For a low goal it does not look for a tour.
        if oracle.is_on_a_cycle() && 2 * board.goal() > board.open_cells() {
            self.on_a_cycle += 1;
            self.guaranteed_at_once += usize::from(promises[0]);
        }
        if verdict == Some(true) {
            self.winnable += 1;
            self.won += usize::from(won);
        }
        if Oracle::new(game, Aim::Survive).is_certain(FUEL) == Some(true) {
            self.survivable += 1;
            self.survived += usize::from(end.outcome() != Outcome::Crashed);
        }
    }

    fn of(games: impl Iterator<Item = Game>) -> Self {
        let mut tally = Self::default();
        for (game, solver) in games.zip(["loops", "cycle", "shortcut"].into_iter().cycle()) {
            tally.add(&game, solver);
        }
        tally
    }

    fn of_hand_overs(size: &str, mode: Mode, seeds: u64) -> Self {
        let late = (0..seeds).filter_map(|seed| late_position(size, mode, seed));
        Self::of(late.chain((0..seeds).filter_map(|seed| reckless_position(size, mode, seed))))
    }

    fn of_levels(seeds: u64) -> Self {
        let levels = (0..seeds).map(any_level);
        Self::of(levels.filter(|game| game.board().open_cells() <= 20))
    }

    fn check(&self) {
        assert!(self.on_a_cycle > 20 && self.winnable > 80, "{self:?}");
        assert_eq!(self.guaranteed_at_once, self.on_a_cycle, "{self:?}");
        assert_eq!(self.survived, self.survivable, "{self:?}");
        assert!(100 * self.won >= 98 * self.winnable, "{self:?}");
    }
}

const BOARDS: [(&str, Mode); 5] = [
    ("4x4", Mode::Classic),
    ("5x4", Mode::Classic),
    ("6x4", Mode::Classic),
    ("4x4", Mode::Wrap),
    ("5x4", Mode::Wrap),
];

#[test]
fn a_hand_over_on_a_small_board_wins_what_can_be_won() {
    for (size, mode) in BOARDS {
        Tally::of_hand_overs(size, mode, 150).check();
    }
}

#[test]
fn a_small_level_is_won_if_it_can_be() {
    Tally::of_levels(1_000).check();
}

#[test]
fn a_body_on_any_cycle_is_safe_at_once_and_goes_back_to_the_tiles() {
    let mut returns = 0;
    for seed in 0..100 {
        let size = ["10x10", "14x9", "16x16", "4x20"][seed % 4];
        let cells = new_game(size, Mode::Classic, 1, 0).board().open_cells();
        let length = cells * (40 + seed * 59 / 100) / 100;
        let mut game = on_a_random_cycle(size, length, 1 + seed % 7, seed as u64);
        let (mut pilot, mut is_back) = (pilot("loops", game.board()), false);
        while let Some(decision) = pilot.decide(game.board()) {
            assert!(decision.guaranteed, "seed {seed}\n{}", game.board());
            is_back = is_back || 10 * length <= 7 * cells && Tiles::under(game.board()).is_some();
            game.step(decision.direction).unwrap();
        }
        assert_eq!(game.outcome(), Outcome::Won, "seed {seed}");
        returns += usize::from(is_back);
    }
    assert!(returns >= 50, "{returns}");
}

fn assert_won_from(link: &str) {
    let game = Link::parse(link).unwrap().load().unwrap().game().clone();
    for solver in ["cycle", "shortcut", "loops", "planner"] {
        let end = play_on(solver, game.clone(), |_, _| {});
        assert_eq!(end.outcome(), Outcome::Won, "{solver}");
    }
}

#[test]
fn a_crowded_body_on_a_tour_that_the_tiles_do_not_hold_wins() {
    assert_won_from(
        "v=1&size=6x6&mode=classic&foods=3&seed=133&player=human&moves=bgAAOIaydmRGj7lTQar-qAc4b24c5c",
    );
}

#[test]
fn it_leaves_a_pocket_without_the_meal_after_which_new_food_would_trap_it() {
    assert_won_from(
        "v=1&size=4x20&mode=classic&foods=3&seed=1674&player=human&moves=VAAAQ0m83c_hAHbTImsKow876e15a1",
    );
}
