use std::fmt::Display;

use crate::text::{Language, Phrase};

/// Bad input. The message names the value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub struct Error {
    phrase: &'static Phrase,
    values: Vec<String>,
}

impl Error {
    pub(crate) fn new(phrase: &'static Phrase, values: &[&dyn Display]) -> Self {
        let values = values.iter().map(|value| shorten(value.to_string()));
        Self {
            phrase,
            values: values.collect(),
        }
    }

    /// The message in `language`. `Display` gives it in English.
    pub fn message(&self, language: Language) -> String {
        self.phrase.fill(language, &self.values)
    }
}

/// A pasted value can be megabytes long; its start is enough to recognise it.
fn shorten(mut value: String) -> String {
    if let Some((end, _)) = value.char_indices().nth(80) {
        value.truncate(end);
        value.push('…');
    }
    value
}
