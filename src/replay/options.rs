//! Solvers' options in a label: a word for each that is not at its default. Links and records
//! spell the same options by name.

use super::Label;
use crate::Error;
use crate::options::SolverOption;

/// A switch goes by its name, and any other option by its value.
fn word_for(option: &SolverOption, value: &'static str) -> &'static str {
    match option.is_switch() {
        true => option.name,
        false => value,
    }
}

/// The value of `option` that `word` stands for, if it stands for one.
fn value_of(option: &SolverOption, word: &str) -> Option<&'static str> {
    match option.is_switch() {
        true => (word == option.name).then_some(SolverOption::ON),
        false => option.values.iter().copied().find(|&value| value == word),
    }
}

impl Label {
    /// Where several words give a value, the last counts.
    pub(crate) fn value(&self, option: &SolverOption) -> &'static str {
        let values = self.options().filter_map(|word| value_of(option, word));
        values.last().unwrap_or(option.default)
    }

    /// The words that stand for no built-in option.
    pub(super) fn other_words(&self) -> impl Iterator<Item = &str> {
        let is_known = |word| SolverOption::all().any(|option| value_of(option, word).is_some());
        self.options().filter(move |&word| !is_known(word))
    }

    /// With the values that are `given`, each after its option's name, in place of its own. Of two
    /// for one option the first counts. The words come out in their usual order.
    pub(crate) fn with_values(&self, given: &[(&str, &'static str)]) -> Result<Self, Error> {
        let mut words = vec![self.name()];
        for option in SolverOption::all() {
            let given = given.iter().find(|&&(name, _)| name == option.name);
            let value = given.map_or_else(|| self.value(option), |&(_, value)| value);
            if value != option.default {
                words.push(word_for(option, value));
            }
        }
        words.extend(self.other_words());
        words.join(":").parse()
    }
}
