use std::fmt::{self, Debug, Display};

use crate::phrases::rules::ON_LINE;
use crate::text::{Language, Phrase};

/// Bad input. The message names the value and what is allowed.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub struct Error {
    phrase: &'static Phrase,
    values: Vec<String>,
    /// That of a text, from 1.
    line: Option<usize>,
}

impl Error {
    pub(crate) fn new(phrase: &'static Phrase, values: &[&dyn Display]) -> Self {
        let values = values.iter().map(|value| shorten(value.to_string()));
        Self {
            phrase,
            values: values.collect(),
            line: None,
        }
    }

    /// Adds what is allowed as the last value, whole.
    pub(crate) fn listing(mut self, names: &[&str]) -> Self {
        self.values.push(names.join(", "));
        self
    }

    pub(crate) fn on_line(self, line: usize) -> Self {
        let line = Some(line);
        Self { line, ..self }
    }

    /// The message in `language`. `Display` gives it in English.
    pub fn message(&self, language: Language) -> String {
        let message = self.phrase.fill(language, &self.values);
        match self.line {
            Some(line) => ON_LINE.fill(language, &[line.to_string(), message]),
            None => message,
        }
    }
}

/// The message too, since a failed `expect` or `main` shows this.
impl Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, f)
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
