//! A reader's hand on a figure. Each edit makes the position shown the level of a new game.

mod canvas;
mod sealed;

pub use canvas::Refusal;
pub(super) use sealed::sealed_cells;

use serde::Deserialize;

use super::solo::Solo;
use super::table::AnyTable;
use super::{Clip, Event, Preferences, Session};
use crate::game::{Cell, Game, Level, Mark, Outcome, Setup};
use crate::replay::{History, Label};
use canvas::Canvas;

/// What a writer lets a reader change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Editable {
    Food,
    Walls,
    Both,
}

/// What a press took hold of, until it lets go.
#[derive(Clone, Copy)]
pub(super) enum Grip {
    /// It stays on the last cell that could take it.
    Food(Cell),
    /// It lays `mark` from `last` on.
    Brush { last: Cell, mark: Mark },
}

impl Grip {
    pub fn food(self) -> Option<Cell> {
        match self {
            Self::Food(cell) => Some(cell),
            Self::Brush { .. } => None,
        }
    }
}

impl Session {
    /// A press on a food picks it up. Any other raises a wall, or takes one away.
    pub(super) fn grab(&mut self, cell: Cell, editable: Editable) {
        if !self.is_on_the_board(cell) {
            return;
        }
        let is_food = self.table.foods().contains(&cell);
        let is_wall = self.board().is_some_and(|it| it.is_wall(cell));
        let mark = if is_wall { Mark::Empty } else { Mark::Wall };
        self.grip = match editable {
            Editable::Food | Editable::Both if is_food => Some(Grip::Food(cell)),
            Editable::Walls | Editable::Both => Some(Grip::Brush { last: cell, mark }),
            Editable::Food => None,
        };
        self.drag_to(cell);
    }

    pub(super) fn drag_to(&mut self, cell: Cell) {
        if let Some(grip) = self.grip.filter(|_| self.is_on_the_board(cell)) {
            self.pause();
            match self.canvas() {
                Ok(canvas) => self.work(canvas, grip, cell),
                Err(why) => self.events.push(Event::Refused { cell, why }),
            }
        }
    }

    fn is_on_the_board(&self, cell: Cell) -> bool {
        cell.index() < self.grid().cell_count()
    }

    fn canvas(&self) -> Result<Canvas, Refusal> {
        let game = &self.table.solo().ok_or(Refusal::NotSolo)?.shown;
        match game.outcome() {
            Outcome::Won => Err(Refusal::Finished),
            _ => Canvas::of(game.board(), goal_of(game)),
        }
    }

    fn work(&mut self, mut canvas: Canvas, grip: Grip, to: Cell) {
        let before = canvas.level.clone();
        let mut heed = |cell, edit: Result<(), Refusal>| {
            (edit.map_err(|why| self.events.push(Event::Refused { cell, why }))).is_ok()
        };
        let grip = match grip {
            Grip::Food(from) if from != to && heed(to, canvas.move_food(from, to)) => {
                Grip::Food(to)
            }
            Grip::Food(_) => grip,
            Grip::Brush { last, mark } => {
                let cells = match last == to {
                    true => vec![to],
                    false => canvas.grid.line(last, to),
                };
                for cell in cells {
                    heed(cell, canvas.paint(cell, mark));
                }
                Grip::Brush { last: to, mark }
            }
        };
        if canvas.level != before {
            self.start_from(canvas.level);
            let is_food = matches!(grip, Grip::Food(_));
            self.events.push(Event::Edited { cell: to, is_food });
        }
        self.grip = Some(grip);
    }

    /// The player stays, unless it is a replay's bot that is not here.
    fn start_from(&mut self, level: Level) {
        let game = &self.table.solo().expect("a canvas is of one").shown;
        let old = game.setup();
        let setup = Setup::checked(old.settings().clone(), Some(level), goal_of(game), true);
        let setup = setup.and_then(|setup| setup.with_twists(old.twists()));
        let mut history = History::new(setup.expect("a canvas refuses what the rules do"));
        let player = Some(self.player(0)).filter(|it| self.host.check(it.name()).is_ok());
        history.hand_to(player.cloned().unwrap_or_else(Label::human));
        let preferences = Preferences {
            clip: Clip::default(),
            ..self.preferences
        };
        let table = AnyTable::Solo(Solo::new(history).into());
        let events = self.take_events();
        *self = Self::new(table, preferences, self.host.clone());
        self.events = events;
    }
}

/// The goal, if one was set. Walls that have grown may have lowered it.
fn goal_of(game: &Game) -> Option<usize> {
    game.setup().goal().map(|_| game.board().goal())
}
