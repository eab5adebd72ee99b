//! What a writer adds to a board: their own marks, and a choice of the thinking view's layers.

mod annotation;
mod food;
mod layers;
mod scenery;

pub use annotation::Annotation;
pub use food::FoodLook;
pub use layers::{Layers, ShownLayer};
pub use scenery::Scenery;

use serde::Serialize;

use crate::Error;
use crate::game::{Grid, Mode, Size};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figure {
    pub annotations: Vec<Annotation>,
    pub layers: Layers,
}

impl Figure {
    /// Reads the values of `marks` and `overlay`.
    pub fn read(marks: &str, overlay: &str, grid: Grid) -> Result<Self, Error> {
        Ok(Self {
            layers: Layers::read(overlay)?,
            annotations: annotation::read(marks, grid)?,
        })
    }

    /// An error if `marks` has a fault on a board of this size.
    pub fn check_marks(marks: &str, size: Size) -> Result<(), Error> {
        annotation::read(marks, Grid::new(size, Mode::default())).map(drop)
    }
}
