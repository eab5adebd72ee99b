//! A player as a link or a history names it.

use super::{Player, SolverOption, Strategy};
use crate::replay::Label;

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
