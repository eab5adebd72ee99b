//! How every built-in solver fares on one board, played a slice at a time for the editor.

use serde::Serialize;

use super::{Playout, Standing, State};
use crate::game::{Game, Setup};
use crate::replay::{LinkWriter, seed_link};
use crate::solver::Strategy;

/// A lost game is shown from this many moves before it goes wrong. That, or a game as short, is
/// shown slowly.
const LEAD_IN: u32 = 30;
const SLOW: u32 = 4;
/// The largest boards would keep a processor busy for many minutes, so the games rest after this.
const PATIENCE_SECONDS: f64 = 30.0;

pub struct Survey {
    start: Game,
    /// A solver can be slow to start, so each does so in its first turn.
    games: Vec<(Strategy, Option<Playout>)>,
    /// Whose turn is next. One slow move can take a whole slice.
    turn: usize,
    seconds_left: f64,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct SurveyView {
    /// In the order of the solvers. One that has not started has none.
    standings: Vec<Option<Standing>>,
    goal: usize,
    /// Whether games are unfinished, and wait to be asked to go on.
    is_resting: bool,
}

impl Survey {
    pub fn new(setup: Setup) -> Self {
        Self {
            games: (Strategy::all_for(setup.twists()).map(|strategy| (strategy, None))).collect(),
            start: Game::new(setup),
            turn: 0,
            seconds_left: PATIENCE_SECONDS,
        }
    }

    /// Shares the time until `deadline` among the games. `seconds` have passed since the last slice.
    pub fn play(&mut self, seconds: f64, deadline: f64, now: impl Fn() -> f64) {
        self.seconds_left -= seconds.min(1.0);
        let order = (self.turn..self.games.len()).chain(0..self.turn);
        let open: Vec<_> = order.filter(|&it| is_open(&self.games[it].1)).collect();
        for (done, &index) in open.iter().enumerate() {
            let from = now();
            if from >= deadline && done > 0 {
                break;
            }
            let until = from + (deadline - from) / (open.len() - done) as f64;
            let (strategy, game) = &mut self.games[index];
            let game = game.get_or_insert_with(|| Playout::built_in(self.start.clone(), *strategy));
            let Ok(_) = game.play_slice(|| now() < until, &mut ());
            self.turn = index + 1;
        }
    }

    /// Whether it wants another slice.
    pub fn is_playing(&self) -> bool {
        self.seconds_left > 0.0 && !self.is_over()
    }

    /// Ends a rest.
    pub fn go_on(&mut self) {
        self.seconds_left = PATIENCE_SECONDS;
    }

    pub fn view(&self) -> SurveyView {
        let games = self.games.iter().map(|(_, game)| game.as_ref());
        SurveyView {
            standings: games.map(|game| game.map(Playout::standing)).collect(),
            goal: self.start.board().goal(),
            is_resting: !self.is_playing() && !self.is_over(),
        }
    }

    /// The parameters of a link that shows a solver's game, with its thinking.
    pub fn link(&self, solver: Strategy) -> String {
        let own = self.games.iter().find(|(strategy, _)| *strategy == solver);
        let game = own.and_then(|(_, game)| game.as_ref());
        let standing = game.map(Playout::standing).unwrap_or_default();
        let wrong_at = match standing.state {
            State::Crashed | State::Failed => Some(standing.moves),
            State::Stalled => Some(standing.last_meal),
            State::Playing | State::Won => None,
        };
        let is_short = standing.state == State::Won && standing.moves <= LEAD_IN;
        LinkWriter::from(seed_link(self.start.setup(), &solver.into()).as_str())
            .with_some(
                "t",
                wrong_at.filter(|&at| at > LEAD_IN).map(|at| at - LEAD_IN),
            )
            .with_some("speed", (wrong_at.is_some() || is_short).then_some(SLOW))
            .switch("overlay", true)
            .to_string()
    }

    fn is_over(&self) -> bool {
        !self.games.iter().any(|(_, game)| is_open(game))
    }
}

fn is_open(game: &Option<Playout>) -> bool {
    (game.as_ref()).is_none_or(|game| game.standing().is_playing())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::replay::Link;

    fn survey(link: &str) -> Survey {
        Survey::new(Link::parse(link).unwrap().setup(0.into()).unwrap())
    }

    fn moves(survey: &Survey) -> Vec<u32> {
        let standings = survey.view().standings.into_iter();
        standings.map(|it| it.map_or(0, |it| it.moves)).collect()
    }

    #[test]
    fn solvers_share_a_slice_and_take_turns_where_it_is_too_short() {
        let mut survey = survey("size=10x10&seed=1");
        for _ in 0..9 {
            survey.play(0.0, 0.0, || 0.0);
        }
        assert_eq!(moves(&survey), [2, 2, 1, 1, 1, 1, 1]);
        let clock = Cell::new(0.0);
        survey.play(0.0, 70.0, || clock.replace(clock.get() + 1.0));
        assert!(moves(&survey).iter().all(|it| (9..=12).contains(it)));
    }

    #[test]
    fn the_games_rest_after_half_a_minute_until_they_are_asked_to_go_on() {
        let mut survey = survey("size=10x10&seed=1");
        for _ in 0..30 {
            assert!(survey.is_playing());
            survey.play(5.0, 0.0, || 0.0);
        }
        assert!(!survey.is_playing() && survey.view().is_resting);
        survey.go_on();
        assert!(survey.is_playing() && !survey.view().is_resting);
    }

    #[test]
    fn a_link_opens_a_lost_game_just_before_it_goes_wrong() {
        let tail = |survey: &Survey, name: &str| {
            let link = survey.link(name.parse().unwrap());
            link.split_once(name).unwrap().1.to_owned()
        };
        let mut long = survey("size=8x8&seed=110");
        assert_eq!(tail(&long, "greedy"), "&overlay");
        long.play(0.0, 1.0, || 0.0);
        assert!(!long.is_playing() && !long.view().is_resting);
        assert_eq!(tail(&long, "greedy"), "&t=57&speed=4&overlay");
        assert_eq!(tail(&long, "loops"), "&overlay");
        // It stalls at move 2,003, after 20 hungry moves a cell.
        let at = 2003 - 20 * 64 - LEAD_IN;
        assert_eq!(tail(&long, "layered"), format!("&t={at}&speed=4&overlay"));

        let mut short = survey("size=8x8&seed=110&goal=4");
        short.play(0.0, 1.0, || 0.0);
        assert_eq!(tail(&short, "greedy"), "&speed=4&overlay");
    }
}
