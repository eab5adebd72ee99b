//! A game in Battlesnake's terms. A typed server refuses a request that lacks a field, so one that
//! does not apply is sent with a zero value.

use std::time::Duration;

use coil_snake::game::{Board, Cell};
use coil_snake::internal::bot;
use serde_json::{Value, json};

use super::VERSION;

const FULL_HEALTH: u32 = 100;

/// What the requests of one game hold besides the board.
pub struct Requests {
    /// The `game` object, which is the same in each.
    game: Value,
    name: String,
    customizations: Value,
    length: usize,
    /// The moves made at the last meal.
    last_meal: u32,
    pub latency: Duration,
    pub shout: String,
}

impl Requests {
    pub fn new(id: u64, name: &str, timeout: Duration, start: &Board) -> Self {
        let settings = json!({
            "foodSpawnChance": 0,
            "minimumFood": start.foods().len(),
            "hazardDamagePerTurn": FULL_HEALTH,
            "hazardMap": "",
            "hazardMapAuthor": "",
            "royale": {"shrinkEveryNTurns": 0},
            "squad": {
                "allowBodyCollisions": false,
                "sharedElimination": false,
                "sharedHealth": false,
                "sharedLength": false,
            },
        });
        Self {
            game: json!({
                "id": format!("coil-{id:016x}"),
                "map": "standard",
                "source": "custom",
                "timeout": timeout.as_millis() as u64,
                "ruleset": {
                    "name": if start.grid().wraps() { "wrapped" } else { "solo" },
                    "version": VERSION,
                    "settings": settings,
                },
            }),
            name: name.to_owned(),
            customizations: json!({"color": "#888888", "head": "default", "tail": "default"}),
            length: start.snake().length(),
            last_meal: start.moves(),
            latency: Duration::ZERO,
            shout: String::new(),
        }
    }

    /// Takes the snake's looks from the reply to `GET /`.
    pub fn dress(&mut self, index: &[u8]) {
        let looks: Value = serde_json::from_slice(index).unwrap_or_default();
        for part in ["color", "head", "tail"] {
            if let Some(look) = looks[part].as_str() {
                self.customizations[part] = bot::plain(look).into();
            }
        }
    }

    /// The body of the next request. A snake that `is_out` is not among the board's.
    pub fn body(&mut self, board: &Board, is_out: bool) -> Value {
        let (grid, snake) = (board.grid(), board.snake());
        // Battlesnake's `y` grows upward, so its `up` is ours.
        let point = |cell: Cell| {
            let (x, y) = grid.xy(cell);
            json!({"x": x, "y": grid.height() - 1 - y})
        };
        // A board does not count the move that crashed.
        let turn = board.moves() + u32::from(is_out);
        let health = self.health(snake.length(), turn);
        let you = json!({
            "id": "you",
            "name": self.name,
            "health": health,
            "body": Value::from_iter(snake.body().map(point)),
            "head": point(snake.head()),
            "length": snake.length(),
            "latency": self.latency.as_millis().to_string(),
            "shout": self.shout,
            "squad": "",
            "customizations": self.customizations,
        });
        json!({
            "game": self.game,
            "turn": turn,
            "board": {
                "width": grid.width(),
                "height": grid.height(),
                "food": Value::from_iter(board.foods().iter().copied().map(point)),
                "hazards": Value::from_iter(board.walls().map(point)),
                "snakes": (!is_out).then_some(&you).as_slice(),
            },
            "you": you,
        })
    }

    /// Nothing starves here, but many snakes eat only when hungry. A request follows every meal, so
    /// none goes unseen.
    fn health(&mut self, length: usize, turn: u32) -> u32 {
        if length != self.length {
            (self.length, self.last_meal) = (length, turn);
        }
        FULL_HEALTH.saturating_sub(turn - self.last_meal).max(1)
    }
}
