//! Turns features into the odds of winning, through one hidden layer. `benches/tune` fits its weights
//! by self-play. It uses no function that machines round differently.

use std::sync::LazyLock;

use wide::f32x4;

use super::features::{FEATURES, Features};

pub const HIDDEN: usize = 32;

/// A stored weight is a 16-bit count of these.
const GRAIN: f32 = 1.0 / 1024.0;

/// A weight for each hidden unit.
pub type Row = [f32; HIDDEN];

/// A row for each feature, then the biases, then each unit's say in the result.
#[derive(Clone, Debug, PartialEq)]
pub struct Network(pub [Row; FEATURES + 2]);

impl Network {
    pub const BIASES: usize = FEATURES;
    pub const SAYS: usize = FEATURES + 1;

    pub fn stored() -> &'static Self {
        static STORED: LazyLock<Network> = LazyLock::new(|| {
            Network::decode(include_bytes!("weights.bin")).expect("they are this network's")
        });
        &STORED
    }

    /// `None` unless there are two bytes for each weight.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        let mut network = Self([[0.0; HIDDEN]; _]);
        let weights = network.0.as_flattened_mut();
        let fits = bytes.len() == 2 * weights.len();
        for (weight, &pair) in weights.iter_mut().zip(bytes.as_chunks().0) {
            *weight = f32::from(i16::from_le_bytes(pair)) * GRAIN;
        }
        fits.then_some(network)
    }

    #[cfg(feature = "fit")]
    pub fn encode(&self) -> Vec<u8> {
        let weights = self.0.as_flattened().iter();
        (weights.flat_map(|weight| ((weight / GRAIN).round() as i16).to_le_bytes())).collect()
    }

    /// It adds four units at a time, which a wasm built for size would not do by itself.
    pub fn hidden(&self, features: &Features) -> Row {
        let mut sums = self.0[Self::BIASES];
        for (&[one, other], [ones, others]) in features.iter().zip(self.0.as_chunks().0) {
            let (one, other) = (f32x4::splat(one), f32x4::splat(other));
            for (at, sum) in sums.as_chunks_mut().0.iter_mut().enumerate() {
                let four = |row: &Row| f32x4::from_array(row.as_chunks().0[at]);
                *sum = (f32x4::from_array(*sum) + (one * four(ones) + other * four(others)))
                    .to_array();
            }
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    /// 0 for even odds, and more for better.
    pub fn advantage(&self, hidden: &Row) -> f32 {
        let says = hidden.iter().zip(&self.0[Self::SAYS]);
        says.map(|(unit, say)| unit * say).sum()
    }
}

/// The chance of winning with this advantage.
pub fn chance(advantage: f32) -> f32 {
    0.5 + 0.5 * advantage / (4.0 + advantage * advantage).sqrt()
}
