//! Players by name. A name is never checked against the solvers, so a link outlives any change to
//! them and anyone's program can sign its games.

use std::fmt::{self, Display};
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::phrases::links::BAD_NAME;
use crate::text::tidy;

const HUMAN: &str = "human";
const MAX_NAME_BYTES: usize = 50;
const MAX_BYTES: usize = 64;

/// A player's name, then its option words after colons: `human`, `mine`, `mine:wary`.
#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[serde(into = "String", try_from = "String")]
pub struct Label(Arc<str>);

/// A move compares several copies of one label. Passing over their text saves a simple solver about 5%.
impl PartialEq for Label {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Hash for Label {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl Label {
    /// A person.
    pub fn human() -> Self {
        static LABEL: LazyLock<Label> = LazyLock::new(|| Label(HUMAN.into()));
        LABEL.clone()
    }

    /// A name with no options: up to 50 letters, digits, `-` or `_`, in any case.
    pub fn named(name: &str) -> Result<Self, Error> {
        let label = name.parse().ok();
        (label.filter(|label: &Self| label.options().next().is_none()))
            .ok_or_else(|| Error::new(&BAD_NAME, &[&name]))
    }

    /// A label as a replay's payload may spell it.
    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let is_plain = |byte: &u8| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b':' | b'-' | b'_');
        let is_label = (1..=MAX_BYTES).contains(&bytes.len()) && bytes.iter().all(is_plain);
        is_label.then(|| Self(String::from_utf8_lossy(bytes).into()))
    }

    /// The part before any colon.
    pub fn name(&self) -> &str {
        self.0.split(':').next().unwrap_or_default()
    }

    /// The words after the name.
    pub fn options(&self) -> impl Iterator<Item = &str> {
        self.0.split(':').skip(1)
    }

    pub fn is_human(&self) -> bool {
        self.name() == HUMAN
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Default for Label {
    fn default() -> Self {
        Self::human()
    }
}

impl FromStr for Label {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let is_whole = |label: &Self| {
            label.name().len() <= MAX_NAME_BYTES && !label.0.split(':').any(str::is_empty)
        };
        (Self::from_bytes(tidy(text).as_bytes()).filter(is_whole))
            .ok_or_else(|| Error::new(&BAD_NAME, &[&text]))
    }
}

impl Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.0)
    }
}

impl From<&Label> for Label {
    fn from(label: &Label) -> Self {
        label.clone()
    }
}

impl From<Label> for String {
    fn from(label: Label) -> Self {
        label.as_str().into()
    }
}

impl TryFrom<String> for Label {
    type Error = Error;

    fn try_from(text: String) -> Result<Self, Error> {
        text.parse()
    }
}
