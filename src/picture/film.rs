//! Which positions a GIF shows, and for how long.

use super::look::LOOK;
use super::{Layout, Subject};

const FRAME_MS: u32 = 40;
/// On the last position, before the film starts again.
const REST_MS: u32 = 1000;
/// Moves a second, for a game at the highest speed.
const USUAL_RATE: f64 = 20.0;
/// At the usual size, this keeps ten seconds under 2 MB.
const BYTES_A_SECOND: f64 = 170_000.0;

/// One frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// A count of moves. In between two, the snake is sliding.
    pub position: f64,
    pub millis: u32,
}

/// Its time is counted in beats, each as long as the shortest frame.
pub struct Film {
    from: u32,
    to: u32,
    beats: u32,
    /// The beat of the next shot, until the last has been given.
    now: Option<u32>,
    bytes_a_milli: f64,
}

impl Film {
    /// The longer side in pixels, unless another size is asked for.
    pub const SIDE: u32 = 400;
    /// The longest that it lasts, unless another length is asked for.
    pub const SECONDS: f64 = 10.0;
    /// A frame's palette. With one more for "unchanged", a pixel takes seven bits.
    pub const COLOURS: usize = 127;

    /// The moves after `from`, up to where `subject` stands, in `seconds` at most. `None` if there
    /// are no such moves.
    pub fn plan(subject: &mut Subject, from: u32, layout: Layout, seconds: f64) -> Option<Self> {
        let to = subject.moves();
        subject.go_to(from.min(to).into());
        let from = subject.moves();
        let rate = Some(subject.rate()).filter(|rate| rate.is_finite());
        let [beat, rest] = [FRAME_MS, REST_MS].map(f64::from);
        let unhurried = (1000.0 * f64::from(to - from) / rate.unwrap_or(USUAL_RATE) / beat).ceil();
        let enlargement = (f64::from(layout.width) / f64::from(Self::SIDE)).max(1.0);
        (from < to).then(|| Self {
            from,
            to,
            beats: unhurried.min((1000.0 * seconds - rest) / beat) as u32,
            now: Some(0),
            bytes_a_milli: enlargement.powi(2) * BYTES_A_SECOND / 1000.0,
        })
    }

    /// The next frame of a file that has `bytes` so far.
    pub fn next_shot(&mut self, bytes: usize) -> Option<Shot> {
        let now = self.now?;
        // A frame stays up until the bytes so far are paid for, which bounds the file's size.
        let paid = (bytes as f64 / self.bytes_a_milli - f64::from(REST_MS)) / f64::from(FRAME_MS);
        self.now = (now < self.beats).then(|| (paid as u32).clamp(now + 1, self.beats));
        Some(Shot {
            position: self.position_at(now),
            millis: self.now.map_or(REST_MS, |next| (next - now) * FRAME_MS),
        })
    }

    /// The share that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        f64::from(self.now.unwrap_or(self.beats)) / f64::from(self.beats)
    }

    fn position_at(&self, beat: u32) -> f64 {
        let (moves, beats) = (f64::from(self.to - self.from), f64::from(self.beats));
        let position = f64::from(self.from) + moves * f64::from(beat) / beats;
        let slides = 1000.0 * moves / (beats * f64::from(FRAME_MS)) <= LOOK.fastest_slide;
        if slides { position } else { position.floor() }
    }
}
