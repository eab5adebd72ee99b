//! The player that proves a puzzle and sets its par. It takes a shortest way to the nearest food
//! and looks no further, so a board that it wins asks for no foresight.

use std::collections::VecDeque;

use crate::game::{Board, Direction, Game};

/// Plays on to the next meal, and returns the moves. `None` if no food is in reach.
pub(super) fn eat(game: &mut Game) -> Option<Vec<Direction>> {
    let route = route_to_food(game.board())?;
    for &direction in &route {
        game.step(direction).ok()?;
    }
    Some(route)
}

/// A breadth-first search, which may enter a cell of the body once the tail has left it.
fn route_to_food(board: &Board) -> Option<Vec<Direction>> {
    let snake = board.snake();
    let mut came_by = vec![None; board.grid().cell_count()];
    let mut queue = VecDeque::from([(snake.head(), snake.heading(), 0)]);
    while let Some((mut cell, heading, steps)) = queue.pop_front() {
        if board.foods().contains(&cell) {
            let mut route = Vec::new();
            for _ in 0..steps {
                let (from, direction) = came_by[cell.index()]?;
                route.push(direction);
                cell = from;
            }
            route.reverse();
            return Some(route);
        }
        for direction in [heading, heading.turn_right(), heading.turn_left()] {
            if let Some(next) = board.neighbour(cell, direction)
                && came_by[next.index()].is_none()
                && snake.frees_in(next) <= steps + 1
            {
                came_by[next.index()] = Some((cell, direction));
                queue.push_back((next, direction, steps + 1));
            }
        }
    }
    None
}
