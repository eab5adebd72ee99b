//! Turns elapsed time into moves, the same at any frame rate.

/// A longer gap between frames is a hiccup. Making it up would move a snake that nobody saw.
pub(super) const LONGEST_FRAME_SECONDS: f64 = 0.1;

/// The moves that time has made due. The first is due at once.
pub struct Clock {
    /// Moves due, less those made. Its fraction is how far the last move has slid.
    due: f64,
    sliding: bool,
    /// The seconds for which no move falls due.
    held: f64,
}

impl Default for Clock {
    fn default() -> Self {
        Self {
            due: 1.0,
            sliding: false,
            held: 0.0,
        }
    }
}

impl Clock {
    /// Lets `seconds` pass at `rate` moves a second. Moves that the last frame had no time for are
    /// not made up.
    pub fn pass(&mut self, seconds: f64, rate: f64) {
        if seconds > 0.0 && self.due >= 2.0 {
            self.due = 1.0 + self.due.fract();
        }
        let seconds = seconds.clamp(0.0, LONGEST_FRAME_SECONDS);
        self.due += seconds * rate;
        if self.held > 0.0 {
            (self.held, self.due) = (self.held - seconds, self.due.min(1.0));
        }
    }

    /// Lets the last move slide to its end, and keeps the next back for `seconds` from now.
    pub(super) fn hold(&mut self, seconds: f64) {
        self.held = seconds;
    }

    /// The seconds that a hold has left.
    pub(super) fn held(&self) -> f64 {
        self.held
    }

    /// Takes every move that is due.
    pub fn take_all(&mut self) -> u32 {
        let moves = self.due as u32;
        self.due = self.due.fract();
        moves
    }

    /// Whether a move is due, and has been for the time of `grace` more.
    pub(super) fn is_due(&self, grace: f64) -> bool {
        self.due >= 1.0 + grace && self.held <= 0.0
    }

    /// Whether a move was held back after it fell due.
    pub(super) fn is_late(&self) -> bool {
        self.sliding && self.is_due(0.0)
    }

    pub(super) fn take_one(&mut self) {
        (self.due, self.sliding) = (self.due - 1.0, true);
    }

    /// Times the next move from now.
    pub(super) fn start_slide(&mut self) {
        (self.due, self.sliding) = (0.0, true);
    }

    /// How far the snake has slid into the position shown, from 0 to 1.
    pub(super) fn slide(&self) -> f64 {
        if self.sliding { self.due.min(1.0) } else { 1.0 }
    }
}
