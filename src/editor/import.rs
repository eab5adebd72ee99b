//! Finds the design in a level's text, or in the position that a link names.

use std::rc::Rc;

use serde::Serialize;

use super::Design;
use super::drawing::Drawing;
use crate::Error;
use crate::game::{Level, Seed};
use crate::ladder::LevelFile;
use crate::replay::Link;
use crate::session::{Budget, NoGuests, Opening, Request};

/// A text that is being read. A link's game may have to be played up to its position.
pub struct Import {
    design: Design,
    cut: usize,
    opening: Option<Opening>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Imported {
    pub design: Design,
    /// How many cells were left off a snake that crosses itself or goes through a portal, which
    /// cannot be drawn.
    pub cut: usize,
}

impl Import {
    /// A drawing with faults opens too, so that it can be mended. `spare_seed` counts only if the
    /// text has none.
    pub fn new(text: &str, spare_seed: Seed) -> Result<Self, Error> {
        let (mut link, title) = match text.parse::<LevelFile>() {
            Ok(file) => (file.game, file.title),
            Err(error) => match Link::parse(text)? {
                link if link.is_empty() => return Err(error),
                link => (link, String::new()),
            },
        };
        link.refuse_versus()?;
        let (size, mode) = (link.size.unwrap_or_default(), link.mode.unwrap_or_default());
        let blank = || Drawing::blank(size, mode).level();
        let seed = link.seed.take().unwrap_or(spare_seed);
        let mut design = Design {
            title,
            drawing: String::new(),
            mode: mode.to_string(),
            foods: link.foods.unwrap_or_default().to_string(),
            goal: link.goal.map(|goal| goal.to_string()).unwrap_or_default(),
            twists: link.twists.unwrap_or_default().to_string(),
            seed: seed.to_string(),
        };
        design.draw(&link.level.take().unwrap_or_else(blank));
        let is_past_the_start = link.at.is_some_and(|at| at > 0) || link.param("from").is_some();
        let opening = is_past_the_start.then(|| {
            let request = Request {
                link: text.into(),
                offers: vec![("seed".into(), design.seed.clone())],
                ..Request::default()
            };
            Opening::new(&request, Rc::new(NoGuests(seed)))
        });
        let opening = opening.transpose()?;
        let cut = link.read("cut").ok().flatten().unwrap_or(0);
        Ok(Self {
            design,
            cut,
            opening,
        })
    }

    /// Works for as long as `budget` allows, and gives the design once it is there.
    pub fn advance(&mut self, budget: Budget) -> Result<Option<Imported>, Error> {
        if let Some(opening) = &mut self.opening {
            let Some(session) = opening.advance(budget)? else {
                return Ok(None);
            };
            let board = session.board().expect("versus was refused");
            let mut drawing = Drawing::of(&Level::from(board), board.mode());
            self.cut = board.snake().length() - drawing.snake().len();
            drawing.give_a_lone_head_a_neck(board.snake().heading());
            self.design.draw(&drawing.level());
            if board.is_won() {
                self.design.goal.clear();
            }
            self.opening = None;
        }
        let (design, cut) = (self.design.clone(), self.cut);
        Ok(Some(Imported { design, cut }))
    }

    /// The share that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.opening.as_ref().map_or(1.0, Opening::progress)
    }
}
