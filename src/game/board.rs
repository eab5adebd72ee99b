use std::sync::Arc;

use super::food::FoodSupply;
use super::twist::portal::Portals;
use super::twist::{flip, portal, walls, wings};
use super::{Cell, Direction, Flight, Foods, Grid, Mode, Size, Snake, Step, Twist, Twists};

/// A position: the walls, the snake and the food in sight. It holds no seed, so a solver can be
/// handed one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    mode: Mode,
    pub(super) twists: Twists,
    pub(super) snake: Snake,
    pub(super) foods: [Cell; Foods::MAX],
    food_count: usize,
    pub(super) flights: [Option<Flight>; Foods::MAX],
    pub(super) portals: Portals,
    /// Whether each cell is a wall, or `None` if none is. Copies of a board share it.
    pub(super) walls: Option<Arc<[bool]>>,
    /// The one that the game's latest meal left.
    pub(super) new_wall: Option<Cell>,
    pub(super) open_cells: usize,
    pub(super) goal: usize,
}

impl Board {
    /// The opening position of a game with no level, before any food.
    pub(crate) fn start(size: Size, mode: Mode) -> Self {
        let grid = Grid::new(size, mode);
        Self::new(grid, mode, &Snake::usual_start(grid), &[])
    }

    /// A board with no food. `body` runs from the tail to the head.
    pub(super) fn new(grid: Grid, mode: Mode, body: &[Cell], walls: &[Cell]) -> Self {
        let open_cells = grid.cell_count() - walls.len();
        let walls = (!walls.is_empty()).then(|| {
            let mut is_wall = vec![false; grid.cell_count()];
            for wall in walls {
                is_wall[wall.index()] = true;
            }
            is_wall.into()
        });
        Self {
            grid,
            mode,
            twists: Twists::default(),
            snake: Snake::new(grid, body),
            foods: [Cell::default(); Foods::MAX],
            food_count: 0,
            flights: [None; Foods::MAX],
            portals: Portals::default(),
            walls,
            new_wall: None,
            open_cells,
            goal: open_cells,
        }
    }

    pub(crate) fn with_goal(self, goal: usize) -> Self {
        Self { goal, ..self }
    }

    pub(crate) fn with_twists(self, twists: Twists) -> Self {
        Self { twists, ..self }
    }

    pub fn twists(&self) -> Twists {
        self.twists
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn snake(&self) -> &Snake {
        &self.snake
    }

    /// The foods, oldest first.
    #[inline(always)]
    pub fn foods(&self) -> &[Cell] {
        &self.foods[..self.food_count]
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        (self.walls.as_ref()).is_some_and(|walls| walls[cell.index()])
    }

    pub fn has_walls(&self) -> bool {
        self.walls.is_some()
    }

    /// The walls, in reading order.
    pub fn walls(&self) -> impl Iterator<Item = Cell> {
        let cells = self.walls.as_deref().unwrap_or_default().iter().enumerate();
        cells.filter_map(|(index, &is_wall)| is_wall.then_some(Cell::at(index)))
    }

    pub(crate) fn new_wall(&self) -> Option<Cell> {
        self.new_wall
    }

    /// How many cells are not walls.
    pub fn open_cells(&self) -> usize {
        self.open_cells
    }

    /// The length that wins: every open cell, unless the game sets a lower goal.
    pub fn goal(&self) -> usize {
        self.goal
    }

    /// Whether the snake has reached the goal.
    pub fn is_won(&self) -> bool {
        self.snake.length() >= self.goal
    }

    /// Whether the snake is as long as there are open cells. A goal may end the game sooner.
    pub fn is_full(&self) -> bool {
        self.snake.length() == self.open_cells
    }

    /// The moves that led here. A crash changes nothing on the board, so it is not among them.
    pub fn moves(&self) -> u32 {
        self.snake.moves()
    }

    /// A solver that makes this many moves without a meal has stalled.
    pub fn patience(&self) -> u32 {
        20 * self.grid.cell_count() as u32
    }

    /// The next cell that way, or `None` at a wall or at an edge that kills.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        (self.grid.neighbour(cell, direction)).filter(|&next| !self.is_wall(next))
    }

    /// The cell that this move would enter, or `None` if it would crash or reverse. From a portal
    /// the head goes on to its [partner](Board::partner).
    pub fn target(&self, direction: Direction) -> Option<Cell> {
        let cell = self.grid.neighbour(self.snake.head(), direction)?;
        let passable = self.mode == Mode::Invincible || self.snake.frees_in(cell) <= 1;
        let is_onward = direction != self.snake.heading().reverse();
        (passable && is_onward && !self.is_wall(cell)).then_some(cell)
    }

    /// Plays a move and places no new food or wall, so a solver can try moves on a copy.
    pub(crate) fn advance(&mut self, direction: Direction) -> Step {
        self.play(direction, None)
    }

    /// The one move function. What the seed decides comes only with a `supply`.
    pub(super) fn play(&mut self, direction: Direction, supply: Option<&mut FoodSupply>) -> Step {
        let Some(cell) = self.target(direction) else {
            return Step::Crashed;
        };
        let meal = self.foods().iter().position(|&food| food == cell);
        match meal {
            Some(place) => self.eat(place, direction, supply),
            None => self.snake.enter(cell, direction, false),
        }
        if self.twists.has(Twist::Wings) && !self.is_won() {
            wings::fly(self);
        }
        meal.map_or(Step::Moved, |_| Step::Ate)
    }

    fn eat(&mut self, place: usize, direction: Direction, supply: Option<&mut FoodSupply>) {
        let cell = match self.twists.has(Twist::Portal) {
            true => portal::pass(self, place),
            false => self.take_food(place),
        };
        self.snake.enter(cell, direction, true);
        if self.twists.has(Twist::Flip) {
            flip::reverse(&mut self.snake);
        }
        if let Some(supply) = supply {
            if self.twists.has(Twist::Walls) {
                walls::grow(self, supply.seed);
            }
            supply.top_up(self);
        }
    }

    pub(super) fn take_food(&mut self, place: usize) -> Cell {
        let cell = self.foods[place];
        self.foods.copy_within(place + 1..self.food_count, place);
        self.flights.copy_within(place + 1..self.food_count, place);
        self.food_count -= 1;
        cell
    }

    /// Whether `cell` holds no wall, snake or food.
    pub(crate) fn is_empty(&self, cell: Cell) -> bool {
        !self.snake.covers(cell) && !self.is_wall(cell) && !self.foods().contains(&cell)
    }

    pub(crate) fn place_food(&mut self, cell: Cell) {
        self.foods[self.food_count] = cell;
        self.food_count += 1;
    }

    /// Becomes a copy of `other` in the buffers that it already has.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.snake.copy_from(&other.snake);
        (self.grid, self.mode, self.twists) = (other.grid, other.mode, other.twists);
        (self.flights, self.new_wall) = (other.flights, other.new_wall);
        self.portals.copy_from(&other.portals);
        (self.foods, self.food_count) = (other.foods, other.food_count);
        (self.open_cells, self.goal) = (other.open_cells, other.goal);
        self.walls.clone_from(&other.walls);
    }
}
