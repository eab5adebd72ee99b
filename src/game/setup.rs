use super::{Board, Level, Seed, Settings};
use crate::Error;
use crate::phrases::levels::BAD_GOAL;

/// All that fixes a game before its first move: the [`Settings`], and a level and a goal if it has
/// them. It is valid by construction.
///
/// ```
/// use coil_snake::game::{Direction, Game, Outcome, Settings, Setup};
///
/// let level = "
///     . . . # .
///     > @ * # .
///     . . . . .
///     . . . . .";
/// let settings = Settings::new(Default::default(), "7".parse()?);
/// let mut game = Game::new(Setup::new(settings, Some(level.parse()?), Some(3))?);
/// game.step(Direction::Right)?;
/// assert_eq!(game.outcome(), Outcome::Won);
/// # Ok::<(), coil_snake::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    settings: Settings,
    level: Option<Level>,
    goal: Option<usize>,
}

impl Setup {
    /// A level's size replaces that of `settings`. The error is the level's first fault in this
    /// mode, or a goal that is out of range.
    pub fn new(
        mut settings: Settings,
        level: Option<Level>,
        goal: Option<usize>,
    ) -> Result<Self, Error> {
        if let Some(level) = &level {
            if let Some(fault) = level.faults(settings.mode).into_iter().next() {
                return Err(fault.into());
            }
            settings.size = level.size();
        }
        let mut setup = Self {
            settings,
            level,
            goal: None,
        };
        if let Some(goal) = goal {
            let board = setup.board();
            let (least, most) = (board.snake().length() + 1, board.open_cells());
            if !(least..=most).contains(&goal) {
                return Err(Error::new(&BAD_GOAL, &[&goal, &least, &most]));
            }
            setup.goal = Some(goal);
        }
        Ok(setup)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    /// The goal, if one was set. [`Board::goal`] is the length that wins in either case.
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    /// The same start, with other food to come.
    pub fn with_seed(&self, seed: Seed) -> Self {
        let mut setup = self.clone();
        setup.settings.seed = seed;
        setup
    }

    /// The version of the rules that it needs: 2 with a level or a goal, and otherwise 1.
    pub fn version(&self) -> u32 {
        1 + u32::from(self.level.is_some() || self.goal.is_some())
    }

    /// The opening position, with no food but what the level draws.
    pub(super) fn board(&self) -> Board {
        let Settings { size, mode, .. } = self.settings;
        let board = match &self.level {
            Some(level) => level.board(mode).expect("the level was checked"),
            None => Board::start(size, mode),
        };
        match self.goal {
            Some(goal) => board.with_goal(goal),
            None => board,
        }
    }
}

impl From<Settings> for Setup {
    fn from(settings: Settings) -> Self {
        Self {
            settings,
            level: None,
            goal: None,
        }
    }
}
