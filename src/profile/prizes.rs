//! The looks that the ladder's stars unlock.

use serde::Serialize;

use super::records::Records;
use crate::picture::Garment;

/// A look that is still locked.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prize {
    pub name: &'static str,
    /// The stars that it still takes.
    pub missing: usize,
}

impl Records {
    fn prizes(&self) -> impl Iterator<Item = Prize> {
        let stars = self.stars().into_iter().sum();
        let locked = Garment::all().filter(move |garment| garment.stars > stars);
        locked.map(move |garment| Prize {
            name: &garment.name,
            missing: garment.stars - stars,
        })
    }

    pub fn locked_looks(&self) -> Vec<&'static str> {
        self.prizes().map(|prize| prize.name).collect()
    }

    pub fn next_prize(&self) -> Option<Prize> {
        self.prizes().min_by_key(|prize| prize.missing)
    }
}
