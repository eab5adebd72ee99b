//! The figures of a run of games.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Standing, State};

/// What a tally needs to know of one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Played {
    state: State,
    moves: u32,
    fill: f64,
}

impl Played {
    pub(super) fn at(end: &Standing, open_cells: usize) -> Self {
        Self {
            state: end.state,
            moves: end.moves,
            fill: end.length as f64 / open_cells as f64,
        }
    }

    /// A loss is worse than a win, a loss with less fill than one with more, and a slow win than a
    /// quick one.
    pub fn is_worse_than(&self, other: &Self) -> bool {
        match (self.is_won(), other.is_won()) {
            (false, false) => self.fill < other.fill,
            (true, true) => self.moves > other.moves,
            (_, other_won) => other_won,
        }
    }

    fn is_won(&self) -> bool {
        self.state == State::Won
    }
}

/// A share to the nearest tenth of a percent, though only a whole reads `100.0%`.
pub fn percent(share: f64) -> String {
    let tenths = ((share * 1000.0).round() as u32).min(if share < 1.0 { 999 } else { 1000 });
    format!("{}.{}%", tenths / 10, tenths % 10)
}

/// The figures of a run of games. Each game is won, crashed, stalled or faulted.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Tally {
    pub games: usize,
    pub won: usize,
    pub crashed: usize,
    pub stalled: usize,
    pub faulted: usize,
    /// From 0 to 1.
    pub win_rate: f64,
    /// The final length over the open cells, from 0 to 1.
    pub mean_fill: f64,
    /// Over the games won: a loss would make a solver look quick.
    pub mean_moves: Option<f64>,
    /// Of `mean_moves`. It needs two wins.
    pub standard_error: Option<f64>,
    /// The number of the worst game, from 0. Of equally bad ones, it is the first.
    pub worst_game: Option<usize>,
}

impl Tally {
    /// Tallies games that were played elsewhere: on several threads, say, or a move at a time.
    pub fn of(games: &[Played]) -> Self {
        let count = |state| games.iter().filter(|game| game.state == state).count();
        let mean = |sum: f64| sum / games.len().max(1) as f64;
        let wins = games.iter().filter(|game| game.is_won());
        let wins: Vec<f64> = wins.map(|game| game.moves.into()).collect();
        let (mean_moves, standard_error) = mean_and_error(&wins);
        let worse = |a: usize, b: usize| match games[b].is_worse_than(&games[a]) {
            true => b,
            false => a,
        };
        Self {
            games: games.len(),
            won: wins.len(),
            crashed: count(State::Crashed),
            stalled: count(State::Stalled),
            faulted: count(State::Failed),
            win_rate: mean(wins.len() as f64),
            mean_fill: mean(games.iter().fold(0.0, |sum, game| sum + game.fill)),
            mean_moves,
            standard_error,
            worst_game: (0..games.len()).reduce(worse),
        }
    }

    /// Sorts the better first: by more wins, then more fill, then fewer moves to win.
    pub fn rank(&self, other: &Self) -> Ordering {
        let moves = |tally: &Self| tally.mean_moves.unwrap_or(f64::INFINITY);
        (other.win_rate.total_cmp(&self.win_rate))
            .then(other.mean_fill.total_cmp(&self.mean_fill))
            .then(moves(self).total_cmp(&moves(other)))
    }
}

/// The mean, which needs one sample, and its standard error, which needs two.
fn mean_and_error(samples: &[f64]) -> (Option<f64>, Option<f64>) {
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    let squares: f64 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    let error = (squares / (count - 1.0) / count).sqrt();
    (
        (count > 0.0).then_some(mean),
        (count > 1.0).then_some(error),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use State::{Crashed, Stalled, Won};

    fn tally(games: &[(State, u32, f64)]) -> Tally {
        let played = |&(state, moves, fill)| Played { state, moves, fill };
        Tally::of(&games.iter().map(played).collect::<Vec<_>>())
    }

    #[test]
    fn moves_are_those_of_the_wins_with_the_error_of_a_sample() {
        let moves = |tally: Tally| (tally.mean_moves, tally.standard_error);
        let games = [(Crashed, 1, 0.25), (Won, 4, 1.0), (Won, 8, 1.0)];
        assert_eq!(moves(tally(&games[..1])), (None, None));
        assert_eq!(moves(tally(&games[..2])), (Some(4.0), None));
        assert_eq!(moves(tally(&games)), (Some(6.0), Some(2.0)));
        assert_eq!(tally(&games).mean_fill, 0.75);
        assert_eq!((tally(&[]).win_rate, tally(&[]).worst_game), (0.0, None));
    }

    #[test]
    fn the_worst_game_is_the_first_emptiest_loss_or_else_the_slowest_win() {
        let games = [
            (Won, 50, 1.0),
            (Won, 90, 1.0),
            (Crashed, 9, 0.5),
            (Stalled, 99, 0.2),
            (Crashed, 9, 0.2),
            (Won, 99, 1.0),
        ];
        let worst: Vec<_> = (1..=6)
            .flat_map(|n| tally(&games[..n]).worst_game)
            .collect();
        assert_eq!(worst, [0, 1, 2, 3, 3, 3]);
    }

    #[test]
    fn a_share_is_rounded_to_the_nearest_but_never_up_to_a_whole() {
        let shown = [0.0, 0.2857, 0.2854, 0.9996, 1.0].map(percent);
        assert_eq!(shown, ["0.0%", "28.6%", "28.5%", "99.9%", "100.0%"]);
    }

    #[test]
    fn wins_rank_before_fill_and_fill_before_moves() {
        let best_first = [
            tally(&[(Won, 50, 1.0), (Won, 50, 1.0)]),
            tally(&[(Won, 60, 1.0), (Won, 60, 1.0)]),
            tally(&[(Won, 90, 1.0), (Crashed, 9, 0.3)]),
            tally(&[(Won, 10, 1.0), (Crashed, 9, 0.1)]),
            tally(&[(Crashed, 9, 0.9), (Stalled, 9, 0.9)]),
        ];
        for (a, first) in best_first.iter().enumerate() {
            for (b, second) in best_first.iter().enumerate() {
                assert_eq!(first.rank(second), a.cmp(&b));
            }
        }
    }
}
