//! Finds a link's parameters in text that has been through mail, chat apps and redirectors.

use percent_encoding::percent_decode_str;

use super::MAX_BYTES;
use crate::Error;
use crate::text::{Phrase, tidy};

const MAX_PARAMS: usize = 200;

/// The parameters that say which game a link opens.
const GAME_PARAMS: [&str; 9] = [
    "size", "mode", "foods", "seed", "player", "effort", "bold", "v", "moves",
];

const TOO_BIG: Phrase = Phrase {
    en: "the link or file is too big: the limits are 16 MB and 200 parameters",
    zh: "链接或文件太大：最多 16 MB、200 个参数",
};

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
            if !text.contains('%') || params.is_decoded() {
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
            rest = &rest[..end];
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
        let swallows = |name: &&str| self.get(name).is_some_and(|value| value.contains('&'));
        self.names_a_game()
            && !["v", "size", "mode", "foods", "player"]
                .iter()
                .any(swallows)
    }

    fn from_url(url: &str) -> Result<Self, Error> {
        let (before, fragment) = url.split_once('#').unwrap_or((url, ""));
        let (query, is_bare) = match before.split_once('?') {
            Some((address, query)) if !address.contains('=') => (query, false),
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
        let mut rest = list;
        while !rest.is_empty() {
            if params.0.len() == MAX_PARAMS {
                return Err(Error::new(&TOO_BIG, &[]));
            }
            let mut pair;
            (pair, rest) = split_off_pair(rest);
            if rest.is_empty() && ends_the_text {
                pair = without_closing_punctuation(pair);
            }
            params.0.push(Param::read(pair));
        }
        Ok(params)
    }
}

impl Param {
    fn read(pair: &str) -> Self {
        let decode = |pair: &str| {
            let decoded = form_urlencoded::parse(pair.as_bytes()).next();
            let (name, value) = decoded.unwrap_or_default();
            (name.into_owned(), value.into_owned())
        };
        let (label, value) = decode(&pair.split('\n').collect::<String>());
        // What comes before a name is `&amp;`, an address whose `#` was encoded, or a sentence.
        let name_after = |marks: &[char]| {
            let name = label.rsplit(marks).next().unwrap_or_default();
            if name.contains('=') {
                // Still encoded.
                return String::new();
            }
            keyword(name).trim_start_matches(is_punctuation).to_owned()
        };
        let mut name = name_after(&[';', '#', '?', ' ']);
        if !GAME_PARAMS.contains(&name.as_str()) {
            name = name_after(&[';', '#', '?']);
        }
        let value = match name.as_str() {
            "seed" | "moves" => value,
            _ => keyword(&value),
        };
        let opening = decode(&pair[..pair.floor_char_boundary(100)]).1;
        Self {
            name,
            value,
            opening,
        }
    }
}

pub(super) fn percent_decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

pub(super) fn without_spaces(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace()).collect()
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
    for line in text.split(['\n', '\r']) {
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
        let mut rest = line.trim_end();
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
            rest = &rest[length..];
        }
    }
    cleaned
}

/// Decodes once. A pair with nothing encoded in it is the redirector's own, such as its `v` or `t`.
fn without_redirector(text: &str) -> String {
    let mut kept = String::new();
    for pair in text.split('&').filter(|pair| pair.contains('%')) {
        if !kept.is_empty() {
            kept.push('&');
        }
        kept.extend(pair.split('\n'));
    }
    percent_decode(&kept)
}

/// Splits at the first `&`, or at an earlier `?` or `#` with which a tracker appended a pair.
fn split_off_pair(list: &str) -> (&str, &str) {
    let (pair, rest) = list.split_once('&').unwrap_or((list, ""));
    match pair.split_once(['?', '#']) {
        Some((own, appended)) if appended.contains('=') => (own, &list[own.len() + 1..]),
        _ => (pair, rest),
    }
}

/// Drops what a sentence puts after a link. A bracket or quote that the pair opened is its own.
fn without_closing_punctuation(pair: &str) -> &str {
    const STOPS: &str = ".,;:!?*_~…。，、；：！？";
    const OPENERS: &str = "([{<\"'`“‘（【「『《";
    const CLOSERS: &str = ")]}>\"'`”’）】」』》";
    let mut kept = pair;
    // A sentence ends in a few marks at most, and each can cost a search of the pair.
    for (end, mark) in pair.char_indices().rev().take(16) {
        let before = &pair[..end];
        let is_foreign = match CLOSERS.chars().zip(OPENERS.chars()).find(|b| b.0 == mark) {
            Some((_, opener)) if opener == mark => before.matches(mark).count().is_multiple_of(2),
            Some((_, opener)) => before.matches(opener).count() <= before.matches(mark).count(),
            None => mark.is_whitespace() || STOPS.contains(mark),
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
    let length = word.trim_end_matches(is_punctuation).len();
    // A value with no letter or digit is left whole, for an error to quote.
    if length > 0 {
        word.truncate(length);
    }
    word
}

/// Spaces, markup, and text in a script that needs no space after a link.
fn ends_a_link(c: char) -> bool {
    c <= ' ' || c >= '\u{2000}' || "\"')<>[]|\u{A0}".contains(c)
}

/// Close enough for keywords, and it keeps Unicode's tables out of the wasm.
fn is_punctuation(c: char) -> bool {
    c.is_ascii_punctuation() || matches!(c, '\u{2010}'..='\u{303F}' | '\u{FFFD}')
}
