//! Solvers' options in a label: a word for each that is not at its default. Links and records
//! spell the same options by name. Which there are is for the solvers to say.

use super::Label;
use crate::Error;
use crate::solver::{Player, SolverOption, Strategy};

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
    pub(super) fn value(&self, option: &SolverOption) -> &'static str {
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
    pub(super) fn with_values(&self, given: &[(&str, &'static str)]) -> Result<Self, Error> {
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

impl From<Strategy> for Label {
    fn from(strategy: Strategy) -> Self {
        let values = SolverOption::all().map(|option| (option.name, option.value(strategy)));
        Self::named(strategy.name())
            .and_then(|name| name.with_values(&Vec::from_iter(values)))
            .expect("a solver and its options have plain names")
    }
}

impl From<Player> for Label {
    fn from(player: Player) -> Self {
        match player {
            Player::Human => Self::human(),
            Player::Solver(strategy) => strategy.into(),
        }
    }
}

impl Strategy {
    /// The solver that a link or a history names, or `None` if that is not built in. An option word
    /// that it does not know is passed over.
    pub fn from_label(label: &Label) -> Option<Self> {
        let mut strategy = Self::every().find(|strategy| strategy.name() == label.name())?;
        for option in SolverOption::all() {
            strategy.put(option, label.value(option));
        }
        Some(strategy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strategy(label: &str) -> Option<Strategy> {
        Strategy::from_label(&label.parse().unwrap())
    }

    /// This fails if two options share a word.
    #[test]
    fn every_strategy_survives_its_label() {
        for mut original in Strategy::every() {
            for option in SolverOption::all() {
                for value in option.values {
                    original.set(option.name, value).unwrap();
                    assert_eq!(Strategy::from_label(&original.into()), Some(original));
                }
            }
        }
    }

    #[test]
    fn a_name_that_is_not_built_in_is_no_strategy() {
        for label in ["mine", "human", "planner2"] {
            assert_eq!(strategy(label), None);
        }
        assert_eq!(strategy("planner:unheard-of"), "planner".parse().ok());
    }
}
