//! Words for people: phrases in each language, and the tidying of what they type.

use crate::Error;
use crate::phrases::rules::UNKNOWN;

include!(concat!(env!("OUT_DIR"), "/language.rs"));

impl Language {
    /// The language for a tag such as `zh-CN`, going by its first part. Any other is English.
    pub fn from_tag(tag: &str) -> Self {
        let primary = |tag: &str| tidy(tag.split(['-', '_']).next().unwrap_or_default());
        let known = TAGS.iter().find(|(_, own)| primary(own) == primary(tag));
        known.map_or_else(Self::default, |&(language, _)| language)
    }
}

/// An entry of `locales/`, in every language. `{0}` is the first value, and `{0|step|steps}` is the
/// first form where that value is 1 and the second otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase(pub [&'static str; TAGS.len()]);

impl Phrase {
    pub fn template(&self, language: Language) -> &'static str {
        self.0[language as usize]
    }

    pub fn fill(&self, language: Language, values: &[String]) -> String {
        let mut text = String::new();
        let mut rest = self.template(language);
        while let Some((before, opened)) = rest.split_once('{') {
            let (slot, after) = opened.split_once('}').expect("a slot is closed");
            let mut parts = slot.split('|');
            let place = parts.next().and_then(|digit| digit.parse::<usize>().ok());
            let value = &values[place.expect("a slot starts with a number")];
            text.push_str(before);
            text.push_str(parts.nth(usize::from(value != "1")).unwrap_or(value));
            rest = after;
        }
        text + rest
    }
}

/// A typed keyword or number without its padding, capitals or an IME's full-width forms.
pub(crate) fn tidy(text: &str) -> String {
    let letters = text.trim().chars().map(narrow);
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

/// The ASCII character that a full-width form stands for. Any other stays as it is.
pub(crate) fn narrow(letter: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match letter {
        '！'..='～' => char::from((letter as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => letter,
    }
}

/// The place of `text` among `names`, or an error that lists them all.
pub(crate) fn choose(setting: &str, text: &str, names: &[&str]) -> Result<usize, Error> {
    let wanted = tidy(text);
    let place = names.iter().position(|&name| name == wanted);
    place.ok_or_else(|| Error::new(&UNKNOWN, &[&setting, &text]).listing(names))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_counts_its_nouns_and_leaves_braces_in_values_alone() {
        const PHRASE: Phrase = Phrase(["{0} {0|step|steps} to {1}.", "到{1}有 {0} 步。"]);
        let fill = |language, steps: &str| PHRASE.fill(language, &[steps.into(), "{0}".into()]);
        assert_eq!(fill(Language::English, "1"), "1 step to {0}.");
        assert_eq!(fill(Language::English, "6"), "6 steps to {0}.");
        assert_eq!(fill(Language::Chinese, "6"), "到{0}有 6 步。");
    }
}
