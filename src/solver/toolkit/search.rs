//! Routes from the head, for every solver that moves freely: A*, breadth-first and depth-first search, and the
//! stretching of a short route into a long one.
//!
//! The body blocks a route as a wall does, except for the tail, which leaves as the head moves. A
//! route may end on any cell, body included, but never passes over food. So no food falls while the
//! snake is on its way, and a route that works on a copy works in the game.

mod drawing;

use super::route::Route;
use crate::game::{Board, Cell, Direction, Grid};
use crate::solver::SearchOrder;

const UNSEEN: u16 = u16::MAX;

/// Buffers for one game. They hold the latest search until the next begins.
#[derive(Clone)]
pub(crate) struct Search {
    grid: Grid,
    /// Each cell's neighbour in each direction; at a wall, the cell itself.
    neighbours: Vec<[Cell; 4]>,
    /// Those of the board that `neighbours` is for. A twist may add walls.
    open_cells: usize,
    steps: Vec<u16>,
    /// The move by which each cell was reached.
    arrival: Vec<Direction>,
    /// The first `count` are the cells expanded. In the wasm a `push` makes a flood a fifth slower.
    queue: Vec<Cell>,
    count: usize,
    /// The body cells that a flood ran into.
    shore: Vec<Cell>,
    /// A step raises f by 0, 1 or 2, so three stacks do the work of a heap.
    open: [Vec<Cell>; 3],
    closed: Vec<bool>,
    goal: Option<Cell>,
    order: SearchOrder,
    food: Food,
}

/// Whether a search may pass over food. That is safe on the way to the tail: however much the
/// snake grows, the body and such a route stay one tour.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Food {
    EndsRoute,
    MayBeEaten,
    /// A flood covers the region that the head can reach without a meal.
    Avoided,
}

impl Search {
    pub fn new(board: &Board) -> Self {
        let grid = board.grid();
        let around = |cell| Direction::ALL.map(|way| board.neighbour(cell, way).unwrap_or(cell));
        let neighbours = (0..grid.cell_count()).map(Cell::at).map(around).collect();
        Self {
            grid,
            neighbours,
            open_cells: board.open_cells(),
            steps: vec![UNSEEN; grid.cell_count()],
            arrival: vec![Direction::Up; grid.cell_count()],
            queue: vec![Cell::default(); grid.cell_count()],
            count: 0,
            shore: Vec::new(),
            open: Default::default(),
            closed: vec![false; grid.cell_count()],
            goal: None,
            order: SearchOrder::Astar,
            food: Food::EndsRoute,
        }
    }

    fn begin(&mut self, board: &Board, order: SearchOrder, goal: Option<Cell>, food: Food) -> Cell {
        if self.open_cells != board.open_cells() {
            *self = Self::new(board);
        }
        let head = board.snake().head();
        self.steps.fill(UNSEEN);
        self.steps[head.index()] = 0;
        self.arrival[head.index()] = board.snake().heading();
        self.count = 0;
        self.shore.clear();
        (self.order, self.goal, self.food) = (order, goal, food);
        head
    }

    #[inline(always)]
    fn expand(&mut self, cell: Cell) {
        self.queue[self.count] = cell;
        self.count += 1;
    }

    /// A* from the head: the fewest steps to `goal`. It gives up after expanding `budget` cells.
    pub fn astar(&mut self, board: &Board, goal: Cell, food: Food, budget: usize) -> Option<u32> {
        let head = self.begin(board, SearchOrder::Astar, Some(goal), food);
        self.closed.fill(false);
        self.open.iter_mut().for_each(Vec::clear);
        let mut f = self.grid.distance(head, goal) as usize;
        self.open[f % 3].push(head);
        while self.count < budget {
            f = (f..f + 3).find(|f| !self.open[f % 3].is_empty())?;
            let cell = self.open[f % 3].pop()?;
            if std::mem::replace(&mut self.closed[cell.index()], true) {
                continue;
            }
            self.expand(cell);
            if cell == goal {
                return self.steps_to(goal);
            }
            if food == Food::EndsRoute && board.foods().contains(&cell) {
                continue;
            }
            let steps = self.steps[cell.index()] + 1;
            // Straight on goes on the stack last, so it is tried first.
            for way in self.arrival[cell.index()].onward().into_iter().rev() {
                let next = self.neighbours[cell.index()][way as usize];
                let enterable = next == goal || board.snake().frees_in(next) <= 1;
                if enterable && steps < self.steps[next.index()] {
                    (self.steps[next.index()], self.arrival[next.index()]) = (steps, way);
                    let f = usize::from(steps) + self.grid.distance(next, goal) as usize;
                    self.open[f % 3].push(next);
                }
            }
        }
        None
    }

    /// Breadth-first search from the head. Where food ends a route it stops at the last food;
    /// otherwise it covers the head's whole region.
    pub fn flood(&mut self, board: &Board, food: Food) {
        let head = self.begin(board, SearchOrder::BreadthFirst, None, food);
        self.expand(head);
        let mut foods_left = board.foods().len();
        let mut done = 0;
        while done < self.count {
            let cell = self.queue[done];
            done += 1;
            if food != Food::MayBeEaten && board.foods().contains(&cell) {
                foods_left -= 1;
                if foods_left == 0 && food == Food::EndsRoute {
                    self.count = done;
                    return;
                }
                continue;
            }
            let steps = self.steps[cell.index()] + 1;
            for way in self.arrival[cell.index()].onward() {
                let next = self.neighbours[cell.index()][way as usize];
                if self.steps[next.index()] == UNSEEN {
                    (self.steps[next.index()], self.arrival[next.index()]) = (steps, way);
                    match board.snake().frees_in(next) {
                        0 | 1 => self.expand(next),
                        _ => self.shore.push(next),
                    }
                }
            }
        }
    }

    /// Depth-first search from the head, straight on first: the first food that it comes to.
    pub fn dive(&mut self, board: &Board) -> Option<Cell> {
        let head = self.begin(board, SearchOrder::DepthFirst, None, Food::EndsRoute);
        self.open[0].clear();
        self.open[0].push(head);
        while let Some(cell) = self.open[0].pop() {
            self.expand(cell);
            if board.foods().contains(&cell) {
                return Some(cell);
            }
            let steps = self.steps[cell.index()] + 1;
            for way in self.arrival[cell.index()].onward().into_iter().rev() {
                let next = self.neighbours[cell.index()][way as usize];
                if self.steps[next.index()] == UNSEEN && board.snake().frees_in(next) <= 1 {
                    (self.steps[next.index()], self.arrival[next.index()]) = (steps, way);
                    self.open[0].push(next);
                }
            }
        }
        None
    }

    /// The cells expanded, in order, from the head. After a failed search they are its region.
    pub fn expanded(&self) -> &[Cell] {
        &self.queue[..self.count]
    }

    pub fn shore(&self) -> &[Cell] {
        &self.shore
    }

    pub fn steps_to(&self, cell: Cell) -> Option<u32> {
        let steps = self.steps[cell.index()];
        (steps != UNSEEN).then_some(steps.into())
    }

    /// The route found to `end`, backward: from `end` to the head.
    pub fn trace(&self, end: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(end), |cell| {
            let back = self.arrival[cell.index()].reverse();
            (self.steps[cell.index()] > 0).then(|| self.neighbours[cell.index()][back as usize])
        })
    }

    /// Makes `route` the route found to `end`.
    pub fn route_to(&self, end: Cell, route: &mut Route) {
        route.backward.clear();
        route.backward.extend(self.trace(end));
    }

    /// Lengthens `route` to `wanted` steps, or as near as it can, by bulging one step after another
    /// sideways over two empty cells. The longest route is NP-hard to find; this is close to it.
    pub fn stretch(&mut self, board: &Board, route: &mut Route, wanted: u32) {
        let mut steps = route.steps();
        let (taken, [ahead, ..]) = (&mut self.closed, &mut self.open);
        taken.fill(false);
        for food in board.foods() {
            taken[food.index()] = true;
        }
        ahead.clear();
        while let Some(cell) = route.backward.pop() {
            taken[cell.index()] = true;
            ahead.push(cell);
        }
        while let Some(cell) = ahead.pop() {
            route.backward.push(cell);
            while let Some(next) = ahead.last().filter(|_| steps < wanted) {
                let empty = |side: Cell| !taken[side.index()] && !board.snake().covers(side);
                let (from, to) = (self.neighbours[cell.index()], self.neighbours[next.index()]);
                let beside = |way: usize| [to[way], from[way]];
                let Some(bulge) = (0..4).map(beside).find(|&[a, b]| empty(a) && empty(b)) else {
                    break;
                };
                for side in bulge {
                    taken[side.index()] = true;
                    ahead.push(side);
                }
                steps += 2;
            }
        }
    }

    /// The cell that the latest A* aimed at.
    pub fn goal(&self) -> Option<Cell> {
        self.goal
    }
}

/// The moves that do not crash: straight, right, left.
pub(crate) fn legal_moves(board: &Board) -> impl Iterator<Item = Direction> {
    let onward = board.snake().heading().onward().into_iter();
    onward.filter(|&direction| board.target(direction).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Mode;
    use crate::solver::testing::{classic, history, new_game};

    const WALLED: &str = "
        . . . . . .
        . . @ v * .
        . . ^ v . .
        . . ^ < . .";

    #[test]
    fn astar_and_flood_agree_on_every_distance() {
        for (size, mode) in [("8x6", Mode::Classic), ("7x5", Mode::Wrap)] {
            for game in history("lookahead", new_game(size, mode, 3, 1))
                .iter()
                .step_by(5)
            {
                let board = game.board();
                let (mut flood, mut astar) = (Search::new(board), Search::new(board));
                flood.flood(board, Food::MayBeEaten);
                for cell in (0..board.grid().cell_count()).map(Cell::at) {
                    let steps = astar.astar(board, cell, Food::MayBeEaten, usize::MAX);
                    assert_eq!(steps, flood.steps_to(cell), "to {cell:?} on\n{board}");
                }
            }
        }
    }

    #[test]
    fn a_route_may_cross_the_leaving_tail_and_astar_keeps_to_its_budget() {
        let board = classic(WALLED);
        let (mut search, food) = (Search::new(&board), board.foods()[0]);
        assert_eq!(search.astar(&board, food, Food::EndsRoute, 3), Some(2));
        assert_eq!(search.astar(&board, food, Food::EndsRoute, 2), None);
    }

    #[test]
    fn a_stretched_route_is_playable_and_leaves_the_food_alone() {
        let mut board = classic(WALLED);
        let (grid, tail) = (board.grid(), board.snake().tail());
        let (mut search, mut route) = (Search::new(&board), Route::default());
        search.flood(&board, Food::MayBeEaten);
        search.route_to(tail, &mut route);
        search.stretch(&board, &mut route, 3);
        assert_eq!(route.steps(), 3);
        search.stretch(&board, &mut route, u32::MAX);
        assert_eq!(route.steps(), 11);
        for direction in route.moves(grid) {
            assert_eq!(board.advance(direction), crate::game::Step::Moved);
        }
        assert_eq!(board.snake().head(), tail);
    }
}
