//! The flags that `play` and `bench` share.

use coil_snake::game::{Foods, Mode, Seed, Settings, Size};
use coil_snake::solver::{Effort, Strategy};

#[derive(clap::Args)]
pub struct GameFlags {
    /// classic, wrap or invincible
    #[arg(long, default_value_t)]
    pub mode: Mode,
    /// Foods on the board at once, 1 to 16
    #[arg(long, default_value_t)]
    pub foods: Foods,
    /// How much planner searches: fast, normal or deep
    #[arg(long, default_value_t)]
    pub effort: Effort,
    /// Let lookahead also take a meal that leaves it more room than it is long
    #[arg(long)]
    pub bold: bool,
}

impl GameFlags {
    pub fn settings(&self, size: Size, seed: Seed) -> Settings {
        Settings {
            size,
            mode: self.mode,
            foods: self.foods,
            seed,
        }
    }

    pub fn with_options(&self, mut strategy: Strategy) -> Strategy {
        (strategy.effort, strategy.bold) = (self.effort, self.bold);
        strategy
    }
}

pub fn solver_names() -> String {
    let names: Vec<_> = Strategy::all().map(Strategy::name).collect();
    names.join(", ")
}

pub fn parse_games(text: &str) -> Result<u64, &'static str> {
    match text.trim().parse() {
        Ok(games @ 1..=1_000_000) => Ok(games),
        _ => Err("use a whole number from 1 to 1000000"),
    }
}
