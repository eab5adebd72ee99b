//! Words for people: phrases in each language, and the tidying of what they type.

use crate::phrases::rules::UNKNOWN;

include!(concat!(env!("OUT_DIR"), "/language.rs"));

impl Language {
    /// The language for a tag such as `zh-CN`, going by its first part. Any other is English.
    #[doc(hidden)]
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

/// Stands in for slicing a `str`, whose panic message would bring Unicode's tables into the wasm.
pub(crate) fn split_at(text: &str, at: usize) -> (&str, &str) {
    text.split_at_checked(at).expect("a character starts here")
}

/// What lies before and after the first of the ASCII `marks`. All searching goes through here,
/// because each use of `str`'s generic searches adds its own copy to the wasm.
#[inline(never)]
pub(crate) fn cut<'a>(text: &'a str, marks: &str) -> (&'a str, Option<&'a str>) {
    let is_mark = |byte| marks.bytes().any(|mark| mark == byte);
    match text.bytes().position(is_mark) {
        Some(at) => (split_at(text, at).0, Some(split_at(text, at + 1).1)),
        None => (text, None),
    }
}

/// A typed keyword or number without its padding, capitals or an IME's full-width forms.
pub(crate) fn tidy(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from((letter as u32 - FULL_WIDTH_OFFSET) as u8),
        _ => letter,
    };
    rewrite(trim(text), &|letter| {
        Some(narrow(letter).to_ascii_lowercase())
    })
}

/// `text` with each character changed or dropped. `dyn`, so that the wasm holds one copy.
#[inline(never)]
pub(crate) fn rewrite(text: &str, change: &dyn Fn(char) -> Option<char>) -> String {
    text.chars().filter_map(change).collect()
}

/// `text` without the characters at its start that are `padding`.
#[inline(never)]
pub(crate) fn trim_start(text: &str, padding: fn(char) -> bool) -> &str {
    text.trim_start_matches(padding)
}

/// `text` without the characters at its end that are `padding`.
#[inline(never)]
pub(crate) fn trim_end(text: &str, padding: fn(char) -> bool) -> &str {
    text.trim_end_matches(padding)
}

pub(crate) fn trim(text: &str) -> &str {
    trim_end(trim_start(text, char::is_whitespace), char::is_whitespace)
}

/// Appends `item` to a list with commas.
pub(crate) fn add_to_list(list: &mut String, item: &str) {
    if !list.is_empty() {
        list.push_str(", ");
    }
    list.push_str(item);
}

/// The place of `text` among `names`, or an error that lists them all.
pub(crate) fn choose(setting: &str, text: &str, names: &[&str]) -> Result<usize, crate::Error> {
    let wanted = tidy(text);
    let mut list = String::new();
    for (place, &name) in names.iter().enumerate() {
        if name == wanted {
            return Ok(place);
        }
        add_to_list(&mut list, name);
    }
    Err(crate::Error::new(
        &UNKNOWN,
        &[&setting, &text, &list.as_str()],
    ))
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
