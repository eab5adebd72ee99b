//! The *Records* page.

use std::cmp::Reverse;

use serde::Serialize;

use super::Title;
use super::challenge::{LinkedChallenge, challenge_rows};
use super::charts::Chart;
use crate::daily::{Report, Streak};
use crate::game::{Game, Twists};
use crate::profile::challenge::challenge_link;
use crate::profile::records::{Best, Records, Rivalry, Save};
use crate::profile::tab::{MOST_RECENT, Screen, level_pace, race_link, saved_link, watch_link};
use crate::profile::{Moment, Profile};
use crate::replay::{Link, LinkWriter};
use crate::session::Speed;
use crate::{Language, ladder};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RecordsView {
    pub game_count: usize,
    pub stars: usize,
    pub streak: Streak,
    pub challenges: Vec<LinkedChallenge>,
    pub rivalries: Vec<Rivalry>,
    pub bests: Vec<BestRow>,
    pub days: Vec<DayRow>,
    pub levels: Vec<LevelRow>,
    pub recent: Vec<RecentRow>,
    pub charts: Vec<Chart>,
    /// Whether the browser may clear all this by itself.
    pub may_be_cleared: bool,
}

/// The ways to open a row's game.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Links {
    pub watch: String,
    /// Versus has none.
    pub race: Option<String>,
    /// Only for a person's game that has a result.
    pub challenge: Option<String>,
}

/// A best's category, taken apart.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Category {
    pub title: Title,
    pub date: Option<String>,
    /// Unless it is one.
    pub foods: Option<String>,
    /// In foods.
    pub goal: Option<usize>,
    pub pace: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BestRow {
    pub category: Category,
    pub score: usize,
    pub won_in: Option<u32>,
    /// The time of a sprint that was won.
    pub seconds: Option<f64>,
    pub links: Links,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DayRow {
    pub title: Title,
    pub moves: u32,
    pub report: Report,
    pub links: Links,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LevelRow {
    pub title: Title,
    pub stars: usize,
    pub moves: u32,
    pub par: u32,
    pub links: Links,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RecentRow {
    pub title: Title,
    pub score: usize,
    /// In a match, the rounds that each seat has won.
    pub wins: Option<Vec<usize>>,
    #[cfg_attr(test, ts(type = "number"))]
    pub time: u64,
    pub player: Option<String>,
    /// The time of a sprint that was won.
    pub seconds: Option<f64>,
    /// The link that plays on, if it is unfinished.
    pub resume: Option<String>,
    pub links: Links,
}

impl Links {
    fn of(replay: &str, pace: Speed, helped: bool) -> Self {
        Self {
            watch: watch_link(replay, Some(pace)),
            race: Some(race_link(replay, Some(pace))),
            challenge: Some(challenge_link(replay, pace, helped)),
        }
    }

    /// A race on a puzzle is a try, which any pace but the puzzle's would mark.
    fn of_puzzle(replay: &str, pace: Speed, helped: bool) -> Self {
        Self {
            race: Some(race_link(replay, None)),
            ..Self::of(replay, pace, helped)
        }
    }
}

impl Category {
    pub(super) fn read(id: &str) -> Self {
        let mut parts = id.split('/');
        let [mode, size, foods, pace] = [(); 4].map(|()| parts.next().unwrap_or_default());
        let (named, dates): (Vec<_>, Vec<_>) = parts.partition(|part| part.contains('='));
        let link = LinkWriter::from(named.join("&").as_str()).with("size", size);
        let link = Link::parse(&link.with("mode", mode).with("foods", foods).to_string());
        let setup = link.and_then(|link| link.setup(0.into())).ok();
        let unread = || Title::Board {
            mode: mode.into(),
            size: size.replace('x', "×"),
            twists: Twists::default(),
        };
        let title = (setup.as_ref()).map_or_else(unread, |setup| Title::new(setup, None));
        let setup = setup.filter(|setup| setup.goal().is_some() && title != Title::Sprint);
        Self {
            title,
            date: dates.first().map(|&date| date.into()),
            foods: (foods != "1").then(|| foods.into()),
            goal: setup.map(|setup| Game::new(setup).winning_score()),
            pace: pace.into(),
        }
    }
}

impl Profile {
    /// None until its games have been read. `pace` is the person's own.
    pub fn records(&mut self, pace: Speed, now: Moment, language: Language) -> Option<RecordsView> {
        let is_here = matches!(self.tab.screen, Screen::Records);
        let games = self.tab.games_wanted(now.today);
        let records = (is_here && self.keeper.holds(&games)).then(|| self.keeper.records())?;
        Some(RecordsView {
            game_count: records.game_count(),
            stars: records.stars().iter().sum(),
            streak: records.streak(now.today),
            challenges: challenge_rows(records, MOST_RECENT),
            rivalries: records.rivalries(),
            bests: best_rows(records),
            days: day_rows(records, language),
            levels: level_rows(records, level_pace(pace)),
            recent: recent_rows(records),
            charts: self.judged.charts(records),
            may_be_cleared: self.may_be_cleared(),
        })
    }
}

fn best_rows(records: &Records) -> Vec<BestRow> {
    // The ladder and the days have lists of their own. A puzzle's seed is its date.
    let is_listed_elsewhere = |id: &str, best: &Best| {
        let setup = id.contains("/level=").then(|| best.setup()).flatten();
        id.starts_with(Best::LADDER)
            || setup.is_some_and(|setup| {
                let date = setup.settings().seed.as_str().parse();
                (ladder::all().iter()).any(|level| level.setup().level() == setup.level())
                    || date.is_ok_and(|date| !records.day(date).tries.is_empty())
            })
    };
    let row = |(id, best): (&str, Best)| {
        let category = Category::read(id);
        let pace: Speed = category.pace.parse().unwrap_or_default();
        let time = || pace.seconds(&Link::parse(&best.link).ok()?.load().ok()?);
        let is_timed = category.title == Title::Sprint && best.claim.won;
        BestRow {
            score: best.claim.score,
            won_in: best.claim.won.then_some(best.claim.moves),
            seconds: is_timed.then(time).flatten(),
            links: Links::of(&best.link, pace, false),
            category,
        }
    };
    let bests = (records.all()).filter(|(id, best)| {
        !is_listed_elsewhere(id, best) && records.best(id).as_ref() == Some(best)
    });
    let mut rows: Vec<_> = bests.map(row).collect();
    rows.sort_by_key(|row| Reverse(row.score));
    rows
}

fn day_rows(records: &Records, language: Language) -> Vec<DayRow> {
    let rows = records.days().into_iter().rev().filter_map(|(date, day)| {
        let result = day.result?;
        Some(DayRow {
            title: Title::Day { date },
            moves: result.moves,
            report: Report::of_result(date, &result, language),
            links: Links::of_puzzle(&result.link, result.pace, result.helped),
        })
    });
    rows.collect()
}

fn level_rows(records: &Records, pace: Speed) -> Vec<LevelRow> {
    let rows = ladder::all().iter().filter_map(|level| {
        let (best, stars) = records.win_on(level)?;
        // The same game is also a best of the pace that it was played at.
        let is_it = |(id, other): &(&str, Best)| other.link == best.link && id.contains("/level=");
        let played =
            (records.all().find(is_it)).and_then(|(id, _)| Category::read(id).pace.parse().ok());
        Some(LevelRow {
            title: Title::Ladder { name: level.name() },
            stars,
            moves: best.claim.moves,
            par: level.par(),
            links: Links {
                race: Some(race_link(&best.link, Some(pace))),
                ..Links::of(&best.link, played.unwrap_or(pace), false)
            },
        })
    });
    rows.collect()
}

fn recent_rows(records: &Records) -> Vec<RecentRow> {
    let games = records.newest_games();
    let row = |(id, save): (&str, Save)| {
        let (snapshot, title) = (&save.scene.snapshot, Title::of(&save));
        let links_of = match save.about.day {
            Some(_) => Links::of_puzzle,
            None => Links::of,
        };
        let is_solo = save.about.seats.is_empty();
        let has_result = is_solo && save.about.ended && save.about.player.is_none();
        let links = links_of(save.replay(), snapshot.pace, snapshot.is_assisted());
        let sprint = (title == Title::Sprint).then(|| save.session()).flatten();
        let sprint = sprint.filter(|session| {
            session
                .history()
                .is_some_and(|it| it.game().board().is_won())
        });
        RecentRow {
            title,
            score: save.about.score,
            time: save.time,
            seconds: sprint.and_then(|session| session.status().seconds),
            resume: (!save.about.ended).then(|| saved_link(id)),
            links: Links {
                watch: snapshot.watch_link(),
                challenge: links.challenge.filter(|_| has_result),
                race: links.race.filter(|_| is_solo),
            },
            player: save.about.player,
            wins: save.about.wins,
        }
    };
    games.into_iter().take(MOST_RECENT).map(row).collect()
}
