//! What every release keeps: the command's flags and JSON, and the solvers' moves.

#[cfg(feature = "cli")]
mod command;
mod moves;
