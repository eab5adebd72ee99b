//! Bytes as a link carries them: base64url, then a checksum. The checksum is in hex, so a link
//! never ends in a `-` or `_` that a chat app would drop.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::game::{Settings, Setup};

/// 32-bit FNV-1a, which notices every change to a single character.
#[derive(Clone, Copy)]
pub(super) struct Seal {
    hash: u32,
    /// How many of the hash's hex digits are written, from the first.
    digits: usize,
}

impl Seal {
    /// For the value of `level`. It is short, because a replay's own checksum covers the level again.
    pub const LEVEL: Self = Self::new(4);

    const fn new(digits: usize) -> Self {
        let hash = 0x811C_9DC5;
        Self { hash, digits }
    }

    /// For the value of `moves`, whose checksum also covers the setup.
    pub fn for_moves(setup: &Setup) -> Self {
        let mut seal = Self::new(8);
        if let Some(twists) = setup.twists().if_any() {
            seal = seal.after(format!("{twists} ").as_bytes());
        }
        if setup.version() > 1 {
            let marks = setup
                .level()
                .map_or("-".into(), |level| level.rows().concat());
            let goal = setup.goal().map_or("-".into(), |goal| goal.to_string());
            seal = seal.after(format!("{marks} {goal} ").as_bytes());
        }
        seal.after_settings(setup.settings())
    }

    /// The same for a round. A solo link with its version changed does not pass for one.
    pub fn for_round(settings: &Settings) -> Self {
        Self::new(8).after(b"versus ").after_settings(settings)
    }

    fn after_settings(self, settings: &Settings) -> Self {
        let Settings {
            size,
            mode,
            foods,
            seed,
        } = settings;
        self.after(format!("{size} {mode} {foods} {seed} ").as_bytes())
    }

    pub fn close(self, bytes: &[u8]) -> String {
        let body = URL_SAFE_NO_PAD.encode(bytes);
        let checksum = self.after(body.as_bytes()).checksum();
        body + &checksum
    }

    /// The bytes, if `text` is exactly what [`Seal::close`] makes of them.
    pub fn open(self, text: &str) -> Option<Vec<u8>> {
        let (body, checksum) = text.split_at_checked(text.len().checked_sub(self.digits)?)?;
        let holds = self.after(body.as_bytes()).checksum() == checksum;
        holds.then(|| URL_SAFE_NO_PAD.decode(body).ok())?
    }

    /// The start of `text` up to the first checksum that holds.
    pub fn find(mut self, text: &str) -> Option<&str> {
        for (start, digits) in text.as_bytes().windows(self.digits).enumerate() {
            let stated = str::from_utf8(digits).map(|digits| u32::from_str_radix(digits, 16));
            if stated == Ok(Ok(self.number())) {
                return text.get(..start + self.digits);
            }
            self = self.after(&digits[..1]);
        }
        None
    }

    fn after(self, bytes: &[u8]) -> Self {
        let add = |hash: u32, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
        let hash = bytes.iter().fold(self.hash, add);
        Self { hash, ..self }
    }

    fn number(self) -> u32 {
        self.hash >> (32 - 4 * self.digits)
    }

    fn checksum(self) -> String {
        format!("{:0width$x}", self.number(), width = self.digits)
    }
}

/// Whether a sealed value can hold this character.
pub(super) fn is_in_alphabet(c: char) -> bool {
    c.is_ascii_alphanumeric() || matches!(c, '-' | '_')
}
