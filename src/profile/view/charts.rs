//! The progress charts of *Records*.

use std::collections::HashMap;

use serde::Serialize;

use super::records::Category;
use crate::game::Mode;
use crate::profile::Stake;
use crate::profile::records::{Digest, Kept, List, Records, Save};
use crate::profile::stake::turned_category;
use crate::profile::tab::MOST_CHARTED;

const MOST_BARS: usize = 30;

/// The last scores without help in one category, the oldest first.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chart {
    pub category: Category,
    pub scores: Vec<usize>,
}

/// Each game's category and score. They take a replay to find, and another tab's every save redraws the page.
#[derive(Default)]
pub struct Judged(HashMap<Digest, Option<(String, usize)>>);

impl Judged {
    /// The category that was played last comes first.
    pub(super) fn charts(&mut self, records: &Records) -> Vec<Chart> {
        let mut series: Vec<(String, Vec<usize>)> = Vec::new();
        let games = records.games(&List::Ended).into_iter().take(MOST_CHARTED);
        for (id, score) in games.filter_map(|(_, save)| self.score(save)) {
            let ways = [turned_category(&id), Some(id.clone())];
            let is_it = |other: &String| ways.iter().flatten().any(|way| way == other);
            match series.iter_mut().find(|(other, _)| is_it(other)) {
                Some((_, scores)) if scores.len() < MOST_BARS => scores.insert(0, score),
                Some(_) => {}
                None => series.push((id, vec![score])),
            }
        }
        let chart = |(id, scores): (String, _)| Chart {
            category: Category::read(&id),
            scores,
        };
        series.retain(|(_, scores)| scores.len() > 1);
        series.into_iter().map(chart).collect()
    }

    fn score(&mut self, save: Save) -> Option<(String, usize)> {
        let known = self.0.entry(Digest::of_value(&save.to_value()));
        known.or_insert_with(|| open_ended_score(save)).clone()
    }
}

/// What a game offered for a best, where a higher score is all that there is to aim for.
fn open_ended_score(save: Save) -> Option<(String, usize)> {
    let setup = save.setup().filter(|_| save.about.player.is_none())?;
    if setup.goal().is_some() || setup.settings().mode == Mode::Invincible {
        return None;
    }
    let stake = Stake::of(&save.session()?);
    Some((stake.category?, stake.claim?.score))
}
