//! A run of games on many threads.

use std::collections::BTreeMap;
use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use crate::Failure;

/// A broken bot fails in every game, and mostly in the same way.
pub const MAX_WARNINGS_SHOWN: usize = 3;

/// Plays the games numbered from 0, and enters them in that order as they end, so that nothing but
/// the times depends on the number of threads.
pub fn play_in_order<T: Send>(
    games: u64,
    play: impl Fn(u64) -> Result<T, Failure> + Sync,
    enter: impl FnMut(T) -> Result<(), Failure> + Send,
) -> Result<(), Failure> {
    let queue = Mutex::new((0, BTreeMap::new(), enter));
    // The bridge hands out the numbers in order, so few games wait for an earlier one.
    (0..games).par_bridge().try_for_each(|number| {
        let played = play(number)?;
        let (next, early, enter) = &mut *queue.lock().expect("no thread panicked");
        early.insert(number, played);
        while let Some(played) = early.remove(next) {
            enter(played)?;
            *next += 1;
        }
        Ok(())
    })
}

/// It shows on a terminal's standard error, until it is dropped.
pub fn progress_bar(games: u64) -> Result<ProgressBar, Failure> {
    let style = ProgressStyle::with_template("{msg:20} {wide_bar} {pos}/{len} games")?;
    let progress = ProgressBar::new(games).with_style(style);
    Ok(progress.with_finish(ProgressFinish::AndClear))
}
