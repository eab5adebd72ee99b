//! A turn, stage by stage.

use super::{Cause, Position, Snake};
use crate::game::Direction;

impl Position {
    /// Plays a move a seat and places no new food, so a player can try a turn on a copy.
    pub(crate) fn advance(&mut self, moves: &[Direction]) {
        self.move_snakes(moves);
        self.feed_snakes();
        self.remove_the_starved();
        self.remove_the_crashed();
    }

    fn move_snakes(&mut self, moves: &[Direction]) {
        let movers = self.snakes.iter_mut().zip(moves);
        for (snake, &direction) in movers.filter(|(snake, _)| snake.is_living()) {
            snake.heading = direction;
            snake.health -= 1;
            snake.moves += 1;
            if let Some(cell) = self.grid.neighbour(snake.head(), direction) {
                snake.body.pop_back();
                snake.body.push_front(cell);
            } else {
                snake.out = Some(if snake.health == 0 {
                    Cause::Hunger
                } else {
                    Cause::Edge
                });
            }
        }
    }

    /// Two heads on one food both eat it.
    fn feed_snakes(&mut self) {
        self.foods.retain(|&food| {
            let mut is_left = true;
            for snake in &mut self.snakes {
                if snake.is_living() && snake.head() == food {
                    snake.body.push_back(snake.body[snake.length() - 1]);
                    snake.health = Snake::FULL_HEALTH;
                    is_left = false;
                }
            }
            is_left
        });
    }

    fn remove_the_starved(&mut self) {
        for snake in self.snakes.iter_mut().filter(|snake| snake.health == 0) {
            snake.out = Some(Cause::Hunger);
        }
    }

    /// All at once, so a snake that crashes is still there to be crashed into.
    fn remove_the_crashed(&mut self) {
        let crashes: Vec<_> = (self.living())
            .filter_map(|(seat, _)| Some((seat, self.crash(seat)?)))
            .collect();
        for (seat, cause) in crashes {
            self.snakes[seat].out = Some(cause);
        }
    }

    fn crash(&self, seat: usize) -> Option<Cause> {
        let snake = &self.snakes[seat];
        let runs_into = |other: &Snake| other.body().skip(1).any(|cell| cell == snake.head());
        let loses_to =
            |other: &Snake| other.head() == snake.head() && other.length() >= snake.length();
        if runs_into(snake) {
            Some(Cause::Itself)
        } else if self.rivals(seat).any(runs_into) {
            Some(Cause::Body)
        } else {
            self.rivals(seat).any(loses_to).then_some(Cause::Head)
        }
    }
}
