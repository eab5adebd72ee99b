//! Fits the network to samples by gradient descent, with Adam's step sizes.

use coil_snake::internal::sparring::{FEATURES, HIDDEN, Network, Sample, chance};

const BATCH: usize = 256;
/// How much of the running means of the gradient and of its square is kept at each step.
const KEPT: [f32; 2] = [0.9, 0.999];

pub struct Learner {
    pub network: Network,
    mean: Network,
    mean_square: Network,
    dice: u64,
}

const fn filled(weight: f32) -> Network {
    Network([[weight; HIDDEN]; FEATURES + 2])
}

impl Learner {
    /// Starts from small random weights.
    pub fn new() -> Self {
        let mut learner = Self {
            network: filled(0.0),
            mean: filled(0.0),
            mean_square: filled(1e-3),
            dice: 1,
        };
        for index in 0..learner.network.0.as_flattened().len() {
            learner.network.0.as_flattened_mut()[index] =
                (learner.roll(401) as f32 - 200.0) / 1000.0;
        }
        learner
    }

    /// Learns from `draws` random samples, and gives the root of their mean squared error.
    pub fn learn(&mut self, samples: &[Sample], draws: usize, rate: f32) -> f32 {
        let (steps, mut squares) = (draws / BATCH, 0.0);
        for _ in 0..steps {
            let mut gradient = filled(0.0);
            for _ in 0..BATCH {
                let sample = &samples[self.roll(samples.len())];
                squares += f64::from(self.add_gradient(sample, &mut gradient)).powi(2);
            }
            self.step(&gradient, rate);
        }
        (squares / (steps * BATCH) as f64).sqrt() as f32
    }

    /// Gives the error.
    fn add_gradient(&self, sample: &Sample, gradient: &mut Network) -> f32 {
        let hidden = self.network.hidden(&sample.features);
        let error = chance(self.network.advantage(&hidden)) - sample.chance;
        let says = &self.network.0[Network::SAYS];
        let blames: [f32; HIDDEN] =
            std::array::from_fn(|unit| error * says[unit] * f32::from(hidden[unit] > 0.0));
        // The biases are the weights of a feature that is always 1.
        for (feature, row) in sample
            .features
            .as_flattened()
            .iter()
            .chain(&[1.0])
            .zip(&mut gradient.0)
        {
            for (slope, blame) in row.iter_mut().zip(blames) {
                *slope += feature * blame;
            }
        }
        for (slope, unit) in gradient.0[Network::SAYS].iter_mut().zip(hidden) {
            *slope += error * unit;
        }
        error
    }

    fn step(&mut self, gradient: &Network, rate: f32) {
        let weights = self.network.0.as_flattened_mut().iter_mut();
        let means =
            (self.mean.0.as_flattened_mut().iter_mut()).zip(self.mean_square.0.as_flattened_mut());
        for ((weight, (mean, mean_square)), slope) in
            weights.zip(means).zip(gradient.0.as_flattened())
        {
            let slope = slope / BATCH as f32;
            *mean = KEPT[0] * *mean + (1.0 - KEPT[0]) * slope;
            *mean_square = KEPT[1] * *mean_square + (1.0 - KEPT[1]) * slope * slope + 1e-16;
            *weight -= rate * *mean / mean_square.sqrt();
        }
    }

    /// A number below `limit`, from a linear congruential generator.
    fn roll(&mut self, limit: usize) -> usize {
        self.dice = self
            .dice
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        (((self.dice >> 32) * limit as u64) >> 32) as usize
    }
}
