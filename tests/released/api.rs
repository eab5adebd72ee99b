//! Every documented item, used from outside the crate. Most of this file is checked by compiling.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use coil_snake::game::{
    Board, Cell, Direction, Foods, Game, Grid, Mode, Outcome, Seed, Settings, Size, Snake, Step,
};
use coil_snake::solver::{Decision, Effort, Pilot, Player, Strategy};
use coil_snake::{Error, Language};

macro_rules! implements {
    ([$($bounds:tt)+]: $($kind:ty),+) => {{
        fn check<T: $($bounds)+>() {}
        $(check::<$kind>();)+
    }};
}

#[test]
fn types_keep_their_traits() {
    implements!([Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static]:
        Board, Cell, Decision, Direction, Effort, Error, Foods, Game, Grid, Language, Mode,
        Outcome, Player, Seed, Settings, Size, Snake, Step, Strategy);
    implements!([Copy]:
        Cell, Decision, Direction, Effort, Foods, Grid, Language, Mode, Outcome, Player, Size,
        Step, Strategy);
    implements!([Default]: Cell, Effort, Foods, Language, Mode, Player, Size, Strategy);
    implements!([Display]: Board, Outcome);
    implements!([Display + FromStr<Err = Error>]:
        Effort, Foods, Mode, Player, Seed, Size, Strategy);
    implements!([Hash]: Cell, Direction);
    implements!([Ord]: Cell);
    implements!([From<u64>]: Seed);
    implements!([TryFrom<char, Error = Error>]: Direction);
    implements!([std::error::Error]: Error);
    implements!([Clone + Send + Unpin + 'static]: Pilot);
}

#[test]
fn functions_keep_their_signatures() {
    let _: fn(&Error, Language) -> String = Error::message;

    let _: fn(&Board) -> Grid = Board::grid;
    let _: fn(&Board) -> Mode = Board::mode;
    let _: fn(&Board) -> &Snake = Board::snake;
    let _: fn(&Board) -> &[Cell] = Board::foods;
    let _: fn(&Board) -> bool = Board::is_full;
    let _: fn(&Board, Direction) -> Option<Cell> = Board::target;

    let _: fn(usize) -> Result<Foods, Error> = Foods::new;
    let _: fn(Foods) -> usize = Foods::count;

    let _: fn(Settings) -> Game = Game::new;
    let _: fn(&Game) -> &Settings = Game::settings;
    let _: fn(&Game) -> &Board = Game::board;
    let _: fn(&Game) -> u32 = Game::moves;
    let _: fn(&Game) -> usize = Game::score;
    let _: fn(&Game) -> Outcome = Game::outcome;
    let _: fn(&mut Game, Direction) -> Result<Step, Error> = Game::step;

    let _: [fn(Grid) -> usize; 3] = [Grid::width, Grid::height, Grid::cells];
    let _: fn(Grid) -> bool = Grid::wraps;
    let _: fn(Grid, Cell) -> (usize, usize) = Grid::xy;
    let _: fn(Grid, Cell, Direction) -> Option<Cell> = Grid::neighbour;
    let _: fn(Grid, Cell, Cell) -> Option<Direction> = Grid::direction;
    let _: fn(Grid, Cell, Cell) -> u32 = Grid::distance;

    let _: fn(&Seed) -> u64 = Seed::number;
    let _: fn(&Seed, u64) -> Seed = Seed::plus;
    let _: fn(&Seed) -> &str = Seed::as_str;

    let _: fn(Size, Seed) -> Settings = Settings::new;
    let _: fn(usize, usize) -> Result<Size, Error> = Size::new;
    let _: [fn(Size) -> usize; 3] = [Size::width, Size::height, Size::cells];

    let _: fn(&Snake) -> usize = Snake::length;
    let _: fn(&Snake) -> Direction = Snake::heading;
    let _: [fn(&Snake) -> Cell; 2] = [Snake::head, Snake::tail];
    let _: fn(&Snake, Cell) -> bool = Snake::covers;
    let _: fn(&Snake, Cell) -> u32 = Snake::frees_in;

    let _: fn(&Decision, Language) -> String = Decision::sentence;
    let _: fn(Strategy, &Board) -> Pilot = Pilot::new;
    let _: fn(&mut Pilot, &Board) -> Option<Decision> = Pilot::decide;
    let _: fn(Strategy) -> &'static str = Strategy::name;
    let _: fn(Strategy, Language) -> &'static str = Strategy::summary;
}

#[test]
fn constants_and_const_functions_keep_their_values() {
    use Direction::{Down, Left, Right, Up};
    const fn index(cell: Cell) -> usize {
        cell.index()
    }
    const TURNS: [Direction; 3] = [Up.turn_right(), Up.reverse(), Up.turn_left()];
    const ONWARD: [Direction; 3] = Up.onward();
    const LETTER: char = Up.letter();
    const LIMITS: [usize; 2] = [Foods::MAX, Snake::START_LENGTH];
    assert_eq!(index(Cell::default()), 0);
    assert_eq!((TURNS, ONWARD), ([Right, Down, Left], [Up, Right, Left]));
    assert_eq!((LETTER, LIMITS), ('U', [16, 3]));
    assert_eq!(Direction::ALL, [Up, Right, Down, Left]);
    assert_eq!(Direction::ALL.map(|way| way as u8), [0, 1, 2, 3]);
    assert_eq!(Mode::ALL, [Mode::Classic, Mode::Wrap, Mode::Invincible]);
}

#[test]
fn closed_enums_gain_no_variant() {
    for direction in Direction::ALL {
        let letter = match direction {
            Direction::Up => 'U',
            Direction::Right => 'R',
            Direction::Down => 'D',
            Direction::Left => 'L',
        };
        assert_eq!(direction.letter(), letter);
        assert_eq!(letter.to_ascii_lowercase().try_into(), Ok(direction));
    }
    for mode in Mode::ALL {
        let name = match mode {
            Mode::Classic => "classic",
            Mode::Wrap => "wrap",
            Mode::Invincible => "invincible",
        };
        assert_eq!((mode.to_string(), name.parse()), (name.into(), Ok(mode)));
    }
    for outcome in [Outcome::Playing, Outcome::Won, Outcome::Crashed] {
        let name = match outcome {
            Outcome::Playing => "playing",
            Outcome::Won => "won",
            Outcome::Crashed => "crashed",
        };
        assert_eq!(outcome.to_string(), name);
    }
    for player in [Player::Human, Player::Solver(Strategy::default())] {
        let name = match player {
            Player::Human => "human",
            Player::Solver(strategy) => strategy.name(),
        };
        assert_eq!(player.to_string(), name);
        assert_eq!(name.parse(), Ok(player));
    }
    let (Step::Moved | Step::Ate | Step::Crashed) = Step::Moved;
}

#[test]
fn settings_are_a_plain_struct_with_these_defaults() -> Result<(), Error> {
    let settings = Settings {
        size: Size::new(20, 20)?,
        mode: Mode::Classic,
        foods: Foods::new(1)?,
        seed: 7.into(),
    };
    assert_eq!(settings, Settings::new(Size::default(), " 7 ".parse()?));
    assert_eq!(Mode::default(), Mode::Classic);
    assert_eq!(Foods::default().count(), 1);
    assert_eq!(Player::default(), Player::Human);
    assert_eq!(Language::default(), Language::English);
    assert_eq!(Effort::default(), Effort::Normal);
    assert_eq!("30".parse::<Size>()?.to_string(), "30x30");
    assert_eq!(Size::new(9, 7)?.cells(), 63);
    assert_eq!(settings.seed.plus(2).as_str(), "9");
    assert_eq!("a".parse::<Seed>()?.number(), 0xAF63_DC4C_8601_EC8C);
    Ok(())
}

#[test]
fn a_game_is_read_through_its_board() -> Result<(), Error> {
    fn body(snake: &Snake) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        snake.body()
    }
    let mut game = Game::new(Settings::new("4x4".parse()?, 7.into()));
    for letter in "RULL".chars() {
        game.step(letter.try_into()?)?;
    }
    assert_eq!((game.moves(), game.score()), (4, 1));
    let (board, grid, snake) = (game.board(), game.board().grid(), game.board().snake());
    let cells: Vec<_> = body(snake).map(|cell| grid.xy(cell)).collect();
    assert_eq!(cells, [(1, 1), (2, 1), (3, 1), (3, 2)]);
    assert_eq!((grid.cells(), grid.wraps()), (16, false));
    assert_eq!(grid.distance(snake.head(), snake.tail()), 3);
    assert_eq!(grid.neighbour(snake.tail(), Direction::Right), None);
    assert_eq!(snake.frees_in(snake.head()), 4);
    assert_eq!(board.target(Direction::Right), None);
    assert!(board.to_string().replace('*', ".").contains(". @ < <\n"));

    let error = game.step(Direction::Right).unwrap_err();
    assert_eq!(error.to_string(), error.message(Language::English));
    assert_ne!(error.to_string(), error.message(Language::Chinese));
    Ok(())
}

#[test]
fn a_pilot_plays_a_strategy_whose_options_are_fields() -> Result<(), Error> {
    let names: Vec<_> = Strategy::all().map(Strategy::name).collect();
    for name in "greedy layered lookahead cycle shortcut loops planner".split(' ') {
        assert!(names.contains(&name), "{name}");
    }
    assert!("robot".parse::<Strategy>().is_err() && "robot".parse::<Player>().is_err());
    let efforts = [Effort::Fast, Effort::Normal, Effort::Deep];
    assert_eq!(efforts.map(|e| e.to_string()), ["fast", "normal", "deep"]);

    let mut strategy: Strategy = "loops".parse()?;
    let Strategy { effort, bold, .. } = strategy;
    assert_eq!((effort, bold), (Effort::Normal, false));
    (strategy.effort, strategy.bold) = (Effort::Fast, true);
    assert!(!strategy.summary(Language::Chinese).is_ascii());

    let mut game = Game::new(Settings::new("6x4".parse()?, 1.into()));
    let mut pilot = Pilot::new(strategy, game.board());
    while let Some(decision) = pilot.clone().decide(game.board()) {
        assert_eq!(pilot.decide(game.board()), Some(decision));
        let Decision {
            direction,
            guaranteed,
            ..
        } = decision;
        assert!(guaranteed && decision.sentence(Language::English).ends_with('.'));
        game.step(direction)?;
    }
    assert!(game.outcome() == Outcome::Won && game.board().is_full());
    Ok(())
}
