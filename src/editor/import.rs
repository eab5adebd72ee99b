//! Finds the design in a level's text, or in the position that a link names.

use std::rc::Rc;

use serde::Serialize;

use super::Design;
use crate::Error;
use crate::game::{Level, Mark};
use crate::ladder::LevelFile;
use crate::replay::Link;
use crate::session::{Budget, Host, Opening, Request};

/// A text that is being read. A link's game may have to be played up to its position.
pub struct Import {
    design: Design,
    opening: Option<Opening>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Imported {
    pub design: Design,
    /// How many cells were left off a snake that crosses itself, which cannot be drawn.
    pub cut: usize,
}

impl Import {
    /// A drawing with faults opens too, so that it can be mended.
    pub fn new(text: &str, host: Rc<dyn Host>) -> Result<Self, Error> {
        let (mut link, title) = match text.parse::<LevelFile>() {
            Ok(file) => (file.game, file.title),
            Err(error) => match Link::parse(text)? {
                link if link.is_empty() => return Err(error),
                link => (link, String::new()),
            },
        };
        let size = link.size.unwrap_or_default();
        let blank = || Level::new(size, vec![Mark::Empty; size.cells()]);
        let seed = link.seed.take().unwrap_or_else(|| host.fresh_seed());
        let design = Design {
            title,
            drawing: drawing_of(&link.level.take().unwrap_or_else(blank)),
            mode: link.mode.unwrap_or_default().to_string(),
            foods: link.foods.unwrap_or_default().to_string(),
            goal: link.goal.map(|goal| goal.to_string()).unwrap_or_default(),
            seed: seed.to_string(),
        };
        let is_past_the_start = link.at.is_some_and(|at| at > 0) || link.param("from").is_some();
        let opening = is_past_the_start.then(|| {
            let request = Request {
                link: text.into(),
                offers: vec![("seed".into(), design.seed.clone())],
                ..Request::default()
            };
            Opening::new(&request, host)
        });
        let opening = opening.transpose()?;
        Ok(Self { design, opening })
    }

    /// Works for as long as `budget` allows, and gives the design once it is there.
    pub fn advance(&mut self, budget: Budget) -> Result<Option<Imported>, Error> {
        let mut cut = 0;
        if let Some(opening) = &mut self.opening {
            let Some(session) = opening.advance(budget)? else {
                return Ok(None);
            };
            let board = session.board();
            let level = Level::from(board);
            let marks = level.marks().iter();
            let drawn = marks.filter(|mark| matches!(mark, Mark::Head | Mark::Arrow(_)));
            cut = board.snake().length() - drawn.count();
            self.design.drawing = drawing_of(&level);
            if board.is_won() {
                self.design.goal.clear();
            }
            self.opening = None;
        }
        let design = self.design.clone();
        Ok(Some(Imported { design, cut }))
    }

    /// The share that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.opening.as_ref().map_or(1.0, Opening::progress)
    }
}

fn drawing_of(level: &Level) -> String {
    level.rows().join("\n")
}
