//! What proves a win: tiles, the tours over them, and the way back onto one.

pub(crate) mod recovery;
mod splice;
#[cfg(test)]
pub(crate) mod tests;
mod tiles;

pub(crate) use splice::Tour;
pub(crate) use tiles::{Spin, Tiles};
