//! What version 0.1.0 promised. A release may add to it, but these tests do not change.

#[cfg(feature = "cli")]
mod command;
mod moves;
