//! The value that a strategy gives each option.

use super::Strategy;
use crate::Error;
use crate::options::SolverOption;
use crate::text::choose;

/// How many options a [`Strategy`] has room for.
const ROOM: usize = 8;

/// The value of every option, as its place among that option's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choices([u8; ROOM]);

impl Default for Choices {
    fn default() -> Self {
        let mut places = [0; ROOM];
        for (slot, option) in SolverOption::all().enumerate() {
            places[slot] = option.place_of(option.default);
        }
        Self(places)
    }
}

impl SolverOption {
    /// Its value in `strategy`.
    pub fn value(&self, strategy: Strategy) -> &'static str {
        self.values[self.place(strategy)]
    }

    /// The place of that value in `values`.
    pub(super) fn place(&self, strategy: Strategy) -> usize {
        strategy.choices.0[self.slot()].into()
    }

    fn slot(&self) -> usize {
        let slot = Self::all().position(|option| option.name == self.name);
        slot.expect("every option is listed")
    }

    fn place_of(&self, value: &str) -> u8 {
        let place = self.values.iter().position(|&own| own == value);
        place.expect("it is one of its values") as u8
    }
}

impl Strategy {
    /// The options that this solver heeds.
    pub fn options(self) -> &'static [SolverOption] {
        self.kind().options
    }

    /// Sets an option from text as a person types it. A switch also takes `true`, `false`, or no
    /// value for on. Another solver's option is kept, and has no effect.
    ///
    /// ```
    /// use coil_snake::solver::Strategy;
    ///
    /// let mut strategy: Strategy = "planner".parse()?;
    /// strategy.set("effort", "deep")?;
    /// assert_eq!(strategy.options()[0].value(strategy), "deep");
    /// # Ok::<(), coil_snake::Error>(())
    /// ```
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), Error> {
        let options: Vec<_> = SolverOption::all().collect();
        let names: Vec<_> = options.iter().map(|option| option.name).collect();
        let option = options[choose("option", name, &names)?];
        self.put(option, option.read(value)?);
        Ok(())
    }

    /// `value` is one of the option's own.
    pub(super) fn put(&mut self, option: &SolverOption, value: &str) {
        self.choices.0[option.slot()] = option.place_of(value);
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
                for other in SolverOption::all().filter(|other| other.name != option.name) {
                    assert_eq!(other.value(strategy), other.default);
                }
            }
        }
    }

    #[test]
    fn options_have_names_of_their_own_and_switches_start_off() {
        for (slot, option) in SolverOption::all().enumerate() {
            assert_eq!(option.slot(), slot, "{}", option.name);
            assert!(!option.is_switch() || option.default == SolverOption::OFF);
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
        assert!(refusal("speed", "1").contains("effort"));
        assert!(refusal("effort", "true").contains("fast, normal, deep"));
    }
}
