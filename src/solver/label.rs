//! A strategy as a replay names it: the solver, then a word for each option that is not at its
//! default, as in `planner:deep` and `lookahead:bold`.

use super::{Player, SolverOption, Strategy};
use crate::replay::Label;

/// A switch goes by its name, and any other option by its value.
fn word(option: &SolverOption, value: &'static str) -> &'static str {
    if option.is_switch() {
        option.name
    } else {
        value
    }
}

impl From<Strategy> for Label {
    fn from(strategy: Strategy) -> Self {
        let mut words = vec![strategy.name()];
        words.extend(
            strategy
                .changed_options()
                .map(|(option, value)| word(option, value)),
        );
        words
            .join(":")
            .parse()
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
    /// `None` for a name that is not built in. An option word that it does not know is passed over.
    #[doc(hidden)]
    pub fn from_label(label: &Label) -> Option<Self> {
        let mut strategy = Self::every().find(|strategy| strategy.name() == label.name())?;
        for given in label.options() {
            for option in SolverOption::all() {
                let is_given = |&value: &_| value != option.default && word(option, value) == given;
                if let Some(place) = option.values.iter().position(is_given) {
                    (option.write)(&mut strategy, place);
                }
            }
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

    #[test]
    fn every_strategy_survives_its_label() {
        for mut original in Strategy::every() {
            for option in SolverOption::all() {
                for value in option.values {
                    original.set(option.name, value).unwrap();
                    assert_eq!(Strategy::from_label(&original.into()), Some(original));
                }
            }
            let label = Label::from(original);
            assert_eq!(label.as_str(), format!("{original}:deep:bold"));
        }
    }

    #[test]
    fn a_name_that_is_not_built_in_is_no_strategy() {
        assert_eq!(
            [
                strategy("mine"),
                strategy("human"),
                strategy("planner2:deep")
            ],
            [None; 3]
        );
        assert_eq!(strategy("planner:new:deep"), strategy("planner:deep"));
    }
}
