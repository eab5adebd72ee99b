use super::{Cell, Direction, Foods, Grid, Mode, Size, Snake, Step};

/// A position: the snake and the food in sight. It holds no seed, so a solver can be handed one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    mode: Mode,
    snake: Snake,
    foods: [Cell; Foods::MAX],
    food_count: usize,
}

impl Board {
    /// The opening position, before any food.
    pub(crate) fn start(size: Size, mode: Mode) -> Self {
        let head = size.height() / 2 * size.width() + size.width() / 2;
        let body = [Cell::at(head - 2), Cell::at(head - 1), Cell::at(head)];
        Self::with_snake(
            size,
            mode,
            Snake::new(size.cells(), &body, Direction::Right),
        )
    }

    pub(super) fn with_snake(size: Size, mode: Mode, snake: Snake) -> Self {
        Self {
            grid: Grid::new(size, mode),
            mode,
            snake,
            foods: [Cell::default(); Foods::MAX],
            food_count: 0,
        }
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
    pub fn foods(&self) -> &[Cell] {
        &self.foods[..self.food_count]
    }

    pub fn is_full(&self) -> bool {
        self.snake.length() == self.grid.cells()
    }

    /// The cell that this move would enter, or `None` if it would crash or reverse.
    pub fn target(&self, direction: Direction) -> Option<Cell> {
        let cell = self.grid.neighbour(self.snake.head(), direction)?;
        let passable = self.mode == Mode::Invincible || self.snake.frees_in(cell) <= 1;
        (passable && direction != self.snake.heading().reverse()).then_some(cell)
    }

    /// Plays a move and places no new food, so a solver can try moves on a copy.
    pub(crate) fn advance(&mut self, direction: Direction) -> Step {
        let Some(cell) = self.target(direction) else {
            return Step::Crashed;
        };
        let meal = self.foods().iter().position(|&food| food == cell);
        self.snake.enter(cell, direction, meal.is_some());
        let Some(eaten) = meal else {
            return Step::Moved;
        };
        self.foods.copy_within(eaten + 1..self.food_count, eaten);
        self.food_count -= 1;
        Step::Ate
    }

    pub(crate) fn place_food(&mut self, cell: Cell) {
        self.foods[self.food_count] = cell;
        self.food_count += 1;
    }

    /// Becomes a copy of `other` in the buffers that it already has.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        self.snake.copy_from(&other.snake);
        (self.grid, self.mode) = (other.grid, other.mode);
        (self.foods, self.food_count) = (other.foods, other.food_count);
    }
}
