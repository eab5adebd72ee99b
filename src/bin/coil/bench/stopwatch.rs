//! Times each decision of one game, and keeps its moves.

use std::io;
use std::time::Instant;

use coil_snake::game::Game;
use coil_snake::internal::runner::Watcher;
use coil_snake::solver::Decision;
use hdrhistogram::Histogram;

use crate::Failure;

pub struct Stopwatch {
    asked: Instant,
    nanos: Histogram<u64>,
    /// How many decisions took each small number of nanoseconds. Counting them here, and not one by
    /// one in the histogram, makes a bench of `cycle` 6% faster.
    quick: [u32; 256],
    letters: String,
    room: usize,
}

impl Stopwatch {
    /// It keeps the first `room` moves.
    pub fn new(room: usize) -> Result<Self, Failure> {
        Ok(Self {
            asked: Instant::now(),
            nanos: Histogram::new(2)?,
            quick: [0; _],
            letters: String::new(),
            room,
        })
    }

    /// The moves, and the nanoseconds that the decisions took.
    pub fn stop(mut self) -> Result<(String, Histogram<u64>), Failure> {
        for (nanos, count) in (0..).zip(self.quick).filter(|&(_, count)| count > 0) {
            self.nanos.record_n(nanos, count.into())?;
        }
        Ok((self.letters, self.nanos))
    }

    fn count(&mut self, nanos: u64) -> io::Result<()> {
        match self.quick.get_mut(nanos as usize) {
            Some(count) => *count += 1,
            None => self.nanos.record(nanos).map_err(io::Error::other)?,
        }
        Ok(())
    }
}

impl Watcher for Stopwatch {
    type Error = io::Error;

    fn asking(&mut self) {
        self.asked = Instant::now();
    }

    fn see(&mut self, _: &Game, decision: &Decision, _: Option<&str>) -> io::Result<()> {
        let nanos = self.asked.elapsed().as_nanos() as u64;
        if self.letters.len() < self.room {
            self.letters.push(decision.direction.letter());
        }
        self.count(nanos)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quick_and_slow_decisions_end_up_in_one_histogram() {
        let mut stopwatch = Stopwatch::new(0).unwrap();
        let mut expected = Histogram::<u64>::new(2).unwrap();
        for nanos in [0, 40, 40, 255, 256, 5_000_000_000] {
            stopwatch.count(nanos).unwrap();
            expected.record(nanos).unwrap();
        }
        assert_eq!(stopwatch.stop().unwrap().1, expected);
    }
}
