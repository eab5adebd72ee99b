//! The value of `moves`: the payload in base64url, then a checksum of it and the settings. The
//! checksum is in hex, so a link never ends in a `-` or `_` that a chat app would drop.

use base64ct::{Base64UrlUnpadded, Encoding};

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
        checksum.add(format!("{size} {mode} {foods} {seed} ").as_bytes());
        checksum
    }

    fn add(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        }
    }

    fn digits(&self) -> [u8; CHECKSUM_DIGITS] {
        let digit = |place| b"0123456789abcdef"[(self.0 >> (28 - 4 * place) & 15) as usize];
        std::array::from_fn(digit)
    }
}

pub(super) fn seal(settings: &Settings, payload: &[u8]) -> String {
    let mut text = Base64UrlUnpadded::encode_string(payload);
    let mut checksum = Checksum::new(settings);
    checksum.add(text.as_bytes());
    for digit in checksum.digits() {
        text.push(digit.into());
    }
    text
}

/// The payload, if the checksum holds. Anything outside the alphabet is skipped, and the checksum
/// itself shows where the link stops and the sentence around it goes on.
pub(super) fn unseal(settings: &Settings, value: &str) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    for byte in value.bytes() {
        if byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_') {
            text.push(byte);
        }
    }
    let mut checksum = Checksum::new(settings);
    for (end, digits) in text.windows(CHECKSUM_DIGITS).enumerate() {
        if digits.iter().all(u8::is_ascii_hexdigit) && digits == checksum.digits() {
            return Base64UrlUnpadded::decode_vec(str::from_utf8(&text[..end]).ok()?).ok();
        }
        checksum.add(&digits[..1]);
    }
    None
}
