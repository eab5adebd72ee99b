//! The level editor, with no I/O: a page sends it [`Action`]s, paints its [`View`], and keeps its
//! [`Design`] when told to.

mod design;
mod draft;
mod drawing;
mod import;
mod position;
mod stroke;
#[cfg(test)]
mod tests;
mod tools;
mod trail;
mod verdict;
mod view;

pub use design::{Design, Field};
pub use draft::{Action, Draft, Effect};
pub use import::{Import, Imported};
pub use position::Position;
pub use stroke::{Brush, Point, Tool};
pub use verdict::{Problem, Verdict};
pub use view::{DrawnSnake, Pieces, Spot, View};
