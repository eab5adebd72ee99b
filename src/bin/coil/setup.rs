//! The flags that say which game is played.

use std::path::Path;

use coil_snake::Language;
use coil_snake::game::{Foods, Game, Level, Mode, Seed, Setup, Size, Twists};
use coil_snake::internal::ladder::{self, LevelFile};
use coil_snake::replay::Link;
use coil_snake::solver::OutOfReach;

use crate::Failure;
use crate::input::read_text;
use crate::output::warn;

#[derive(clap::Args)]
pub struct GameFlags {
    /// classic, wrap or invincible [default: classic]
    #[arg(long)]
    mode: Option<Mode>,
    /// Foods on the board at once, 1 to 16 [default: 1]
    #[arg(long)]
    foods: Option<Foods>,
    /// A file that draws the start, - for standard input, or a ladder level's name or number. Its
    /// mode, foods, goal, twists and seed replace the defaults
    #[arg(long, value_name = "FILE_OR_NAME")]
    level: Option<String>,
    /// The length that wins [default: every open cell]
    #[arg(long, value_name = "N", value_parser = parse_goal)]
    goal: Option<usize>,
    /// Any of portal, flip, walls and wings, with commas between [default: none]
    #[arg(long, value_name = "LIST")]
    twists: Option<Twists>,
}

/// What a command plays where neither a flag nor the level says.
pub struct Defaults {
    pub size: Size,
    pub seed: Seed,
}

impl GameFlags {
    /// The first game on each of `sizes`, or on one size if none is given.
    pub fn setups(
        &self,
        sizes: &[Size],
        seed: Option<&Seed>,
        defaults: &Defaults,
    ) -> Result<Vec<Setup>, Failure> {
        let level = self.level.as_deref().map(find_level).transpose()?;
        let mut game = level.unwrap_or_default();
        game.mode = self.mode.or(game.mode);
        game.foods = self.foods.or(game.foods);
        game.goal = self.goal.or(game.goal);
        game.twists = self.twists.or(game.twists);
        game.seed = seed.cloned().or(game.seed);
        let drawn_size = game.level.as_ref().map(Level::size);
        let mut setup = |&size: &Size| {
            if let Some(drawn) = drawn_size.filter(|&drawn| drawn != size) {
                return Err(format!("the level is {drawn}, not {size}: leave out --size").into());
            }
            game.size = Some(size);
            let setup = game.setup(defaults.seed.clone())?;
            if let Some(verdict) = OutOfReach::of(Game::new(setup.clone()).board()) {
                warn(verdict.message(Language::English));
            }
            Ok(setup)
        };
        match sizes {
            [] => Ok(vec![setup(&drawn_size.unwrap_or(defaults.size))?]),
            _ => sizes.iter().map(setup).collect(),
        }
    }
}

pub fn random_seed() -> Result<Seed, Failure> {
    Ok(u64::from(getrandom::u32().map_err(|error| error.to_string())?).into())
}

/// A file comes before a ladder level of the same name.
fn find_level(source: &str) -> Result<Link, Failure> {
    let path = Path::new(source);
    let is_file = source == "-" || path.exists() && !path.is_dir();
    if !is_file && let Some(rung) = ladder::find(source) {
        return Ok(rung.file().game.clone());
    }
    if is_file || source.contains(['.', '/', '\\']) {
        return Ok(read_text(source, Level::MAX_BYTES)?
            .parse::<LevelFile>()?
            .game);
    }
    let names: Vec<_> = ladder::all().iter().map(ladder::Rung::name).collect();
    let names = names.join(", ");
    Err(format!("level \"{source}\" is no file, and the ladder's levels are {names}").into())
}

fn parse_goal(text: &str) -> Result<usize, &'static str> {
    (text.trim().parse()).map_err(|_| "use a whole number: the length that wins")
}
