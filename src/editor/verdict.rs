//! Whether a design can be played, and what the rules add to its drawing.

use serde::Serialize;

use super::Design;
use super::drawing::Drawing;
use crate::figure::FoodLook;
use crate::game::{Cell, Game, LevelFaultKind};
use crate::phrases::editor::LONE_HEAD;
use crate::replay::{Label, Link, seed_link};
use crate::solver::OutOfReach;
use crate::{Error, Language};

/// What the rules make of a design.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    pub problems: Vec<Problem>,
    /// The food at the start: what is drawn, then what the seed adds.
    pub foods: Vec<Cell>,
    /// One for each of those.
    pub looks: Vec<FoodLook>,
    /// The length that wins, unless there is a problem or new walls will lower it.
    pub goal: Option<usize>,
    /// The parameters of a link that lets a person play it, unless there is a problem.
    pub link: Option<String>,
    /// Why the goal cannot be reached, if a count shows that.
    pub out_of_reach: Option<String>,
}

/// What keeps a design from being played.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    /// None for a bad setting.
    pub kind: Option<LevelFaultKind>,
    pub message: String,
    pub cells: Vec<Cell>,
}

impl Verdict {
    /// `drawing` stands in for that of `design`, which lacks the stroke under way.
    pub(super) fn of(design: &Design, drawing: &Drawing, language: Language) -> Self {
        let mut verdict = Self::default();
        if let Err(error) = verdict.examine(design, drawing, language) {
            verdict.problems.push(Problem {
                kind: None,
                message: error.message(language),
                cells: Vec::new(),
            });
        }
        verdict
    }

    /// The drawing comes first, so that its faults are marked even while a setting is bad.
    fn examine(
        &mut self,
        design: &Design,
        drawing: &Drawing,
        language: Language,
    ) -> Result<(), Error> {
        let (level, mode, grid) = (drawing.level(), drawing.mode(), drawing.grid());
        for fault in level.faults(mode) {
            let cells = fault.cells().iter().map(|&(x, y)| grid.cell(x, y));
            let message = match fault.kind() {
                // The rules' own words ask for an arrow, which only a text has.
                LevelFaultKind::NoBody => LONE_HEAD.fill(language, &[]),
                _ => fault.message(language),
            };
            self.problems.push(Problem {
                kind: Some(fault.kind()),
                message,
                cells: cells.collect(),
            });
        }

        let mut link = Link::default();
        (link.level, link.mode) = (Some(level), Some(mode));
        link.offer("foods", &design.foods)?;
        if !design.goal.trim().is_empty() {
            link.offer("goal", &design.goal)?;
        }
        link.offer("twists", &design.twists)?;
        let seed = design.seed.parse()?;
        if self.problems.is_empty() {
            let game = Game::new(link.setup(seed)?);
            self.foods = game.board().foods().to_vec();
            let looks = (0..self.foods.len()).map(|place| FoodLook::of(game.board(), place));
            self.looks = looks.collect();
            self.goal = (!game.setup().has_open_goal()).then(|| game.board().goal());
            self.link = Some(seed_link(game.setup(), &Label::human()));
            self.out_of_reach = OutOfReach::of(game.board()).map(|count| count.message(language));
        }
        Ok(())
    }
}
