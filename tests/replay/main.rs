//! Histories and links. Some tests count allocations, which they can only do natively.
#![cfg(not(target_arch = "wasm32"))]

mod archive;
mod arrival;
mod faults;
mod fuzz;
mod history;
mod levels;
mod offers;
mod players;
mod records;
mod round_trip;
mod twists;
mod versus;

use coil_snake::Error;
use coil_snake::replay::{History, Link};
use proptest::test_runner::{Config, RngSeed};

fn load(text: &str) -> Result<History, Error> {
    Link::parse(text)?.load()
}

fn refusal(text: &str) -> String {
    match load(text) {
        Ok(_) => panic!("accepted: {text:.300}"),
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn assert_same(found: &History, expected: &History) {
    assert_eq!(found.game(), expected.game());
    assert_eq!(found.letters(), expected.letters());
    assert_eq!(found.meals(), expected.meals());
    assert_eq!(found.stretches(), expected.stretches());
    assert_eq!(found.link(), expected.link());
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// A link around any payload, with a checksum that holds, made as `docs/links.md` says.
fn forge(size: &str, mode: &str, payload: &[u8]) -> String {
    let moves = forge_value(&format!("{size} {mode} 1 7 "), payload);
    format!("v=1&size={size}&mode={mode}&foods=1&seed=7&moves={moves}")
}

/// `bytes` in base64url, then the checksum of `prefix` and that text.
fn forge_value(prefix: &str, bytes: &[u8]) -> String {
    use base64::Engine;
    let body = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bytes);
    let fnv = |sum: u32, byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let sum = (format!("{prefix}{body}").bytes()).fold(0x811C_9DC5, fnv);
    format!("{body}{sum:08x}")
}

fn payload(history: &History) -> Vec<u8> {
    use base64::Engine;
    let link = history.link();
    let (_, moves) = link.split_once("&moves=").unwrap();
    let body = &moves[..moves.len() - 8];
    (base64::engine::general_purpose::URL_SAFE_NO_PAD.decode(body)).unwrap()
}
