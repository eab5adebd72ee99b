//! A bot's rank among the built-in solvers, which play the same games on another thread.

use std::collections::BTreeMap;

use serde::Serialize;

use super::standing::place;
use super::{Played, Playout, Tally, Trial};
use crate::game::Game;
use crate::replay::Link;
use crate::solver::Strategy;
use crate::{Error, Language};

/// How the built-in solvers' games ended, by seed link. They always play a game the same way, so
/// each is played once.
#[derive(Default)]
pub struct Rivals(BTreeMap<String, Played>);

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ranking {
    /// Those who have finished, the best first, and then the rest.
    rows: Vec<Ranked>,
    /// The bot's own row.
    bot: Ranked,
    games: usize,
    /// That of the first game.
    seed: String,
    /// Of all together, from 0 to 1.
    progress: f64,
    /// The seed and the message of the bot's first.
    fault: Option<(String, String)>,
    /// The count of games in which the bot ran away, if they have stopped the test.
    runaways: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ranked {
    name: String,
    /// From 0 to 1. The tally and the place come at 1.
    progress: f64,
    tally: Option<Tally>,
    place: Option<usize>,
}

impl Rivals {
    /// The links of the games that the ranking of `trial` still needs.
    pub fn unplayed(&self, trial: &Trial) -> Vec<String> {
        let links = trial.rivals().iter().flat_map(|(_, links)| links);
        (links.filter(|&link| !self.0.contains_key(link)).cloned()).collect()
    }

    /// Plays one of those to its end.
    pub fn play(link: &str) -> Result<Played, Error> {
        let link = Link::parse(link)?;
        let game = Game::new(link.setup(0.into())?);
        let strategy = link.player.unwrap_or_default().name().parse()?;
        let mut playout: Playout = Playout::built_in(game, strategy);
        let Ok(()) = playout.play_out(&mut ());
        Ok(playout.played())
    }

    pub fn note(&mut self, link: String, end: Played) {
        self.0.insert(link, end);
    }

    pub fn ranking(&self, trial: &Trial, language: Language) -> Ranking {
        let mut rows = vec![Ranked {
            name: trial.bot().name().into(),
            progress: trial.progress(),
            tally: trial.tally(),
            place: None,
        }];
        let rivals = trial.rivals().iter();
        rows.extend(rivals.map(|(strategy, links)| self.row(trial, *strategy, links)));
        let tallies: Vec<_> = rows.iter().flat_map(|row| row.tally.clone()).collect();
        for row in &mut rows {
            row.place = (row.tally.as_ref()).map(|tally| place(tally, &tallies, Tally::rank));
        }
        let bot = rows[0].clone();
        rows.sort_by_key(|row| row.place.unwrap_or(usize::MAX));
        Ranking {
            progress: rows.iter().map(|row| row.progress).sum::<f64>() / rows.len() as f64,
            rows,
            bot,
            games: trial.games(),
            seed: trial.first_seed().to_string(),
            fault: trial.first_fault(language),
            runaways: trial.stopped_by(),
        }
    }

    fn row(&self, trial: &Trial, strategy: Strategy, links: &[String]) -> Ranked {
        let games = trial.games();
        let played = Vec::from_iter(links.iter().filter_map(|link| self.0.get(link).copied()));
        Ranked {
            name: strategy.name().into(),
            progress: played.len() as f64 / games as f64,
            tally: (played.len() == games).then(|| Tally::of(&played)),
            place: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::run;
    use crate::runner::trial::tests::{GAMES, finish, setup, start};
    use crate::solver::Builtin;

    fn play(rivals: &mut Rivals, games: usize) {
        for link in rivals.unplayed(&start()).into_iter().take(games) {
            let end = Rivals::play(&link).unwrap();
            rivals.note(link, end);
        }
    }

    #[test]
    fn only_those_who_have_finished_have_a_place_and_come_first() {
        let mut rivals = Rivals::default();
        play(&mut rivals, GAMES + GAMES / 2);
        let Ranking { rows, progress, .. } = rivals.ranking(&start(), Language::English);
        let told = rows.iter().map(|row| (&*row.name, row.place, row.progress));
        let wanted = [
            ("greedy", Some(1), 1.0),
            ("mine", None, 0.0),
            ("layered", None, 0.5),
        ];
        assert_eq!(told.take(3).collect::<Vec<_>>(), wanted);
        assert_eq!(progress, 1.5 / rows.len() as f64);
    }

    #[test]
    fn the_figures_are_a_bench_s_and_each_game_is_played_once() {
        let mut rivals = Rivals::default();
        play(&mut rivals, usize::MAX);
        assert!(rivals.unplayed(&start()).is_empty());
        let Ranking { rows, bot, .. } = rivals.ranking(&finish(start()), Language::English);
        for strategy in Strategy::all() {
            let row = rows.iter().find(|row| row.name == strategy.name()).unwrap();
            let alone = run(&setup(), GAMES as u64, |it| Builtin::new(strategy, it));
            assert_eq!(row.tally, Some(alone));
        }
        assert_eq!((&*rows[0].name, bot.place), ("planner", Some(rows.len())));
    }
}
