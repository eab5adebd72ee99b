//! The link to a position that no replay holds.

use serde::Deserialize;

use super::drawing::Drawing;
use crate::Error;
use crate::game::{Direction, Mark};
use crate::replay::{Link, LinkWriter};

/// What stands on a board, as a bot is shown it.
#[derive(Clone, Debug, Deserialize)]
pub struct Position {
    /// The head comes first.
    pub snake: Vec<(usize, usize)>,
    pub heading: Direction,
    pub foods: Vec<(usize, usize)>,
    pub walls: Vec<(usize, usize)>,
}

impl Position {
    /// The parameters of `seed_link`, with this position as its level. `cut` counts the segments
    /// behind a portal, which cannot be drawn.
    pub fn link(&self, seed_link: &str) -> Result<String, Error> {
        let game = Link::parse(seed_link)?;
        let mut drawing =
            Drawing::blank(game.size.unwrap_or_default(), game.mode.unwrap_or_default());
        let grid = drawing.grid();
        let cells = |places: &[(usize, usize)]| -> Vec<_> {
            places
                .iter()
                .filter_map(|&(x, y)| grid.cell_at(x, y))
                .collect()
        };
        drawing.fill(&cells(&self.walls), Mark::Wall);
        drawing.fill(&cells(&self.foods), Mark::Food);
        drawing.lay_snake(&cells(&self.snake));
        let cut = self.snake.len() - drawing.snake().len();
        drawing.give_a_lone_head_a_neck(self.heading);
        let rows = drawing.level().rows().join("/");
        let link = LinkWriter::from(seed_link).with("level", rows);
        Ok(link.with_some("cut", (cut > 0).then_some(cut)).to_string())
    }
}
