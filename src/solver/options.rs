//! The options of the built-in solvers, for links, flags and menus that list them.

use super::Strategy;
use super::builtin::{KINDS, SEARCHES};
use crate::Error;
use crate::text::{Language, Phrase, choose, tidy};

/// A setting of a built-in solver, such as the effort of `planner`.
#[derive(Debug)]
pub struct SolverOption {
    pub name: &'static str,
    /// What it can be set to. A switch has `0` and `1`.
    pub values: &'static [&'static str],
    pub default: &'static str,
    pub(super) phrase: Phrase,
    /// These two know a value by its place in `values`.
    pub(super) read: fn(Strategy) -> usize,
    pub(super) write: fn(&mut Strategy, usize),
}

impl SolverOption {
    pub(super) const SWITCH: &[&str] = &["0", "1"];

    /// The options of every solver, the strongest solver's first.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        KINDS
            .iter()
            .rev()
            .chain(SEARCHES)
            .flat_map(|kind| kind.options)
    }

    /// Whether it is only on or off.
    pub fn is_switch(&self) -> bool {
        self.values == Self::SWITCH
    }

    /// What it does, in a line.
    pub fn summary(&self, language: Language) -> &'static str {
        self.phrase.template(language)
    }

    /// Its value in `strategy`.
    pub fn value(&self, strategy: Strategy) -> &'static str {
        self.values[(self.read)(strategy)]
    }
}

impl Strategy {
    /// The options that this solver heeds.
    pub fn options(self) -> &'static [SolverOption] {
        self.kind().options
    }

    /// The options that are not at their defaults, with their values.
    pub fn changed_options(self) -> impl Iterator<Item = (&'static SolverOption, &'static str)> {
        let values = SolverOption::all().map(move |option| (option, option.value(self)));
        values.filter(|&(option, value)| value != option.default)
    }

    /// Sets an option from text as a person types it. A switch also takes `true`, `false`, or no
    /// value for on. Another solver's option is kept, and has no effect.
    ///
    /// ```
    /// use coil_snake::solver::{Effort, Strategy};
    ///
    /// let mut strategy: Strategy = "planner".parse()?;
    /// strategy.set("effort", "deep")?;
    /// assert_eq!(strategy.effort, Effort::Deep);
    /// # Ok::<(), coil_snake::Error>(())
    /// ```
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let options: Vec<_> = SolverOption::all().collect();
        let names: Vec<_> = options.iter().map(|option| option.name).collect();
        let option = options[choose("option", name, &names)?];
        let place = match tidy(value).as_str() {
            "false" if option.is_switch() => 0,
            "" | "true" if option.is_switch() => 1,
            _ => choose(option.name, value, option.values)?,
        };
        (option.write)(self, place);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_value_of_every_option_reads_back_and_leaves_the_others_alone() {
        for option in SolverOption::all() {
            assert_eq!(option.value(Strategy::default()), option.default);
            for &value in option.values {
                let mut strategy = Strategy::default();
                strategy
                    .set(option.name, &format!(" {} ", value.to_uppercase()))
                    .unwrap();
                assert_eq!(option.value(strategy), value);
                assert_eq!(
                    strategy.changed_options().count(),
                    usize::from(value != option.default)
                );
            }
        }
    }

    #[test]
    fn an_unknown_name_or_value_is_refused_with_the_choices() {
        let refusal = |name, value| {
            Strategy::default()
                .set(name, value)
                .unwrap_err()
                .to_string()
        };
        assert!(refusal("speed", "1").contains("effort, bold"));
        assert!(refusal("effort", "true").contains("fast, normal, deep"));
    }
}
