//! The level on screen, and what a person does to it.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::mem;

use serde::{Deserialize, Serialize};

use super::drawing::Drawing;
use super::stroke::{Brush, Point, Stroke};
use super::trail::Trail;
use super::{Design, Field, Spot, View, tools};
use crate::game::{Cell, Direction, Mark, Seed, Size};
use crate::{Error, Language};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Action {
    /// Begins a stroke. A `block` covers the rectangle between its ends.
    Press {
        at: Point,
        brush: Brush,
        block: bool,
    },
    /// Takes the cursor, and the stroke under way, through these points.
    Drag(Vec<Point>),
    /// Ends the stroke under way, as one step that Undo takes back.
    Lift,
    /// Drops it.
    Cancel,
    /// Moves the cursor by a cell. With a brush, it draws as it goes.
    Step(Direction, Option<Brush>),
    /// A whole stroke on the cursor's cell.
    Tap(Brush),
    /// An empty seed draws a fresh one.
    Set(Field, String),
    Resize(usize, usize),
    /// Fills the cells that are sealed off.
    WallIn,
    Undo,
    Redo,
}

/// What an action leaves for the page to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Effect {
    Nothing,
    /// The view has changed.
    Show,
    /// So has the design, which is to be stored.
    Keep,
}

pub struct Draft {
    id: String,
    /// As it is kept, without the stroke under way.
    design: Design,
    /// That design, read.
    drawing: Drawing,
    stroke: Option<Stroke>,
    /// Where the keys act. As a point, it outlasts a change of size.
    cursor: Point,
    trail: Trail,
    /// The trails of the levels that were open before, by id.
    shelved: BTreeMap<String, Trail>,
    fresh_seed: fn() -> Seed,
}

impl Draft {
    /// It shows a blank level until another is opened.
    pub fn new(fresh_seed: fn() -> Seed) -> Self {
        let design = Design::blank(&fresh_seed());
        Self {
            id: String::new(),
            drawing: design.read().expect("a blank level opens"),
            design,
            stroke: None,
            cursor: Point::default(),
            trail: Trail::default(),
            shelved: BTreeMap::new(),
            fresh_seed,
        }
    }

    /// Shows the level `id`, which is blank without a design. Each level has its own Undo.
    pub fn open(&mut self, id: &str, design: Option<Design>) -> Result<(), Error> {
        self.show(design.unwrap_or_else(|| Design::blank(&(self.fresh_seed)())))?;
        let left = mem::replace(&mut self.id, id.into());
        self.shelved.insert(left, mem::take(&mut self.trail));
        self.trail = self.shelved.remove(id).unwrap_or_default();
        Ok(())
    }

    /// Takes `design` as a step that can be undone, as when another tab has changed this level.
    /// Returns whether it differs. If so, the stroke under way is dropped.
    pub fn adopt(&mut self, design: Design) -> Result<bool, Error> {
        let differs = design != self.design;
        if differs {
            let replaced = self.show(design)?;
            self.trail.note(replaced);
        }
        Ok(differs)
    }

    /// A size or a mode that does not exist is an error.
    pub fn act(&mut self, action: Action) -> Result<Effect, Error> {
        // A stroke that is left open belongs before whatever follows it.
        let ended = match action {
            Action::Drag(_) | Action::Step(_, Some(_)) | Action::Cancel => Effect::Nothing,
            _ => self.end_stroke()?,
        };
        let effect = match action {
            Action::Press { at, brush, block } => self.press(at, brush, block),
            Action::Drag(points) => self.drag(&points),
            Action::Lift => Effect::Nothing,
            Action::Cancel => self.stroke.take().map_or(Effect::Nothing, |_| Effect::Show),
            Action::Step(direction, brush) => self.step(direction, brush),
            Action::Tap(brush) => {
                self.press(self.cursor, brush, false);
                self.end_stroke()?
            }
            Action::Set(field, typed) => {
                let fresh = (self.fresh_seed)();
                self.change(|design| design.set(field, &typed, &fresh))?
            }
            Action::Resize(width, height) => {
                let size = Size::new(width, height)?;
                self.redraw(|drawing| drawing.resize(size))?
            }
            Action::WallIn => {
                self.redraw(|drawing| drawing.fill(&drawing.hollows(), Mark::Wall))?
            }
            Action::Undo => self.travel(Trail::undo)?,
            Action::Redo => self.travel(Trail::redo)?,
        };
        Ok(effect.max(ended))
    }

    pub fn design(&self) -> &Design {
        &self.design
    }

    pub fn has_stroke(&self) -> bool {
        self.stroke.is_some()
    }

    pub fn view(&self, language: Language) -> View {
        let (design, trail) = (&self.design, &self.trail);
        View::of(design, &self.shown(), trail, self.has_stroke(), language)
    }

    /// What is under the cursor.
    pub fn spot(&self) -> Spot {
        Spot::of(&self.shown(), self.cursor.cell(self.drawing.grid()))
    }

    /// The cell nearest to `at`, and then the others that `brush` would mark from there.
    pub fn reach(&self, at: Point, brush: Brush) -> Vec<Cell> {
        let grid = self.drawing.grid();
        brush.images(at.cell(grid), grid)
    }

    /// The drawing with the stroke under way.
    fn shown(&self) -> Cow<'_, Drawing> {
        let mut drawing = Cow::Borrowed(&self.drawing);
        if let Some(stroke) = &self.stroke {
            tools::apply(drawing.to_mut(), stroke);
        }
        drawing
    }

    fn press(&mut self, at: Point, brush: Brush, is_block: bool) -> Effect {
        let grid = self.drawing.grid();
        self.cursor = Point::of(at.cell(grid), grid);
        self.stroke = Some(Stroke::new(brush, at.cell(grid), is_block));
        Effect::Show
    }

    fn drag(&mut self, points: &[Point]) -> Effect {
        let (grid, mut effect) = (self.drawing.grid(), Effect::Nothing);
        for cell in points.iter().map(|point| point.cell(grid)) {
            self.cursor = Point::of(cell, grid);
            if let Some(stroke) = self.stroke.as_mut().filter(|it| it.last() != cell) {
                stroke.line_to(cell, grid);
                effect = Effect::Show;
            }
        }
        effect
    }

    fn step(&mut self, direction: Direction, brush: Option<Brush>) -> Effect {
        let grid = self.drawing.grid();
        let cell = self.cursor.cell(grid);
        let Some(next) = grid.neighbour(cell, direction) else {
            return Effect::Nothing;
        };
        self.cursor = Point::of(next, grid);
        let Some(brush) = brush else {
            return Effect::Nothing;
        };
        let begun = || Stroke::new(brush, cell, false);
        self.stroke.get_or_insert_with(begun).step_to(next);
        Effect::Show
    }

    fn end_stroke(&mut self) -> Result<Effect, Error> {
        match self.stroke.take() {
            Some(stroke) => self.redraw(|drawing| tools::apply(drawing, &stroke)),
            None => Ok(Effect::Nothing),
        }
    }

    fn redraw(&mut self, edit: impl FnOnce(&mut Drawing)) -> Result<Effect, Error> {
        let mut drawing = self.drawing.clone();
        edit(&mut drawing);
        self.change(|design| design.draw(&drawing.level()))
    }

    fn change(&mut self, edit: impl FnOnce(&mut Design)) -> Result<Effect, Error> {
        let mut design = self.design.clone();
        edit(&mut design);
        Ok(match self.adopt(design)? {
            true => Effect::Keep,
            false => Effect::Show,
        })
    }

    fn travel(&mut self, go: fn(&mut Trail, &Design) -> Option<Design>) -> Result<Effect, Error> {
        match go(&mut self.trail, &self.design) {
            Some(design) => self.show(design).map(|_| Effect::Keep),
            None => Ok(Effect::Nothing),
        }
    }

    /// Gives back the design that was shown. One that cannot be read changes nothing.
    fn show(&mut self, design: Design) -> Result<Design, Error> {
        self.drawing = design.read()?;
        self.stroke = None;
        Ok(mem::replace(&mut self.design, design))
    }
}
