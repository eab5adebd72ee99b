//! A label as a record spells it: the name, and a field for each option of the built-in solvers.

use std::fmt::{self, Display};

use serde::de::{self, IgnoredAny, MapAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Label;
use crate::Error;
use crate::options::SolverOption;

/// Who played, as a record has it. In JSON each [`SolverOption`] is a field beside `player`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Credit {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    options: Fields,
}

impl Credit {
    /// With no `player` it is `human`.
    pub fn label(&self) -> Result<Label, Error> {
        let name = self.player.as_deref().map(Label::named).transpose()?;
        let values =
            (self.options.iter()).map(|(option, text)| Ok((option.name, option.read(text)?)));
        let values: Vec<_> = values.collect::<Result<_, Error>>()?;
        name.unwrap_or_default().with_values(&values)
    }
}

impl From<&Label> for Credit {
    fn from(label: &Label) -> Self {
        let options = SolverOption::all().filter(|_| !label.is_human());
        let fields = options.map(|option| (option.name, Some(label.value(option).into())));
        Self {
            player: Some(label.name().into()),
            options: Fields(fields.collect()),
        }
    }
}

/// The name, then any options that are not the default.
impl Display for Credit {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.player.as_deref().unwrap_or(Label::human().name()))?;
        for (option, value) in self.options.iter() {
            if value != option.default {
                write!(out, ", {}", option.name)?;
                if !option.is_switch() {
                    write!(out, " {value}")?;
                }
            }
        }
        Ok(())
    }
}

/// Options by name, with their values as they were written. In JSON a switch is a boolean, and a
/// `null` gives no value.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Fields(Vec<(&'static str, Option<String>)>);

impl Fields {
    /// Those that have a value, in their usual order.
    fn iter(&self) -> impl Iterator<Item = (&'static SolverOption, &str)> {
        SolverOption::all().filter_map(|option| {
            let (_, value) = self.0.iter().find(|&&(name, _)| name == option.name)?;
            Some((option, value.as_deref()?))
        })
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (option, value) in self.iter() {
            match option.is_switch() {
                true => map.serialize_entry(option.name, &(value == SolverOption::ON))?,
                false => map.serialize_entry(option.name, value)?,
            }
        }
        map.end()
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a record")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            let Some(option) = SolverOption::named(&key) else {
                map.next_value::<IgnoredAny>()?;
                continue;
            };
            if self.0.iter().any(|&(name, _)| name == option.name) {
                return Err(de::Error::duplicate_field(option.name));
            }
            let value = match option.is_switch() {
                true => {
                    (map.next_value::<Option<bool>>()?).map(|on| SolverOption::switch(on).into())
                }
                false => map.next_value()?,
            };
            self.0.push((option.name, value));
        }
        Ok(self)
    }
}
