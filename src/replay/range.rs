//! Binary arithmetic coding. Each answer narrows a 32-bit range in proportion to its chance, and a
//! byte is written once both ends of the range agree on it. Part of the link formats: any change
//! here breaks every shared link.
//!
//! Reading narrows the same range and writes the same bytes, taking each answer from the link. So
//! a loaded game can be played on and shared without being encoded again.

/// Certainty. Probabilities are integers, so that every machine agrees on them.
pub(super) const ONE: u32 = 1 << 16;

/// How many answers a prior estimate is worth.
const PRIOR_WEIGHT: u32 = 6;
/// A tally is halved on reaching this total, so that it follows a change of style.
const TALLY_LIMIT: u16 = 1024;
const LEAST_CHANCE: u32 = 16;

#[derive(Clone)]
pub(super) struct Range {
    low: u32,
    high: u32,
}

impl Range {
    pub const WHOLE: Self = Self {
        low: 0,
        high: u32::MAX,
    };

    /// Encodes an answer whose `chance` of being yes is known to the reader too.
    pub fn write(&mut self, chance: u32, yes: bool, written: &mut Vec<u8>) {
        self.narrow(self.split(chance), yes, written);
    }

    /// Decodes the next answer of `code`, which is taken to go on with zeros.
    pub fn read(&mut self, chance: u32, code: &[u8], written: &mut Vec<u8>) -> bool {
        let byte = |index| code.get(written.len() + index).copied().unwrap_or(0);
        let split = self.split(chance);
        let yes = u32::from_be_bytes([byte(0), byte(1), byte(2), byte(3)]) <= split;
        self.narrow(split, yes, written);
        yes
    }

    /// The byte that ends the code: followed by zeros, it lies inside the range.
    pub fn last_byte(&self) -> u8 {
        (self.low >> 24) as u8 + 1
    }

    /// The last value that means yes.
    fn split(&self, chance: u32) -> u32 {
        self.low + (u64::from(self.high - self.low) * u64::from(chance) / u64::from(ONE)) as u32
    }

    fn narrow(&mut self, split: u32, yes: bool, written: &mut Vec<u8>) {
        if yes {
            self.high = split;
        } else {
            self.low = split + 1;
        }
        while self.low >> 24 == self.high >> 24 {
            written.push((self.low >> 24) as u8);
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xFF);
        }
    }
}

/// The past answers to one question.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    yes: u16,
    no: u16,
}

impl Tally {
    /// The chance of a yes, going by these answers and a `prior` chance.
    pub fn refine(self, prior: u32) -> u32 {
        let (yes, no) = (u32::from(self.yes), u32::from(self.no));
        let chance = (yes * ONE + PRIOR_WEIGHT * prior) / (yes + no + PRIOR_WEIGHT);
        chance.clamp(LEAST_CHANCE, ONE - LEAST_CHANCE)
    }

    #[inline(always)]
    pub fn count(&mut self, answer: bool) {
        self.yes += u16::from(answer);
        self.no += u16::from(!answer);
        if self.yes + self.no == TALLY_LIMIT {
            (self.yes, self.no) = (self.yes / 2, self.no / 2);
        }
    }
}
