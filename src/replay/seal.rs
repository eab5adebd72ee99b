//! The value of `moves`: the payload in base64url, then a checksum of it and the settings. The
//! checksum is in hex, so a link never ends in a `-` or `_` that a chat app would drop.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::game::Settings;

const CHECKSUM_DIGITS: usize = 8;

/// 32-bit FNV-1a, which notices every change to a single character.
struct Checksum(u32);

impl Checksum {
    fn new(settings: &Settings) -> Self {
        let Settings {
            size,
            mode,
            foods,
            seed,
        } = settings;
        let mut checksum = Self(0x811C_9DC5);
        checksum.add(&format!("{size} {mode} {foods} {seed} "));
        checksum
    }

    fn add(&mut self, text: &str) {
        for byte in text.bytes() {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }

    fn digits(&self) -> [u8; CHECKSUM_DIGITS] {
        let digit = |place| b"0123456789abcdef"[(self.0 >> (28 - 4 * place) & 15) as usize];
        std::array::from_fn(digit)
    }
}

pub(super) fn seal(settings: &Settings, payload: &[u8]) -> String {
    let mut text = URL_SAFE_NO_PAD.encode(payload);
    let mut checksum = Checksum::new(settings);
    checksum.add(&text);
    text.extend(checksum.digits().map(char::from));
    text
}

/// The payload, if the checksum holds. Anything outside the alphabet is skipped, and the checksum
/// itself shows where the link stops and the sentence around it goes on.
pub(super) fn unseal(settings: &Settings, value: &str) -> Option<Vec<u8>> {
    const DASHES: [char; 2] = ['-', '_'];
    let mut checksum = Checksum::new(settings);
    let (mut text, mut summed) = (String::new(), 0);
    for run in value.split(|c: char| !c.is_ascii_alphanumeric() && !DASHES.contains(&c)) {
        let end = text.len() + run.trim_end_matches(DASHES).len();
        text.push_str(run);
        let Some(payload_end) = end.checked_sub(CHECKSUM_DIGITS) else {
            continue;
        };
        checksum.add(&text[summed..payload_end]);
        summed = payload_end;
        if text.as_bytes()[payload_end..end] == checksum.digits() {
            return URL_SAFE_NO_PAD.decode(&text[..payload_end]).ok();
        }
    }
    None
}
