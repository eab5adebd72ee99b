//! The daily puzzle, and the rules of its results. Each function throws for a bad date.

use coil_snake::Language;
use coil_snake::internal::daily::{self, Date, Day, Puzzle, Report, Streak};
use coil_snake::replay::Link;
use wasm_bindgen::prelude::*;

use crate::boundary::{from_js, thrown, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type * as Daily from '../../www/generated/daily.d.ts';";

fn date_of(text: &str) -> Result<Date, JsValue> {
    text.parse().map_err(thrown(""))
}

#[wasm_bindgen(js_name = isDate)]
pub fn is_date(text: &str) -> bool {
    text.parse::<Date>().is_ok()
}

#[wasm_bindgen(js_name = isDay)]
pub fn is_day(value: JsValue) -> bool {
    from_js::<Day>(value).is_ok()
}

#[wasm_bindgen(js_name = puzzleLink)]
pub fn puzzle_link(date: &str, pace: &str) -> Result<String, JsValue> {
    Ok(Puzzle::of(date_of(date)?).link(pace.parse().unwrap_or_default()))
}

#[wasm_bindgen(js_name = puzzleRaceLink)]
pub fn puzzle_race_link(replay: &str) -> String {
    daily::race_link(replay)
}

/// The puzzle that a link plays or replays, if any.
#[wasm_bindgen(js_name = puzzleIn, unchecked_return_type = "Daily.Outline | null")]
pub fn puzzle_in(link: &str) -> JsValue {
    let setup = Link::parse(link).and_then(|link| link.setup(0.into()));
    let puzzle = setup.ok().and_then(|setup| Puzzle::recognise(&setup));
    to_js(&puzzle.map(|puzzle| puzzle.outline()))
}

#[wasm_bindgen(js_name = noteTry, unchecked_return_type = "Daily.Day")]
pub fn note_try(
    #[wasm_bindgen(unchecked_param_type = "Daily.Try")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Daily.Day")] day: JsValue,
    today: &str,
) -> Result<JsValue, JsValue> {
    let mut day: Day = from_js(day)?;
    day.note(&from_js(game)?, date_of(today)?);
    Ok(to_js(&day))
}

#[wasm_bindgen(js_name = mergeDays, unchecked_return_type = "Daily.Day")]
pub fn merge_days(
    #[wasm_bindgen(unchecked_param_type = "Daily.Day")] one: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Daily.Day")] other: JsValue,
) -> Result<JsValue, JsValue> {
    Ok(to_js(&from_js::<Day>(one)?.merge(from_js(other)?)))
}

#[wasm_bindgen(js_name = streakOf, unchecked_return_type = "Daily.Streak")]
pub fn streak_of(
    #[wasm_bindgen(unchecked_param_type = "[string, Daily.Day][]")] days: JsValue,
    today: &str,
) -> Result<JsValue, JsValue> {
    let days: Vec<_> = from_js(days)?;
    Ok(to_js(&Streak::of(&days, date_of(today)?)))
}

#[wasm_bindgen(js_name = reportTry, unchecked_return_type = "Daily.Report")]
pub fn report_try(
    #[wasm_bindgen(unchecked_param_type = "Daily.Try")] game: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Daily.Day")] day: JsValue,
    lang: &str,
) -> Result<JsValue, JsValue> {
    let report = Report::of_try(&from_js(game)?, &from_js(day)?, Language::from_tag(lang));
    Ok(to_js(&report))
}

#[wasm_bindgen(js_name = reportResult, unchecked_return_type = "Daily.Report")]
pub fn report_result(
    date: &str,
    #[wasm_bindgen(unchecked_param_type = "Daily.Finish")] result: JsValue,
    lang: &str,
) -> Result<JsValue, JsValue> {
    let report = Report::of_result(date_of(date)?, &from_js(result)?, Language::from_tag(lang));
    Ok(to_js(&report))
}
