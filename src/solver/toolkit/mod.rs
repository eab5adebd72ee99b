//! What solvers that move freely are built from: searches, the tail check and escapes.

pub(crate) mod escape;
pub(crate) mod hunger;
pub(crate) mod last_resort;
pub(crate) mod lines;
pub(crate) mod route;
pub(crate) mod search;
pub(crate) mod sprint;
pub(crate) mod tail_check;
pub(crate) mod way_on;
pub(crate) mod way_out;
