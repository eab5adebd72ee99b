//! The built-in solvers and their options, as a menu lists them.

use serde::Serialize;

use super::Strategy;
use crate::Language;
use crate::game::Twists;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolverEntry {
    name: &'static str,
    summary: &'static str,
    options: Vec<OptionEntry>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct OptionEntry {
    name: &'static str,
    summary: &'static str,
    values: Vec<&'static str>,
    default: &'static str,
    is_switch: bool,
}

impl SolverEntry {
    /// Those that can play these twists, from the simplest to the strongest.
    pub fn all(twists: Twists, language: Language) -> Vec<Self> {
        let entry = |strategy: Strategy| {
            let options = strategy.options().iter().map(|option| OptionEntry {
                name: option.name,
                summary: option.summary(language),
                values: option.values.to_vec(),
                default: option.default,
                is_switch: option.is_switch(),
            });
            Self {
                name: strategy.name(),
                summary: strategy.summary(language),
                options: options.collect(),
            }
        };
        Strategy::all_for(twists).map(entry).collect()
    }
}
