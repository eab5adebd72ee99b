//! Films a clip or a whole game.

use indicatif::ProgressBar;

use super::layout::Layout;
use super::look::LOOK;
use super::palette::Palette;
use super::reel::Reel;
use super::subject::Subject;
use super::{draw, raster};
use crate::Failure;

/// A GIF that lasts `seconds` at most, its rest on the last position included.
pub fn shoot(
    subject: &mut Subject,
    layout: Layout,
    palette: &Palette,
    seconds: f64,
) -> Result<Vec<u8>, Failure> {
    let (film, (from, to)) = (&LOOK.film, subject.clip());
    if from == to {
        return Err(format!("a GIF needs moves, and the game has none after move {to}").into());
    }
    let [beat, rest] = [film.frame_ms, film.rest_ms].map(f64::from);
    let moves = f64::from(to - from);
    let unhurried = (1000.0 * moves / subject.rate() / beat).ceil();
    let beats = unhurried.min((1000.0 * seconds - rest) / beat) as u32;
    let slides = 1000.0 * moves / (f64::from(beats) * beat) <= LOOK.fastest_slide;
    let area = (f64::from(layout.width) / f64::from(film.side))
        .max(1.0)
        .powi(2);
    let bytes_a_milli = area * film.bytes_a_second / 1000.0;

    let background = draw::background(layout, palette, subject.board());
    let background = raster::paint(raster::blank(layout), &background)?;
    let mut frame = |position: f64| {
        let moment = subject.moment(if slides { position } else { position.floor() });
        let foreground = draw::foreground(layout, palette, &moment);
        raster::paint(background.clone(), &foreground)
    };
    let (mut reel, progress, mut now) = (Reel::new(layout)?, ProgressBar::new(beats.into()), 0);
    while now < beats {
        // A frame stays up until the bytes so far are paid for, which bounds the file's size.
        let paid = (reel.bytes() as f64 / bytes_a_milli - rest) / beat;
        let next = (paid as u32).clamp(now + 1, beats);
        let position = f64::from(from) + moves * f64::from(now) / f64::from(beats);
        reel.add(frame(position)?, (next - now) * film.frame_ms)?;
        progress.set_position(next.into());
        now = next;
    }
    reel.add(frame(to.into())?, film.rest_ms)?;
    progress.finish_and_clear();
    Ok(reel.finish()?)
}
