//! The thinking view must be true: the sentence, the drawing and the move all agree.

use super::levels::{any_level, game_on};
use crate::Language;
use crate::game::{Board, Cell, Game, Mode, Outcome, Step, Twists};
use crate::phrases::{
    beeline, bfs, cycle, dfs, greedy, last_resort, layered, lookahead, planner, reasons, recovery,
    scout, shortcut, sprint,
};
use crate::solver::testing::{Thought, new_game, pilot, twisted_game, wander};
use crate::solver::toolkit::route::toward;
use crate::solver::{Algorithm, Decision, Layer, Opening, Pilot, SearchOrder, Sketch, Strategy};
use crate::text::Phrase;

/// Where a reader counts a number of a sentence.
#[derive(Clone, Copy)]
enum Count {
    Route,
    FirstRejected,
    LastRejected,
    Rival,
    RivalDifference,
    Room,
    Fill,
    AlongTour,
    Skipped,
}

/// The numbers of each sentence that has any, in the order in which English says them.
const COUNTS: &[(Phrase, &[Count])] = &[
    (beeline::STRAIGHT, &[Count::Route]),
    (greedy::CHASING, &[Count::Route]),
    (bfs::FOUND, &[Count::Route]),
    (dfs::FOUND, &[Count::Route]),
    (dfs::KEEPING, &[Count::Route]),
    (reasons::SAFE_MEAL, &[Count::Route]),
    (reasons::UNSAFE_SO_TAIL, &[Count::FirstRejected]),
    (layered::BLOCKED, &[Count::Route]),
    (layered::UNSAFE, &[Count::FirstRejected, Count::Route]),
    (layered::OVER_BUDGET, &[Count::Route]),
    (layered::CIRCLING, &[Count::LastRejected]),
    (layered::CROWDED, &[Count::Fill]),
    (layered::LONG_WAY, &[Count::Route]),
    (lookahead::BOLD_MEAL, &[Count::Route, Count::Room]),
    (lookahead::EARLIER_ROUTE, &[Count::Route]),
    (last_resort::WAITING, &[Count::Route]),
    (last_resort::WINDING_TO_WIN, &[Count::Route]),
    (cycle::FOLLOWING, &[Count::AlongTour]),
    (shortcut::JUMPING, &[Count::AlongTour, Count::Skipped]),
    (shortcut::NO_JUMP, &[Count::AlongTour]),
    (shortcut::TOO_FULL, &[Count::AlongTour]),
    (planner::ALONE, &[Count::Route]),
    (planner::APPROACH, &[Count::Route]),
    (planner::CLOSE_RIVAL, &[Count::Route]),
    (planner::EQUAL_RIVAL, &[Count::Route]),
    (planner::LONGER_RIVAL, &[Count::Route, Count::Rival]),
    (
        planner::SHORTER_RIVAL,
        &[Count::Route, Count::Rival, Count::RivalDifference],
    ),
    (
        planner::TIDIER_RIVAL,
        &[Count::Route, Count::Rival, Count::RivalDifference],
    ),
    (recovery::RETURNING, &[Count::Route]),
    (recovery::APPROACHING, &[Count::Route]),
    (recovery::HOPING, &[Count::Route]),
    (scout::MEAL, &[Count::Route]),
    (scout::PORTAL_MEAL, &[Count::Route]),
    (scout::FLIP_MEAL, &[Count::Route]),
    (scout::WINNING_MEAL, &[Count::Route]),
    (scout::CATCH, &[Count::Route]),
    (scout::RISKING, &[Count::Route]),
    (scout::REFUSED, &[Count::FirstRejected]),
    (sprint::SPRINTING, &[Count::Route]),
];

/// The sentences whose move a search has just chosen.
const SEARCHED: &[Phrase] = &[
    bfs::FOUND,
    dfs::FOUND,
    greedy::CHASING,
    reasons::SAFE_MEAL,
    reasons::LAST_MEAL,
    reasons::UNSAFE_SO_TAIL,
    reasons::BLOCKED_SO_TAIL,
    layered::BLOCKED,
    layered::UNSAFE,
    layered::OVER_BUDGET,
    layered::CIRCLING,
    layered::CROWDED,
    layered::NO_ESCAPE,
    lookahead::BOLD_MEAL,
    lookahead::VARYING,
    recovery::WITH_LANE,
    recovery::AGAINST_LANE,
];

struct View<'a> {
    board: &'a Board,
    thought: &'a Thought,
}

/// Fails with the board and the drawing.
macro_rules! ensure {
    ($view:expr, $condition:expr) => {
        assert!(
            $condition,
            "{}\n{}\n{}{:?}",
            stringify!($condition),
            $view.thought.sentence(),
            $view.board,
            $view.thought.sketch
        )
    };
}

impl View<'_> {
    fn marks(&self, layer: Layer) -> impl DoubleEndedIterator<Item = &[Cell]> {
        let marks = self.thought.sketch.marks.iter();
        marks
            .filter(move |mark| mark.layer == layer)
            .map(|mark| &mark.cells[..])
    }

    /// The cells of a layer that has at most one mark.
    fn only(&self, layer: Layer) -> &[Cell] {
        ensure!(self, self.marks(layer).count() <= 1);
        self.marks(layer).next().unwrap_or_default()
    }

    fn check(&self) {
        if *self.thought.decision.phrase == last_resort::TRAPPED {
            ensure!(
                self,
                self.board
                    .snake()
                    .heading()
                    .onward()
                    .iter()
                    .all(|&way| self.board.target(way).is_none())
            );
            ensure!(self, self.thought.sketch.visits.is_empty());
            return;
        }
        if [scout::REFUSED, scout::NO_MEAL].contains(self.thought.decision.phrase) {
            let entered = self.board.target(self.thought.decision.direction);
            ensure!(self, !self.board.foods().contains(&entered.unwrap()));
        }
        self.check_lines();
        self.check_route();
        self.check_search();
        self.check_numbers();
    }

    fn check_lines(&self) {
        let (grid, head) = (self.board.grid(), self.board.snake().head());
        let touch = |pair: &[Cell]| grid.distance(pair[0], pair[1]) == 1;
        for mark in &self.thought.sketch.marks {
            let cells = &mark.cells;
            ensure!(self, !cells.iter().any(|&cell| self.board.is_wall(cell)));
            match mark.layer {
                Layer::Route | Layer::Rejected | Layer::Rival => ensure!(self, cells[0] == head),
                Layer::Tour => ensure!(self, touch(&[cells[0], cells[cells.len() - 1]])),
                Layer::Trapped | Layer::TailRoute | Layer::Onward => {}
                _ => continue,
            }
            ensure!(self, cells.windows(2).all(touch));
        }
    }

    /// The route begins with the move, can be played, and ends where the other marks say.
    fn check_route(&self) {
        let (grid, route, goal) = (
            self.board.grid(),
            self.only(Layer::Route),
            self.only(Layer::Goal),
        );
        ensure!(
            self,
            route.get(1).copied() == self.board.target(self.thought.decision.direction)
        );
        let (mut after, end) = (self.board.clone(), route[route.len() - 1]);
        for &cell in &route[1..] {
            // A goal on the body may not have come free yet.
            ensure!(
                self,
                after.advance(toward(&after, cell)) != Step::Crashed || goal == [cell]
            );
        }
        if let &[target] = self.only(Layer::Target) {
            let passes_a_twin = self.only(Layer::Tour).len() + 1 == self.board.open_cells()
                && grid.distance(end, target) == 2;
            ensure!(self, self.board.foods().contains(&target));
            ensure!(self, end == target || after.is_won() || passes_a_twin);
        }
        if let &[first, .., last] = self.only(Layer::TailRoute) {
            ensure!(self, first == end && last == after.snake().tail());
        }
        if let Some(&first) = self.only(Layer::Onward).first() {
            ensure!(self, first == after.snake().head());
        }
        let tiles = self.only(Layer::Tiles).as_chunks().0;
        let is_on_a_tile = |&cell: &Cell| {
            let (x, y) = grid.xy(cell);
            tiles.iter().any(|corners: &[Cell; 2]| {
                let [(left, top), (right, bottom)] = corners.map(|corner| grid.xy(corner));
                (left..=right).contains(&x) && (top..=bottom).contains(&y)
            })
        };
        ensure!(self, tiles.is_empty() || route.iter().all(is_on_a_tile));
    }

    /// The search shown ends on a marked cell, and is the one that found the way drawn to it.
    fn check_search(&self) {
        let visits = &self.thought.sketch.visits;
        if *self.thought.decision.phrase == greedy::WALLED_OFF {
            let visited = visits.iter().map(|visit| &visit.cell);
            return ensure!(self, visited.eq(self.only(Layer::Reach)));
        }
        let (route, goal) = (self.only(Layer::Route), self.only(Layer::Goal));
        let wins_by_chance = self.only(Layer::Target).is_empty()
            && self.board.foods().contains(&route[1])
            && self.board.snake().length() + 1 == self.board.goal();
        ensure!(
            self,
            SEARCHED.contains(self.thought.decision.phrase) != visits.is_empty() || wins_by_chance
        );
        let Some(last) = visits.last() else { return };
        let aims = [goal, self.only(Layer::Target)].concat();
        ensure!(self, aims == [last.cell] && last.h == 0);
        self.check_frontier(last.cell);
        let mut way = route.to_vec();
        if !goal.is_empty() {
            way.extend(self.only(Layer::TailRoute).iter().skip(1));
        }
        ensure!(self, way.last() == Some(&last.cell));
        for (cell, g) in way.into_iter().zip(0..).skip(visits[0].g as usize) {
            ensure!(
                self,
                visits
                    .iter()
                    .any(|visit| (visit.cell, visit.g) == (cell, g))
            );
        }
    }

    /// Each visit takes from the frontier the cell that the search's order calls for.
    fn check_frontier(&self, aim: Cell) {
        let Sketch {
            visits,
            openings,
            order,
            ..
        } = &self.thought.sketch;
        let estimate = |cell| match order {
            SearchOrder::Astar => self.board.grid().distance(cell, aim),
            _ => 0,
        };
        ensure!(
            self,
            visits.iter().all(|visit| visit.h == estimate(visit.cell))
        );
        let (mut frontier, mut openings) = (Vec::<Opening>::new(), openings.iter().peekable());
        for (pair, done) in visits.windows(2).zip(1..) {
            while let Some(&opening) = openings.next_if(|opening| opening.after == done) {
                ensure!(
                    self,
                    opening.g == pair[0].g + 1 && opening.h == estimate(opening.cell)
                );
                frontier.retain(|other| other.cell != opening.cell);
                frontier.push(opening);
            }
            let rank = |opening: &Opening| match order {
                SearchOrder::Astar => opening.g + opening.h,
                SearchOrder::BreadthFirst => opening.after,
                SearchOrder::DepthFirst => done - opening.after,
            };
            let least = frontier.iter().map(rank).min();
            let taken = frontier
                .extract_if(.., |opening| opening.cell == pair[1].cell)
                .next();
            ensure!(
                self,
                taken.is_some_and(|taken| taken.g == pair[1].g && Some(rank(&taken)) == least)
            );
        }
        ensure!(self, openings.next().is_none());
    }

    fn check_numbers(&self) {
        let numbers_in = |language| -> Vec<usize> {
            let sentence = self.thought.decision.sentence(language);
            ensure!(self, sentence.ends_with(['.', '。']));
            sentence
                .split(|c: char| !c.is_ascii_digit())
                .filter_map(|digits| digits.parse().ok())
                .collect()
        };
        let entry = COUNTS
            .iter()
            .find(|(phrase, _)| phrase == self.thought.decision.phrase);
        let counts = entry.into_iter().flat_map(|(_, counts)| *counts);
        let counted: Vec<_> = counts.map(|&count| self.count(count)).collect();
        ensure!(self, numbers_in(Language::English) == counted);
        ensure!(self, numbers_in(Language::Chinese) == counted);
    }

    fn count(&self, count: Count) -> usize {
        let steps = |cells: Option<&[Cell]>| cells.map_or(usize::MAX, |cells| cells.len() - 1);
        let along_tour = |cell| {
            self.only(Layer::Tour)
                .iter()
                .position(|&at| at == cell)
                .map_or(usize::MAX, |place| place + 1)
        };
        match count {
            Count::Route => steps(self.marks(Layer::Route).next()),
            Count::FirstRejected => steps(self.marks(Layer::Rejected).next()),
            Count::LastRejected => steps(self.marks(Layer::Rejected).next_back()),
            Count::Rival => steps(self.marks(Layer::Rival).next()),
            Count::RivalDifference => self.count(Count::Route).abs_diff(self.count(Count::Rival)),
            Count::Room => self.marks(Layer::Unsafe).next_back().map_or(0, <[_]>::len),
            Count::Fill => 100 * self.board.snake().length() / self.board.open_cells(),
            Count::AlongTour => along_tour(self.only(Layer::Target)[0]),
            Count::Skipped => along_tour(self.only(Layer::Route)[1]) - 1,
        }
    }
}

/// Asks `solver` for a move, and checks its view.
pub fn checked_decision(solver: &mut dyn Algorithm, board: &Board) -> Decision {
    let mut sketch = Sketch::default();
    let decision = solver.decide(board, Some(&mut sketch));
    View {
        board,
        thought: &Thought { decision, sketch },
    }
    .check();
    decision
}

/// Plays a game with the view on, checks every move of it, and tells the sentences that were said.
pub fn watch(strategy: Strategy, mut game: Game) -> Vec<Phrase> {
    let mut plain = Pilot::new(strategy, game.board());
    let (mut drawing, mut said) = (plain.clone(), Vec::new());
    while game.outcome() == Outcome::Playing
        && let Some(decision) = plain.decide(game.board())
    {
        let (board, thought) = (game.board(), &Thought::of(&mut drawing, game.board()));
        let view = View { board, thought };
        ensure!(view, thought.decision == decision);
        let tactics = drawing.tactics().len();
        ensure!(view, usize::from(decision.tactic) < tactics && tactics <= 8);
        view.check();
        if !said.contains(decision.phrase) {
            said.push(*decision.phrase);
        }
        game.step(decision.direction).unwrap();
    }
    said
}

#[test]
fn every_move_of_every_solver_agrees_with_its_sentence_and_its_drawing() {
    let mut bold: Strategy = "lookahead".parse().unwrap();
    bold.set("bold", "1").unwrap();
    let mut said = Vec::new();
    for seed in 0..140 {
        let size = ["6x6", "7x5", "5x8", "7x7", "10x10"][seed % 5];
        let mode = [
            Mode::Classic,
            Mode::Wrap,
            Mode::Classic,
            Mode::Classic,
            Mode::Wrap,
            Mode::Classic,
            Mode::Invincible,
        ][seed % 7];
        let start = new_game(size, mode, [1, 3, 16, 1][seed % 4], seed as u64);
        let start = if seed % 3 == 0 { start } else { wander(start) };
        for strategy in Strategy::every().chain([bold]) {
            said.extend(watch(strategy, start.clone()));
        }
    }
    for seed in 0..300 {
        for strategy in Strategy::every() {
            said.extend(watch(strategy, any_level(seed)));
        }
    }
    for (seed, twists) in (0..).zip(Twists::mixes().flat_map(|mix| [mix; 3])) {
        let mode = [Mode::Classic, Mode::Wrap][seed as usize % 2];
        let start = twisted_game("8x7", mode, 1 + seed as usize % 3, seed, twists);
        said.extend(watch(Strategy::strongest_for(twists), start));
    }
    let crowded = twisted_game("8x8", Mode::Classic, 1, 4, "portal".parse().unwrap());
    said.extend(watch("scout".parse().unwrap(), crowded));
    // These need a smaller budget than any game has. Their solvers' own tests check them.
    said.extend([layered::OVER_BUDGET, planner::APPROACH]);
    said.extend(watch(
        "layered".parse().unwrap(),
        game_on(">@..\n##*#\n##*#\n##.#", Some(4)),
    ));
    let unsaid: Vec<_> = (COUNTS.iter().map(|(phrase, _)| phrase).chain(SEARCHED))
        .filter(|phrase| !said.contains(phrase))
        .collect();
    assert!(unsaid.is_empty(), "no game came to {unsaid:#?}");
}

/// The view after `moves` moves of a 10x10 game, once it has been checked.
fn moment(solver: &str, foods: usize, seed: u64, moves: u32) -> Thought {
    let mut game = new_game("10x10", Mode::Classic, foods, seed);
    let mut pilot = pilot(solver, game.board());
    while game.moves() < moves {
        game.step(pilot.decide(game.board()).unwrap().direction)
            .unwrap();
    }
    let thought = Thought::of(&mut pilot, game.board());
    View {
        board: game.board(),
        thought: &thought,
    }
    .check();
    thought
}

fn last_visit(thought: &Thought) -> [[u16; 1]; 1] {
    [[thought.sketch.visits.last().unwrap().cell.0]]
}

#[test]
fn a_chase_shows_the_search_for_the_chosen_food() {
    for thought in [moment("layered", 3, 1, 249), moment("greedy", 1, 42, 1)] {
        assert_eq!(thought.marks(Layer::Target), last_visit(&thought));
    }
}

#[test]
fn layered_marks_the_cell_that_it_aims_at_and_does_not_call_it_its_tail() {
    let [patrol, escape] = [208, 294].map(|moves| moment("layered", 1, 1, moves));
    assert!(patrol.sentence().ends_with("keeps my tail in reach."));
    assert!(escape.sentence().contains("a spot near my tail"));
    for thought in [patrol, escape] {
        assert_eq!(thought.marks(Layer::Goal), last_visit(&thought));
    }
}

#[test]
fn loops_gives_no_distance_that_its_route_belies() {
    let thought = moment("loops", 1, 1, 126);
    assert_eq!(thought.marks(Layer::Route)[0].len(), 1 + 21);
    assert!(!thought.sentence().contains("away"));
}
