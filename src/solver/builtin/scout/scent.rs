use crate::game::{Board, Cell, Direction};

/// The steps from each cell to the nearest food, round the walls but through the body.
#[derive(Default)]
pub struct Scent {
    foods: Vec<Cell>,
    steps: Vec<u16>,
}

impl Scent {
    pub fn steps_from(&self, cell: Cell) -> u32 {
        self.steps[cell.index()].into()
    }

    /// Counts again if the food has flown. Returns the work that this took.
    pub fn follow(&mut self, board: &Board) -> usize {
        if self.foods == board.foods() {
            return 0;
        }
        self.foods = board.foods().into();
        self.steps = vec![u16::MAX; board.grid().cell_count()];
        let (mut reached, mut done) = (self.foods.clone(), 0);
        for food in &reached {
            self.steps[food.index()] = 0;
        }
        while let Some(&cell) = reached.get(done) {
            for way in Direction::ALL {
                if let Some(next) = board.neighbour(cell, way)
                    && self.steps[next.index()] == u16::MAX
                {
                    self.steps[next.index()] = self.steps[cell.index()] + 1;
                    reached.push(next);
                }
            }
            done += 1;
        }
        2 * done
    }
}
