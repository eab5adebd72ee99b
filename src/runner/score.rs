//! A player's results in versus.

use std::fmt::{self, Display};

use crate::game::versus::{Cause, Position};

/// A normal variable lies within this many deviations 95% of the time.
const DEVIATIONS: f64 = 1.96;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub won: u64,
    pub drawn: u64,
    /// In the order of [`Cause::ALL`].
    pub losses: [u64; Cause::ALL.len()],
    /// The rounds that it ended by a fault. They count as lost, or a trapped bot could fail for free.
    pub faults: u64,
}

impl Score {
    /// Counts the seat's result, and returns whether it is a loss. Only the snakes that went out on
    /// the last turn share a draw, and a round that is not over counts only for those that are out.
    pub fn count(&mut self, end: &Position, seat: usize) -> bool {
        let snake = &end.snakes()[seat];
        match snake.out() {
            None => self.won += u64::from(end.is_over()),
            Some(_) if end.living().count() == 0 && snake.moves() == end.turns() => self.drawn += 1,
            Some(cause) => {
                self.losses[cause as usize] += 1;
                return true;
            }
        }
        false
    }

    pub fn lost(&self) -> u64 {
        self.losses.iter().sum::<u64>() + self.faults
    }

    /// Its wins over its wins and losses, if it has any.
    pub fn share(&self) -> Option<Share> {
        let decided = Some((self.won + self.lost()) as f64).filter(|&count| count > 0.0)?;
        let (mean, weight) = (self.won as f64 / decided, DEVIATIONS.powi(2) / decided);
        let centre = (mean + weight / 2.0) / (1.0 + weight);
        let reach = (weight * (mean * (1.0 - mean) + weight / 4.0)).sqrt() / (1.0 + weight);
        let (low, high) = ((centre - reach).max(0.0), (centre + reach).min(1.0));
        Some(Share { mean, low, high })
    }
}

/// From 0 to 1, with Wilson's 95% interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

impl Display for Share {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [mean, low, high] = [self.mean, self.low, self.high].map(|share| 100.0 * share);
        write!(out, "{mean:.1}% ({low:.1} to {high:.1})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Direction::{Down, Left, Right, Up};
    use crate::game::Mode;

    #[test]
    fn the_interval_is_wilsons() {
        let share = |won, lost| {
            let losses = [lost, 0, 0, 0, 0];
            let (drawn, faults) = (7, 0);
            Score {
                won,
                drawn,
                losses,
                faults,
            }
            .share()
            .map(|it| it.to_string())
        };
        assert_eq!(share(120, 80).unwrap(), "60.0% (53.1 to 66.5)");
        assert_eq!(share(0, 10).unwrap(), "0.0% (0.0 to 27.8)");
        assert_eq!(share(0, 0), None);
    }

    #[test]
    fn a_snake_that_went_out_before_a_draw_has_lost() {
        let diagram = "
            > > 2 . . . .
            . . . . . . .
            > > 0 . 1 < <
            . . . . . . .";
        let mut position = Position::from_diagram(Mode::Classic, diagram);
        position.advance(&[Down, Down, Up]);
        position.advance(&[Right, Left, Up]);
        let mut score = Score::default();
        assert_eq!(
            [0, 1, 2].map(|seat| score.count(&position, seat)),
            [false, false, true]
        );
        assert_eq!(
            (score.won, score.drawn, score.losses),
            (0, 2, [0, 1, 0, 0, 0])
        );
    }
}
