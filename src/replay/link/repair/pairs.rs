//! Splits an address, and whatever is around it, into names and values.

use super::too_big;
use super::values::{is_punctuation, keyword, unwrapped};
use crate::Error;
use crate::replay::link::params::{Param, Params, is_game_param};
use crate::replay::link::parse;

pub(super) const MAX_PARAMS: usize = 200;
/// Only `moves` and `level` are longer, and a checksum shows where each ends.
const MAX_SEED_PAIR: usize = 1000;

pub(super) fn from_url(url: &str) -> Result<Params, Error> {
    let (before, fragment) = url.split_once('#').unwrap_or((url, ""));
    let (query, is_bare) = match before.split_once('?') {
        Some((address, query)) if !address.contains('=') => (query, false),
        _ => (before, true),
    };
    let mut params = from_list(query, fragment.is_empty())?;
    let mut fragment = from_list(fragment, true)?;

    // Other sites put their own `v` and `t` in a query, to defeat caches or to track.
    if fragment.names_a_game() || (!is_bare && params.get("moves").is_none()) {
        params.remove("v");
        params.remove("moves");
        if params.read("t", parse::at).is_err() {
            params.remove("t");
        }
    }
    // A query's `level` or `goal` is the site's too, where the game is in the fragment.
    if fragment.names_a_game() {
        params.remove("level");
        params.remove("goal");
    }
    params.0.append(&mut fragment.0);
    Ok(params)
}

fn from_list(list: &str, ends_the_text: bool) -> Result<Params, Error> {
    let mut params = Params::default();
    let (mut rest, mut own_count) = (list, MAX_PARAMS);
    while !rest.is_empty() {
        if params.0.len() == MAX_PARAMS {
            return Err(too_big());
        }
        let mut pair;
        (pair, rest) = split_off_pair(rest);
        // A drawn level is all punctuation.
        let may_be_closed = pair.len() < MAX_SEED_PAIR && name_of(pair) != "level";
        if rest.is_empty() && ends_the_text && may_be_closed {
            pair = without_closing_punctuation(pair);
        }
        // After the seed, a space and a slash mean that another address has begun.
        if params.get("seed").is_some() && pair.contains([' ', '\n']) && pair.contains('/') {
            own_count = own_count.min(params.0.len() + 1);
        }
        params.0.push(read_pair(pair));
    }
    // That address counts only if it is a replay.
    let mut later = params.0.iter().skip(own_count);
    if !later.any(|param| param.name == "moves") {
        params.0.truncate(own_count);
    }
    Ok(params)
}

/// Splits at the first `&`, or at an earlier `?` or `#` with which a tracker appended a pair.
fn split_off_pair(list: &str) -> (&str, &str) {
    let (pair, rest) = list.split_once('&').unwrap_or((list, ""));
    match pair.split_once(['?', '#']) {
        Some((own, appended)) if appended.contains('=') => (own, &list[own.len() + 1..]),
        _ => (pair, rest),
    }
}

fn read_pair(pair: &str) -> Param {
    let name = name_of(pair);
    let arrived = pair.split_once('=').map_or("", |(_, value)| value);
    let decoded = unwrapped(arrived);
    let value = match name.as_str() {
        "seed" | "moves" | "level" => decoded,
        _ => keyword(&decoded),
    };
    let arrived = arrived.into();
    Param {
        name,
        value,
        arrived,
    }
}

/// What comes before a name is `&amp;`, an address whose `#` was encoded, or a sentence.
fn name_of(pair: &str) -> String {
    let before = pair.split('=').next().unwrap_or_default();
    let before = unwrapped(before);
    let after_last = |marks: &[char]| {
        let name = before.rsplit(marks).next().unwrap_or_default();
        let name = name.trim_start_matches(is_punctuation);
        match name.contains('=') {
            // The pair is still encoded.
            true => String::new(),
            false => keyword(name),
        }
    };
    let last_word = after_last(&[';', '#', '?', ' ']);
    match is_game_param(&last_word) || last_word == "arena" {
        true => last_word,
        false => after_last(&[';', '#', '?']),
    }
}

/// Drops what a sentence puts after a link. A bracket or quote that the pair opened is its own.
fn without_closing_punctuation(mut pair: &str) -> &str {
    const STOPS: &str = ".,;:!?*_~…。，、；：！？";
    const OPENERS: &str = "([{<\"'`“‘（【「『《";
    const CLOSERS: &str = ")]}>\"'`”’）】」』》";
    while let Some((end, mark)) = pair.char_indices().next_back() {
        let count = |wanted: char| pair[..end].matches(wanted).count();
        let mut brackets = CLOSERS.chars().zip(OPENERS.chars());
        let is_foreign = match brackets.find(|&(closer, _)| closer == mark) {
            Some((_, opener)) if opener == mark => count(mark).is_multiple_of(2),
            Some((_, opener)) => count(opener) <= count(mark),
            None => mark.is_whitespace() || STOPS.contains(mark),
        };
        if !is_foreign {
            break;
        }
        pair = &pair[..end];
    }
    pair
}
