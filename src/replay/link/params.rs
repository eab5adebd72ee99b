//! A link's parameters: what the repair pass hands to the parser.

use crate::options::SolverOption;

/// Whether this parameter says which game a link opens.
pub(super) fn is_game_param(name: &str) -> bool {
    const NAMES: [&str; 11] = [
        "size", "mode", "foods", "level", "goal", "twists", "seed", "player", "rivals", "v",
        "moves",
    ];
    NAMES.contains(&name) || SolverOption::named(name).is_some()
}

#[derive(Clone, Debug)]
pub(super) struct Param {
    /// In lower case.
    pub name: String,
    /// Decoded and repaired.
    pub value: String,
    /// The value as it arrived, with any of the sentence around the link that ran into it.
    pub arrived: String,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Params(pub Vec<Param>);

impl Params {
    /// Where a name comes twice, the last counts.
    pub fn find(&self, name: &str) -> Option<&Param> {
        self.0.iter().rfind(|param| param.name == name)
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|param| param.value.as_str())
    }

    /// The value of `name` as `read` takes it, if there is one.
    pub fn read<T, E>(
        &self,
        name: &str,
        read: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Option<T>, E> {
        self.get(name).map(read).transpose()
    }

    /// Changes the value of `name`, if there is one.
    pub fn set(&mut self, name: &str, value: String) {
        if let Some(param) = self.0.iter_mut().rfind(|param| param.name == name) {
            param.value = value;
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|param| param.name != name);
    }

    /// Whether more of the game comes after `name`, so that no sentence has run into its value.
    pub fn goes_on_after(&self, name: &str) -> bool {
        let mut later = self.0.iter().rev().take_while(|param| param.name != name);
        later.any(|param| is_game_param(&param.name))
    }

    pub fn names_a_game(&self) -> bool {
        self.0.iter().any(|param| is_game_param(&param.name))
    }
}
