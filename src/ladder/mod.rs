//! The ladder: the levels of `levels/`. Twenty run from the easiest to the hardest, and twelve more
//! teach the twists.
//!
//! The wasm holds only [`stars`]. The page reads `levels/ladder.json`, which a test writes from here.

mod file;

pub use file::LevelFile;

use std::sync::LazyLock;

use crate::Error;
use crate::game::Setup;
use crate::replay::{History, Label};
use crate::text::tidy;

/// Each file's stem, which is a number and the level's name, with its text.
macro_rules! files {
    ($($stem:literal,)*) => {
        &[$(($stem, include_str!(concat!("../../levels/", $stem, ".txt")))),*]
    };
}

const FILES: &[(&str, &str)] = files![
    "01-garden",
    "02-pond",
    "03-orchard",
    "04-rooms",
    "05-gates",
    "06-hourglass",
    "07-breakout",
    "08-cloister",
    "09-tangle",
    "10-snail",
    "11-arcade",
    "12-comb",
    "13-stairs",
    "14-cross",
    "15-corners",
    "16-blocks",
    "17-labyrinth",
    "18-bait",
    "19-helix",
    "20-heart",
    "21-burrows",
    "22-warren",
    "23-turnabout",
    "24-alleys",
    "25-rockery",
    "26-quarry",
    "27-butterflies",
    "28-aviary",
    "29-mirror",
    "30-meadow",
    "31-swallows",
    "32-carnival",
];

/// A win in up to this many percent of par earns two stars.
const TWO_STARS_PERCENT: u32 = 130;

/// One level of the ladder.
#[derive(Clone)]
pub struct Rung {
    name: &'static str,
    file: LevelFile,
    par: History,
}

/// Every level, in order.
pub fn all() -> &'static [Rung] {
    static RUNGS: LazyLock<Vec<Rung>> = LazyLock::new(|| {
        let read = |&(stem, text): &(&'static str, &str)| {
            let name = stem.split_once('-').map_or(stem, |(_, name)| name);
            Rung::read(name, text).unwrap_or_else(|error| panic!("levels/{stem}.txt: {error}"))
        };
        FILES.iter().map(read).collect()
    });
    &RUNGS
}

/// The level with this name, English title or number from 1.
pub fn find(wanted: &str) -> Option<&'static Rung> {
    let wanted = tidy(wanted);
    match wanted.parse::<usize>() {
        Ok(number) => all().get(number.checked_sub(1)?),
        Err(_) => (all().iter()).find(|rung| rung.name == wanted || tidy(rung.title()) == wanted),
    }
}

/// The level that this game is, if it is one in every detail.
pub fn recognise(setup: &Setup) -> Option<&'static Rung> {
    // Reading the ladder plays all its pars.
    setup.level()?;
    all().iter().find(|rung| rung.setup() == setup)
}

impl Rung {
    fn read(name: &'static str, text: &str) -> Result<Self, Error> {
        let file: LevelFile = text.parse()?;
        let mut par = History::new(file.game.setup(name.parse()?)?);
        par.push_letters(&file.par, &Label::named("par")?)?;
        Ok(Self { name, file, par })
    }

    /// One lower-case word, which never changes: progress is stored under it.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// In English. Each catalogue has it as `ladder.NAME`.
    pub fn title(&self) -> &str {
        &self.file.title
    }

    /// In English. Each catalogue has it as `ladder.NAMEIdea`.
    pub fn idea(&self) -> &str {
        &self.file.idea
    }

    pub fn file(&self) -> &LevelFile {
        &self.file
    }

    pub fn setup(&self) -> &Setup {
        self.par.game().setup()
    }

    /// The game that sets the par.
    pub fn par_replay(&self) -> &History {
        &self.par
    }

    /// In moves.
    pub fn par(&self) -> u32 {
        self.par.game().moves()
    }

    /// The stars for a win in `moves` moves.
    pub fn stars(&self, moves: u32) -> usize {
        stars(self.par(), moves)
    }
}

/// The most moves that earn a second star, and a third.
pub fn star_moves(par: u32) -> [u32; 2] {
    [par.saturating_mul(TWO_STARS_PERCENT) / 100, par]
}

/// The stars for a win in `moves` moves: from 1 to 3.
pub fn stars(par: u32, moves: u32) -> usize {
    1 + star_moves(par)
        .iter()
        .filter(|&&most| moves <= most)
        .count()
}

#[cfg(test)]
mod tests {
    use crate::Language;
    use crate::phrases::ladder::*;

    #[test]
    fn the_catalogue_has_each_files_title_and_idea() {
        let phrases = [
            [GARDEN, GARDEN_IDEA],
            [POND, POND_IDEA],
            [ORCHARD, ORCHARD_IDEA],
            [ROOMS, ROOMS_IDEA],
            [GATES, GATES_IDEA],
            [HOURGLASS, HOURGLASS_IDEA],
            [BREAKOUT, BREAKOUT_IDEA],
            [CLOISTER, CLOISTER_IDEA],
            [TANGLE, TANGLE_IDEA],
            [SNAIL, SNAIL_IDEA],
            [ARCADE, ARCADE_IDEA],
            [COMB, COMB_IDEA],
            [STAIRS, STAIRS_IDEA],
            [CROSS, CROSS_IDEA],
            [CORNERS, CORNERS_IDEA],
            [BLOCKS, BLOCKS_IDEA],
            [LABYRINTH, LABYRINTH_IDEA],
            [BAIT, BAIT_IDEA],
            [HELIX, HELIX_IDEA],
            [HEART, HEART_IDEA],
            [BURROWS, BURROWS_IDEA],
            [WARREN, WARREN_IDEA],
            [TURNABOUT, TURNABOUT_IDEA],
            [ALLEYS, ALLEYS_IDEA],
            [ROCKERY, ROCKERY_IDEA],
            [QUARRY, QUARRY_IDEA],
            [BUTTERFLIES, BUTTERFLIES_IDEA],
            [AVIARY, AVIARY_IDEA],
            [MIRROR, MIRROR_IDEA],
            [MEADOW, MEADOW_IDEA],
            [SWALLOWS, SWALLOWS_IDEA],
            [CARNIVAL, CARNIVAL_IDEA],
        ];
        let english = phrases.map(|pair| pair.map(|phrase| phrase.template(Language::English)));
        let files = super::all().iter().map(|rung| [rung.title(), rung.idea()]);
        assert_eq!(files.collect::<Vec<_>>(), english);
    }
}
