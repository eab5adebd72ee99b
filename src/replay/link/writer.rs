//! The one place that spells a link's parameters.

use std::fmt::{self, Display};

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// Chat apps take most punctuation for markup or for the end of the link.
const IN_A_SEED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
/// Numbers and lists stay legible.
const ELSEWHERE: &AsciiSet = &IN_A_SEED.remove(b'.').remove(b',');

/// The parameters of a link, which go after `#`. `Display` spells them.
///
/// ```
/// use coil_snake::replay::LinkWriter;
///
/// let link = LinkWriter::from("size=8x8&speed=max").with("seed", "a b").with("speed", 7.5);
/// assert_eq!(link.switch("race", true).to_string(), "size=8x8&speed=7.5&seed=a%20b&race");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LinkWriter(Vec<String>);

impl LinkWriter {
    /// Sets a parameter. One that is there already keeps its place.
    pub fn with(self, name: &str, value: impl Display) -> Self {
        let value = value.to_string();
        let escaped = match name {
            "seed" => IN_A_SEED,
            // Punctuation that ends a link would be taken for the sentence's.
            _ if value.ends_with(['-', '.', ',']) => NON_ALPHANUMERIC,
            _ => ELSEWHERE,
        };
        self.with_escaped(name, utf8_percent_encode(&value, escaped))
    }

    /// Sets a parameter, or with no value takes it away.
    pub fn with_some(self, name: &str, value: Option<impl Display>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self.without(name),
        }
    }

    /// Sets or takes away a parameter that has no value, such as `overlay`.
    pub fn switch(self, name: &str, on: bool) -> Self {
        match on {
            true => self.with_pair(name, name.into()),
            false => self.without(name),
        }
    }

    pub fn without(mut self, name: &str) -> Self {
        self.0.retain(|pair| name_of(pair) != name);
        self
    }

    /// For a value that is in a link's own alphabet, as packed levels and moves are.
    pub(crate) fn with_escaped(self, name: &str, value: impl Display) -> Self {
        self.with_pair(name, format!("{name}={value}"))
    }

    fn with_pair(mut self, name: &str, pair: String) -> Self {
        match self.0.iter_mut().find(|kept| name_of(kept) == name) {
            Some(kept) => *kept = pair,
            None => self.0.push(pair),
        }
        self
    }
}

fn name_of(pair: &str) -> &str {
    pair.split_once('=').map_or(pair, |(name, _)| name)
}

/// Takes up a link as Coil wrote it, with or without its address. [`Link`](super::Link) reads one
/// that has travelled.
impl From<&str> for LinkWriter {
    fn from(link: &str) -> Self {
        let params = link.split_once('#').map_or(link, |(_, params)| params);
        let pairs = params.split('&').filter(|pair| !pair.is_empty());
        Self(pairs.map(str::to_owned).collect())
    }
}

impl Display for LinkWriter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0.join("&"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Link;

    #[test]
    fn free_text_is_read_back_as_it_was_written() {
        for text in ["label 1,1 a&b=c #d", "ends.", "(蛇) 100%", "a_b~", "1+1-"] {
            let written = LinkWriter::from("https://example.org/#size=8x8").with("marks", text);
            let link = Link::parse(&format!("See https://example.org/#{written}.")).unwrap();
            assert_eq!(link.text("marks").as_deref(), Some(text));
        }
    }

    #[test]
    fn a_parameter_is_taken_away_by_its_whole_name() {
        let link = LinkWriter::from("#t=3&to=9&overlay&seed=t");
        let link = link.with_some("t", None::<u32>).switch("overlay", false);
        assert_eq!(link.to_string(), "to=9&seed=t");
    }
}
