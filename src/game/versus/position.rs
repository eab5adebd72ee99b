use super::{Cause, Snake, Terms};
use crate::game::{Cell, Direction, Grid, Mode};

/// The snakes and the food in sight. It holds no seed, so a player can be handed one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) grid: Grid,
    pub(super) snakes: Vec<Snake>,
    pub(super) foods: Vec<Cell>,
}

impl Position {
    /// Each snake in its corner, with a food two cells ahead of it.
    pub(super) fn start(terms: &Terms) -> Self {
        let grid = Grid::new(terms.settings().size, terms.settings().mode);
        let (right, bottom) = (grid.width() - 2, grid.height() - 2);
        let corners = [
            ((1, 1), Direction::Right, (3, 1)),
            ((right, bottom), Direction::Left, (right - 2, bottom)),
            ((right, 1), Direction::Down, (right, 3)),
            ((1, bottom), Direction::Up, (1, bottom - 2)),
        ];
        let cell = |(x, y)| grid.cell(x, y);
        let (snakes, foods) = (corners.into_iter().take(terms.seats()))
            .map(|(head, heading, food)| {
                (
                    Snake::new([cell(head); Snake::FIRST_LENGTH], heading),
                    cell(food),
                )
            })
            .unzip();
        Self {
            grid,
            snakes,
            foods,
        }
    }

    pub fn grid(&self) -> Grid {
        self.grid
    }

    pub fn mode(&self) -> Mode {
        match self.grid.wraps() {
            true => Mode::Wrap,
            false => Mode::Classic,
        }
    }

    /// A snake a seat, those that are out among them.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The snakes on the board, each after its seat.
    pub fn living(&self) -> impl Iterator<Item = (usize, &Snake)> {
        (self.snakes.iter().enumerate()).filter(|(_, snake)| snake.is_living())
    }

    /// The snakes on the board but that of `seat`.
    pub fn rivals(&self, seat: usize) -> impl Iterator<Item = &Snake> {
        (self.living()).filter_map(move |(other, snake)| (other != seat).then_some(snake))
    }

    /// The foods, oldest first.
    pub fn foods(&self) -> &[Cell] {
        &self.foods
    }

    /// The turns that led here.
    pub fn turns(&self) -> u32 {
        self.snakes.iter().map(Snake::moves).max().unwrap_or(0)
    }

    pub fn is_over(&self) -> bool {
        self.living().count() < 2
    }

    /// The seat of the last snake left. A draw has none.
    pub fn winner(&self) -> Option<usize> {
        let (seat, _) = self.living().next()?;
        self.is_over().then_some(seat)
    }

    /// The seat whose body or head put that of `seat` out, on the turn that led here.
    pub fn culprit(&self, seat: usize) -> Option<usize> {
        let snake = &self.snakes[seat];
        let is_in_the_way = |other: &Snake| match snake.out {
            Some(Cause::Body) => other.body().skip(1).any(|cell| cell == snake.head()),
            Some(Cause::Head) => other.head() == snake.head(),
            _ => false,
        };
        let took_part = |other: &Snake| {
            other.moves == snake.moves && !matches!(other.out, Some(Cause::Hunger | Cause::Edge))
        };
        let others = (self.snakes.iter().enumerate()).filter(|&(other, _)| other != seat);
        let culprits = others.filter(|(_, other)| took_part(other) && is_in_the_way(other));
        let (longest, _) = culprits.max_by_key(|(_, other)| other.length())?;
        Some(longest)
    }

    /// As [`Snake::frees_in`], for whichever snake is on `cell`.
    pub fn frees_in(&self, cell: Cell) -> usize {
        self.living().map(|(_, snake)| snake.frees_in(cell)).sum()
    }

    /// The cell that this move of `seat` would enter, or `None` at an edge or a body that stays.
    /// Another head may enter it too.
    pub fn target(&self, seat: usize, direction: Direction) -> Option<Cell> {
        let cell = self.grid.neighbour(self.snakes[seat].head(), direction)?;
        (self.frees_in(cell) <= 1).then_some(cell)
    }

    pub(super) fn is_empty(&self, cell: Cell) -> bool {
        !self.foods.contains(&cell) && self.frees_in(cell) == 0
    }

    pub(super) fn has_an_empty_cell(&self) -> bool {
        (0..self.grid.cell_count()).any(|index| self.is_empty(Cell::at(index)))
    }

    pub(crate) fn place_food(&mut self, cell: Cell) {
        self.foods.push(cell);
    }
}
