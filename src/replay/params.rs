//! Finds a link's parameters in text that has been through mail, chat apps and redirectors.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::MAX_BYTES;
use crate::Error;
use crate::phrases::links::TOO_BIG;
use crate::text::{cut, rewrite, split_at, tidy, trim_end, trim_start};

const MAX_PARAMS: usize = 200;
/// Only `moves` is longer, and its checksum shows where it ends.
const MAX_SEED_PAIR: usize = 1000;

/// The parameters that say which game a link opens.
const GAME_PARAMS: [&str; 9] = [
    "size", "mode", "foods", "seed", "player", "effort", "bold", "v", "moves",
];

#[derive(Clone, Debug)]
struct Param {
    name: String,
    /// Tidied, except that `seed` and `moves` keep their spelling.
    value: String,
    /// The start of the value with its spaces and line breaks, any of which may end the link.
    opening: String,
}

/// A link's parameters, in order.
#[derive(Clone, Debug, Default)]
pub(super) struct Params(Vec<Param>);

impl Params {
    pub fn find(text: &str) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            return Err(Error::new(&TOO_BIG, &[]));
        }
        let mut text = clean_lines(text);
        let mut params = Self::from_url(&text)?;
        // Each redirector that a link passes through encodes all of it once more.
        for _ in 0..3 {
            if !holds(&text, "%") || params.is_decoded() {
                break;
            }
            text = without_redirector(&text);
            params = Self::from_url(&text)?;
        }
        Ok(params)
    }

    /// The last value given for `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.all(name).next_back()
    }

    /// As `get`, but a value that has run into a sentence is cut back to a word that `fits`.
    pub fn get_fitting(&self, name: &str, fits: &dyn Fn(&str) -> bool) -> Option<String> {
        let param = self.0.iter().rfind(|param| param.name == name)?;
        let (mut value, mut rest) = (param.value.clone(), param.opening.as_str());
        while !fits(&value) {
            let Some(end) = rest.rfind(ends_a_link) else {
                return Some(param.value.clone());
            };
            rest = split_at(rest, end).0;
            value = keyword(rest);
        }
        Some(value)
    }

    pub fn all(&self, name: &str) -> impl DoubleEndedIterator<Item = &str> {
        let named = self.0.iter().filter(move |param| param.name == name);
        named.map(|param| param.value.as_str())
    }

    pub fn take(&mut self, name: &str) {
        self.0.retain(|param| param.name != name);
    }

    pub fn names_a_game(&self) -> bool {
        GAME_PARAMS.iter().any(|name| self.get(name).is_some())
    }

    /// Where only the `&`s were encoded, the first value swallows the rest.
    fn is_decoded(&self) -> bool {
        let swallows = |name: &&str| self.get(name).is_some_and(|value| holds(value, "&"));
        self.names_a_game()
            && !["v", "size", "mode", "foods", "player"]
                .iter()
                .any(swallows)
    }

    fn from_url(url: &str) -> Result<Self, Error> {
        let (before, fragment) = cut(url, "#");
        let fragment = fragment.unwrap_or_default();
        let (query, is_bare) = match cut(before, "?") {
            (address, Some(query)) if !holds(address, "=") => (query, false),
            _ => (before, true),
        };
        let mut params = Self::from_list(query, fragment.is_empty())?;
        let mut fragment = Self::from_list(fragment, true)?;

        // Other sites put their own `v` and `t` in a query, to defeat caches or to track.
        if fragment.names_a_game() || (!is_bare && params.get("moves").is_none()) {
            params.take("v");
            params.take("moves");
            if params.get("t").and_then(move_number).is_none() {
                params.take("t");
            }
        }
        params.0.append(&mut fragment.0);
        Ok(params)
    }

    fn from_list(list: &str, ends_the_text: bool) -> Result<Self, Error> {
        let mut params = Self::default();
        let (mut rest, mut own_count) = (list, MAX_PARAMS);
        while !rest.is_empty() {
            if params.0.len() == MAX_PARAMS {
                return Err(Error::new(&TOO_BIG, &[]));
            }
            let mut pair;
            (pair, rest) = split_off_pair(rest);
            if rest.is_empty() && ends_the_text && pair.len() < MAX_SEED_PAIR {
                pair = without_closing_punctuation(pair);
            }
            // After the seed, a space and a slash mean that another address has begun.
            if params.get("seed").is_some() && holds(pair, " \n") && holds(pair, "/") {
                own_count = own_count.min(params.0.len() + 1);
            }
            params.0.push(Param::read(pair));
        }
        // That address counts only if it is a replay.
        let mut later = params.0.iter().skip(own_count);
        if !later.any(|param| param.name == "moves") {
            params.0.truncate(own_count);
        }
        Ok(params)
    }
}

impl Param {
    fn read(pair: &str) -> Self {
        let (label, spelled) = cut(pair, "=");
        let (label, spelled) = (form_decode(&unwrapped(label)), spelled.unwrap_or_default());
        // What comes before a name is `&amp;`, an address whose `#` was encoded, or a sentence.
        let mut name = name_after(&label, ";#? ");
        if !GAME_PARAMS.contains(&name.as_str()) {
            name = name_after(&label, ";#?");
        }
        let mut value = form_decode(&unwrapped(spelled));
        if name != "seed" && name != "moves" {
            value = keyword(&value);
        }
        let opening = form_decode(split_at(spelled, spelled.floor_char_boundary(100)).0);
        Self {
            name,
            value,
            opening,
        }
    }
}

fn name_after(label: &str, marks: &str) -> String {
    let mut start = 0;
    for (at, c) in label.char_indices() {
        if is_one_of(c, marks) || (at == start && is_punctuation(c)) {
            start = at + c.len_utf8();
        }
    }
    match cut(split_at(label, start).1, "=") {
        (name, None) => keyword(name),
        (_still_encoded, Some(_)) => String::new(),
    }
}

fn form_decode(text: &str) -> String {
    percent_decode(&rewrite(text, &|c| Some(if c == '+' { ' ' } else { c })))
}

fn unwrapped(text: &str) -> String {
    rewrite(text, &|c| (c != '\n').then_some(c))
}

/// Escapes all but letters, digits and `-`: chat apps take most punctuation for markup or for the
/// end of the link.
pub(super) fn percent_encode(text: &str) -> String {
    const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
    utf8_percent_encode(text, ESCAPED).collect()
}

pub(super) fn percent_decode(text: &str) -> String {
    let bytes: Vec<u8> = percent_decode_str(text).collect();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn holds(text: &str, marks: &str) -> bool {
    cut(text, marks).1.is_some()
}

#[inline(never)]
fn is_one_of(c: char, marks: &str) -> bool {
    marks.chars().any(|mark| mark == c)
}

pub(super) fn without_spaces(text: &str) -> String {
    rewrite(text, &|c| (!c.is_whitespace()).then_some(c))
}

pub(super) fn move_number(text: &str) -> Option<u32> {
    text.parse().ok().filter(|&at| at <= super::MAX_MOVES)
}

/// Drops indents, mail's quote marks and invisible characters, and undoes the escapes that JSON,
/// Markdown and shells give `&`. A line break stays as `\n`.
fn clean_lines(text: &str) -> String {
    let is_invisible = |c: char| {
        c.is_control()
            || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
            || matches!(c, '\u{2060}'..='\u{2069}' | '\u{FEFF}')
    };
    let mut cleaned = String::new();
    let mut lines = Some(text);
    while let Some(text) = lines {
        let line;
        (line, lines) = cut(text, "\n\r");
        let line = trim_start(line, |c| c.is_whitespace() || c == '>');
        let mut rest = trim_end(line, char::is_whitespace);
        if !rest.is_empty() && !cleaned.is_empty() {
            cleaned.push('\n');
        }
        while let Some(c) = rest.chars().next() {
            let (c, length) = match rest.as_bytes() {
                [b'\\', b'u', b'0', b'0', b'2', b'6', ..] => ('&', 6),
                [b'\\', b'&', ..] => ('&', 2),
                _ => (c, c.len_utf8()),
            };
            if !is_invisible(c) {
                cleaned.push(c);
            }
            rest = split_at(rest, length).1;
        }
    }
    cleaned
}

/// Decodes once. A pair with nothing encoded in it is the redirector's own, such as its `v` or `t`.
fn without_redirector(text: &str) -> String {
    let (mut kept, mut pairs) = (String::new(), Some(text));
    while let Some(text) = pairs {
        let pair;
        (pair, pairs) = cut(text, "&");
        if holds(pair, "%") {
            kept.push_str(if kept.is_empty() { "" } else { "&" });
            kept.push_str(pair);
        }
    }
    percent_decode(&unwrapped(&kept))
}

/// Splits at the first `&`, or at an earlier `?` or `#` with which a tracker appended a pair.
fn split_off_pair(list: &str) -> (&str, &str) {
    let (pair, rest) = cut(list, "&");
    match cut(pair, "?#") {
        (own, Some(appended)) if holds(appended, "=") => (own, split_at(list, own.len() + 1).1),
        _ => (pair, rest.unwrap_or_default()),
    }
}

/// Drops what a sentence puts after a link. A bracket or quote that the pair opened is its own.
fn without_closing_punctuation(pair: &str) -> &str {
    const STOPS: &str = ".,;:!?*_~…。，、；：！？";
    const OPENERS: &str = "([{<\"'`“‘（【「『《";
    const CLOSERS: &str = ")]}>\"'`”’）】」』》";
    let mut kept = pair;
    for (end, mark) in pair.char_indices().rev() {
        let before = split_at(pair, end).0;
        let count = |wanted| {
            before
                .chars()
                .fold(0u32, |count, c| count + u32::from(c == wanted))
        };
        let is_foreign = match CLOSERS.chars().zip(OPENERS.chars()).find(|b| b.0 == mark) {
            Some((_, opener)) if opener == mark => count(mark).is_multiple_of(2),
            Some((_, opener)) => count(opener) <= count(mark),
            None => mark.is_whitespace() || is_one_of(mark, STOPS),
        };
        if !is_foreign {
            break;
        }
        kept = before;
    }
    kept
}

fn keyword(text: &str) -> String {
    let mut word = without_spaces(&tidy(text));
    let length = trim_end(&word, is_punctuation).len();
    // A value with no letter or digit is left whole, for an error to quote.
    if length > 0 {
        word.truncate(length);
    }
    word
}

/// Spaces, markup, and text in a script that needs no space after a link.
fn ends_a_link(c: char) -> bool {
    c <= ' ' || c >= '\u{2000}' || is_one_of(c, "\"')<>[]|\u{A0}")
}

/// Close enough for keywords, and it keeps Unicode's tables out of the wasm.
fn is_punctuation(c: char) -> bool {
    c.is_ascii_punctuation() || matches!(c, '\u{2010}'..='\u{303F}' | '\u{FFFD}')
}
