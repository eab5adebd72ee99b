use super::{Board, Foods, Level, LevelFault, LevelFaultKind, Seed, Settings, Twist, Twists};
use crate::Error;
use crate::phrases::levels::BAD_GOAL;
use crate::phrases::rules::{TOO_MANY_PAIRS, TWISTS_IN_INVINCIBLE};

/// All that fixes a game before its first move: the [`Settings`], and a level, a goal and twists if
/// it has them. It is valid by construction.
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
    twists: Twists,
}

impl Setup {
    /// A level's size replaces that of `settings`. The error is the level's first fault in this
    /// mode, or a goal that is out of range.
    pub fn new(
        settings: Settings,
        level: Option<Level>,
        goal: Option<usize>,
    ) -> Result<Self, Error> {
        Self::checked(settings, level, goal, false)
    }

    /// With `may_seal`, walls may cut cells off. Such a position is shown in a figure, and never played.
    pub(crate) fn checked(
        mut settings: Settings,
        level: Option<Level>,
        goal: Option<usize>,
        may_seal: bool,
    ) -> Result<Self, Error> {
        let counts = |it: &LevelFault| !may_seal || it.kind() != LevelFaultKind::SealedOff;
        if let Some(level) = &level {
            if let Some(fault) = level.faults(settings.mode).into_iter().find(counts) {
                return Err(fault.into());
            }
            settings.size = level.size();
        }
        let mut setup = Self {
            level,
            ..settings.into()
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

    /// The same game with these twists. `invincible` has none, and portals are at most 8 pairs.
    pub fn with_twists(self, twists: Twists) -> Result<Self, Error> {
        let Settings { mode, foods, .. } = self.settings;
        if !mode.allows_twists() && !twists.is_empty() {
            return Err(Error::new(&TWISTS_IN_INVINCIBLE, &[]));
        }
        if twists.has(Twist::Portal) && foods.count() > Foods::MAX_PAIRS {
            return Err(Error::new(&TOO_MANY_PAIRS, &[&foods]));
        }
        Ok(Self { twists, ..self })
    }

    pub fn twists(&self) -> Twists {
        self.twists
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

    /// Whether the length that wins is still to be seen, since it is that of a board whose walls grow.
    pub(crate) fn has_open_goal(&self) -> bool {
        self.goal.is_none() && self.twists.has(Twist::Walls)
    }

    /// The same start, with other food to come.
    pub fn with_seed(&self, seed: Seed) -> Self {
        let mut setup = self.clone();
        setup.settings.seed = seed;
        setup
    }

    /// The version of the rules that it needs: 4 with a twist, 2 with a level or a goal, and
    /// otherwise 1.
    pub fn version(&self) -> u32 {
        match self.twists.is_empty() {
            true => 1 + u32::from(self.level.is_some() || self.goal.is_some()),
            false => Twists::VERSION,
        }
    }

    /// The opening position, with no food but what the level draws.
    pub(super) fn board(&self) -> Board {
        let Settings { size, mode, .. } = self.settings;
        let board = match &self.level {
            Some(level) => level.board(mode).expect("the level was checked"),
            None => Board::start(size, mode),
        };
        let board = board.with_twists(self.twists);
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
            twists: Twists::default(),
        }
    }
}
