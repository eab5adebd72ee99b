use crate::Error;
use crate::text::Language;

/// Why a solver could not go on. It names the cause alone: the caller knows the solver and the
/// move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message(Language::English))]
pub struct Fault(Cause);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Cause {
    /// The solver's own words, such as an exception's.
    Quoted(String),
    Known(Error),
}

impl Fault {
    /// A fault that reads the same in every language.
    pub fn new(cause: impl Into<String>) -> Self {
        Self(Cause::Quoted(cause.into()))
    }

    /// The cause in `language`. `Display` gives it in English.
    pub fn message(&self, language: Language) -> String {
        match &self.0 {
            Cause::Quoted(text) => text.clone(),
            Cause::Known(error) => error.message(language),
        }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self(Cause::Known(error))
    }
}
