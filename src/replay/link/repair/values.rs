//! Repairs to one value, into which the sentence around the link may have run.

use crate::game::{Level, Twists};
use crate::replay::Label;
use crate::replay::link::params::Param;
use crate::replay::link::seal::{Seal, is_in_alphabet};
use crate::text::tidy;

/// How far into a value a sentence is looked for.
const OPENING_BYTES: usize = 200;
/// The most marks of punctuation that are taken off a drawn level.
const CLOSING_MARKS: usize = 3;

/// The whole value, and then ever shorter starts of it, each up to where the link may have ended.
fn readings(param: &Param) -> impl Iterator<Item = String> {
    let arrived = &param.arrived;
    let opening = decode(&arrived[..arrived.floor_char_boundary(OPENING_BYTES)]);
    let ends: Vec<_> = opening
        .rmatch_indices(may_end_a_link)
        .map(|(end, _)| end)
        .collect();
    let starts = ends.into_iter().map(move |end| opening[..end].to_owned());
    [unwrapped(arrived)].into_iter().chain(starts)
}

/// The longest keyword that `fits`, or else the whole value.
pub(in crate::replay::link) fn word(param: &Param, fits: impl Fn(&str) -> bool) -> String {
    let mut words = readings(param).map(|reading| keyword(&reading));
    (words.find(|word| fits(word))).unwrap_or_else(|| param.value.clone())
}

/// The longest list of keywords that each fit, or else all of them. What follows a comma is never
/// taken for a sentence, so a misspelt item is not dropped.
pub(in crate::replay::link) fn list(param: &Param, fits: impl Fn(&str) -> bool) -> Vec<String> {
    const COMMAS: [char; 3] = [',', '，', '、'];
    let items = |reading: &str| -> Vec<String> {
        let words = reading.split(|c: char| c.is_whitespace() || COMMAS.contains(&c));
        let words = words.filter(|word| !word.chars().all(is_punctuation));
        words.map(keyword).collect()
    };
    let mut readings = readings(param).map(|reading| reading.replace('\n', ""));
    let whole = items(&readings.next().unwrap_or_default());
    let starts = readings.filter(|start| !start.trim_end().ends_with(COMMAS));
    let mut lists = [whole.clone()]
        .into_iter()
        .chain(starts.map(|start| items(&start)));
    let fitting = lists.find(|list| !list.is_empty() && list.iter().all(|item| fits(item)));
    fitting.unwrap_or(whole)
}

/// People part twists with spaces too. One that is escaped, or inside the link, begins no sentence
/// and hides no slip.
pub(super) fn twists(param: &Param, is_inside: bool) -> String {
    let parts_two = |c| c == '+' || (is_inside && " |\u{A0}\u{3000}".contains(c));
    let with_commas = Param {
        arrived: param.arrived.replace("%20", ",").replace(parts_two, ","),
        ..param.clone()
    };
    let names = list(&with_commas, |name| name.parse::<Twists>().is_ok());
    match names.is_empty() {
        // A value with no word is left whole, for an error to quote.
        true => param.value.clone(),
        false => names.join(","),
    }
}

/// The longest reading of `player` whose name `is_known`.
pub(in crate::replay::link) fn known_player(
    param: &Param,
    is_known: impl Fn(&str) -> bool,
) -> Option<Label> {
    let words = readings(param).map(|reading| keyword(&reading));
    let mut labels = [param.value.clone()]
        .into_iter()
        .chain(words)
        .flat_map(|word| word.parse());
    labels.find(|label: &Label| is_known(label.name()))
}

/// Any word may be a name, so a name ends at a space, or at a line that starts with a capital.
pub(super) fn player(param: &Param) -> String {
    if let Some(human) = known_player(param, |name| name == Label::human().name()) {
        return human.into();
    }
    // A last `_` or `-` that was escaped is the name's own.
    let whole = unwrapped(&param.arrived);
    if !param.arrived.ends_with(is_punctuation) && Label::from_bytes(whole.as_bytes()).is_some() {
        return whole;
    }
    let is_one_word = |reading: &String| {
        let mut later_lines = reading.lines().skip(1);
        !reading.trim().contains(' ')
            && !later_lines.any(|line| line.starts_with(|c: char| c.is_ascii_uppercase()))
            && keyword(reading).parse::<Label>().is_ok()
    };
    let name = [decode(&param.arrived)]
        .into_iter()
        .chain(readings(param).skip(1))
        .find(is_one_word);
    name.map_or_else(|| param.value.clone(), |name| keyword(&name))
}

/// A packed level ends at its checksum, and a drawn one where its rows come out even.
pub(super) fn level(param: &Param) -> String {
    if let Some(packed) = Seal::LEVEL.find(&in_alphabet(&param.value)) {
        return packed.into();
    }
    let whole = param.value.as_str();
    let ends = whole.char_indices().rev().take(CLOSING_MARKS);
    let closed = ends.take_while(|&(_, mark)| is_punctuation(mark));
    let mut readings = [whole]
        .into_iter()
        .chain(closed.map(|(end, _)| &whole[..end]));
    let drawn = readings.find(|reading| reading.parse::<Level>().is_ok());
    drawn.unwrap_or(whole).into()
}

/// Decoded, with the line breaks that mail put into it taken out.
pub(in crate::replay::link) fn unwrapped(text: &str) -> String {
    decode(&text.replace('\n', ""))
}

/// A name or a value of a form, which holds no `&`.
fn decode(text: &str) -> String {
    let pair = format!("={text}");
    let mut pairs = form_urlencoded::parse(pair.as_bytes());
    pairs
        .next()
        .map(|(_, value)| value.into())
        .unwrap_or_default()
}

/// In lower case, without spaces or closing punctuation.
pub(super) fn keyword(text: &str) -> String {
    let word = without_spaces(&tidy(text));
    match word.trim_end_matches(is_punctuation) {
        // A value with no letter or digit is left whole, for an error to quote.
        "" => word,
        trimmed => trimmed.into(),
    }
}

pub(super) fn without_spaces(text: &str) -> String {
    text.replace(char::is_whitespace, "")
}

/// Only the characters that a sealed value can hold.
pub(super) fn in_alphabet(text: &str) -> String {
    text.chars().filter(|&c| is_in_alphabet(c)).collect()
}

/// Spaces, markup, and text in a script that needs no space after a link.
fn may_end_a_link(c: char) -> bool {
    c <= ' ' || c >= '\u{2000}' || "\"')<>[]|\u{A0}".contains(c)
}

/// ASCII's, the general and the Chinese marks, and a mark that was decoded wrongly.
pub(super) fn is_punctuation(c: char) -> bool {
    c.is_ascii_punctuation() || matches!(c, '\u{2010}'..='\u{303F}' | char::REPLACEMENT_CHARACTER)
}
