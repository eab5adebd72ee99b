//! A result in words.

use std::cmp::Ordering;

use serde::Serialize;

use super::puzzle::{FIRST_LENGTH, PACE};
use super::{Date, Day, Finish, Try};
use crate::Language;
use crate::phrases::puzzle::*;
use crate::session::Speed;
use crate::text::Phrase;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Report {
    /// As in `8 under par (try 2)`.
    pub standing: String,
    /// What a person sends to a friend.
    pub line: String,
    /// Whether the day's result is another game.
    pub practice: bool,
}

impl Report {
    pub fn of_result(date: Date, result: &Finish, language: Language) -> Self {
        Self::of_finish(date, result, false, language)
    }

    /// `day` has taken note of the try.
    pub fn of_try(game: &Try, day: &Day, language: Language) -> Self {
        let is_this = |result: &&Finish| result.id == game.id && result.link == game.link;
        if let Some(result) = day.result.as_ref().filter(is_this) {
            return Self::of_result(game.date, result, language);
        }
        let practice = day.result.is_some();
        if let Some(finish) = game.finish() {
            return Self::of_finish(game.date, &finish, practice, language);
        }
        let foods = [game.length, game.goal].map(|length| (length - FIRST_LENGTH).to_string());
        let reached = SHORT.fill(language, &foods);
        let marks = marks(game.helped, game.pace, practice, language);
        Self::new(game.date, game.moves, reached, marks, practice, language)
    }

    fn of_finish(date: Date, finish: &Finish, practice: bool, language: Language) -> Self {
        let phrase = match finish.moves.cmp(&finish.par) {
            Ordering::Less => UNDER,
            Ordering::Equal => ON_PAR,
            Ordering::Greater => OVER,
        };
        let against = phrase.fill(language, &[finish.moves.abs_diff(finish.par).to_string()]);
        let mut all = Vec::new();
        all.extend((finish.tries > 1).then(|| TRY.fill(language, &[finish.tries.to_string()])));
        all.extend(finish.late.then(|| LATE.fill(language, &[])));
        all.extend(marks(finish.helped, finish.pace, practice, language));
        Self::new(date, finish.moves, against, all, practice, language)
    }

    fn new(
        date: Date,
        moves: u32,
        bare: String,
        marks: Vec<String>,
        practice: bool,
        language: Language,
    ) -> Self {
        let standing = match marks.is_empty() {
            true => bare,
            false => MARKED.fill(language, &[bare, marks.join(COMMA.template(language))]),
        };
        let values = [date.to_string(), moves.to_string(), standing.clone()];
        Self {
            line: LINE.fill(language, &values),
            standing,
            practice,
        }
    }
}

fn marks(helped: bool, pace: Speed, practice: bool, language: Language) -> Vec<String> {
    let timing = match pace {
        Speed::TurnByTurn => TURN_BY_TURN,
        Speed::Rising => RISING,
        _ => AT_PACE,
    };
    let all = [
        (practice, PRACTICE),
        (helped, HELPED),
        (pace != PACE, timing),
    ];
    let say = |(applies, phrase): (bool, Phrase)| {
        applies.then(|| phrase.fill(language, &[pace.to_string()]))
    };
    all.into_iter().filter_map(say).collect()
}
