use crate::game::Board;

/// Counts the moves since the last meal, or since the solver took over.
#[derive(Clone, Copy, Default)]
pub(crate) struct Hunger {
    length: usize,
    /// They include the move that is being decided.
    pub moves: usize,
}

impl Hunger {
    /// Counts the move from `board`, and tells whether it is the first since a meal.
    pub fn count(&mut self, board: &Board) -> bool {
        let length = board.snake().length();
        let has_eaten = std::mem::replace(&mut self.length, length) != length;
        self.moves = if has_eaten { 1 } else { self.moves + 1 };
        has_eaten
    }
}
