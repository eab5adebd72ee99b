use std::fmt::{self, Display};

use crate::text::{Language, Phrase};

/// Bad input. The message names the value and what is allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// In English and in Chinese. Boxed, which keeps every `Result` and so the wasm small.
    messages: Box<[String; 2]>,
}

impl Error {
    pub(crate) fn new(phrase: &Phrase, values: &[&dyn Display]) -> Self {
        let mut texts = Vec::new();
        for value in values {
            texts.push(shorten(value.to_string()));
        }
        let fill = |language| phrase.fill(language, &texts);
        let messages = Box::new([fill(Language::English), fill(Language::Chinese)]);
        Self { messages }
    }

    /// The message in `language`. `Display` gives it in English.
    pub fn message(&self, language: Language) -> String {
        self.messages[language as usize].clone()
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

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.messages[Language::English as usize])
    }
}

impl std::error::Error for Error {}
