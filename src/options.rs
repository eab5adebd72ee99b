//! The solvers' options, as names and values. Links and records carry these for ever, so they stand
//! apart from both the solvers that heed them and the formats that spell them.

use std::str::FromStr;

use crate::Error;
use crate::phrases::{lookahead, planner};
use crate::text::{Language, Phrase, choose, tidy};

/// In the order in which a link has them. No two may share a name or a value.
const ALL: &[SolverOption] = &[EFFORT, BOLD];

pub const EFFORT: SolverOption = SolverOption {
    name: "effort",
    values: &["fast", "normal", "deep"],
    default: "normal",
    phrase: planner::EFFORT_OPTION,
};

/// How much `planner` and `hard` search, counted in work and never in time. Parses from `fast`,
/// `normal` or `deep`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    Fast,
    #[default]
    Normal,
    Deep,
}

impl Effort {
    /// In the order of the option's values.
    pub(crate) const ALL: [Self; 3] = [Self::Fast, Self::Normal, Self::Deep];

    pub fn name(self) -> &'static str {
        EFFORT.values[self as usize]
    }
}

impl FromStr for Effort {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Self::ALL[choose(EFFORT.name, text, EFFORT.values)?])
    }
}

/// Also accepts a meal that leaves the snake more room than it is long.
pub const BOLD: SolverOption = SolverOption {
    name: "bold",
    values: SolverOption::SWITCH,
    default: SolverOption::OFF,
    phrase: lookahead::BOLD_OPTION,
};

/// A setting of a built-in solver, such as the effort of `planner`. It is a link
/// parameter, an attribute, a flag and a field of the record.
#[derive(Debug)]
pub struct SolverOption {
    pub name: &'static str,
    /// What it can be set to. A switch has `0` and `1`, and is off by default.
    pub values: &'static [&'static str],
    pub default: &'static str,
    phrase: Phrase,
}

impl SolverOption {
    pub(crate) const OFF: &str = "0";
    pub(crate) const ON: &str = "1";
    const SWITCH: &[&str] = &[Self::OFF, Self::ON];

    /// The value of a switch.
    pub(crate) fn switch(on: bool) -> &'static str {
        Self::SWITCH[usize::from(on)]
    }

    /// The options of every solver.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        ALL.iter()
    }

    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|option| option.name == name)
    }

    /// Whether it is only on or off.
    pub fn is_switch(&self) -> bool {
        self.values == Self::SWITCH
    }

    /// What it does, in a line.
    pub fn summary(&self, language: Language) -> &'static str {
        self.phrase.template(language)
    }

    /// The value that a person means by `text`.
    pub(crate) fn read(&self, text: &str) -> Result<&'static str, Error> {
        match tidy(text).as_str() {
            "false" if self.is_switch() => Ok(Self::OFF),
            "" | "true" if self.is_switch() => Ok(Self::ON),
            _ => Ok(self.values[choose(self.name, text, self.values)?]),
        }
    }
}
