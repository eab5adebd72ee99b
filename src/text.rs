//! Words for people: phrases in each language, and the tidying of what they type.

/// A language that Coil speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    #[default]
    English,
    /// Simplified Chinese.
    Chinese,
}

/// A template in every language. `{0}` is the first value; `{0 step}` reads "1 step" or "6 steps".
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub en: &'static str,
    pub zh: &'static str,
}

impl Phrase {
    pub fn template(&self, language: Language) -> &'static str {
        match language {
            Language::English => self.en,
            Language::Chinese => self.zh,
        }
    }

    pub fn fill(&self, language: Language, values: &[String]) -> String {
        let mut text = String::new();
        let mut rest = self.template(language);
        while let (before, Some(after)) = cut(rest, "{") {
            let (slot, after) = cut(after, "}");
            let (digit, noun) = split_at(slot, 1);
            let value = &values[usize::from(digit.as_bytes()[0] - b'0')];
            text = text + before + value + noun;
            if !noun.is_empty() && value != "1" {
                text.push('s');
            }
            rest = after.unwrap_or_default();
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
    const UNKNOWN: Phrase = Phrase {
        en: "{0} \"{1}\" is unknown: use one of {2}",
        zh: "无法识别 {0}“{1}”：请使用 {2} 之一",
    };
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
        const PHRASE: Phrase = Phrase {
            en: "{0 step} to {1}.",
            zh: "到{1}有 {0} 步。",
        };
        let fill = |language, steps: &str| PHRASE.fill(language, &[steps.into(), "{0}".into()]);
        assert_eq!(fill(Language::English, "1"), "1 step to {0}.");
        assert_eq!(fill(Language::English, "6"), "6 steps to {0}.");
        assert_eq!(fill(Language::Chinese, "6"), "到{0}有 6 步。");
    }
}
