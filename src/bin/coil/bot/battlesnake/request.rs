//! A game in Battlesnake's terms. A typed server refuses a request that lacks a field, so one that
//! does not apply is sent with a zero value.

use std::time::Duration;

use coil_snake::game::versus::{EXTRA_FOOD_PERCENT, Snake};
use coil_snake::game::{Board, Cell, Grid};
use coil_snake::internal::bot;
use serde_json::{Value, json};

use super::VERSION;
use crate::bot::{GameId, Seat, Sight};

/// What the requests of one game hold besides the board.
pub struct Requests {
    /// The `game` object, which is the same in each.
    game: Value,
    name: String,
    customizations: Value,
    /// In a solo game, the length since the last meal, and the moves made at it.
    last_meal: (usize, u32),
    pub latency: Duration,
    pub shout: String,
}

impl Requests {
    pub fn new(GameId(id): GameId, name: &str, timeout: Duration, start: Sight) -> Self {
        let (ruleset, spawn_chance, foods, damage) = match start {
            Sight::Solo { board, .. } => ("solo", 0, board.foods().len(), Snake::FULL_HEALTH),
            Sight::Versus(seat) => ("standard", EXTRA_FOOD_PERCENT, seat.foods, 0),
        };
        let settings = json!({
            "foodSpawnChance": spawn_chance,
            "minimumFood": foods,
            "hazardDamagePerTurn": damage,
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
                    "name": if start.grid().wraps() { "wrapped" } else { ruleset },
                    "version": VERSION,
                    "settings": settings,
                },
            }),
            name: name.to_owned(),
            customizations: plain_looks(),
            last_meal: (0, 0),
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

    /// The body of the next request. A snake that is out is not among the board's.
    pub fn body(&mut self, sight: Sight) -> Value {
        let (grid, turn) = (sight.grid(), sight.moves());
        let (you, snakes, foods, walls) = match sight {
            Sight::Solo { board, has_crashed } => {
                let health = self.solo_health(board, turn);
                let you = self.own(snake(grid, "you", &self.name, health, board.snake().body()));
                let snakes = Vec::from_iter((!has_crashed).then(|| you.clone()));
                (you, snakes, board.foods(), board.walls().collect())
            }
            Sight::Versus(seat) => {
                let living = seat
                    .position
                    .living()
                    .map(|(number, _)| self.seated(seat, number));
                let you = self.seated(seat, seat.number);
                (you, living.collect(), seat.position.foods(), Vec::new())
            }
        };
        json!({
            "game": self.game,
            "turn": turn,
            "board": {
                "width": grid.width(),
                "height": grid.height(),
                "food": points(grid, foods.iter().copied()),
                "hazards": points(grid, walls.into_iter()),
                "snakes": snakes,
            },
            "you": you,
        })
    }

    /// The snake of seat `number`, as the bot in `seat` is told of it.
    fn seated(&self, seat: Seat, number: usize) -> Value {
        let (grid, seated) = (seat.position.grid(), &seat.position.snakes()[number]);
        let (id, name) = (format!("seat-{number}"), seat.players[number].name());
        let snake = snake(grid, &id, name, seated.health().into(), seated.body());
        if number == seat.number {
            self.own(snake)
        } else {
            snake
        }
    }

    /// Adds what is known of the bot's own snake alone.
    fn own(&self, mut snake: Value) -> Value {
        snake["latency"] = self.latency.as_millis().to_string().into();
        snake["shout"] = self.shout.as_str().into();
        snake["customizations"] = self.customizations.clone();
        snake
    }

    /// Nothing starves in a solo game, but many snakes eat only when hungry. A request follows every
    /// meal, so none goes unseen.
    fn solo_health(&mut self, board: &Board, turn: u32) -> u32 {
        if board.snake().length() != self.last_meal.0 {
            self.last_meal = (board.snake().length(), turn);
        }
        u32::from(Snake::FULL_HEALTH)
            .saturating_sub(turn - self.last_meal.1)
            .max(1)
    }
}

fn snake(grid: Grid, id: &str, name: &str, health: u32, body: impl Iterator<Item = Cell>) -> Value {
    let body = points(grid, body);
    json!({
        "id": id,
        "name": name,
        "health": health,
        "head": body[0],
        "length": body.len(),
        "body": body,
        "latency": "0",
        "shout": "",
        "squad": "",
        "customizations": plain_looks(),
    })
}

fn plain_looks() -> Value {
    json!({"color": "#888888", "head": "default", "tail": "default"})
}

/// Battlesnake's `y` grows upward, so its `up` is ours.
fn points(grid: Grid, cells: impl Iterator<Item = Cell>) -> Vec<Value> {
    let point = |(x, y): (usize, usize)| json!({"x": x, "y": grid.height() - 1 - y});
    cells.map(|cell| point(grid.xy(cell))).collect()
}
