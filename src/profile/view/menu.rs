//! The menu, and the calendar over it.

use serde::Serialize;

use super::Title;
use crate::Language;
use crate::daily::{Date, Finish, Outline, Puzzle, Report, Streak};
use crate::profile::challenge::challenge_link;
use crate::profile::prizes::Prize;
use crate::profile::records::{Records, Rivalry};
use crate::profile::tab::{Screen, Shelved, watch_link};
use crate::profile::{Moment, Profile};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct MenuView {
    pub in_sight: Vec<ShelfRow>,
    pub folded: Vec<ShelfRow>,
    /// It may be more than `folded` holds so far.
    pub folded_count: usize,
    /// For each level of the ladder.
    pub stars: Vec<usize>,
    /// The index of the first that has the fewest.
    pub next_level: usize,
    pub prize: Option<Prize>,
    pub today: DayView,
    pub streak: Streak,
    pub rivalries: Vec<Rivalry>,
    pub offers_backup: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShelfRow {
    pub id: String,
    pub title: Title,
    /// Who began it, if no person has played in it.
    pub player: Option<String>,
    pub score: usize,
    /// In a match, the rounds that each seat has won.
    pub wins: Option<Vec<usize>>,
    pub state: ShelfState,
}

/// The key of the row's phrase.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ShelfState {
    Resume,
    Finished,
    Undo,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DayView {
    pub date: Date,
    pub result: Option<DayResult>,
    /// Whether playing it continues a try.
    pub is_begun: bool,
    /// Whether a win from there would be late.
    pub is_late: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DayResult {
    pub moves: u32,
    pub late: bool,
    pub within_par: bool,
    pub report: Report,
    pub replay: String,
    pub challenge: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CalendarView {
    pub puzzle: Outline,
    pub chosen: DayView,
    /// Each day of its month, from the first.
    pub month: Vec<DayView>,
    pub streak: Streak,
}

impl From<Shelved> for ShelfRow {
    fn from(row: Shelved) -> Self {
        let (title, about) = (Title::of(&row.save), row.save.about);
        Self {
            id: row.id,
            title,
            player: about.player,
            score: about.score,
            wins: about.wins,
            state: match (row.is_discarded, about.ended) {
                (true, _) => ShelfState::Undo,
                (false, true) => ShelfState::Finished,
                (false, false) => ShelfState::Resume,
            },
        }
    }
}

impl DayView {
    fn of(records: &Records, date: Date, today: Date, language: Language) -> Self {
        let result = |finish: Finish| DayResult {
            moves: finish.moves,
            late: finish.late,
            within_par: finish.moves <= finish.par,
            report: Report::of_result(date, &finish, language),
            challenge: challenge_link(&finish.link, finish.pace, finish.helped),
            replay: watch_link(&finish.link, Some(finish.pace)),
        };
        let (day, begun) = (records.day(date), records.unfinished_try(date));
        Self {
            date,
            is_begun: begun.is_some(),
            is_late: day.is_late(begun.map(|(id, _)| id), date, today),
            result: day.result.map(result),
        }
    }
}

impl Profile {
    /// None on any other screen, and until its games have been read.
    pub fn menu(&self, now: Moment, language: Language) -> Option<MenuView> {
        let (Screen::Menu(menu), records) = (&self.tab.screen, self.keeper.records()) else {
            return None;
        };
        self.keeper.holds(&menu.games(now.today)).then_some(())?;
        let (in_sight, folded, folded_count) = menu.shelf(records, &self.tab.bin);
        let stars = records.stars();
        Some(MenuView {
            in_sight: in_sight.into_iter().map(Into::into).collect(),
            folded: folded.into_iter().map(Into::into).collect(),
            folded_count,
            next_level: (0..stars.len()).min_by_key(|&at| stars[at])?,
            stars,
            prize: records.next_prize(),
            today: DayView::of(records, now.today, now.today, language),
            streak: records.streak(now.today),
            rivalries: records.rivalries(),
            offers_backup: self.is_backup_due(now),
        })
    }

    pub fn calendar(&self, chosen: Date, now: Moment, language: Language) -> CalendarView {
        let records = self.keeper.records();
        let day = |date| DayView::of(records, date, now.today, language);
        CalendarView {
            puzzle: Puzzle::of(chosen).outline(),
            chosen: day(chosen),
            month: chosen.whole_month().map(day).collect(),
            streak: records.streak(now.today),
        }
    }
}
