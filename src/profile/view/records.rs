//! The *Records* page.

use std::cmp::Reverse;

use serde::Serialize;

use super::Title;
use super::charts::Chart;
use crate::daily::{self, Report, Streak};
use crate::profile::records::{Best, Records, Save};
use crate::profile::tab::{MOST_RECENT, Screen, level_pace, race_link, saved_link, watch_link};
use crate::profile::{Moment, Profile, category, sprint_link};
use crate::replay::Link;
use crate::session::Speed;
use crate::{Language, ladder};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RecordsView {
    pub game_count: usize,
    pub stars: usize,
    pub streak: Streak,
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
    pub race: String,
    /// A race for a friend, who keeps the time that suits them unless the game had a fixed one.
    pub challenge: String,
}

/// A best's category, taken apart.
#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Category {
    pub title: Title,
    pub date: Option<String>,
    /// Unless it is one.
    pub foods: Option<String>,
    pub goal: Option<String>,
    pub pace: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct BestRow {
    pub category: Category,
    pub score: usize,
    pub won_in: Option<u32>,
    pub links: Links,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DayRow {
    pub title: Title,
    pub moves: u32,
    pub standing: String,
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
    #[cfg_attr(test, ts(type = "number"))]
    pub time: u64,
    pub player: Option<String>,
    /// The link that plays on, if it is unfinished.
    pub resume: Option<String>,
    pub links: Links,
}

impl Links {
    fn of(replay: &str, pace: Option<Speed>) -> Self {
        let fixed = pace.filter(|pace| matches!(pace, Speed::Fixed(_)));
        Self {
            watch: watch_link(replay, pace),
            race: race_link(replay, pace),
            challenge: race_link(replay, fixed),
        }
    }

    /// A race on a puzzle is a try, which any pace but the puzzle's would mark.
    fn of_puzzle(replay: &str, pace: Speed) -> Self {
        Self {
            watch: watch_link(replay, Some(pace)),
            race: race_link(replay, None),
            challenge: daily::race_link(replay),
        }
    }
}

impl Category {
    pub(super) fn read(id: &str) -> Self {
        let mut parts = id.split('/');
        let [mode, size, foods, pace] = [(); 4].map(|()| parts.next().unwrap_or_default());
        let value_of = |name| parts.clone().find_map(|part| part.strip_prefix(name));
        let size = size.replace('x', "×");
        let is_sprint = pace.parse().ok().and_then(sprint_category).as_deref() == Some(id);
        Self {
            title: match (is_sprint, value_of("level=")) {
                (true, _) => Title::Sprint,
                (false, Some(_)) => Title::Drawn { size },
                (false, None) => Title::Board {
                    mode: mode.into(),
                    size,
                },
            },
            date: (parts.clone().find(|part| !part.contains('='))).map(Into::into),
            foods: (foods != "1").then(|| foods.into()),
            goal: value_of("goal=").filter(|_| !is_sprint).map(Into::into),
            pace: pace.into(),
        }
    }
}

fn sprint_category(pace: Speed) -> Option<String> {
    let setup = Link::parse(&sprint_link(pace)).ok()?.setup(0.into()).ok()?;
    Some(category(&setup, pace))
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
        BestRow {
            score: best.claim.score,
            won_in: best.claim.won.then_some(best.claim.moves),
            links: Links::of(&best.link, category.pace.parse().ok()),
            category,
        }
    };
    let bests = (records.all()).filter(|(id, best)| !is_listed_elsewhere(id, best));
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
            standing: Report::of_result(date, &result, language).standing,
            links: Links::of_puzzle(&result.link, result.pace),
        })
    });
    rows.collect()
}

fn level_rows(records: &Records, pace: Speed) -> Vec<LevelRow> {
    let rows = ladder::all().iter().filter_map(|level| {
        let (best, stars) = records.win_on(level)?;
        Some(LevelRow {
            title: Title::Ladder { name: level.name() },
            stars,
            moves: best.claim.moves,
            par: level.par(),
            links: Links::of(&best.link, Some(pace)),
        })
    });
    rows.collect()
}

fn recent_rows(records: &Records) -> Vec<RecentRow> {
    let mut games: Vec<_> = records.all::<Save>().collect();
    games.sort_by_key(|(_, save)| Reverse(save.time));
    let row = |(id, save): (&str, Save)| RecentRow {
        title: Title::of(&save.about),
        score: save.about.score,
        time: save.time,
        resume: (!save.about.ended).then(|| saved_link(id)),
        links: Links {
            watch: save.scene.snapshot.watch_link(),
            ..match save.about.day {
                Some(_) => Links::of_puzzle(save.replay(), save.scene.snapshot.pace),
                None => Links::of(save.replay(), Some(save.scene.snapshot.pace)),
            }
        },
        player: save.about.player,
    };
    games.into_iter().take(MOST_RECENT).map(row).collect()
}
