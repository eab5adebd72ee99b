//! The one repair pass. It finds a link's parameters in text that has been through mail, chat apps
//! and redirectors, and mends each value. Where a value can be read in several ways, it takes the
//! first that the strict parser accepts, and failing that leaves it for the parser to refuse.

mod pairs;
mod text;
mod values;

pub use text::is_backup;
pub(super) use values::{known_player, list, unwrapped, word};

use percent_encoding::percent_decode_str;

use super::params::Params;
use super::parse;
use crate::Error;
use crate::game::{Foods, Mode, Size};
use crate::options::SolverOption;
use crate::phrases::links::{BACKUP, SEVERAL, TOO_BIG};
use crate::replay::{Label, MAX_BYTES};
use values::{in_alphabet, without_spaces};

/// Each redirector that a link passes through encodes all of it once more.
const MAX_REDIRECTORS: usize = 3;

type Fits = fn(&str) -> bool;

/// The parameters whose value is one word, and the words that each may be.
const WORDS: [(&str, Fits); 5] = [
    // Only a size with both its sides is cut out of a sentence: `30 x 300` must not pass for `30`.
    ("size", |text| {
        text.parse::<u32>().is_err() && text.parse::<Size>().is_ok()
    }),
    ("mode", |text| text.parse::<Mode>().is_ok()),
    ("foods", |text| text.parse::<Foods>().is_ok()),
    ("goal", |text| parse::goal(text).is_ok()),
    ("t", |text| parse::at(text).is_ok()),
];

pub(super) fn params(text: &str) -> Result<Params, Error> {
    let mut params = find(text)?;
    for (name, fits) in WORDS {
        if let Some(param) = params.find(name) {
            params.set(name, word(param, fits));
        }
    }
    for option in SolverOption::all() {
        if let Some(param) = params.find(option.name) {
            let fits = |text: &str| !text.is_empty() && option.read(text).is_ok();
            params.set(option.name, word(param, fits));
        }
    }
    if let Some(param) = params.find("player") {
        params.set("player", values::player(param));
    }
    if let Some(param) = params.find("rivals") {
        let names = list(param, |name| name.parse::<Label>().is_ok());
        params.set("rivals", names.join(","));
    }
    if let Some(param) = params.find("twists") {
        let names = values::twists(param, params.goes_on_after("twists"));
        params.set("twists", names);
    }
    if let Some(param) = params.find("level") {
        params.set("level", values::level(param));
    }
    check_one_replay(&params)?;
    if let Some((seed, moves)) = seed_and_moves(&params) {
        params.set("seed", seed);
        params.set("moves", moves);
    }
    Ok(params)
}

fn find(arrived: &str) -> Result<Params, Error> {
    if arrived.len() > MAX_BYTES {
        return Err(too_big());
    }
    if text::is_backup(arrived) {
        return Err(Error::new(&BACKUP, &[]));
    }
    let mut text = text::clean(arrived);
    if text::is_another_kind_of_file(arrived, &text) {
        return Ok(Params::default());
    }
    let mut params = pairs::from_url(&text)?;
    for _ in 0..MAX_REDIRECTORS {
        if !text.contains('%') || is_decoded(&params) {
            break;
        }
        text = text::without_redirector(&text);
        params = pairs::from_url(&text)?;
    }
    Ok(params)
}

/// Where only the `&`s were encoded, the first value swallows the rest.
fn is_decoded(params: &Params) -> bool {
    let swallows = |name| params.get(name).is_some_and(|value| value.contains('&'));
    let firsts = [
        "v", "size", "mode", "foods", "level", "goal", "twists", "player", "rivals",
    ];
    params.names_a_game() && !firsts.into_iter().any(swallows)
}

/// Markdown's `[link](link)` and HTML's anchor give the same replay twice, which is fine.
fn check_one_replay(params: &Params) -> Result<(), Error> {
    let markup = ['"', ')', '<', '>', ']', '|'];
    let replays = params.0.iter().rev().filter(|param| param.name == "moves");
    let mut replays =
        replays.flat_map(|param| param.value.split(markup).next().map(without_spaces));
    let last = replays.next().unwrap_or_default();
    match replays.all(|other| other.starts_with(&last) || last.starts_with(&other)) {
        true => Ok(()),
        false => Err(Error::new(&SEVERAL, &[])),
    }
}

/// A space or a `%` may be the seed's own or may have come on the way. The checksum tells, and it
/// also shows where the moves stop and the sentence around the link goes on.
fn seed_and_moves(params: &Params) -> Option<(String, String)> {
    let (seed, moves) = (params.get("seed")?, in_alphabet(params.get("moves")?));
    let decoded = percent_decode_str(seed).decode_utf8_lossy();
    let spellings = [seed.into(), without_spaces(seed), decoded.into()];
    spellings.into_iter().find_map(|seed: String| {
        let (_, seal) = parse::sealed_setup(params, seed.parse().ok()?).ok()?;
        Some((seed, seal.find(&moves)?.into()))
    })
}

fn too_big() -> Error {
    Error::new(&TOO_BIG, &[])
}
