//! Links and records spell two option words as fields of their own, `effort` and `bold`.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::Label;
use crate::Error;
use crate::text::choose;

const EFFORTS: [&str; 3] = ["fast", USUAL_EFFORT, "deep"];
const USUAL_EFFORT: &str = "normal";
const BOLD: &str = "bold";

/// Who played, as a record has it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Credit {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bold: Option<bool>,
}

impl Credit {
    /// With no `player` it is `human`.
    pub fn label(&self) -> Result<Label, Error> {
        let name = self.player.as_deref().map(Label::named).transpose()?;
        let effort = self.effort.as_deref().map(read_effort).transpose()?;
        with_fields(&name.unwrap_or_default(), effort, self.bold)
    }
}

impl From<&Label> for Credit {
    fn from(label: &Label) -> Self {
        let is_solver = !label.is_human();
        Self {
            player: Some(label.name().into()),
            effort: is_solver.then(|| effort(label).unwrap_or(USUAL_EFFORT).into()),
            bold: is_solver.then(|| is_bold(label)),
        }
    }
}

/// The name, then any options that are not the default.
impl Display for Credit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.player.as_deref().unwrap_or(Label::human().name()))?;
        if let Some(effort) = self.effort.as_ref().filter(|&word| word != USUAL_EFFORT) {
            write!(out, ", effort {effort}")?;
        }
        if self.bold == Some(true) {
            write!(out, ", {BOLD}")?;
        }
        Ok(())
    }
}

pub(super) fn read_effort(text: &str) -> Result<&'static str, Error> {
    Ok(EFFORTS[choose("effort", text, &EFFORTS)?])
}

/// The label's effort, unless that is the usual one.
pub(super) fn effort(label: &Label) -> Option<&str> {
    let last = label.options().filter(|word| EFFORTS.contains(word)).last();
    last.filter(|&word| word != USUAL_EFFORT)
}

pub(super) fn is_bold(label: &Label) -> bool {
    label.has_option(BOLD)
}

/// `label` with the fields that are given in place of its own, and its words in their usual order.
pub(super) fn with_fields(
    label: &Label,
    new_effort: Option<&str>,
    bold: Option<bool>,
) -> Result<Label, Error> {
    let mut words = vec![label.name()];
    words.extend(
        new_effort
            .or(effort(label))
            .filter(|&word| word != USUAL_EFFORT),
    );
    words.extend(bold.unwrap_or(is_bold(label)).then_some(BOLD));
    words.extend(other_options(label));
    words.join(":").parse()
}

/// The option words that have no field.
pub(super) fn other_options(label: &Label) -> impl Iterator<Item = &str> {
    (label.options()).filter(|word| *word != BOLD && !EFFORTS.contains(word))
}
